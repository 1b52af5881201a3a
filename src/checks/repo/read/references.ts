import type { Range, Token } from '../../../model/document.js';
import type { FileClaim } from '../claims.js';
import { baseNameOf, extensionOf, FILE_EXTENSIONS, PLAIN_FILE_NAMES } from './file-names.js';

export interface Lines extends Range {
  readonly from: number;
  readonly to: number;
}

export interface PathReference extends Range {
  readonly path: string;
  readonly form: FileClaim['form'];
  readonly lines: Lines | undefined;
  /** The name after `::` or `#`, as in a pytest id. */
  readonly member: (Range & { readonly name: string }) | undefined;
}

export interface NameReference extends Range {
  readonly text: string;
  readonly name: string;
  readonly owners: readonly string[];
  readonly called: boolean;
  readonly argumentCount: number | undefined;
  /** The methods that are called on its result: `b` and `c` in `a(1).b().c()`. */
  readonly chained: readonly (Range & { readonly name: string })[];
}

export const LONGEST_REFERENCE = 300;
const PATH = /^[\p{L}\p{N}_.@+$()[\]/\\-]+/u;
const SPACED_PATH = /^[\p{L}\p{N}_.-]+\/[\p{L}\p{N}_./-]+ [\p{L}\p{N}_-]+\.\w+$/u;
const LINES = /^(?::L?|#L)(\d{1,9})(?:[:C]\d{1,4})?(?:(?:[-–]|\.\.)L?(\d{1,9})(?:C\d{1,4})?)?/;
const MEMBER = /^(?:::(?:\w+::)?|[#:])([A-Za-z_]\w*)(?:\(\))?$/;
const DOT_FILE = /^\.(?:[a-z]+(?:rc|ignore)|editorconfig|flake8)$/;
const HOST = /^[\w.-]+\.(?:com|org|net|io|dev|app|ai|co|in|rs|sh|edu|gov)\//;
const NAME = /^(?:(?:new|await) |[@.#])?((?:[A-Za-z_$][\w$]*(?:\(\))?(?:\??\.|::|#|->))*)([A-Za-z_$][\w$]*)([?!]?)/;
/** `return `, `total = ` or `Args: ` in front of a call. */
const BEFORE_CALL = /^(?:return |(?:(?:const|let|var) )?\w+(?:: | :?= ))(?=[\w.:]+\(.*\)$)/;
const OPEN_ENDED = /\.\.\.|…|^\s*\*|,\s*[*&/]|\[\s*,|\?\s*[:,)]|\/\*/;

function formOf(path: string, inCode: boolean): FileClaim['form'] | undefined {
  const name = baseNameOf(path);
  if (HOST.test(path) || path.startsWith('@') || path.startsWith('$') || path.includes('...') || path.includes('//'))
    return undefined;
  if (name === '') return inCode && /\p{L}/u.test(path) ? 'directory' : undefined;
  if (!FILE_EXTENSIONS.has(extensionOf(name)) && !PLAIN_FILE_NAMES.has(name) && !DOT_FILE.test(name))
    return path.includes('/') && !path.includes('(') ? 'unsure' : undefined;
  // "Node.js" and "React/Vue.js" are products, and `.d.ts` is a kind of file.
  if (!inCode && /^[A-Z]\w*\.js$/.test(name) && !/^[a-z.]/.test(path)) return undefined;
  if (/^\.(?:d|test|spec|min|module)\./.test(name) || /[()]/.test(name)) return undefined;
  return 'file';
}

/** Reads a token as a path, with the lines or the name that may follow it. */
export function pathIn(token: Token, text: string): PathReference | undefined {
  const inCode = token.kind === 'code';
  const written = inCode && SPACED_PATH.test(token.text) ? token.text : PATH.exec(token.text)?.[0];
  // A lone backslash and letter is an escape, as in `\n`.
  if (!written || /^\\|\\\w$/.test(written)) return undefined;
  const path = written.replace(/\\+/g, '/');
  const form = formOf(path, inCode);
  if (!form) return undefined;
  const { start } = token;
  const end = start + written.length;
  const rest = token.text.slice(written.length);
  const tail = rest === '' && inCode ? end + 1 : end;
  const range = form === 'file' ? LINES.exec(text.slice(tail, tail + 40)) : null;
  const name = form === 'file' && !range && !/\.(?:mdx?|html)$/.test(path) ? MEMBER.exec(rest)?.[1] : undefined;
  if (rest !== '' && !range && !name) return undefined;
  const from = Number(range?.[1]);
  const lines = range ? { start, end: tail + range[0].length, from, to: Number(range[2] ?? from) } : undefined;
  const at = end + rest.lastIndexOf(name ?? '');
  return { start, end, path, form, lines, member: name ? { name, start: at, end: at + name.length } : undefined };
}

/** The arguments in `(...)` at the start of `call`: null if it never closes, undefined if the number is left open. */
function countArguments(call: string): number | null | undefined {
  const plain = call.replace(/"[^"]*"|'[^']*'/g, 's').replace(/=>|->/g, ' ');
  let [depth, commas] = [0, 0];
  for (let at = 0; at < plain.length; at++) {
    const char = plain.charAt(at);
    if ('([{'.includes(char)) depth++;
    else if (char === ',' && depth === 1) commas++;
    else if (')]}'.includes(char) && --depth === 0) {
      const list = plain.slice(1, at).trim();
      // Empty parentheses only mark a name as a function.
      if (list === '' || OPEN_ENDED.test(`${list})`) || /[<|]|lambda /.test(list)) return undefined;
      return list.endsWith(',') ? commas : commas + 1;
    }
  }
  return null;
}

function chainedIn(call: string, offset: number): NameReference['chained'] {
  const plain = call.replace(/"[^"]*"|'[^']*'/g, (literal) => ' '.repeat(literal.length));
  const links: NameReference['chained'][number][] = [];
  let depth = 0;
  for (const { 0: piece, 1: name, index } of plain.matchAll(/[()]|(?<=\)\??\.)([A-Za-z_]\w*)(?=\()/g)) {
    if (!name) depth += piece === '(' ? 1 : -1;
    else if (depth === 0 && isCompound(name))
      links.push({ name, start: offset + index, end: offset + index + name.length });
  }
  return links;
}

/** Reads a token as a name in code: `parse`, `Parser.parse(text)`, `Parser::new`, `Parser#parse`. */
export function nameIn(token: Token, text: string): NameReference | undefined {
  const inCode = token.kind === 'code';
  const lead = (inCode && BEFORE_CALL.exec(token.text)?.[0].length) || 0;
  const written = !inCode && text.startsWith('()', token.end) ? `${token.text}()` : token.text.slice(lead);
  const match = NAME.exec(written);
  if (!match) return undefined;
  const [head, chain = '', name = '', mark] = match;
  const rest = written.slice(head.length).replace(/^<[\w, ]*>/, '');
  const called = rest.startsWith('(');
  const count = called ? countArguments(rest) : undefined;
  // A Rust macro is most often the language's own.
  if (mark === '!' && called && chain === '') return undefined;
  const takesBlock = chain !== '' && /^ (?:\{|do\b)/.test(rest);
  if (called ? count === null : (rest !== '' && !takesBlock) || /^(?!#[a-z]+_)[.#@]/.test(written)) return undefined;
  const owners = chain.split(/\??\.|::|#|->/).filter((owner) => owner !== '' && owner !== 'prototype');
  if (written.startsWith('.')) owners.unshift('()');
  const argumentCount = mark || count === null ? undefined : count;
  const [start, end] = [token.start + lead, token.start + lead + written.length];
  const chained = called ? chainedIn(rest, end - rest.length) : [];
  return { start, end, text: written, name, owners, called, argumentCount, chained };
}

/** A name of several words, which ordinary prose does not have. */
export const isCompound = (name: string): boolean => /[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z\d]|[A-Z]{2}[a-z]{2}/.test(name);
