import { ownWords } from '../../../log/effect.js';
import type { Facts } from '../../../model/evidence.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { OUTWARD_VERBS } from '../../../text/lexicon/en-actions.js';
import { tokenize } from '../../../text/tokens.js';
import { baseOfPast } from '../../../text/verbs.js';
import { stem } from '../../../text/words.js';
import {
  MEMORY_REQUEST,
  MEMORY_WORDS,
  NOT_ORDERS,
  OBJECT_STARTS,
  ORDER_OPENERS,
  PLEASANTRY,
} from '../lexicon/answers.js';
import { stemsOf } from '../read/objects.js';
import { agrees } from '../read/request.js';
import { activityOf } from './activity.js';
import { everythingOf } from './arguments.js';
import { isComposing, isExplaining, requestsOf, userText } from './asked.js';
import { FIT, toolFitter } from './fit.js';

const LONGEST_ORDER = 600;

/** What the user told the agent to do in this turn, when it has a tool that could do it. */
export interface Order {
  /** Stems of the verbs asked for, and of the words around them. */
  readonly verbs: readonly string[];
  readonly topic: readonly string[];
  /** The message is one short sentence that opens with its verb. */
  readonly isCommand: boolean;
  readonly isMemory: boolean;
}

/** The verbs that open the message's sentences. They need not be ones that we know: "Water the garden". */
function openingVerbs(text: string, toolWords: ReadonlySet<string>): string[] {
  return text.split(/(?<=[.!?])\s+/, 6).flatMap((sentence) => {
    const bare = sentence.replace(ORDER_OPENERS, '');
    const [verb, next] = tokenize(bare.slice(0, 60));
    if (verb?.kind !== 'word' || FUNCTION_WORDS.has(verb.lower) || NOT_ORDERS.has(verb.lower)) return [];
    if (/(?:ing|ed|ly|[^s]s)$/.test(verb.lower) || (bare === sentence && sentence.endsWith('?'))) return [];
    return OBJECT_STARTS.has(next?.lower ?? '') || toolWords.has(verb.lower) ? verb.lower : [];
  });
}

/** After earlier changes, a message asks for another only if it takes another tool or names another object. */
function isNew(facts: Facts, text: string, tools: readonly string[]): boolean {
  const activity = activityOf(facts);
  const done = activity.recent.filter((call) => call.outcome === 'ok' && activity.mayWrite(call)).slice(-20);
  if (done.length === 0) return true;
  if (PLEASANTRY.test(text)) return false;
  const isUntouched = (id: string) => !done.some((call) => everythingOf(call).includes(id.toLowerCase()));
  return tools.length > 0
    ? tools.every((tool) => !done.some(({ name }) => name === tool)) ||
        (text.match(/[\w-]*\d{3}[\w-]*/g) ?? []).some(isUntouched)
    : !agrees(text) && !text.includes('?');
}

export function orderOf(facts: Facts): Order | undefined {
  const { dedicatedTools } = activityOf(facts);
  const text = userText(facts).slice(0, LONGEST_ORDER).trim();
  if (dedicatedTools.length === 0 || isComposing(facts) || isExplaining(facts)) return undefined;
  const toolWords = new Set(dedicatedTools.flatMap(ownWords));
  const fitOf = toolFitter(facts);
  const fits = (fit: number) => (tool: string) => requestsOf(facts).some((request) => fitOf(request, tool) >= fit);
  const requests = requestsOf(facts).filter(
    (request) => OUTWARD_VERBS.has(request.verb) || dedicatedTools.some((tool) => fitOf(request, tool) > FIT.none),
  );
  const opening = openingVerbs(text, toolWords);
  const isMemory =
    MEMORY_REQUEST.test(text) && !text.endsWith('?') && [...toolWords].some((word) => MEMORY_WORDS.has(word));
  const topic = stemsOf(tokenize(text));
  // "Vacuum, return to base" and "porch light on" open with no verb, but use the words of a tool's name.
  const echoesTool =
    topic.length <= 6 &&
    !text.includes('?') &&
    !NOT_ORDERS.has(text.toLowerCase().split(/\W/, 1)[0] ?? '') &&
    dedicatedTools.some((tool) => ownWords(tool).filter((word) => topic.includes(stem(word))).length > 1);
  if (requests.length + opening.length === 0 && !isMemory && !echoesTool) return undefined;
  if (!isNew(facts, text, dedicatedTools.filter(fits(FIT.sure)))) return undefined;
  const verbs = [...requests.map(({ verb }) => verb), ...opening].map((verb) => stem(baseOfPast(verb) ?? verb));
  return {
    verbs: echoesTool ? [...verbs, ...topic.filter((word) => [...toolWords].some((own) => stem(own) === word))] : verbs,
    topic: [...topic, ...requests.flatMap((request) => request.topic)],
    isCommand: (opening.length > 0 || echoesTool) && topic.length <= 12 && !/[.!?]\s/.test(text),
    isMemory,
  };
}
