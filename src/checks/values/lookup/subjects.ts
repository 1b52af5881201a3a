import { nameKey, nameParts } from '../../../data/field.js';
import type { DataRecord, Figure } from '../../../data/records.js';
import type { Block, Document, Sentence } from '../../../model/document.js';
import { remember } from '../../../text/cache.js';
import { groupBy } from '../../../text/group.js';
import type { QuantityClaim } from '../claims.js';
import { CONTRAST_WORDS } from '../lexicon.js';
import type { Figures } from './figures.js';

const LONGEST_NAME_WORDS = 7;
const MOST_SIBLINGS = 12;
const MOST_NAMES = 8;
const MOST_FIGURES = 400;

export interface Mention {
  readonly text: string;
  readonly start: number;
  readonly records: readonly DataRecord[];
  /** It is named only for comparison: "cheaper than B". */
  readonly contrasted: boolean;
}

/** A record's figures with those of its parts. */
export function figuresUnder(records: readonly DataRecord[]): Figure[] {
  const figures: Figure[] = [];
  const open = new Set(records.slice(0, MOST_FIGURES));
  for (const record of open) {
    if (figures.length >= MOST_FIGURES) break;
    figures.push(...record.figures.slice(0, MOST_FIGURES));
    if (open.size < MOST_FIGURES) for (const child of record.children.slice(0, MOST_FIGURES)) open.add(child);
  }
  return figures;
}

/** Works out which records of the evidence each number in a reply is said of. */
export class Subjects {
  private readonly mentions = new Map<Sentence, Mention[]>();
  private readonly inBlocks = new Map<Block, Mention[]>();
  private readonly previous = new Map<Block, Block | undefined>();
  private readonly moneyIn: ReadonlyMap<Sentence, QuantityClaim[]>;
  private readonly priced: ReadonlySet<Block>;

  constructor(
    private readonly document: Document,
    claims: readonly QuantityClaim[],
    private readonly figures: Figures,
  ) {
    const last = new Map<number | undefined, Block>();
    for (const block of document.blocks) {
      if (block.kind !== 'item') continue;
      this.previous.set(block, last.get(block.group));
      last.set(block.group, block);
    }
    this.moneyIn = groupBy(claims, ({ quantity, sentence }) => (quantity.type === 'money' ? sentence : undefined));
    this.priced = new Set([...this.moneyIn.keys()].map(({ block }) => block));
  }

  get all(): Mention[] {
    return this.document.sentences.flatMap((sentence) => this.inSentence(sentence));
  }

  /** The nearest names: in the sentence, then its block, the items above it, and what introduces those. */
  of(claim: QuantityClaim): Mention[] {
    const own = this.beside(claim);
    if (own.length > 0) return own;
    const { block } = claim.sentence;
    const earlier = this.inBlock(block).filter(({ start }) => start < claim.at.start);
    if (earlier.length > 0 || block.kind === 'row' || block.kind === 'paragraph') return earlier;
    return this.above(block);
  }

  private above(block: Block): Mention[] {
    let above = this.previous.get(block);
    for (let step = 0; above && !this.priced.has(above) && step < MOST_SIBLINGS; step++) {
      if (this.inBlock(above).length > 0) return this.inBlock(above);
      above = this.previous.get(above);
    }
    if (above && this.inBlock(above).length > 0) return [];
    const { parent, leadIn, heading } = block;
    // A paragraph inside an item can start on another record, and is then nearer than the item.
    const introduction = (leadIn?.block.kind === 'paragraph' ? leadIn.block : parent) ?? heading;
    if (!introduction) return [];
    const mentions = this.inBlock(introduction);
    const isLabel = introduction === parent && parent.sentences.at(-1)?.tokens.at(-1)?.lower === ':';
    return mentions.length === 0 && isLabel ? this.above(introduction) : mentions;
  }

  /** "A is $1 and B is $2" names each before its price; "$1 for A and $2 for B", after. */
  private beside({ sentence, at, quantity }: QuantityClaim): Mention[] {
    const mentions = this.inSentence(sentence);
    if (mentions.length > MOST_NAMES) return [];
    const prices = this.moneyIn.get(sentence) ?? [];
    const [first, last] = [mentions[0], mentions.at(-1)];
    if (!first || !last || quantity.type !== 'money' || prices.length !== mentions.length) return mentions;
    const ahead = first.start < (prices[0] as QuantityClaim).at.start ? 0 : 1;
    const alternate = mentions.every(
      ({ start }, index) =>
        start > (prices[index - 1 + ahead]?.at.start ?? -1) &&
        start < (prices[index + ahead]?.at.start ?? sentence.end),
    );
    return alternate ? mentions.filter((_, index) => prices[index]?.at === at) : mentions;
  }

  private inBlock(block: Block): Mention[] {
    return remember(this.inBlocks, block, () => {
      const mentions = block.sentences.flatMap((sentence) => this.inSentence(sentence));
      return mentions.length > MOST_NAMES ? [] : mentions;
    });
  }

  private inSentence(sentence: Sentence): Mention[] {
    return remember(this.mentions, sentence, () => this.read(sentence));
  }

  private read(sentence: Sentence): Mention[] {
    const mentions: Mention[] = [];
    const { named } = this.figures;
    const mayName =
      !named.isEmpty &&
      nameKey(sentence.text)
        .split(' ')
        .some((word) => named.has(word));
    const parts = mayName ? nameParts(sentence.text) : [];
    for (let at = 0; at < parts.length; at++) {
      if (!named.has(parts[at]?.[0] ?? '')) continue;
      for (let size = Math.min(LONGEST_NAME_WORDS, parts.length - at); size > 0; size--) {
        const span = parts.slice(at, at + size);
        const records = named.get(span.map(([word]) => word).join(' '));
        const [head, tail] = [span[0], span.at(-1)];
        if (records.length === 0 || !head || !tail) continue;
        const text = sentence.text.slice(head.index, tail.index + tail[0].length);
        mentions.push({
          text,
          start: sentence.start + head.index,
          records,
          contrasted: CONTRAST_WORDS.has(parts[at - 1]?.[0] ?? '') || CONTRAST_WORDS.has(parts[at - 2]?.[0] ?? ''),
        });
        at += size - 1;
        break;
      }
    }
    return mentions;
  }
}
