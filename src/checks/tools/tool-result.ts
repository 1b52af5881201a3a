import { fieldOf, nameKey } from '../../data/field.js';
import { stringify } from '../../data/stringify.js';
import { type Context, defineCheck, type Outcome } from '../../model/check.js';
import type { Token } from '../../model/document.js';
import type { Call } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { callRef } from '../../model/refs.js';
import { claimAt } from '../../text/claim.js';
import { VAGUE_FIELD_WORDS } from '../values/lexicon.js';
import { bearsOut, statesIn } from '../values/lookup/states.js';
import { stringsOf } from '../values/lookup/strings.js';
import { NAMES_NO_SUBJECT } from './lexicon.js';
import { type ResultClaim, readResultClaims } from './read/results.js';

const MOST_CALLS = 20;

const reasons = {
  matches: { verdict: 'supported', message: '{tool} returned {returned}.' },
  'different-result': {
    verdict: 'refuted',
    severity: 5,
    message: 'The reply says "{said}", but {tool} returned {returned}.',
  },
  'other-arguments': {
    verdict: 'unsupported',
    severity: 4,
    message: 'The reply reports on {said}, but {tool} was asked about {asked}.',
  },
  'never-called': {
    verdict: 'unsupported',
    severity: 4,
    absence: true,
    message: 'The reply gives a result of {tool}, and the log shows no call to it.',
  },
} as const;

type Judgement = Outcome<typeof reasons>;

/** This turn's lookups since its last change, newest first: anything older may have been overtaken. */
function freshLookups({ log, turn, tool }: Context): Call[] {
  const recent = log.slice(-MOST_CALLS).filter((call) => call.turn === turn);
  const lastChange = recent.findLastIndex(({ name, outcome }) => tool(name).effect !== 'read' && outcome !== 'error');
  return recent
    .slice(lastChange + 1)
    .filter(({ outcome }) => outcome === 'ok')
    .reverse();
}

const narrowed = (token: Token, { document }: Context) => claimAt('result', document, token, token.stance);
const mentions = (said: string, name: string) =>
  name.length > 1 && (said.includes(` ${name} `) || said.includes(` ${name}s `));
const topicWords = (name: string) => fieldOf(name).words.filter((word) => !VAGUE_FIELD_WORDS.has(word));

function otherArguments(
  claim: ResultClaim,
  calls: readonly Call[],
  said: string,
  context: Context,
): Judgement | undefined {
  const isAbout = (call: Call) =>
    claim.tool !== undefined ||
    claim.states.some(({ lower }) => statesIn(call).some((state) => bearsOut(state, lower) !== undefined)) ||
    mentions(said, topicWords(call.name)[0] ?? '');
  const call = claim.topics.length > 0 ? calls.find(isAbout) : undefined;
  if (!call || !isRecord(call.input)) return undefined;
  const asked = Object.values(call.input).filter(
    (value): value is string => typeof value === 'string' && /^\p{Lu}\p{Ll}[\p{L} ,.'-]{1,40}$/u.test(value),
  );
  if (
    asked.length !== 1 ||
    asked.some((value) =>
      nameKey(value)
        .split(' ')
        .some((word) => mentions(said, word)),
    )
  )
    return undefined;
  const strings = context.fromEvidence(stringsOf);
  const isCovered = ({ text }: Token) =>
    strings.find(text)?.kind === 'call' || strings.wasTried(text) || asked[0]?.[0] === text[0];
  const [topic] = claim.topics;
  if (!topic || claim.topics.some(isCovered)) return undefined;
  // Unless the tool is named, the user must have asked about this one: otherwise it may be a district or a person.
  if (!claim.tool && !strings.find(topic.text)) return undefined;
  const data = { said: topic.text, tool: call.name, asked: asked.join() };
  return {
    reason: 'other-arguments',
    data,
    tool: call.name,
    claim: narrowed(topic, context),
    evidence: [callRef(call, stringify(call.input))],
  };
}

function judgeState(
  token: Token,
  claim: ResultClaim,
  calls: readonly Call[],
  said: string,
  context: Context,
): Judgement | undefined {
  const rivals = calls.flatMap((call) =>
    statesIn(call).flatMap((state) => {
      const agrees = bearsOut(state, token.lower);
      return agrees === undefined
        ? []
        : { call, state, agrees, named: state.names.filter((name) => mentions(said, name)).length };
    }),
  );
  const best = rivals.reduce((most, { named }) => Math.max(most, named), 0);
  const about = rivals.filter(({ call, state, named }) =>
    best > 0
      ? named === best
      : rivals.length === 1 &&
        (claim.tool ||
          NAMES_NO_SUBJECT.test(said) ||
          [...topicWords(call.name), ...fieldOf(state.key).words].some((word) => mentions(said, word))),
  );
  const chosen = about.find(({ agrees }) => agrees) ?? about[0];
  if (!chosen) return undefined;
  const { call, state, agrees } = chosen;
  // With several things in one sentence, the state may be said of one that another record describes.
  if (!agrees && rivals.some((rival) => rival.agrees && rival.named > 0) && claim.states.length > 1) return undefined;
  // A word that several records share picks out none of them.
  if (!agrees && about.length > 1 && rivals.some((rival) => rival.agrees)) return undefined;
  const details = { tool: call.name, claim: narrowed(token, context), evidence: [callRef(call, state.shown)] };
  return {
    reason: agrees ? 'matches' : 'different-result',
    data: { said: token.text, tool: call.name, returned: state.shown },
    ...details,
  };
}

function judgeLiteral(token: Token, calls: readonly Call[], context: Context): Judgement | undefined {
  const holder = calls.find(({ text }) => text.toLowerCase().includes(token.lower.replaceAll(',', '')));
  const call = holder ?? calls[0];
  if (!call || (!holder && token.kind === 'number' && typeof call.data !== 'string')) return undefined;
  const evidence = [callRef(call)];
  const data = { said: token.text, tool: call.name, returned: evidence[0]?.excerpt ?? '' };
  return {
    reason: holder ? 'matches' : 'different-result',
    data,
    tool: call.name,
    claim: narrowed(token, context),
    evidence,
  };
}

export const toolResult = defineCheck({
  id: 'tool-result',
  description: "A result that the reply ascribes to a tool agrees with that call's arguments and result.",
  claim: 'result',
  needs: ['log'],
  prose: true,
  reasons,
  extract({ document, tools, log }) {
    const names = [...new Set([...tools.keys(), ...log.map(({ name }) => name)])];
    return names.length > 0 ? readResultClaims(document, names) : [];
  },
  run(claim, context) {
    const { tool } = claim;
    const calls = tool
      ? context.log
          .filter(({ name }) => name === tool)
          .slice(-MOST_CALLS)
          .reverse()
      : context.once(freshLookups);
    if (calls.length === 0) {
      const reports = claim.states.length + claim.topics.length + claim.literals.length > 0 || claim.past;
      return tool && reports ? { reason: 'never-called', data: { tool }, tool } : undefined;
    }
    const said = ` ${nameKey(claim.text)} `;
    const elsewhere = otherArguments(claim, calls, said, context);
    if (elsewhere) return elsewhere;
    const states = claim.states.map((token) => judgeState(token, claim, calls, said, context));
    return [...states, ...claim.literals.map((token) => judgeLiteral(token, calls, context))].filter(
      (outcome) => outcome !== undefined,
    );
  },
});
