import type { Definition } from '../../../model/code.js';
import type { Place, RepoIndex } from '../../../model/repo.js';
import { indexOfWord, lineAt } from './word-search.js';

export interface Located extends Definition, Place {}

export interface Definitions {
  readonly all: readonly Located[];
  /** Every file that might define the name was parsed, and parsed cleanly. */
  readonly complete: boolean;
}

/** Parsing is slow, so only the likeliest files are parsed. Past this many, the search counts as incomplete. */
const MOST_PARSED = 24;
const LEAD = 200;
const KEYWORD_BEFORE =
  /^[ \t]*(?:[a-z()]{2,12} ){0,5}(?:function\*?|def|class|func(?: \([^()]{1,100}\))?|fn|struct|enum|trait|interface|type|module|record|const|let|var|fun) (?:self\.)?$/;
/** What cannot stand right before a definition's name: member access, an operator, or a keyword of use. */
const USE_BEFORE =
  /(?:[=(!+[|]|\b(?:return|new|await|import|if|in|assert|raises?|extends|is|not|and|or)) ?$|(?<!self|this|exports|prototype)\.$|^\s*(?:\/\/|#\s|\* |>>>|from |import )/;

const leadOf = (text: string, at: number) => {
  const before = text.slice(Math.max(0, at - LEAD), at);
  return before.slice(before.lastIndexOf('\n') + 1);
};

/** The line where a keyword such as `def` or `class` defines the name. It needs no parser, and misses many methods. */
export function declaredAt(text: string, name: string): number | undefined {
  for (let at = indexOfWord(text, name); at >= 0; at = indexOfWord(text, name, at + name.length))
    if (text[at - 1] !== '(' && KEYWORD_BEFORE.test(leadOf(text, at))) return lineAt(text, at);
  return undefined;
}

function mayDefine(path: string, text: string, name: string): boolean {
  // These languages define every function and class by a keyword.
  if (/\.(?:py|rs)$/.test(path)) return text.includes(`${name} =`) || text.includes(`${name}:`);
  for (let at = indexOfWord(text, name); at >= 0; at = indexOfWord(text, name, at + name.length))
    if (!USE_BEFORE.test(leadOf(text, at))) return true;
  return false;
}

interface Search {
  /** Default: every file that mentions the name. */
  readonly within?: readonly string[] | undefined;
  /** Ends the search at the first file with such a definition. */
  until?(definition: Located): boolean;
}

/** Files that declare the name by a keyword come first, and the rest are sifted only if those do not settle it. */
async function* candidates(repo: RepoIndex, name: string, paths: readonly string[]) {
  const others: (readonly [string, string])[] = [];
  for (const path of paths) {
    const text = (await repo.read(path)) ?? '';
    if (declaredAt(text, name)) yield [path, text] as const;
    else others.push([path, text]);
  }
  for (const [path, text] of others) if (mayDefine(path, text, name)) yield [path, text] as const;
}

export async function definitionsOf(
  repo: RepoIndex,
  name: string,
  { within, until }: Search = {},
): Promise<Definitions> {
  let { paths, complete } = within ? { paths: within, complete: true } : await repo.mentions(name);
  const all: Located[] = [];
  let left = MOST_PARSED;
  for await (const [path, text] of candidates(repo, name, paths)) {
    if (left-- === 0) return { all, complete: false };
    const parsed = await repo.code?.definitions(path, text);
    const own = (parsed?.definitions ?? [])
      .filter((definition) => definition.name.startsWith(name) && definition.name.replace(/[?!=]$/, '') === name)
      .map((definition) => ({ ...definition, path }));
    for (const definition of own) all.push(definition);
    if (until && own.some(until)) return { all, complete: false };
    // A syntax error elsewhere in a file leaves the definitions that were found in it standing.
    if (!parsed || (!parsed.clean && own.length === 0)) complete = false;
  }
  return { all, complete };
}

/** Where a name is defined, found without a parser if a keyword shows it. */
export async function placeOf(repo: RepoIndex, name: string): Promise<Place | undefined> {
  for (const path of (await repo.mentions(name)).paths) {
    const line = declaredAt((await repo.read(path)) ?? '', name);
    if (line) return { path, line };
  }
  const isShared = ({ local }: Located) => !local;
  return (await definitionsOf(repo, name, { until: isShared })).all.find(isShared);
}

export const fileRef = ({ path, line }: { path: string; line?: number }) =>
  ({ kind: 'file', id: path, ...(line === undefined ? undefined : { line }) }) as const;

export const showPlace = ({ path, line }: Place): string => `${path}:${line}`;
