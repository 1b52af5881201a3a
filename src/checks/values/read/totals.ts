import type { Block, Document } from '../../../model/document.js';
import { groupBy } from '../../../text/group.js';
import type { Amount } from '../../../text/quantities/index.js';
import { singular } from '../../../text/words.js';
import { DEDUCTIONS, NOT_ADDENDS } from '../../tools/lexicon.js';
import type { QuantityClaim } from '../claims.js';
import { NAMES_A_TOTAL, PARTIAL_TOTALS, TOTAL_WORDS, UNIT_PRICE_WORDS } from '../lexicon.js';

type Stated = QuantityClaim<Amount>;

/** A total, with the items of the list or the column of the table that it sums. */
export interface Total {
  readonly total: Stated;
  readonly parts: readonly Stated[];
  /** With discounts taken off, and then with everything added. */
  readonly sums: readonly number[];
}

const wordsOf = (block: Block) => block.sentences.flatMap(({ tokens }) => tokens.map(({ lower }) => singular(lower)));
const has = (block: Block, list: ReadonlySet<string>) => wordsOf(block).some((word) => list.has(word));
const columnOf = ({ sentence, at }: Stated) => sentence.block.cells?.findIndex(({ end }) => end >= at.end);

function totalOf(
  total: Stated,
  blocks: readonly Block[],
  amountsIn: ReadonlyMap<Block, Stated[]>,
  text: string,
): Total | undefined {
  const parts: Stated[] = [];
  const column = columnOf(total);
  for (const block of blocks) {
    const candidates = (amountsIn.get(block) ?? []).filter(
      (claim) => claim.quantity.type === total.quantity.type && (column === undefined || columnOf(claim) === column),
    );
    const part = candidates.at(-1);
    const isWorking = text.slice(block.start, block.end).includes('=');
    if (!part && column === undefined) continue;
    if (!part || (candidates.length > 1 && !isWorking) || (has(block, NOT_ADDENDS) && !isWorking) || part.loose)
      return undefined;
    if (
      part.quantity.currency !== total.quantity.currency ||
      (part.quantity.type === 'number' && part.quantity.unit !== total.quantity.unit)
    )
      return undefined;
    if (has(block, PARTIAL_TOTALS)) parts.length = 0;
    else if (has(block, TOTAL_WORDS)) return undefined;
    parts.push(part);
  }
  const isTakenOff = ({ sentence, at }: Stated) =>
    has(sentence.block, DEDUCTIONS) || /[-−(]/.test(text.charAt(at.start - 1));
  const signed = parts.reduce((sum, part) => sum + part.quantity.value * (isTakenOff(part) ? -1 : 1), 0);
  const plain = parts.reduce((sum, part) => sum + part.quantity.value, 0);
  return parts.length > 1 ? { total, parts, sums: [Math.abs(signed), plain] } : undefined;
}

/** Totals that close a list or a table, or stand in the sentence just before or after it. */
export function readTotals(document: Document, amounts: readonly Stated[]): Total[] {
  const totals = amounts.filter(({ label }) =>
    label.some((word) => TOTAL_WORDS.has(word) && !PARTIAL_TOTALS.has(word)),
  );
  if (totals.length === 0) return [];
  const amountsIn = groupBy(amounts, ({ sentence }) => sentence.block);
  const groups = groupBy(document.blocks, ({ group }) => group);
  const nesting = new Set(document.blocks.map(({ parent }) => parent));
  const following = new Map(document.blocks.map((block, index) => [block, document.blocks[index + 1]]));
  const isTotal = new Set(totals);
  const totalsIn = (block: Block | undefined) =>
    (block ? (amountsIn.get(block) ?? []) : []).filter((claim) => isTotal.has(claim));
  const isOnlyList = groups.size === 1;
  return [...groups.values()].flatMap((blocks) => {
    const last = blocks.at(-1) as Block;
    if (blocks.some((block) => nesting.has(block))) return [];
    const closes = has(last, TOTAL_WORDS) && (last.kind === 'item' || NAMES_A_TOTAL.test(last.cells?.[0]?.text ?? ''));
    const outside =
      isOnlyList && last.kind === 'item' ? [...totalsIn(following.get(last)), ...totalsIn(last.leadIn?.block)] : [];
    const stated = closes ? totalsIn(last) : outside;
    if (last.kind === 'item' && stated.length !== 1) return [];
    return stated.slice(0, 20).flatMap((total) => {
      const isSum = total.quantity.type === 'money' || (total.quantity.type === 'number' && closes);
      const isRate = total.label.some(
        (word) => NOT_ADDENDS.has(word) || DEDUCTIONS.has(word) || UNIT_PRICE_WORDS.has(word),
      );
      return (
        (isSum && !isRate && totalOf(total, closes ? blocks.slice(0, -1) : blocks, amountsIn, document.text)) || []
      );
    });
  });
}
