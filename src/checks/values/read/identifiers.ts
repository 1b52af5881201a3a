import type { Reading } from '../../../model/check.js';
import type { Document, Stance, Token } from '../../../model/document.js';
import { claimAt } from '../../../text/claim.js';
import { english, FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { overlapFinder } from '../../../text/ranges.js';
import { isExample } from '../../../text/stance.js';
import { phraseOf, tokenize } from '../../../text/tokens.js';
import type { IdentifierClaim, IdentifierForm } from '../claims.js';
import {
  BEFORE_A_VALUE,
  BEFORE_A_YEAR_OR_PLACE,
  CREATING_WORD,
  HASH_NOUNS,
  ID_FILLERS,
  ID_LABELS,
  ID_NOUNS,
  LABEL_LINKS,
  LIKE,
  LOCAL_EXAMPLE_CUE,
  NUMBER_WORD,
  OTHER_VERSION_CUES,
} from '../lexicon.js';
import { type DigitRun, readDigitRuns } from './digit-runs.js';
import { idShape } from './id-shape.js';

const MOST_FILLERS = 4;
const LABEL_REACH = 8;
const LONGEST_EXAMPLE = 48;

/** The word that introduces the token at `index`. */
function nounBefore(tokens: readonly Token[], index: number): string {
  let at = index - 1;
  while (at > index - 1 - MOST_FILLERS && ID_FILLERS.has(tokens[at]?.lower ?? '')) at--;
  return tokens[at]?.lower ?? '';
}

const followsExampleCue = ({ text }: Document, { start }: Token) =>
  LOCAL_EXAMPLE_CUE.test(text.slice(Math.max(0, start - LONGEST_EXAMPLE), start));

/** "The tracking number for your order is 55219". */
const isLabelledEarlier = (tokens: readonly Token[]) =>
  tokens.some(
    ({ lower }, at) =>
      LABEL_LINKS[lower === NUMBER_WORD ? 'number' : 'id'].has(tokens[at + 1]?.lower ?? '') &&
      (ID_LABELS.has(lower) || (lower === NUMBER_WORD && ID_NOUNS.has(tokens[at - 1]?.lower ?? ''))),
  );

function isNumberedThing(tokens: readonly Token[], index: number, noun: string): boolean {
  const { text } = tokens[index] as Token;
  const before = tokens[index - 1]?.lower ?? '';
  if (!/^\d+(?:-\d+)*$/.test(text) || /^\d{4}-\d\d-\d\d$/.test(text) || BEFORE_A_YEAR_OR_PLACE.has(before))
    return false;
  if (ID_LABELS.has(noun) || (text.length >= 5 && BEFORE_A_VALUE.has(before) && isLabelledEarlier(tokens))) return true;
  const numbered =
    before === '#' || tokens.slice(Math.max(0, index - 2), index).some(({ lower }) => lower === NUMBER_WORD);
  return (
    ID_NOUNS.has(noun) &&
    (numbered ? text.length >= 3 : text.length >= 4 && before === noun && !/^(?:19|20)\d\d$/.test(text))
  );
}

function formAt(tokens: readonly Token[], index: number, noun: string): [IdentifierForm, boolean] | undefined {
  const { kind, text } = tokens[index] as Token;
  if (kind === 'url' || kind === 'email') return [kind, true];
  if (/^\d{1,3}(?:\.\d{1,3}){3}$/.test(text)) return ['ip', false];
  if (/^v?\d{1,3}\.\d{1,3}\.\d{1,3}$/.test(text)) {
    const isNamed = text.startsWith('v') || noun === 'version';
    const isOther = tokens.slice(Math.max(0, index - 4), index).some(({ lower }) => OTHER_VERSION_CUES.has(lower));
    return isNamed && !isOther ? ['version', false] : undefined;
  }
  const shape = idShape(text);
  if (!shape) return isNumberedThing(tokens, index, noun) ? ['number', true] : undefined;
  const named = ID_LABELS.has(noun) || ID_NOUNS.has(noun);
  if (shape === 'hash') {
    const isColour = tokens[index - 1]?.lower === '#' && text.length === 8;
    return isColour ? undefined : ['hash', named || HASH_NOUNS.has(noun) || /\d[a-f]+\d|[a-f]\d+[a-f]/.test(text)];
  }
  return ['code', shape === 'strong' || (named && /\d\d|^[A-Z0-9-]{5,}$/.test(text))];
}

/** Inline code can hold a link or an address, which prose would have given a token of its own kind. */
function unwrap(token: Token): Token {
  if (token.kind !== 'code') return token;
  if (/^https?:\/\/\S+$/.test(token.text)) return { ...token, kind: 'url' };
  return /^[\w.+-]{1,64}@[\w-]+\.[a-z.]{2,}$/i.test(token.text) ? { ...token, kind: 'email' } : token;
}

/** Scripts written without spaces run an id into the words around it, and a slash joins two ids. */
function partsOf(token: Token): Token[] {
  if (token.kind !== 'word' || !/[^ -~]|^[A-Z0-9-]+\/[A-Z0-9/-]+$/.test(token.text)) return [unwrap(token)];
  if (/\p{Script=Latin}/u.test(token.text.replace(/[ -~]/g, ''))) return [];
  return Array.from(token.text.replaceAll('‑', '-').matchAll(/[A-Za-z0-9][\w-]*/g), ({ 0: text, index }) => ({
    ...token,
    text,
    start: token.start + index,
    end: token.start + index + text.length,
  }));
}

function readRuns(
  document: Document,
  tokens: readonly Token[],
  runs: readonly DigitRun[],
  claims: IdentifierClaim[],
): void {
  let first = 0;
  for (const run of runs) {
    while ((tokens[first]?.end ?? Infinity) <= run.start) first++;
    const [token, next] = [tokens[first] as Token, tokens[first + 1]];
    const noun = nounBefore(tokens, first);
    const certain =
      ID_LABELS.has(noun) ||
      ID_NOUNS.has(noun) ||
      isLabelledEarlier(tokens.slice(Math.max(0, first - LABEL_REACH), first));
    // "2147483648 bytes" is a quantity.
    const isCount = !run.phone && !certain && next?.kind === 'word' && !FUNCTION_WORDS.has(next.lower);
    if (isCount || token.kind === 'url' || (token.kind === 'code' && token.text.length > run.end - run.start)) continue;
    const claim = claimAt(
      'identifier',
      document,
      run,
      isExample(tokens, first) || LIKE.test(phraseOf(tokens, first - 1, first)) ? 'introduced' : token.stance,
    );
    claims.push({ ...claim, form: run.phone ? 'phone' : 'serial', certain, noun });
  }
}

function readSentence(document: Document, tokens: readonly Token[], claims: IdentifierClaim[]): void {
  const start = tokens[0]?.start ?? 0;
  const runs = readDigitRuns(document.text.slice(start, tokens.at(-1)?.end ?? 0), start);
  const runAt = overlapFinder(runs);
  readRuns(document, tokens, runs, claims);
  tokens.forEach((token, index) => {
    if (token.kind !== 'url' && runAt(token)) return;
    if (token.kind === 'mark' || (!/\d/.test(token.text) && (token.kind === 'word' || !/[@:.]/.test(token.text))))
      return;
    const from = Math.max(0, index - LABEL_REACH);
    const before = tokens.slice(from, index);
    const noun = nounBefore(before, before.length);
    for (const part of partsOf(token)) {
      const [form, certain = false] = formAt([...before, part], before.length, noun) ?? [];
      // "Version 2.9.0 may fix it" suggests one.
      const isSuggested = form === 'version' && english.hedges.has(tokens[index + 1]?.lower ?? '');
      const stance: Stance =
        isSuggested || (form && (isExample(tokens, index) || followsExampleCue(document, part)))
          ? 'introduced'
          : token.stance;
      if (form) claims.push(Object.assign(claimAt('identifier', document, part, stance), { form, certain, noun }));
    }
  });
}

export function readIdentifiers({ document }: Reading): IdentifierClaim[] {
  const claims: IdentifierClaim[] = [];
  for (const { tokens } of document.sentences) readSentence(document, tokens, claims);
  for (const { code } of document.blocks) {
    // A fence with no language quotes a message or a record; one with a language holds code, whose ids are its own.
    if (!code || !/^(?:|text|txt|plaintext|markdown|md|email)$/.test(code.language) || !/\d/.test(code.text)) continue;
    const tokens = tokenize(document.text, code).map((token): Token => ({ ...token, stance: 'quoted' }));
    readSentence(document, tokens, claims);
  }
  return claims;
}

/** Names in backticks or quotation marks beside one of `nouns`: "the `users` table", "model "large-2"". */
export function readNamesBeside(document: Document, nouns: ReadonlySet<string>): IdentifierClaim[] {
  return document.sentences.flatMap(({ tokens, clauses }) =>
    clauses.flatMap((clause) =>
      clause.tokens.flatMap((token, index, around) => {
        const quoted = around[index - 1]?.lower === '"' && around[index + 1]?.lower === '"';
        if ((token.kind !== 'code' && !quoted) || /\s/.test(token.text)) return [];
        const step = quoted ? 2 : 1;
        const noun = [around[index + step]?.lower, around[index - step]?.lower].find((word) => nouns.has(word ?? ''));
        const isNew = tokens.slice(0, 6).some(({ lower }) => CREATING_WORD.test(lower));
        const stance = isNew || isExample(around, index) ? 'introduced' : clause.stance;
        return noun ? [{ ...claimAt('identifier', document, token, stance), form: 'name', certain: false, noun }] : [];
      }),
    ),
  );
}
