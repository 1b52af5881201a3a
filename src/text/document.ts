import type { Block, Document, Range, Sentence, Stance, Token } from '../model/document.js';
import type { Vocabulary } from '../model/lexicon.js';
import { type Outline, outline } from './blocks.js';
import { UNKNOWN_LANGUAGE } from './detect-language.js';
import { inheritedStance, opensDraft } from './framing.js';
import { english } from './lexicon/en.js';
import { lineStarts, spanOf } from './lines.js';
import { Normaliser } from './normalise.js';
import { segment } from './segment.js';
import { rangeOf, splitSentences } from './sentences.js';
import { markQuotations, readClauses } from './stance.js';
import { tokenize } from './tokens.js';
import { unwrap } from './wrapped-reply.js';

const TICK = /^(?:\[[xX]\]|[✅✓✔☑])/u;
const TASK_BOX = /^\[[xX ]\](?:\s|$)/;
const EMPTY_BOX = /^(?:\[ \]|[☐❌✗✘⬜⏳])/u;

function tokenRuns(text: string, block: Outline, vocabulary: Vocabulary): Token[][] {
  if (block.code) return [];
  const runsIn = (range: Range) => {
    const tokens = segment(tokenize(text, range), vocabulary);
    markQuotations(text, tokens);
    return splitSentences(text, tokens, vocabulary);
  };
  // A task box is the block's `ticked`, and as words it would look like a citation.
  const start = block.start + (TASK_BOX.test(text.slice(block.start, block.start + 4)) ? 3 : 0);
  return block.cells ? block.cells.flatMap(runsIn) : runsIn({ start, end: block.end });
}

/** Links each block to what introduces it, in reading order, since stance flows down those links. */
class BlockBuilder {
  readonly blocks: Block[] = [];
  readonly sentences: Sentence[] = [];
  private readonly built = new Map<Outline | undefined, Block>();
  private readonly leadIns = new Map<number | undefined, Sentence | undefined>();
  private heading: Block | undefined;
  private inDraft = false;

  constructor(
    private readonly text: string,
    private readonly vocabulary: Vocabulary,
  ) {}

  add(source: Outline, runs: readonly Token[][]): void {
    const { kind, start, end, group, code } = source;
    const cells = source.cells?.map((cell) => ({ ...cell, text: this.text.slice(cell.start, cell.end).trim() }));
    const sentences: Sentence[] = [];
    const opening = this.text.slice(start, start + 3);
    const ticked = TICK.test(opening) ? true : EMPTY_BOX.test(opening) ? false : undefined;
    const parent = this.built.get(source.parent);
    const heading = kind === 'heading' ? undefined : this.heading;
    const leadIn = this.leadInOf(source);
    const block: Block = { kind, start, end, sentences, leadIn, parent, heading, group, ticked, cells, code };
    const stance: Stance = source.quoted
      ? 'quoted'
      : ticked === undefined
        ? inheritedStance(block)
        : ticked
          ? 'asserted'
          : 'planned';
    if (kind === 'heading') [this.heading, this.inDraft] = [block, false];

    for (const tokens of runs) {
      const follows = sentences.length > 0 || this.blocks.at(-1)?.kind === 'paragraph';
      if (kind === 'paragraph' && !source.quoted && follows) this.inDraft ||= opensDraft(this.sentences.at(-1), tokens);
      const { start, end } = rangeOf(this.text, tokens);
      const clauses = readClauses(tokens, this.vocabulary, this.inDraft ? 'quoted' : stance);
      const sentence = { start, end, text: this.text.slice(start, end), tokens, clauses, block };
      sentences.push(sentence);
      this.sentences.push(sentence);
    }
    this.built.set(source, block);
    this.blocks.push(block);
  }

  private leadInOf({ kind, group }: Outline): Sentence | undefined {
    if (kind === 'paragraph' || kind === 'heading') return undefined;
    if (this.leadIns.has(group)) return this.leadIns.get(group);
    const previous = this.blocks.at(-1);
    const leadIn = previous?.kind === 'paragraph' || previous?.kind === 'item' ? previous.sentences.at(-1) : undefined;
    if (group !== undefined) this.leadIns.set(group, leadIn);
    return leadIn;
  }
}

/**
 * Parses Markdown into blocks, sentences and clauses, each with its offsets in the reply. JSON that `isData`, because
 * a schema describes it, is not searched for prose.
 */
export function readDocument(written: string, vocabulary: Vocabulary = english, isData = false): Document {
  const normaliser = new Normaliser();
  const wrapped = isData ? undefined : unwrap(written, normaliser);
  const markdown = wrapped?.text ?? written;
  const starts = lineStarts(written);
  const outlines = markdown ? outline(markdown, wrapped ? lineStarts(markdown) : starts) : [];
  const text = normaliser.prose(
    markdown,
    outlines.filter(({ code }) => !code),
  );
  const builder = new BlockBuilder(text, vocabulary);
  for (const block of outlines) builder.add(block, tokenRuns(text, block, vocabulary));
  const { blocks, sentences } = builder;
  const locate = (range: Range) => spanOf(starts, range);
  return {
    text,
    written,
    spokenFields: wrapped?.fields,
    blocks,
    sentences,
    language: vocabulary.language === UNKNOWN_LANGUAGE ? undefined : vocabulary.language,
    locate,
    asWritten: ({ start, end }) => locate({ start: normaliser.asWritten(start), end: normaliser.asWritten(end) }),
  };
}
