import type { Range } from '../../../model/document.js';
import type { Family } from './languages.js';

export interface Lexeme extends Range {
  readonly kind: 'word' | 'string' | 'number' | 'mark';
  /** Empty for a string, so that no string is ever mistaken for a keyword. */
  readonly text: string;
  readonly opensLine: boolean;
  /** The number of brackets around it. */
  readonly depth: number;
  /** For a bracket, the index of its partner, or -1. */
  pair: number;
}

export interface Lexed {
  readonly source: string;
  readonly lexemes: readonly Lexeme[];
  readonly comments: readonly Range[];
  readonly balanced: boolean;
}

const PIECE = /([\p{L}_$][\p{L}\p{N}_$]*)|(\d\w*)|\.\.\.?|::|\?\.|&\.|->|=>|[:=!<>]=|\S/gu;
const CLOSERS: Readonly<Record<string, string>> = { ')': '(', ']': '[', '}': '{' };
const BEFORE_REGEX = /^(?:[(,=:[!&|?{;~]|=>|[=!]=|return|when|if|unless|)$/;
const REGEX = /\/(?:[^\\/[\n]|\\.|\[(?:[^\\\]\n]|\\.){0,200}\]){1,400}\//y;
const RUST_RAW = /b?r(#{0,9})"/y;
const RUST_CHARACTER = /'(?:\\[^\n][^'\n]{0,8}|[^\\'\n])'/uy;
const RUBY_PERCENT = /%[qQwWir]?([([{])/y;
const HEREDOC = /<<[~-]?['"]?([A-Z_]{2,30})\b/y;

function matchAt(pattern: RegExp, source: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(source);
}

function after(source: string, closer: string, from: number): number {
  const found = source.indexOf(closer, from);
  return found < 0 ? source.length : found + closer.length;
}

/** A quote that its line leaves open runs to the line's end: it may be an apostrophe in markup. */
function endOfQuoted(source: string, start: number, quote: string, multiline: boolean): number {
  for (let at = start + quote.length; at < source.length; at++) {
    if (source[at] === '\\') at += source[at + 1] === '\r' ? 2 : 1;
    else if (source.startsWith(quote, at)) return at + quote.length;
    else if (source[at] === '\n' && !multiline) return at;
  }
  return source.length;
}

function endOfTemplate(source: string, start: number): number {
  const open = ['`'];
  for (let at = start + 1; at < source.length; at++) {
    const [character, inText] = [source[at], open.at(-1) === '`'];
    if (character === '\\') at++;
    else if (character === (inText ? '`' : '}')) open.pop();
    else if (inText ? character === '{' && source[at - 1] === '$' : character === '`' || character === '{')
      open.push(character as string);
    if (open.length === 0) return at + 1;
  }
  return source.length;
}

function endOfNested(source: string, opener: number): number {
  let depth = 0;
  for (let at = opener; at < source.length; at++) {
    if (source[at] === '\\') at++;
    else if (source[at] === source[opener]) depth++;
    else if (CLOSERS[source[at] as string] === source[opener] && --depth === 0) return at + 1;
  }
  return source.length;
}

function endOfComment(source: string, at: number, family: Family): number | undefined {
  const hashes = family === 'python' || family === 'ruby';
  const isLine = source[at] === '#' ? hashes || family === 'other' || family === 'csharp' : source.startsWith('//', at);
  if (isLine && (source[at] === '#' || !hashes)) return after(source, '\n', at);
  return !hashes && source.startsWith('/*', at) ? after(source, '*/', at + 2) : undefined;
}

function endOfString(source: string, at: number, family: Family, previous: Lexeme | undefined): number | undefined {
  const character = source[at] as string;
  if (character === '"' || character === "'") {
    if (family === 'rust' && character === "'")
      return matchAt(RUST_CHARACTER, source, at) ? RUST_CHARACTER.lastIndex : undefined;
    if (family === 'script' && previous?.kind === 'word' && previous.end === at && source[at + 2] === ' ') return;
    if (family === 'csharp' && source[at - 1] === '@') return after(source, '"', at + 1);
    const triple = character.repeat(3);
    if (family !== 'script' && source.startsWith(triple, at)) return endOfQuoted(source, at, triple, true);
    return endOfQuoted(source, at, character, family === 'rust' || (family === 'ruby' && character === '"'));
  }
  if (character === '`') return family === 'script' ? endOfTemplate(source, at) : after(source, '`', at + 1);
  if (character === '/' && (family === 'script' || family === 'ruby') && previous?.kind !== 'string')
    return BEFORE_REGEX.test(previous?.text ?? '') && matchAt(REGEX, source, at) ? REGEX.lastIndex : undefined;
  const raw = family === 'rust' && matchAt(RUST_RAW, source, at);
  if (raw) return after(source, `"${raw[1]}`, RUST_RAW.lastIndex);
  if (family !== 'ruby') return undefined;
  if (matchAt(RUBY_PERCENT, source, at)) return endOfNested(source, RUBY_PERCENT.lastIndex - 1);
  const heredoc = matchAt(HEREDOC, source, at);
  return heredoc ? after(source, heredoc[1] as string, HEREDOC.lastIndex) : undefined;
}

/** Splits code into words, strings and marks in one pass. It needs no grammar, so a fragment reads as well as a file. */
export function lex(source: string, family: Family): Lexed {
  const lexemes: Lexeme[] = [];
  const comments: Range[] = [];
  const open: number[] = [];
  let balanced = true;
  let lineEnd = -1;
  for (let match = matchAt(PIECE, source, 0); match; match = PIECE.exec(source)) {
    const start = match.index;
    const commentEnd = match[1] ? undefined : endOfComment(source, start, family);
    if (commentEnd !== undefined) {
      comments.push({ start, end: commentEnd });
      PIECE.lastIndex = commentEnd;
      continue;
    }
    const stringEnd = endOfString(source, start, family, lexemes.at(-1));
    let end = stringEnd ?? PIECE.lastIndex;
    if (family === 'ruby' && match[1] && /^[?!](?!=)/.test(source.slice(end, end + 2))) end++;
    const text = stringEnd ? '' : source.slice(start, end);
    let pair = -1;
    if (!match[1] && CLOSERS[text]) {
      const opener = lexemes[open.at(-1) ?? -1];
      if (opener && opener.text === CLOSERS[text]) [opener.pair, pair] = [lexemes.length, open.pop() as number];
      else balanced = false;
    }
    const kind = stringEnd ? 'string' : match[1] ? 'word' : match[2] ? 'number' : 'mark';
    lexemes.push({ kind, text, start, end, opensLine: start > lineEnd, depth: open.length, pair });
    if (text === '(' || text === '[' || text === '{') open.push(lexemes.length - 1);
    if (end > lineEnd) lineEnd = after(source, '\n', end) - 1;
    PIECE.lastIndex = end;
  }
  return { source, lexemes, comments, balanced: balanced && open.length === 0 };
}
