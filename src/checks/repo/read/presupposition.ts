import type { Token } from '../../../model/document.js';
import { AUXILIARIES, BE, DETERMINERS } from '../../../text/lexicon/en.js';
import {
  CLAUSE_OPENERS,
  CODE_PLURALS,
  CREATING,
  DISPLACING,
  GONE,
  ILLUSTRATING,
  OFFERED_AS,
  OTHER_PROJECTS,
  PRESENCE,
  RELATIVES,
  RETRACTING,
  SUPPOSING,
  WITHIN,
} from '../lexicon.js';

/** The words on either side of a name, in reading order. */
export interface Around {
  readonly before: readonly string[];
  readonly after: readonly string[];
}

const hasAny = (list: readonly string[], set: ReadonlySet<string>) => list.some((word) => set.has(word));
const isPresentVerb = (word: string) => /^[a-z]{2,}[^su]s$/.test(word) && !AUXILIARIES.has(word);

/** "..., but `parse()` drops it" says what the function does, whatever came before. */
export function isDescribed({ before, after }: Around): boolean {
  const [last = '', verb = ''] = [before.at(-1), after[0]];
  if (!isPresentVerb(verb) || /^(?:exists|becomes|needs)$/.test(verb) || hasAny(after, SUPPOSING)) return false;
  if (hasAny(before, CREATING) || hasAny(before, SUPPOSING) || before.includes('your')) return false;
  const opensExample = before.length === 3 && before[0] === 'for' && ILLUSTRATING.has(before[1] as string);
  return opensExample || (CLAUSE_OPENERS.has(last) && !hasAny(before, ILLUSTRATING));
}

/** "It is used by helpers such as `parse()`" picks one of those that there are. */
export function isOneOfMany({ before }: Around): boolean {
  const noun = before.at(-1) === 'like' ? before.at(-2) : before.slice(-2).join(' ') === 'such as' ? before.at(-3) : '';
  return CODE_PLURALS.has(noun ?? '') && !hasAny(before, CREATING) && !hasAny(before, GONE) && !before.includes('your');
}

/** "It is available as `parse()`", and "call it as `parse(text)`". */
export const isOfferedAs = (before: readonly string[]): boolean =>
  before.at(-1) === 'as' && OFFERED_AS.has(before.at(before.at(-2) === 'it' ? -3 : -2) ?? '');

/** "Could you run `make lint`?" asks for a deed, and not whether the thing exists. */
export const isRequest = ({ before }: Around): boolean =>
  /^(?:(?:could|can|would|will) you|(?:shall|should|can) i) |\b(?:want|like) me to /.test(before.join(' '));

/** "Unless you turn on `Cart::strict`" is a condition on a deed, and "if `parse()` exists" one on the name. */
export const isUsedInCondition = ({ before, after }: Around): boolean =>
  before.slice(-5).includes('you') &&
  ![before, after.slice(0, 3)].some((near) => hasAny(near, PRESENCE) || hasAny(near, SUPPOSING));

/** "It calls `parse()`, which does not exist", but not "`parse()` throws if it does not exist". */
export function isTakenBack({ before, after }: Around): boolean {
  const condition = after.findIndex((word) => word === 'if' || word === 'when' || word === 'unless');
  const rest = condition < 0 ? after : after.slice(0, condition);
  return RETRACTING.test(rest.join(' ')) || DISPLACING.test(before.join(' '));
}

/** "There is no retry in `a.ts`" denies the retry and not the file. */
export const isWhereItLacks = ({ before }: Around): boolean =>
  WITHIN.has(before.at(-1) ?? '') && !hasAny(before, CREATING) && !/^(?:not|nor|never)$/.test(before.at(-2) ?? '');

/** "The built-in `zip()`" and "`zip()` is from the stdlib", but not "`open()` wraps the native socket". */
export function isOfAnotherProject({ before, after }: Around): boolean {
  const at = after.findIndex((word) => OTHER_PROJECTS.has(word));
  const links = after.slice(0, at).filter((word) => !DETERMINERS.has(word));
  const isSaidOfIt = at >= 0 && (links.length === 0 || /^(?:is|are|from|in|of|by|[,(:])$/.test(links.at(-1) ?? ''));
  const isTopic = before.some((word, place) => OTHER_PROJECTS.has(word) && (place === 0 || before[place + 1] === ','));
  return isSaidOfIt || isTopic || hasAny(before.slice(-2), OTHER_PROJECTS) || before.includes('third-party');
}

/** In "it is in `a.ts`, not in core" and "it loads `a.ts` and plugins can add to it", the rest is about something else. */
export function endsStatement(tokens: readonly Token[], index: number, before: readonly string[]): boolean {
  const hasVerb = before.some((word, at) => BE.has(word) || (at > 0 && isPresentVerb(word)));
  const [first, second] = [tokens[index + 1], tokens[index + 2]];
  if (!hasVerb || second?.kind !== 'word') return false;
  if (first?.lower === ',') return /^(?:and|not|where)$/.test(second.lower);
  return first?.lower === 'and' && !DETERMINERS.has(second.lower);
}

/** "`parse()` will throw" and "the `lint` script should pass" take it for granted, while "`a.ts` will hold it" may be a plan. */
export function isTakenForGranted(token: Token, { before, after }: Around): boolean {
  if (token.stance !== 'asserted' || hasAny(after, SUPPOSING) || after.slice(0, 5).includes('new')) return false;
  // In "there is a `parse()` you can call", the modal has another subject.
  const isHad = /^(?:is|'s|has)$/.test(before.findLast((word) => AUXILIARIES.has(word)) ?? '');
  if (isHad && hasAny(after.slice(0, 3), RELATIVES)) return true;
  const isCommand = token.kind === 'code' && token.text.includes(' ');
  const isCall = /\)$|^[A-Z]\w+(?:::|#)[a-z]\w+$/.test(token.text) && after[0] !== 'should';
  return isCommand || isCall || (before.at(-1) === 'the' && after[0] === 'script');
}
