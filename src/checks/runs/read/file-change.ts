import type { Reading } from '../../../model/check.js';
import type { Sentence, Token } from '../../../model/document.js';
import { around } from '../../../text/around.js';
import { claimAt } from '../../../text/claim.js';
import { FILE_VERBS } from '../../../text/lexicon/en-actions.js';
import { stanceOfPlace } from '../../../text/stance.js';
import { type Frame, framesOf } from '../../actions/read/frames.js';
import { headOf, pathIn } from '../../actions/read/objects.js';
import type { FileChangeClaim } from '../claims.js';
import { CHANGE_WORDS, EXAMPLE_WORDS, INDEFINITES, INTO_FILE, LISTING_VERBS } from '../lexicon.js';

/** The files that a verb is done to: "I changed `a.ts`", "I fixed the loop in `a.ts`", "`a.ts` has been updated". */
function objectsOf({ verb, voice, subject, rest, sentence, token }: Frame): readonly Token[] {
  if (!FILE_VERBS.has(verb) || voice === 'state' || voice === 'past') return [];
  const [first, mark] = sentence.tokens;
  if (voice === 'terse' && subject.length === 0 && first !== token) {
    // "`a.ts`: fixed the loop" is about that file. After any other label, the change may be someone else's.
    if (first && pathIn(first) && sentence.tokens[2] === token && mark?.kind === 'mark') return [first];
    if (sentence.tokens.some(({ lower, end }) => lower === ':' && end <= token.start)) return [];
  }
  const head = headOf(subject.length ? subject : rest);
  const isPlace = subject.length === 0 && INTO_FILE.has(rest[head.length]?.lower ?? '');
  const files = (tokens: readonly Token[]) => tokens.filter((token) => pathIn(token) !== undefined);
  // In "added `a.ts` to the ignore list" the file is only written about.
  if (files(head).length > 0) return head.length > 6 || (isPlace && LISTING_VERBS.has(verb)) ? [] : files(head);
  return isPlace ? files(rest.slice(head.length + 1, head.length + 3)) : [];
}

/** Whether the sentence gives an account of work done, as opposed to a plan or a description. */
function reportsChange(sentence: Sentence, frames: readonly Frame[]): boolean {
  if (frames.some(({ verb, token, voice }) => FILE_VERBS.has(verb) && token.stance === 'asserted' && voice !== 'state'))
    return true;
  return sentence.tokens.some((token) => CHANGE_WORDS.has(token.lower) && token.stance === 'asserted');
}

const opensWithFile = ({ tokens: [first, mark] }: Sentence) => first && pathIn(first) && mark?.kind === 'mark';

export function readFileChanges({ document, vocabulary }: Reading): FileChangeClaim[] {
  const claims: FileChangeClaim[] = [];
  let inAccount = false;
  for (const sentence of document.sentences) {
    const frames = framesOf(sentence, vocabulary);
    inAccount ||= reportsChange(sentence, frames);
    // Until the reply mentions a change, a list of files may be suggestions.
    if (!inAccount && sentence.block.kind === 'item' && !opensWithFile(sentence)) continue;
    const direct = new Set(frames.flatMap(objectsOf));
    for (const [index, token] of sentence.tokens.entries()) {
      if (EXAMPLE_WORDS.has(token.lower)) break;
      const path = pathIn(token);
      const previous = sentence.tokens[index - 1]?.lower ?? '';
      if (path === undefined || (!direct.has(token) && INDEFINITES.has(previous))) continue;
      const stance = direct.has(token) ? token.stance : stanceOfPlace(token, around(sentence.tokens, index));
      const range = { start: token.start, end: token.start + path.length };
      claims.push({ path, direct: direct.has(token), inAccount, ...claimAt('file-change', document, range, stance) });
    }
  }
  return claims;
}
