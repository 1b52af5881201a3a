import { type Passage, perPassage } from '../../../data/passages.js';
import { type Figure, sheetOf } from '../../../data/records.js';
import { lastRequest } from '../../../log/request.js';
import type { Document } from '../../../model/document.js';
import { type Amount, readQuantities } from '../../../text/quantities/index.js';
import { singular } from '../../../text/words.js';
import type { QuantityClaim } from '../claims.js';
import { RATE_WORDS } from '../lexicon.js';
import { countWords, isAmount } from '../read/quantities.js';
import type { Figures } from './figures.js';
import type { Occasion } from './operands.js';

const REACH = 20;
const MOST_COUNTS = 6;
const MOST_PERCENTS = 3;
const MOST_RATES = 8;
const LONGEST_REQUEST = 2000;

type Scale = Record<'counts' | 'percents', readonly number[]>;

const isCount = (value: number) => Number.isInteger(value) && value > 1;
const valuesOf = (amounts: readonly Amount[], type: Amount['type']) =>
  amounts.flatMap((amount) => (amount.type === type ? amount.value : []));

const isRateWord = (word = '') => RATE_WORDS.has(word);
const isRate = ({ value, field, record, written }: Figure) =>
  value !== 0 &&
  (written ? written.type === 'percent' : field.words.some(isRateWord) || isRateWord(record.field.words.at(-1)));

const recordsIn = (passage: Passage) => (passage.call ? sheetOf(passage).records : []);
const ratesIn = perPassage((passage) => {
  const rates: Figure[] = [];
  for (const { figures } of recordsIn(passage)) for (const figure of figures) if (isRate(figure)) rates.push(figure);
  return rates;
});
const innerListsIn = perPassage((passage) => recordsIn(passage).filter(({ length, parent }) => length && parent));

/** What an amount may be multiplied by: the counts and percentages written near it, then those of the conversation. */
export class Scales {
  private readonly places: Map<QuantityClaim, number>;
  private standing: Scale | undefined;
  private knownRates: number[] | undefined;

  constructor(
    private readonly document: Document,
    private readonly claims: readonly QuantityClaim[],
    private readonly facts: Occasion,
    private readonly figures: Figures,
  ) {
    this.places = new Map(claims.map((claim, place) => [claim, place]));
  }

  /** The rates in the latest results, as factors. One of 1 or more may be a percentage. */
  get rates(): readonly number[] {
    if (this.knownRates) return this.knownRates;
    const rates = new Set<number>();
    for (const { value, written } of this.figures.passages.flatMap(ratesIn)) {
      if (rates.size >= MOST_RATES) break;
      if (!written) rates.add(value);
      if (written || (value > 1 && value < 100)) rates.add(value / 100);
    }
    this.knownRates = [...rates];
    return this.knownRates;
  }

  for(claim: QuantityClaim): Scale {
    const place = this.places.get(claim) ?? 0;
    const near = [
      ...this.claims.slice(Math.max(0, place - REACH), place).reverse(),
      ...this.claims.slice(place + 1, place + REACH / 2),
    ].filter(isAmount);
    const beside = near.filter(
      ({ sentence }) =>
        sentence === claim.sentence || (sentence.block.cells && sentence.block === claim.sentence.block),
    );
    const amounts = [...beside, ...near.filter(({ quantity }) => quantity.unit)].map(({ quantity }) => quantity);
    this.standing ??= this.ofConversation();
    const written = [...new Set(valuesOf(amounts, 'number').filter(isCount))].slice(0, MOST_COUNTS / 2);
    return {
      counts: [...new Set([...written, ...this.standing.counts])].slice(0, MOST_COUNTS),
      percents: [...new Set([...valuesOf(amounts, 'percent'), ...this.standing.percents])].slice(0, MOST_PERCENTS),
    };
  }

  /** Only what the amount's own sentence gives. */
  beside(claim: QuantityClaim): Scale {
    const place = this.places.get(claim) ?? 0;
    const near = this.claims.slice(Math.max(0, place - MOST_COUNTS), place + MOST_COUNTS).filter(isAmount);
    const amounts = near
      .filter((other) => other !== claim && other.sentence === claim.sentence)
      .map(({ quantity }) => quantity);
    const counts = [...countWords(claim.sentence.text.slice(0, LONGEST_REQUEST)), ...valuesOf(amounts, 'number')];
    return {
      counts: counts.filter(isCount).slice(0, MOST_PERCENTS),
      percents: valuesOf(amounts, 'percent').slice(0, MOST_PERCENTS),
    };
  }

  private ofConversation(): Scale {
    const asked = lastRequest(this.facts.messages).slice(0, LONGEST_REQUEST);
    const quantities = readQuantities(asked);
    const given = quantities.flatMap((quantity) => ('value' in quantity ? quantity : []));
    // "Per passenger" multiplies by the length of the latest list of passengers.
    const spoken = new Set(this.document.sentences.flatMap(({ tokens }) => tokens.map(({ lower }) => singular(lower))));
    const lengths = new Map<string, number>();
    for (const { length, field } of this.figures.passages.flatMap(innerListsIn))
      if (length && spoken.has(field.words.at(-1) ?? '') && !lengths.has(field.key)) lengths.set(field.key, length);
    const [from, to] = quantities.flatMap((quantity) => (quantity.type === 'date' ? (quantity.days[0] ?? []) : []));
    const nights = from && to && to - from < 31 ? [to - from, to - from + 1] : [];
    const counts = [
      ...countWords(this.document.text),
      ...lengths.values(),
      ...countWords(asked),
      ...valuesOf(given, 'number'),
      ...nights,
    ];
    return {
      counts: [...new Set(counts.filter(isCount))].slice(0, MOST_COUNTS),
      percents: valuesOf(given, 'percent').slice(0, MOST_PERCENTS),
    };
  }
}
