import { memoise } from '../../../text/cache.js';
import { stem as shortStem } from '../../../text/words.js';
import {
  ABSTRACT,
  DERIVATION,
  FALSE_PREFIXES,
  FILLERS,
  INFLECTION,
  NEGATING_PREFIXES,
  OPPOSITES,
  SYNONYMS,
} from '../lexicon.js';

/** Words that agree this far are nearly always of one family: "criticise", "criticism". */
const STEM_LENGTH = 7;
const NOT_ASCII = /[^ -~]/;

function cut(word: string, ending: RegExp, shortest: number): string {
  const at = word.search(ending);
  return at >= shortest ? word.slice(0, at) : word;
}

function root(word: string): string {
  const plain = NOT_ASCII.test(word) ? word.normalize('NFD').replace(/\p{M}/gu, '') : word;
  return cut(cut(shortStem(cut(plain, /ly$/, 3)), DERIVATION, 4), /[eiy]$/, 3)
    .replace(/(?<=..)(.)\1$/, '$1')
    .slice(0, STEM_LENGTH);
}

const linesOf = (table: string) => table.trim().split('\n');
const wordsOf = (line: string) => line.trim().split(' ');

function readTables() {
  const synonyms = new Map<string, string>();
  for (const roots of linesOf(SYNONYMS).map((line) => wordsOf(line).map(root))) {
    for (const one of roots) synonyms.set(one, roots[0] as string);
  }
  const stemOf = (word: string) => synonyms.get(root(word)) ?? root(word);
  const opposites = new Set<string>();
  for (const line of linesOf(OPPOSITES)) {
    const [left = [], right = []] = line.split('|').map((side) => wordsOf(side).map(stemOf));
    for (const a of left) for (const b of right) if (a !== b) opposites.add(`${a} ${b}`).add(`${b} ${a}`);
  }
  const stems = (list: Iterable<string>) => new Set([...list].map(root));
  return { synonyms, opposites, fillers: new Set([...FILLERS].map(stemOf)), falsePrefixes: stems(FALSE_PREFIXES) };
}

let built: ReturnType<typeof readTables> | undefined;
const tables = () => (built ??= readTables());

/** One form for a lower-case word, its inflections and its listed synonyms. It need not be a word itself. */
export const stem = memoise((word) => {
  const found = root(word);
  return tables().synonyms.get(found) ?? found;
});

export const isInflected = (word: string): boolean => INFLECTION.test(word);

export const isAbstract = (word: string): boolean => ABSTRACT.test(word.slice(-8));

export const isFiller = (wordStem: string): boolean => tables().fillers.has(wordStem);

function negatesByPrefix(word: string, other: string): boolean {
  const negates = (prefix: string) => word.length === prefix.length + other.length && word === prefix + other;
  return other.length > 3 && NEGATING_PREFIXES.some(negates) && !tables().falsePrefixes.has(root(word));
}

/** Whether two lower-case words are opposites, by the list or by a prefix: "safe", "unsafe". */
export function areOpposites(a: string, b: string): boolean {
  return tables().opposites.has(`${stem(a)} ${stem(b)}`) || negatesByPrefix(a, b) || negatesByPrefix(b, a);
}
