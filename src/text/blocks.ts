import markdownIt, { type MarkdownIt, type Token as MarkdownToken } from 'markdown-it';
import type { Block, Cell, Code, Range } from '../model/document.js';
import { answerStart } from './thinking.js';

/** A block's place and kind, before its prose is read. */
export interface Outline extends Range {
  readonly kind: Block['kind'];
  readonly quoted: boolean;
  /** The list item that holds this block. */
  readonly parent: Outline | undefined;
  readonly group?: number | undefined;
  readonly cells?: readonly Cell[];
  readonly code?: Code;
}

let parser: MarkdownIt | undefined;

function parseBlocks(text: string): MarkdownToken[] {
  // Link definitions stay paragraphs, because a reply's footnotes are claims too.
  parser ??= markdownIt({ html: false }).disable(['reference']);
  const tokens: MarkdownToken[] = [];
  parser.block.parse(text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text, parser, {}, tokens);
  return tokens;
}

interface OpenList {
  readonly group: number;
  item?: Outline | undefined;
}

/** markdown-it gives line numbers only; this turns them into offsets in the original text. */
class Outliner {
  readonly outlines: Outline[] = [];
  private readonly lists: OpenList[] = [];
  private quotes = 0;
  private groups = 0;
  private headers: readonly string[] | undefined;

  constructor(
    private readonly text: string,
    private readonly starts: readonly number[],
  ) {}

  take(token: MarkdownToken, next: MarkdownToken | undefined): void {
    const [from, to] = token.map ?? [0, 0];
    const list = this.lists.at(-1);
    if (token.type.endsWith('_list_open')) this.lists.push({ group: ++this.groups });
    else if (token.type.endsWith('_list_close')) this.lists.pop();
    else if (token.type === 'list_item_open' && list) list.item = undefined;
    else if (token.tag === 'blockquote') this.quotes += token.nesting;
    else if (token.type === 'table_open') [this.headers, this.groups] = [undefined, this.groups + 1];
    else if (token.type === 'tr_open') this.row(from);
    else if (token.type === 'fence' || token.type === 'code_block') this.code(token, from, to);
    else if (token.type === 'heading_open') this.prose('heading', from, next?.map?.[1] ?? to, next?.content ?? '');
    else if (token.type === 'paragraph_open')
      this.prose(list && !list.item ? 'item' : 'paragraph', from, to, next?.content ?? '');
  }

  private lines(from: number, to: number): Range {
    const start = this.starts[from] ?? this.text.length;
    let end = this.starts[to] ?? this.text.length;
    if (end > start && this.text[end - 1] === '\n') end--;
    if (end > start && this.text[end - 1] === '\r') end--;
    return { start, end };
  }

  private add(kind: Outline['kind'], range: Range, rest?: Pick<Outline, 'group' | 'cells' | 'code'>): Outline {
    const parent = this.lists.findLast((list) => list.item)?.item;
    const outline = { kind, start: range.start, end: range.end, quoted: this.quotes > 0, parent, ...rest };
    this.outlines.push(outline);
    return outline;
  }

  private prose(kind: Outline['kind'], from: number, to: number, content: string): void {
    const line = this.lines(from, from + 1);
    const lineBreak = content.indexOf('\n');
    const opening = (lineBreak < 0 ? content : content.slice(0, lineBreak)).trimEnd();
    const marker = Math.max(0, this.text.slice(line.start, line.end).lastIndexOf(opening));
    const list = kind === 'item' ? this.lists.at(-1) : undefined;
    const outline = this.add(
      kind,
      { start: line.start + marker, end: this.lines(from, to).end },
      { group: list?.group },
    );
    if (list) list.item = outline;
  }

  private code(token: MarkdownToken, from: number, to: number): void {
    const fenced = token.type === 'fence';
    const contentLines = token.content.split('\n').length - (token.content.endsWith('\n') || !token.content ? 1 : 0);
    const first = fenced ? from + 1 : from;
    const body = this.lines(first, first + contentLines);
    // Indented code can start on the line of its list marker.
    const opening = fenced ? '' : (token.content.split('\n', 1)[0] ?? '').trim();
    const start =
      body.start +
      (opening ? Math.max(0, this.text.slice(body.start, this.lines(first, first + 1).end).lastIndexOf(opening)) : 0);
    const { end } = body;
    const info = token.info.trim();
    const language = (/^[\w+#.-]*/.exec(info)?.[0] ?? '').toLowerCase();
    const closed = !fenced || first + contentLines < to;
    this.add('code', this.lines(from, to), {
      code: { start, end, text: this.text.slice(start, end), language, info, fenced, closed },
    });
  }

  private row(line: number): void {
    const range = this.lines(line, line + 1);
    const source = this.text.slice(range.start, range.end);
    const pieces = source.split(/(?<!\\)\|/);
    const cells: Cell[] = [];
    let offset = range.start;
    pieces.forEach((piece, index) => {
      const text = piece.trim();
      const start = offset + (text ? piece.indexOf(text) : 0);
      const outside = (index === 0 && /^[\s>]*$/.test(piece)) || (index === pieces.length - 1 && !text);
      if (!outside) cells.push({ start, end: start + text.length, text, header: this.headers?.[cells.length] ?? '' });
      offset += piece.length + 1;
    });
    if (this.headers) this.add('row', range, { group: this.groups, cells });
    else this.headers = cells.map((cell) => cell.text.replaceAll('*', ''));
  }
}

/** Only the line breaks of the thinking stay, since blocks are placed by line. */
function withoutThinking(text: string): string {
  const start = answerStart(text);
  return start === 0 ? text : text.slice(0, start).replace(/[^\r\n]+/g, '') + text.slice(start);
}

export function outline(text: string, starts: readonly number[]): Outline[] {
  const outliner = new Outliner(text, starts);
  // A byte-order mark would hide a heading or a fence on the first line; a space of the same length does not.
  const tokens = parseBlocks(text.charCodeAt(0) === 0xfeff ? ` ${text.slice(1)}` : withoutThinking(text));
  for (const [index, token] of tokens.entries()) outliner.take(token, tokens[index + 1]);
  return outliner.outlines;
}
