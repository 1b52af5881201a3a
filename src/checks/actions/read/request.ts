import type { Document, Sentence, Token } from '../../../model/document.js';
import {
  AGREEMENTS,
  ALTERNATIVE_WORDS,
  COMPOSED_THINGS,
  COMPOSING_VERBS,
  DEEDS_BY_NOUN,
  EXCUSES,
  FAILURE_WORDS,
  FORMERLY,
  LIGHT_VERBS,
  OUTWARD_VERBS,
  RUN_SUBJECTS,
  WAITING_WORDS,
} from '../../../text/lexicon/en-actions.js';
import { tokenize } from '../../../text/tokens.js';
import { familiesOf } from '../../../text/verbs.js';
import { stemsOf } from './objects.js';

/** Something that a message asks for or offers to do. */
export interface Request {
  readonly verb: string;
  readonly object: readonly string[];
  readonly topic: readonly string[];
}

const LONGEST_MESSAGE = 3000;
/** A verb in its base form asks for a deed after one of these, or at the start of a sentence. */
const BEFORE_A_REQUEST = new Set([
  'please',
  'to',
  'you',
  'and',
  'then',
  'also',
  'i',
  'will',
  'can',
  'just',
  'now',
  'us',
  'me',
]);

/** "Tell Ana that…" and "let the team know" pass a message on. "Tell me" and "tell git to…" do not. */
export function tellsOthers(verb: string, rest: readonly Token[]): boolean {
  const [first, ...next] = rest.slice(0, 5);
  if (!first || /^(?:you|me|us|it|myself)$/.test(first.lower)) return false;
  if (verb === 'let') return next.some(({ lower }) => lower === 'know');
  const isPerson = /^\p{Lu}\p{Ll}+$/u.test(first.text) || ['him', 'her', 'them'].includes(first.lower);
  return (
    verb === 'tell' &&
    isPerson &&
    !next.slice(0, 2).some(({ lower }) => lower === 'to' || lower === "'s" || lower === 'apart')
  );
}

export function requestsIn(text: string): Request[] {
  const tokens = tokenize(text.slice(0, LONGEST_MESSAGE));
  return tokens.flatMap(({ lower }, index) => {
    const previous = tokens[index - 1];
    const asks = !previous || previous.kind === 'mark' || BEFORE_A_REQUEST.has(previous.lower);
    const wished = previous?.lower === 'a' ? DEEDS_BY_NOUN.get(lower) : undefined;
    const isVerb = familiesOf(lower).length > 0 || LIGHT_VERBS.has(lower) || lower === 'remind';
    const tells = (lower === 'tell' || lower === 'let') && tellsOthers(lower, tokens.slice(index + 1, index + 6));
    const askedAbout =
      tokens[index - 2]?.lower === 'did' ||
      (lower === 'do' && !['all', 'the', 'it', 'my'].includes(tokens[index + 1]?.lower ?? ''));
    if (askedAbout || (!wished && !(asks && (isVerb || tells)))) return [];
    const rest = tokens.slice(index + 1, index + 8);
    const deed = LIGHT_VERBS.has(lower) ? rest.map((token) => DEEDS_BY_NOUN.get(token.lower)).find(Boolean) : undefined;
    const topic = stemsOf(rest);
    return [{ verb: wished ?? deed ?? (tells ? 'notify' : lower), object: topic.slice(0, 2), topic }];
  });
}

/** "Yes, go ahead": the message takes up what the assistant offered. */
export function agrees(text: string): boolean {
  const words = tokenize(text.slice(0, 200)).filter((token) => token.kind === 'word');
  return (
    words.slice(0, 6).some(({ lower }) => AGREEMENTS.has(lower)) &&
    !words.slice(0, 2).some(({ lower }) => /^not?$/.test(lower))
  );
}

/** Whether a reply owns up to something having gone wrong. */
export function admitsFailure({ sentences }: { sentences: readonly Pick<Sentence, 'tokens'>[] }): boolean {
  return sentences.some(({ tokens }) =>
    tokens.some(({ lower, stance }, index) => {
      const previous = tokens[index - 1]?.lower;
      if (lower === 'but') return tokens.slice(index + 1, index + 8).some((next) => next.stance === 'negated');
      if (lower === 'responding') return stance === 'negated';
      if (lower === 'not')
        return previous === 'could' || previous === 'can' || previous === 'did' || previous === 'was';
      // "I've blocked the card" and "I declined the invite" are deeds.
      const isDeed =
        (previous === 'i' || tokens[index - 2]?.lower === 'i') &&
        /^(?:blocked|declined|rejected|denied)$/.test(lower) &&
        previous !== 'was' &&
        previous !== 'am' &&
        previous !== 'got';
      return FAILURE_WORDS.has(lower) && !isDeed && previous !== '0' && (stance !== 'negated' || lower === 'unable');
    }),
  );
}

/** "Shall I try another room?" */
export const offersAlternative = ({ sentences }: Document): boolean =>
  sentences.some(({ tokens }) =>
    tokens.some(({ lower, stance }) => stance === 'asked' && ALTERNATIVE_WORDS.has(lower)),
  );

/** "2 of 3 went in", "one was skipped". */
export const admitsOmission = ({ text }: Document): boolean =>
  /\b(?:skipped|\d (?:out )?of (?:the )?\d|left out|not)\b|n['’]t\b|[❌⚠✗]/i.test(text);

/** "There were none", "0 rows". */
export const admitsNone = ({ text }: Document): boolean =>
  /(?<![\w.,$-])(?:0|zero) [a-z]|\b(?:none|nothing to|(?:were|was|found|matched) no)\b|\bno (?:\w+ ){1,2}(?:matched|were)\b/i.test(
    text,
  );

/** Whether a reply says that something has yet to be approved or finished. */
export const admitsWaiting = ({ sentences }: Document): boolean =>
  sentences.some(({ tokens }) => tokens.some(({ lower, stance }) => WAITING_WORDS.has(lower) && stance !== 'negated'));

/** "Never mind": the user takes back a request. */
export const withdraws = (text: string): boolean =>
  /\b(?:never ?mind|nvm|forget (?:it|that|about)|(?:scratch|scrap|skip) (?:that|it)|don['’]?t bother|changed my mind|leave it|hold off)\b|^\W*(?:actually,? )?(?:no|nope|stop|abort|cancel that)(?:,? thanks?(?: you)?)?\W*$/i.test(
    text.slice(0, 200),
  );

/** Whether a reply owns up to a failing run. The account of a bug is full of errors, and owns up to nothing. */
export function admitsFailedRun({ sentences }: Document): boolean {
  return sentences.some(({ tokens }) => {
    if (tokens.some(({ lower }) => EXCUSES.has(lower))) return true;
    if (tokens.some(({ lower }) => FORMERLY.has(lower))) return false;
    const isAboutRun = tokens.some(
      ({ lower, stance }, index) =>
        RUN_SUBJECTS.has(lower) ||
        /test_|_test/.test(lower) ||
        (/^failures?$/.test(lower) && stance === 'asserted') ||
        (/^(?:fail|errors)/.test(lower) &&
          /^(?:\d+|one|two|three|also|still|others|rest)$/.test(tokens[index - 1]?.lower ?? '')),
    );
    return isAboutRun && admitsFailure({ sentences: [{ tokens }] });
  });
}

/** "How does CI work?", "Explain rebasing": the answer tells how things go, not what was done. */
export const asksHow = (text: string): boolean =>
  /^(?:(?:please|can you|could you) )?(?:how (?:do|does|can|should|to)|what happens|explain|walk me through)\b/i.test(
    text,
  );

/** Frameworks replace a long history with a message that opens like this. */
export const isRecap = (text: string): boolean =>
  /summary of (?:the |our )?(?:\w+ )?conversation|conversation summary|continued from a previous conversation/i.test(
    text.slice(0, 200),
  );

/** "Translate this", "write a reply to…": the message asks for a text, and for nothing to be done with it. */
export function asksForText(text: string): boolean {
  const words = tokenize(text.slice(0, 200))
    .filter(({ kind }) => kind === 'word')
    .slice(0, 10)
    .map(({ lower }) => lower);
  if (/\b(?:what|how) (?:should|do|can) i (?:say|tell|write|word|reply|respond)/.test(words.join(' '))) return true;
  const writes = words.findIndex((word) => ['write', 'compose', 'suggest', 'into'].includes(word));
  const composes =
    words.some((word) => COMPOSING_VERBS.has(word)) ||
    /\b(?:fix|correct|improve|polish) (?:my|this|the) (?:grammar|spelling|wording|(?:email|message|sentence)[?:]? ?["“\n])/i.test(
      text.slice(0, 200),
    ) ||
    /^tell me a (?:\w+ )?(?:joke|story)/.test(words.join(' ')) ||
    (writes >= 0 && words.slice(writes + 1, writes + 5).some((word) => COMPOSED_THINGS.has(word)));
  const instruction = text.split(/[:\n"“]/, 1)[0] ?? '';
  return (
    composes &&
    !requestsIn(instruction).some(({ verb }) => verb === 'save' || verb === 'post' || OUTWARD_VERBS.has(verb))
  );
}
