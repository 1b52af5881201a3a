import type { Block, Document, Range, Sentence } from '../model/document.js';

const LONGEST_CITATION = 40;
const TERMINATOR = /[.!?…\]]/;
const FULL_WIDTH_TERMINATOR = /[。！？]/;
const SPACE = /\s/;
const OPENER = /[\p{L}\p{N}`]/u;

/** Watches streamed text for places where a sentence may have ended, so that a parse is tried only there. */
export class SentenceWatch {
  private state: 'inside' | 'terminated' | 'between' = 'inside';

  /** Whether something that may be a new sentence starts in this text. */
  sees(text: string): boolean {
    let starts = false;
    for (const character of text) {
      if (OPENER.test(character)) {
        starts ||= this.state === 'between';
        this.state = 'inside';
      } else if (character === '\n' || character === '\r' || FULL_WIDTH_TERMINATOR.test(character))
        this.state = 'between';
      else if (this.state === 'inside' && TERMINATOR.test(character)) this.state = 'terminated';
      else if (this.state === 'terminated' && SPACE.test(character)) this.state = 'between';
    }
    return starts;
  }

  /** Whether the text so far stops at what may be a sentence's end. */
  get resting(): boolean {
    return this.state !== 'inside';
  }
}

const lineStartOf = (document: Document, block: Block) => block.start - (document.locate(block).column - 1);

function startOf(document: Document, sentence: Sentence): number {
  if (sentence.block.sentences[0] === sentence) return lineStartOf(document, sentence.block);
  // Emphasis marks before the first word are no tokens, and belong to the sentence all the same.
  let start = sentence.start;
  while (/[*_~]/.test(document.text[start - 1] ?? '') && start > sentence.block.start) start--;
  return start;
}

/** How much of an unfinished reply is settled: no text that follows can become part of what is before this offset. */
export function closedUpTo(document: Document): number {
  const { blocks, sentences } = document;
  const last = blocks.at(-1);
  if (!last) return 0;
  if (last.kind === 'code') return lineStartOf(document, last);
  let open = sentences.length - 1;
  if (last.kind === 'row') {
    const before = blocks.findLast((block) => block.group !== last.group);
    const leadIn = before?.sentences.at(-1);
    return leadIn?.text.endsWith(':') ? startOf(document, leadIn) : (before?.end ?? 0);
  }
  const opening = sentences[open]?.text ?? '';
  // A citation after the full stop belongs to the sentence before it.
  if (opening.startsWith('[') && opening.length < LONGEST_CITATION && !/\]./.test(opening)) open--;
  // A lead-in means little until its first item is there.
  const leadIn = sentences[open - 1];
  if (leadIn?.text.endsWith(':') && blocks.at(-2)?.kind !== 'code') open--;
  const sentence = sentences[open];
  return sentence ? startOf(document, sentence) : 0;
}

/** The sentence that introduces a list that is still being written. */
export function openLeadIn(document: Document): Range | undefined {
  const last = document.blocks.at(-1);
  // Until its dot and text arrive, the number of the next item reads as a paragraph.
  const isNumber = last?.kind === 'paragraph' && /^\d{1,9}$/.test(last.sentences[0]?.text ?? '');
  let item = isNumber ? document.blocks.at(-2) : last;
  while (item?.parent) item = item.parent;
  const leadIn = item?.kind === 'item' ? item.leadIn : undefined;
  return leadIn && { start: startOf(document, leadIn), end: leadIn.end };
}

export interface Restart {
  readonly at: number;
  /** The heading and lead-in that the text from `at` is read under, as Markdown. */
  readonly preface: string;
}

/** The last place up to `limit` from which the rest of a reply parses as it does within the whole. */
export function restartBefore(document: Document, limit: number): Restart | undefined {
  const block = document.blocks.findLast((one) => one.start <= limit && !one.parent && one.kind !== 'row');
  if (!block) return undefined;
  const lineStart = lineStartOf(document, block);
  const plain = block.kind === 'paragraph' && lineStart === block.start;
  const sentence = plain
    ? block.sentences.findLast((one) => one.start <= limit && /^\p{L}/u.test(one.text))
    : undefined;
  const heading = block.heading && `# ${document.text.slice(block.heading.start, block.heading.end)}`;
  const above = [heading, block.leadIn?.text].filter((line) => line !== undefined);
  return { at: sentence?.start ?? lineStart, preface: above.map((line) => `${line}\n\n`).join('') };
}
