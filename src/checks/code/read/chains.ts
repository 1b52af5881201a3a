import type { Cursor, Name } from './cursor.js';
import type { Family } from './languages.js';

export interface Link extends Name {
  readonly called: boolean;
  /** The number of arguments, when it can be counted for sure. */
  readonly count?: number | undefined;
  /** `new T()`, `T{}` or a variable of type `T`: what follows is a member of an instance. */
  readonly constructs?: boolean;
}

/** `a.b().c()` is three links. */
export interface Chain {
  readonly links: readonly Link[];
  /** It hangs from something that is no name, such as a literal or `items[0]`. */
  readonly headless: boolean;
  /** The number of brackets around it. */
  readonly depth: number;
  /** The index of the lexeme after it. */
  readonly next: number;
}

const LONGEST_CHAIN = 64;
const LONGEST_TYPE_ARGUMENTS = 40;
const DOTS = new Set(['.', '?.', '&.', '::']);
/** After one of these, a comma need not separate arguments, or one argument may stand for many. */
const UNCOUNTABLE = new Set(['...', '…', '..', '<', '|', 'lambda', 'for']);

export const isDot = (text: string, family: Family): boolean => DOTS.has(text) || (text === '->' && family === 'other');

function countArguments(code: Cursor, opener: number, family: Family): number | undefined {
  const { pair, end } = code.at(opener);
  const starts = code.items(opener);
  if (pair < 0 || (starts.length === 0 && code.lexed.source.slice(end, code.at(pair).start).trim())) return undefined;
  for (let at = opener + 1; at < pair; at = Math.max(at, code.at(at).pair) + 1) {
    const text = code.text(at);
    if (UNCOUNTABLE.has(text) || (family === 'ruby' && (text === ':' || text === '=>' || text === '&'))) return;
  }
  if ((family === 'python' || family === 'ruby') && starts.some((start) => code.text(start) === '*')) return undefined;
  // In Go one call can supply several arguments.
  return family === 'go' && starts.length === 1 && code.text(pair - 1) === ')' ? undefined : starts.length;
}

/** The index after `<A, B>`, if that is what starts here. */
export function afterTypeArguments(code: Cursor, index: number): number {
  const start = code.text(index) === '::' ? index + 1 : index;
  if (code.text(start) !== '<' || code.at(start).start !== code.at(start - 1).end) return index;
  let depth = 0;
  for (let at = start; at < start + LONGEST_TYPE_ARGUMENTS; at = Math.max(at, code.at(at).pair) + 1) {
    if (code.text(at) === '<') depth++;
    else if (code.text(at) === '>' && --depth === 0) return at + 1;
    else if (code.text(at) === ';' || code.text(at) === ')') break;
  }
  return index;
}

/** Ruby's `send_file 'a.txt'`. */
function takesBareArgument(code: Cursor, index: number): boolean {
  const next = code.at(index + 1);
  const isLiteral = next.kind === 'string' || next.kind === 'number' || next.text === ':';
  return code.startsStatement(index) && isLiteral && !next.opensLine && next.start > code.at(index).end;
}

export function chainAt(code: Cursor, index: number, family: Family): Chain {
  const links: Link[] = [];
  let isNew = code.text(index - 1) === 'new' && family !== 'ruby';
  let at = index;
  for (;;) {
    const { text, start, end } = code.at(at);
    at = afterTypeArguments(code, at + 1);
    const opens = code.text(at) === '(' && !code.at(at).opensLine;
    const literal = family === 'go' && code.text(at) === '{' && code.at(at).start === end;
    const count = opens ? countArguments(code, at, family) : undefined;
    const bareCall =
      family === 'ruby' &&
      /^[a-z_]/.test(text) &&
      (links.length > 0 ? code.text(at) !== '=' : takesBareArgument(code, index));
    links.push({ text, start, end, called: opens || bareCall, count, constructs: literal || (opens && isNew) });
    if (opens) isNew = false;
    if (opens || literal) at = Math.max(at, code.at(at).pair) + 1;
    if (!isDot(code.text(at), family) || !code.isWord(at + 1) || links.length === LONGEST_CHAIN) break;
    at++;
  }
  return { links, headless: isDot(code.text(index - 1), family), depth: code.at(index).depth, next: at };
}
