import type { Json } from '../model/json.js';

const DEEPEST = 100;
const KEY =
  /^(?:'([^']{0,200})'|"([^"]{0,200})"|([\p{L}\p{N}_][\p{L}\p{N}_.@/-]{0,80}(?: [\p{L}\p{N}_.'-]{1,40}){0,3})):(?: +|$)/u;
const CONSTANTS = new Map<string, Json>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['~', null],
  ['[]', []],
  ['{}', {}],
]);

interface Line {
  indent: number;
  text: string;
}

function scalar(text: string): Json {
  const constant = CONSTANTS.get(text);
  if (constant !== undefined) return constant;
  if (/^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/.test(text)) return Number(text);
  if (text.length > 1 && text[0] === "'" && text.endsWith("'")) return text.slice(1, -1).replaceAll("''", "'");
  if (text.length > 1 && text[0] === '"' && text.endsWith('"'))
    return text.slice(1, -1).replace(/\\(.)/g, (_, char: string) => (char === 'n' ? '\n' : char));
  return text.replace(/^[|>][+-]?\s/, '');
}

const isItem = ({ text }: Line) => text === '-' || text.startsWith('- ');

/** Reads the block style that libraries print. It stops at the first line that does not fit. */
class BlockReader {
  at = 0;
  constructor(private readonly lines: Line[]) {}

  node(depth: number): Json {
    const line = this.lines[this.at];
    if (!line || depth > DEEPEST) return null;
    if (isItem(line)) return this.list(line.indent, depth);
    return KEY.test(line.text) ? this.map(line.indent, depth) : null;
  }

  private list(indent: number, depth: number): Json {
    const items: Json[] = [];
    for (let line = this.lines[this.at]; line?.indent === indent && isItem(line); line = this.lines[this.at]) {
      const text = line.text.slice(1).trimStart();
      if (depth < DEEPEST && (KEY.test(text) || text.startsWith('- '))) {
        this.lines[this.at] = { indent: indent + line.text.length - text.length, text };
        items.push(this.node(depth + 1));
      } else items.push(this.value(text, indent, depth, false));
    }
    return items;
  }

  private map(indent: number, depth: number): Json {
    const entries = new Map<string, Json>();
    for (let line = this.lines[this.at]; line?.indent === indent; line = this.lines[this.at]) {
      const match = KEY.exec(line.text);
      const key = match?.[1] ?? match?.[2] ?? match?.[3];
      // A label that repeats marks lines of prose, one of which would be lost.
      if (!match || key === undefined || entries.has(key)) break;
      entries.set(key, this.value(line.text.slice(match[0].length), indent, depth, true));
    }
    return Object.fromEntries(entries);
  }

  private value(first: string, indent: number, depth: number, inMap: boolean): Json {
    const next = this.lines[++this.at];
    if (!first)
      return next && (next.indent > indent || (inMap && next.indent === indent && isItem(next)))
        ? this.node(depth + 1)
        : null;
    const parts = [first];
    while ((this.lines[this.at]?.indent ?? -1) > indent) parts.push((this.lines[this.at++] as Line).text);
    return scalar(parts.join(first[0] === '|' ? '\n' : ' '));
  }
}

/** Undefined unless the whole text is a list or a map of several lines: "Error: not found" is prose. */
export function parseYaml(text: string): Json | undefined {
  const body = text.replace(/^---\r?\n/, '');
  const opening = body.slice(0, 300).split(/\r?\n/, 1)[0] ?? '';
  if (!opening.startsWith('- ') && !(KEY.test(opening) && body.includes('\n'))) return undefined;
  if (/^[\w.]*(?:error|exception|fatal)\b[^:]*: ./i.test(opening) && !opening.startsWith('error: ')) return undefined;
  const lines = body
    .split('\n')
    .map((line) => ({ indent: line.length - line.trimStart().length, text: line.trim() }))
    .filter((line) => line.text);
  const reader = new BlockReader(lines);
  const data = reader.node(0);
  return reader.at === lines.length ? data : undefined;
}
