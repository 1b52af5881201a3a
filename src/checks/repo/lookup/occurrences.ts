import type { Place, RepoIndex } from '../../../model/repo.js';
import { words } from '../../../text/lexicon/words.js';
import { extensionOf } from '../read/file-names.js';
import { indexOfWord, lineAt } from './word-search.js';

const HASH_COMMENTS = words('py pyi pyx rb rake gemspec sh bash zsh r ex exs gd pl pm jl ps1');
const HASH_OPENER = /"""|'''|["']|(?<![$\w{])#/g;
const SLASH_OPENER = /(?<![\\:])\/\/|(?<![\w\\/*])\/\*|"""|["']/g;
const MOST_FILES_READ = 200;

/**
 * Where the comment or string that opens at `start` ends. A quote that its line never closes opens nothing.
 * The offset is negative for a string with braces, which may interpolate code.
 */
function endOfCommentOrString(text: string, opener: string, start: number): number {
  const body = start + opener.length;
  if (opener === '"' || opener === "'") {
    for (let at = body; at < text.length && text[at] !== '\n'; at++) {
      if (text[at] === '\\') at++;
      else if (text[at] === opener) return /[{]/.test(text.slice(body, at)) ? -(at + 1) : at + 1;
    }
    return body;
  }
  const closer = opener === '/*' ? '*/' : opener.length === 3 ? opener : '\n';
  const end = text.indexOf(closer, body);
  return end < 0 ? text.length : end + closer.length;
}

/** The offset of the first use of `word` outside comments and strings, or -1. It needs no grammar. */
export function offsetInCode(path: string, text: string, word: string): number {
  const openers = HASH_COMMENTS.has(extensionOf(path)) ? HASH_OPENER : SLASH_OPENER;
  let at = indexOfWord(text, word);
  openers.lastIndex = 0;
  while (at >= 0) {
    const opener = openers.exec(text);
    if (!opener || opener.index > at) return at;
    const end = endOfCommentOrString(text, opener[0], opener.index);
    // A string with braces may interpolate code, so a name in it still counts.
    if (end < 0 && at < -end) return at;
    openers.lastIndex = Math.abs(end);
    if (at < end) at = indexOfWord(text, word, end);
  }
  return -1;
}

/** The line of the first use of `word` outside comments and strings. */
export function findInCode(path: string, text: string, word: string): number | undefined {
  const offset = offsetInCode(path, text, word);
  return offset < 0 ? undefined : lineAt(text, offset);
}

export interface Use {
  readonly found: Place | undefined;
  /** Where the word stands in a comment or a string, when it is in no code. */
  readonly mentioned: Place | undefined;
  readonly complete: boolean;
}

/** A place where the repository's code uses `word`. */
export async function useOf(repo: RepoIndex, word: string): Promise<Use> {
  const { paths, complete } = await repo.mentions(word);
  let mentioned: Place | undefined;
  for (const path of paths.slice(0, MOST_FILES_READ)) {
    const text = (await repo.read(path)) ?? '';
    const line = findInCode(path, text, word);
    if (line) return { found: { path, line }, mentioned: undefined, complete };
    const offset = mentioned ? -1 : indexOfWord(text, word);
    if (offset >= 0) mentioned = { path, line: lineAt(text, offset) };
  }
  return { found: undefined, mentioned, complete: complete && paths.length <= MOST_FILES_READ };
}
