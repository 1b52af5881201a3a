import type { Document, Range } from '../model/document.js';
import { type JsonScan, scanJson } from './json-syntax.js';
import { answerStart } from './thinking.js';

/** With a fault, `end` is where reading failed. */
export type FoundJson = Range & JsonScan;

const FENCES = ['json', 'jsonc', 'json5'];
const OPENING = /\{|\[\s{0,200}(?:[[\]{"'\d-]|true|false|null|$)/g;

/** JSON that fills a range, with nothing but white space round it. */
function filling(text: string, { start, end }: Range): FoundJson {
  const slice = text.slice(start, end);
  const from = end - slice.trimStart().length;
  const filled = text.slice(0, start + slice.trimEnd().length);
  const scan = scanJson(filled, from);
  if (scan.fault || scan.end === filled.length) return { start: from, ...scan };
  return { start: from, end: filled.length - filled.slice(scan.end).trimStart().length, fault: 'syntax' };
}

/** Where broken JSON would have ended, so that a sound piece inside it is not taken for the whole. */
function closingOf(text: string, start: number): number {
  for (let at = start, depth = 0; at < text.length; at++) {
    if (text[at] === '{' || text[at] === '[') depth++;
    else if ((text[at] === '}' || text[at] === ']') && --depth === 0) return at + 1;
  }
  return text.length;
}

function longestIn(text: string, from: number): FoundJson | undefined {
  let best: FoundJson | undefined;
  let bestLength = 0;
  OPENING.lastIndex = from;
  for (let match = OPENING.exec(text); match; match = OPENING.exec(text)) {
    const start = match.index;
    const scan = scanJson(text, start);
    const end = scan.fault ? Math.max(scan.end, closingOf(text, start)) : scan.end;
    if (end - start > bestLength) [best, bestLength] = [{ start, ...scan }, end - start];
    OPENING.lastIndex = end;
  }
  return best;
}

/** The JSON that a reply gives as its answer: all of it, its last JSON fence, or the longest stretch in its prose. */
export function findJson({ written: text, blocks }: Document): FoundJson | undefined {
  const start = answerStart(text);
  const whole = filling(text, { start, end: text.length });
  if (!whole.fault) return whole;
  const fences = blocks.flatMap(({ code }) => (code?.fenced && code.start >= start ? [code] : []));
  const fence =
    fences.findLast(({ language }) => FENCES.includes(language)) ??
    fences.findLast((code) => code.language === '' && /^\s*[[{]/.test(code.text));
  if (fence) return filling(text, fence);
  const found = longestIn(text.trimEnd(), start);
  // After a reply that opens with JSON, prose may follow, but more JSON may not.
  return found?.start === whole.start && /[[\]{},"]/.test(text.charAt(whole.end)) ? whole : found;
}
