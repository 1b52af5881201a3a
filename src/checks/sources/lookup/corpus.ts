import { perText } from '../../../data/backlog.js';
import { flagOf } from '../../../data/records.js';
import type { Range } from '../../../model/document.js';
import type { Source } from '../../../model/evidence.js';
import type { EvidenceRef } from '../../../model/finding.js';
import { excerpt } from '../../../model/refs.js';
import { remember } from '../../../text/cache.js';
import { unitOfField } from '../../../text/quantities/index.js';
import { nameWords } from '../../../text/words.js';
import type { Content, Figure, Term } from '../claims.js';
import { contentOf, readProse } from '../read/prose.js';
import { type Field, fieldsOf, keyWords } from './fields.js';
import { groundsOf } from './retrieved.js';

/** A sentence of a source, or a field of a record put as one. */
export interface Excerpt extends Range {
  readonly source: Source;
  readonly text: string;
  /** Its place among the source's excerpts. */
  readonly index: number;
  /** Set when it stands for a short field, whose wording is ours. */
  readonly field: Field | undefined;
}

/** A longer string in a record is prose of its own. */
const LONGEST_VALUE = 80;
const RATES_KEPT = 50;

function unitOf({ path, value }: Field): string {
  const words = nameWords(path.at(-1) ?? '');
  return words.length > 1 && typeof value === 'number' && unitOfField(words) ? ` ${words.at(-1)}` : '';
}

function sentenceFor(field: Field): string {
  const name = field.path.slice(-2).map(keyWords).join(' ');
  const flag = flagOf(field);
  if (flag === undefined) return name ? `${name}: ${field.value}${unitOf(field)}.` : `${field.value}`;
  return `${name}: ${flag === null ? 'unknown' : flag ? 'yes' : 'no'}.`;
}

/** One source, cut into excerpts and indexed by stem. */
export class Corpus {
  readonly excerpts: Excerpt[] = [];
  readonly fields: readonly Field[];
  /** Its figures, by value and unit. */
  readonly figures = new Map<number, Map<string, Figure>>();
  /** The first of its figures that are counted over a period. */
  readonly rates: Figure[] = [];
  readonly #postings = new Map<string, Excerpt[]>();
  readonly #readings = new Map<Excerpt, Content>();

  constructor(readonly source: Source) {
    const text = source.text ?? '';
    const fields = fieldsOf(source);
    this.fields = fields ?? [];
    if (!fields) this.#addProse(text);
    for (const field of this.fields) {
      if (typeof field.value === 'string' && field.value.length > LONGEST_VALUE) this.#addProse(field.value, field);
      else this.#add(sentenceFor(field), field, contentOf(sentenceFor(field)), field);
    }
    if (source.title && text) this.#add(source.title, { start: 0, end: 0 }, contentOf(source.title));
  }

  #addProse(text: string, within?: Range): void {
    for (const { content, start, end } of readProse(text))
      this.#add(text.slice(start, end), within ?? { start, end }, content);
  }

  #add(text: string, { start, end }: Range, content: Content, field?: Field): void {
    const added = { source: this.source, text, start, end, index: this.excerpts.length, field };
    this.excerpts.push(added);
    for (const { stem, whole } of content.terms) {
      this.#post(stem, added);
      if (whole) this.#post(whole, added);
    }
    for (const figure of content.figures) {
      const units = this.figures.get(figure.value) ?? new Map<string, Figure>();
      this.figures.set(figure.value, units.set(`${figure.unit} ${figure.share}`, figure));
      this.#post(figureKey(figure), added);
      if (figure.period && this.rates.length < RATES_KEPT) this.rates.push(figure);
    }
  }

  #post(key: string, excerpt: Excerpt): void {
    const list = this.#postings.get(key);
    if (!list) this.#postings.set(key, [excerpt]);
    else if (list.at(-1) !== excerpt) list.push(excerpt);
  }

  holding(key: string | undefined): readonly Excerpt[] {
    return (key !== undefined && this.#postings.get(key)) || [];
  }

  knows({ stem, whole }: Pick<Term, 'stem' | 'whole'>): boolean {
    return this.#postings.has(stem) || (whole !== undefined && this.#postings.has(whole));
  }

  /** A reading is many times the size of its text, so only those that a claim asks for are kept. */
  read(excerpt: Excerpt): Content {
    return remember(this.#readings, excerpt, () => contentOf(excerpt.text));
  }
}

export const figureKey = ({ value }: Pick<Figure, 'value'>): string => `#${value}`;

export const corpusOf = perText((source: Source) => new Corpus(source), groundsOf);

export const contentIn = (excerpt: Excerpt): Content => corpusOf(excerpt.source).read(excerpt);

/** A source's identity and how much of it could be read, which is recorded whatever the verdict. */
export function sourceRef({ id, access, version, retrievedAt }: Source): EvidenceRef {
  return { kind: 'source', id, access, ...(version && { version }), ...(retrievedAt && { retrievedAt }) };
}

export function excerptRef({ source, start, end, text }: Excerpt): EvidenceRef {
  return Object.assign(sourceRef(source), { start, end, excerpt: excerpt(text, 300) });
}
