import type { Document, Sentence, Token } from '../../../model/document.js';
import type { Claim } from '../../../model/finding.js';
import { claimAt } from '../../../text/claim.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { MONTHS, WEEKDAYS } from '../../../text/lexicon/en-quantities.js';
import { nameWords } from '../../../text/words.js';
import { RELATIVE_DAYS } from '../../values/lexicon.js';
import {
  AFTER_A_STATE,
  BEFORE_A_TOPIC,
  BEFORE_THE_TOOL,
  NOT_TOPICS,
  PAST_REPORT,
  RESULT_VERBS,
  STATE_ADVERBS,
  STATE_LINKS,
  STATE_USES,
  STATES,
  TOOL_NOUNS,
} from '../lexicon.js';

const LONGEST_SENTENCE = 80;

/** A sentence that reports what a tool found. */
export interface ResultClaim extends Claim {
  readonly sentence: Sentence;
  /** The tool that it names as its source, if it names one. */
  readonly tool: string | undefined;
  /** It says what the tool did return, as against what the tool is for. */
  readonly past: boolean;
  /** Words such as "sunny" or "shipped". */
  readonly states: readonly Token[];
  /** Proper names that it is about: "Prague" in "the weather in Prague". */
  readonly topics: readonly Token[];
  /** Numbers, and words in quotation marks, that it gives as the tool's own. */
  readonly literals: readonly Token[];
}

function namedTool(tokens: readonly Token[], tools: readonly string[]): { tool: string; verb: number } | undefined {
  const verb = tokens.findIndex(({ lower, stance }) => RESULT_VERBS.has(lower) && stance === 'asserted');
  if (verb < 0) return undefined;
  const near = BEFORE_THE_TOOL.has(tokens[verb]?.lower ?? '')
    ? tokens.slice(verb, verb + 6)
    : tokens.slice(Math.max(0, verb - 6), verb);
  for (const [at, token] of near.entries()) {
    const followed = TOOL_NOUNS.has(near[at + 1]?.lower ?? '');
    const text = token.text.replace(/\(.*/s, '');
    // A tool called "search" or "Read" is named only where the reply says that it means the tool.
    if (tools.includes(text) && (followed || nameWords(text).length > 1)) return { tool: text, verb };
    const [tool, ...others] = followed ? tools.filter((name) => nameWords(name).slice(1).includes(token.lower)) : [];
    if (tool && others.length === 0) return { tool, verb };
  }
  return undefined;
}

function isStated(tokens: readonly Token[], index: number, ascribed: boolean): boolean {
  const { lower, stance } = tokens[index] as Token;
  if (!STATES.has(lower) || stance !== 'asserted') return false;
  const next = tokens[index + 1];
  // "On Monday", "open to offers" and "lost luggage" describe something else.
  const word = next && next.kind !== 'mark' ? next.lower : undefined;
  const { particles, afterParticle, beforeObject } = STATE_USES;
  const describes = particles.has(lower)
    ? word !== undefined && !afterParticle.has(word)
    : next?.kind === 'word' &&
      (beforeObject.has(next.lower) || !(FUNCTION_WORDS.has(next.lower) || AFTER_A_STATE.test(next.lower)));
  if (describes) return false;
  let at = index - 1;
  while (at > index - 3 && STATE_ADVERBS.has(tokens[at]?.lower ?? '')) at--;
  const link = tokens[at]?.lower ?? '';
  return STATE_LINKS.has(link) || (ascribed && RESULT_VERBS.has(link));
}

const isTopic = ({ text, lower, stance }: Token, before: Token | undefined) =>
  stance === 'asserted' &&
  BEFORE_A_TOPIC.has(before?.lower ?? '') &&
  /^\p{Lu}\p{Ll}{2,}$/u.test(text) &&
  !MONTHS.includes(lower) &&
  !RELATIVE_DAYS.has(lower) &&
  !WEEKDAYS.includes(lower) &&
  !NOT_TOPICS.test(lower);

export function readResultClaims(document: Document, tools: readonly string[]): ResultClaim[] {
  return document.sentences.flatMap((sentence) => {
    const { tokens } = sentence;
    if (tokens.length > LONGEST_SENTENCE) return [];
    const named = namedTool(tokens, tools);
    const states = tokens.filter((_, index) => isStated(tokens, index, named !== undefined));
    const topics = tokens.filter((token, index) => isTopic(token, tokens[index - 1]));
    if (!named && states.length + topics.length === 0) return [];
    const [first, second, third] = named ? tokens.slice(named.verb + 1) : [];
    const quoted = first?.lower === '"' && third?.lower === '"' ? second : undefined;
    const bare = first?.kind === 'number' && (!second || second.lower === '.') ? first : undefined;
    const literals = [quoted ?? bare ?? []].flat();
    return [
      {
        ...claimAt('result', document, sentence, 'asserted'),
        sentence,
        tool: named?.tool,
        past: PAST_REPORT.test(tokens[named?.verb ?? -1]?.lower ?? ''),
        states,
        topics,
        literals,
      },
    ];
  });
}
