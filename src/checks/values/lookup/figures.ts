import { nameKey } from '../../../data/field.js';
import { type Passage, passageRef, passagesOf, perEvidence } from '../../../data/passages.js';
import { RecordNames } from '../../../data/record-names.js';
import { type DataRecord, type Figure, sheetOf } from '../../../data/records.js';
import type { EvidenceRef } from '../../../model/finding.js';
import { remember } from '../../../text/cache.js';
import { type Amount, shows, slackOf } from '../../../text/quantities/index.js';

const MOST_MATCHES = 200;
/** A record's name is among its first values, and is short. */
const [FIRST_VALUES, LONGEST_NAME] = [12, 200];
/** One list is quicker to search than hundreds, and must be made anew each turn, so it takes many of both to merge. */
const [MANY_LISTS, MANY_SEARCHES] = [64, 100];
/** Merging one figure costs about as much as this many searches of a list. */
const SEARCHES_PER_FIGURE = 4;

const byValue = (a: Figure, b: Figure) => a.value - b.value;

function firstFrom(figures: readonly Figure[], least: number): number {
  let [low, high] = [0, figures.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((figures[middle] as Figure).value < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

const currencyOf = ({ written, record }: Figure) =>
  written?.currency ?? record.currency ?? record.parent?.currency ?? record.parent?.parent?.currency;

export function mayBeMoney({ field, record, written }: Figure): boolean {
  if (written && written.type !== 'number') return written.type === 'money';
  return field.money ?? (record.parent === undefined || record.field.money !== false);
}

export const isMoney = (figure: Figure): boolean =>
  figure.written?.type === 'money' ||
  (mayBeMoney(figure) && (figure.field.money ?? figure.record.field.money ?? false));

/** In whole units of its currency. */
export const worth = ({ field, value }: Figure): number => (field.inCents ? value / 100 : value);

/** Payment APIs give `{ amount: 4900, currency: "usd" }` for $49, and do not say so. */
export const mayBeCents = (figure: Figure) =>
  figure.field.inCents || (!figure.written && Number.isInteger(figure.value) && currencyOf(figure) !== undefined);

/** Names are kept in a form for matching, and a message should give one as it was written. */
function writtenName({ names: [name], key, values }: DataRecord): string | undefined {
  const isName = (value: unknown): value is string =>
    typeof value === 'string' && value.length <= LONGEST_NAME && nameKey(value) === name;
  return name && ([key, ...values.slice(0, FIRST_VALUES).map(({ value }) => value)].find(isName) ?? name);
}

export function describe({ field, value, record }: Figure): string {
  const name = writtenName(record) ?? (record.parent && writtenName(record.parent));
  const key = field.key.endsWith('()') ? '' : field.key;
  return `${name ? `${name}, ` : ''}${key ? `${key}: ` : ''}${value}`;
}

export const figureRef = (figure: Figure): EvidenceRef => passageRef(figure.record.passage, describe(figure));

/** The numbers that someone other than the model supplied. Get it with `context.fromEvidence(figuresOf)`. */
export class Figures {
  private sorted: (readonly Figure[])[];
  private byName: RecordNames | undefined;
  private readonly isScattered: boolean;
  private readonly known = new Map<string, Figure[]>();
  private searchesLeft: number;

  constructor(readonly passages: readonly Passage[]) {
    this.sorted = passages.map((passage) => sheetOf(passage).figures).filter((figures) => figures.length > 0);
    this.isScattered = this.sorted.length > MANY_LISTS;
    const mean = this.sorted.reduce((count, { length }) => count + length, 0) / this.sorted.length;
    this.searchesLeft = MANY_SEARCHES + Math.floor(SEARCHES_PER_FIGURE * mean);
  }

  /** Where a number occurs, whatever its sign, either as it is or in cents. */
  find(value: number): EvidenceRef | undefined {
    const size = Math.abs(value);
    const figure = this.near(size, 1e-9)[0] ?? this.near(size * 100, 1e-6).find(mayBeCents);
    return figure && figureRef(figure);
  }

  near(value: number, slack: number): readonly Figure[] {
    // A table gives the same small counts again and again, and every list holds them.
    return this.isScattered
      ? remember(this.known, `${value} ${slack}`, () => this.search(value, slack))
      : this.search(value, slack);
  }

  private search(value: number, slack: number): Figure[] {
    if (this.isScattered && --this.searchesLeft === 0) this.sorted = [this.sorted.flat().sort(byValue)];
    const found: Figure[] = [];
    for (const figures of this.sorted) {
      const from = firstFrom(figures, value - slack);
      const to = Math.min(figures.length, from + MOST_MATCHES);
      for (let at = from; at < to && (figures[at] as Figure).value < value + slack; at++)
        found.push(figures[at] as Figure);
    }
    // The answer must not depend on whether the lists have been merged yet.
    return this.isScattered ? found.sort(byValue).slice(0, MOST_MATCHES) : found;
  }

  /** The figures that `amount` could be a spelling of. */
  matching(amount: Amount, slack = slackOf(amount)): Figure[] {
    const same = this.near(amount.value, slack).concat(amount.alternative ? this.near(amount.alternative, 0.5) : []);
    if (amount.type !== 'money') return same;
    // A match down to odd cents is no accident, whatever the field is called.
    const isExact = !Number.isInteger(amount.value) && amount.step === 0.01;
    const inCents = (figure: Figure) =>
      mayBeCents(figure) ||
      (isExact && !figure.written && shows(amount, figure.value / 100) && Number.isInteger(figure.value));
    return same
      .filter(({ field }) => !field.inCents)
      .concat(this.near(amount.value * 100, slack * 100).filter(inCents))
      .filter((figure) => mayBeMoney(figure) && (currencyOf(figure) ?? amount.currency) === amount.currency);
  }

  get named(): RecordNames {
    this.byName ??= new RecordNames(this.passages);
    return this.byName;
  }
}

export const figuresOf = perEvidence((facts) => new Figures(passagesOf(facts)));
