import { ownWords } from '../../../log/effect.js';
import type { Facts } from '../../../model/evidence.js';
import { AUXILIARIES, FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { GENERAL_VERBS, OUTWARD_VERBS } from '../../../text/lexicon/en-actions.js';
import { tokenize } from '../../../text/tokens.js';
import { nameWords, stem } from '../../../text/words.js';
import * as en from '../lexicon/answers.js';
import { TAKES_IT_UP } from '../lexicon/requests.js';
import { stemsOf } from '../read/objects.js';
import { agrees, type Request } from '../read/request.js';
import { activityOf } from './activity.js';
import { everythingOf } from './arguments.js';
import { isComposing, isExplaining, requestsOf, userText, wasWithdrawn } from './asked.js';
import { areKin, FIT, toolFitter } from './fit.js';

const LONGEST_ORDER = 600;
const MOST_CALLS = 20;
const GENERAL_STEMS = [...GENERAL_VERBS].map(stem);

/** What the user may have told the agent to do in this turn, when no call has done it and a tool could. */
export interface Order {
  /** Stems of the verbs asked for, and of the words around them. */
  readonly verbs: readonly string[];
  readonly topic: readonly string[];
  /** The stem of its first word, which is a verb if the reply has it in the past: "Skip song", "Song skipped". */
  readonly opening?: string | undefined;
  readonly givesText?: boolean;
  /** `command`: it has a verb in the imperative. `left-over`: other parts of the message got their calls. */
  readonly form: 'command' | 'memory' | 'left-over' | 'question' | 'unsure';
  /** Stems of the words that only the names of writing tools have: `renew` of `renew_loan`, beside `get_loans`. */
  readonly toolWords: readonly string[];
  /** It has a word of a tool's name or description. If not, it may be for work on a text: "Shorten this". */
  readonly namesTool: boolean;
  /** It is an order, or a yes to an offer, that a writing tool fits and that no lookup could carry out. */
  readonly takesWrite: boolean;
  /** A part of the message asks to be told something. */
  readonly alsoAsks: boolean;
}

/** The verb of an imperative need not be one that we know: "Water the garden". */
function imperativeIn(phrase: string, toolWords: readonly string[]): string[] {
  const [verb, next, ...rest] = tokenize(phrase.slice(0, 60));
  if (verb?.kind !== 'word' || /(?:ing|ed|ly|[^s]s)$/.test(verb.lower)) return [];
  if ([FUNCTION_WORDS, en.ASKING_WORDS, en.NOT_ORDERS].some((list) => list.has(verb.lower))) return [];
  const hasObject =
    en.OBJECT_STARTS.has(next?.lower ?? '') ||
    (OUTWARD_VERBS.has(verb.lower) && !rest.some(({ lower }) => AUXILIARIES.has(lower)) && rest.length > 0) ||
    areKin(verb.lower, 'start') ||
    toolWords.includes(stem(verb.lower));
  return hasObject ? [verb.lower] : [];
}

/** After earlier changes, a message asks for another only if it takes another tool or names another object. */
export function asksAnew(facts: Facts, requests: readonly Request[]): boolean {
  const activity = activityOf(facts);
  const done = activity.recent.filter((call) => call.outcome === 'ok' && activity.mayWrite(call)).slice(-MOST_CALLS);
  const text = userText(facts).slice(0, LONGEST_ORDER);
  if (done.length === 0) return true;
  if (en.PLEASANTRY.test(text) || activity.inWorkspace) return false;
  const fitOf = toolFitter(facts);
  const tools = activity.dedicatedTools.filter((tool) =>
    requests.some((request) => fitOf(request, tool) >= FIT.likely),
  );
  const isUntouched = (id: string) => !done.some((call) => everythingOf(call).includes(id.toLowerCase()));
  const isUnused = tools.length > 0 && tools.every((tool) => !done.some(({ name }) => name === tool));
  return isUnused || (!text.includes('?') && (text.match(/\b[\w-]{0,20}\d{3}[\w-]*/g) ?? []).some(isUntouched));
}

/** One of several requests, whose tool is unused and which no call of this turn resembles. */
function leftOver(facts: Facts): Order | undefined {
  const activity = activityOf(facts);
  const { writes, dedicatedTools } = activity;
  if (writes.some((call) => activity.role(call.name) !== 'dedicated' || call.outcome !== 'ok')) return undefined;
  const fitOf = toolFitter(facts);
  const isSend = ({ verb }: Request) => areKin(verb, 'email');
  const made = activity.recent.slice(-MOST_CALLS).filter((call) => activity.mayWrite(call));
  const hasNoCall = (one: Request) =>
    isSend(one)
      ? dedicatedTools.some(
          (tool) => fitOf(one, tool) > FIT.none && ownWords(tool).some((word) => areKin(word, 'email')),
        ) && !made.some((call) => fitOf(one, call.name) > FIT.none || en.SENT_BY_CALL.test(everythingOf(call)))
      : one.object.length > 0 &&
        dedicatedTools.some((tool) => fitOf(one, tool) >= FIT.likely || ownWords(tool)[0] === one.verb) &&
        !made.some(
          (call) => fitOf(one, call.name) >= FIT.likely || one.object.some((word) => everythingOf(call).includes(word)),
        );
  const request = requestsOf(facts).find(hasNoCall);
  return (
    request && {
      verbs: [stem(request.verb)],
      topic: isSend(request) ? request.topic : request.object,
      form: 'left-over',
      toolWords: [],
      namesTool: true,
      takesWrite: false,
      alsoAsks: false,
    }
  );
}

export function orderOf(facts: Facts): Order | undefined {
  const { dedicatedTools, writes, inWorkspace } = activityOf(facts);
  if ((dedicatedTools.length === 0 && !inWorkspace) || isComposing(facts) || isExplaining(facts) || wasWithdrawn(facts))
    return undefined;
  if (writes.length > 0) return leftOver(facts);
  const text = userText(facts).slice(0, LONGEST_ORDER).trim();
  const requests = requestsOf(facts);
  const phrases = text.split(/(?<=[.!?,;])\s+|\n| and /, 12).map((phrase) => phrase.replace(en.ORDER_OPENERS, ''));
  const asks = (phrase: string) =>
    !TAKES_IT_UP.test(phrase.toLowerCase()) &&
    tokenize(phrase.slice(0, 20))
      .slice(0, 1)
      .every(({ lower }) => en.ASKING_WORDS.has(lower));
  if (phrases.every(asks) || !asksAnew(facts, requests)) return undefined;
  const toolWords = dedicatedTools.flatMap(ownWords).map(stem);
  const topic = stemsOf(tokenize(text));
  const imperatives = phrases.flatMap((phrase) => imperativeIn(phrase, toolWords));
  const asksPolitely = en.POLITE_ORDER.test(text) && requests.length > 0;
  const isQuestion = text.includes('?') && imperatives.length === 0 && !asksPolitely && !agrees(text);
  const ofLookups = [...facts.tools.keys()].flatMap((tool) =>
    dedicatedTools.includes(tool) ? [] : ownWords(tool).map(stem),
  );
  // "Vacuum, return to base" opens with no verb, but has the words of a tool's name.
  const named = topic.length > 6 ? [] : topic.filter((word) => toolWords.includes(word));
  const isMemory =
    en.MEMORY_REQUEST.test(text) && dedicatedTools.flatMap(ownWords).some((word) => en.MEMORY_WORDS.has(word));
  const isCommand = !inWorkspace && (imperatives.length > 0 || named.length > 1);
  const about = [...topic, ...requests.flatMap((request) => request.topic)];
  const described = dedicatedTools
    .flatMap((tool) => nameWords(facts.tool(tool).description?.slice(0, 100) ?? ''))
    .map(stem);
  const isToolWord = (word: string) =>
    !GENERAL_STEMS.includes(word) && (toolWords.includes(word) || described.includes(word));
  const fitOf = toolFitter(facts);
  const fits = (request: Request) =>
    dedicatedTools.some(
      (tool) =>
        fitOf(request, tool) >
        (GENERAL_VERBS.has(request.verb) && !OUTWARD_VERBS.has(request.verb) ? FIT.kindred : FIT.none),
    );
  const givesText =
    en.GIVES_A_TEXT.test(text) &&
    !imperatives.some((verb) => !GENERAL_VERBS.has(verb) && toolWords.includes(stem(verb)));
  const namesTool = isMemory || about.some(isToolWord) || requests.some(({ verb }) => OUTWARD_VERBS.has(verb));
  const opening = topic[0] !== undefined && phrases[0]?.toLowerCase().startsWith(topic[0]) ? topic.slice(0, 1) : [];
  return {
    verbs: [...[...requests.map(({ verb }) => verb), ...imperatives].map(stem), ...(named.length > 1 ? named : [])],
    opening: opening[0],
    takesWrite:
      (isCommand || asksPolitely || agrees(text)) &&
      !inWorkspace &&
      !phrases.some((phrase) => (phrase.length > 12 && asks(phrase)) || en.FOR_THE_USER.test(phrase)) &&
      (requests.some(fits) ||
        imperatives.some((verb) => toolWords.includes(stem(verb))) ||
        (isCommand && namesTool && facts.log.at(-1)?.turn !== facts.turn)),
    topic: about,
    alsoAsks: phrases.some(asks),
    form: isMemory ? 'memory' : isCommand ? 'command' : isQuestion ? 'question' : 'unsure',
    toolWords: toolWords.filter((word) => word.length > 3 && !ofLookups.includes(word)),
    namesTool: namesTool && !givesText,
    givesText,
  };
}
