import type { Block, Document, Sentence, Token } from '../../../model/document.js';
import { perObject } from '../../../text/cache.js';
import { groupBy } from '../../../text/group.js';
import { FUNCTION_WORDS, PREPOSITIONS, WORD } from '../../../text/lexicon/en.js';
import { stem } from '../../../text/words.js';
import type { Target } from '../claims.js';
import { JOINERS, LEFT_BEHIND, OPENS_ASIDE } from '../lexicon/claims.js';

const FILE =
  /^[\w@~./\\-]*[\w-]\.(?:[cm]?[jt]sx?|py[ix]?|go|rs|java|kt|rb|php|cs|c|cc|h|cpp|hpp|swift|scala|sh|sql|css|scss|html|vue|svelte|mdx?|rst|txt|jsonc?|ya?ml|toml|xml|ini|cfg|conf|csv|lock|tf|proto|ex|dart|lua)(?=$|[:#])/;
/** Spelt like files, and nearly always the name of a technology. */
const PRODUCT = /^(?:[A-Z][a-z]+|node|next|vue|d3)\.js$/;
const LONGEST_PATH = 300;

/** The file that a token names, without a line number or a symbol after it. */
export function pathIn({ kind, text }: Token): string | undefined {
  if ((kind !== 'code' && kind !== 'word') || text.length > LONGEST_PATH || !text.includes('.')) return undefined;
  const path = FILE.exec(text)?.[0];
  return path === undefined || PRODUCT.test(path) || path.startsWith('_test') ? undefined : path;
}

export function stemsOf(tokens: readonly Token[]): string[] {
  return tokens
    .filter(({ kind, lower }) => kind === 'word' && !FUNCTION_WORDS.has(lower))
    .map(({ lower }) => stem(lower));
}

/** The words up to the first preposition: what the verb is done to. */
export function headOf(tokens: readonly Token[]): readonly Token[] {
  const end = tokens.findIndex(({ lower }, index) => index > 0 && (PREPOSITIONS.has(lower) || OPENS_ASIDE.has(lower)));
  return end < 0 ? tokens : tokens.slice(0, end);
}

function isId(token: Token, previous: Token | undefined): boolean {
  if (token.kind === 'email') return true;
  if (token.kind === 'number')
    return (
      /^\d+$/.test(token.text) && (previous?.lower === '#' || (token.text.length > 4 && previous?.kind === 'word'))
    );
  return (
    token.kind !== 'mark' &&
    token.kind !== 'url' &&
    /^(?=.*\d)(?=.*[a-z])[\w-]{4,80}$/i.test(token.text) &&
    !/^\d+-?[a-z]+$/.test(token.text)
  );
}

/** The ids and names among the tokens. What a change leaves behind ("from A", "instead of A") is no target. */
export function targetsIn(tokens: readonly Token[], document: Document): Target[] {
  const targets: Target[] = [];
  let leftBehind = false;
  let inAside = false;
  for (const [index, token] of tokens.entries()) {
    if (LEFT_BEHIND.has(token.lower)) leftBehind = true;
    else if (token.lower === WORD.to) leftBehind = false;
    if (token.lower === '(' || token.lower === ')') inAside = token.lower === '(';
    const id = isId(token, tokens[index - 1]);
    const joined = [tokens[index - 1]?.lower, tokens[index + 1]?.lower].some((word = '') => JOINERS.has(word));
    const isName =
      joined &&
      !inAside &&
      token.stance !== 'quoted' &&
      /^\p{Lu}\p{Ll}+$/u.test(token.text) &&
      !FUNCTION_WORDS.has(token.lower);
    if (!leftBehind && (id || isName)) targets.push({ text: token.text, at: document.locate(token), isId: id });
  }
  return targets;
}

/** A one-word name right after a verb, or after its "to". */
export function recipientIn(rest: readonly Token[], document: Document): Target | undefined {
  const name = rest.find(
    ({ text, stance }, index) =>
      (index === 0 || rest[index - 1]?.lower === WORD.to) &&
      stance !== 'quoted' &&
      /^\p{Lu}\p{Ll}{2,}$/u.test(text) &&
      !/^(?:\p{Lu}|['’]s$|\.$)/u.test(rest[index + 1]?.text ?? ''),
  );
  return name && { text: name.text, at: document.locate(name), isId: false };
}

const itemsByLeadIn = perObject(({ blocks }: Document) =>
  groupBy(blocks, ({ kind, leadIn }) => (kind === 'item' ? leadIn : undefined)),
);

/** The list that a sentence introduces. */
export const itemsAfter = (leadIn: Sentence, document: Document): readonly Block[] =>
  itemsByLeadIn(document).get(leadIn) ?? [];

export const wordsOf = (tokens: readonly Token[]): string =>
  tokens.flatMap(({ kind, lower }) => (kind === 'mark' ? [] : lower)).join(' ');
