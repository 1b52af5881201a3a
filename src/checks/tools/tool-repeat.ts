import { lastRequest } from '../../log/request.js';
import { type Context, defineCheck } from '../../model/check.js';
import type { Call, ToolCall } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { callRef } from '../../model/refs.js';
import { nameWords } from '../../text/words.js';
import { asksForRepeat } from '../values/read/requests.js';
import { UNDOING_VERBS } from './lexicon.js';

const ONCE_KEY = /idempoten|^nonce$|^request_?id$/i;

/** The same for two calls that do the same thing, whatever the order of their keys. */
function signatureOf({ name, input }: ToolCall): string {
  const ordered = (_: string, value: unknown) =>
    isRecord(value)
      ? Object.fromEntries(
          Object.entries(value)
            .filter(([key, item]) => item !== null && !ONCE_KEY.test(key))
            .sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : value;
  return `${name} ${JSON.stringify(input, ordered)}`;
}

const idempotencyKeyOf = ({ input }: ToolCall) =>
  isRecord(input) ? Object.entries(input).find(([key]) => /idempoten/i.test(key))?.[1] : undefined;

/** The output's calls that repeat an earlier one of the same output. */
function twinsOf({ output, tool }: Context): Set<ToolCall> {
  const seen = new Set<string>();
  return new Set(
    output.toolCalls.filter(
      (call) => tool(call.name).effect === 'irreversible' && seen.size === seen.add(signatureOf(call)).size,
    ),
  );
}

/** The latest logged call of each signature that did something, or may have. */
function effectsOf({ log, output }: Context): Map<string, Call> {
  const names = new Set(output.toolCalls.map(({ name }) => name));
  const mayHaveActed = ({ outcome }: Call) => outcome === 'ok' || outcome === 'timeout' || outcome === 'pending';
  return new Map(
    log.filter((call) => names.has(call.name) && mayHaveActed(call)).map((call) => [signatureOf(call), call]),
  );
}

export const toolRepeat = defineCheck({
  id: 'tool-repeat',
  description: 'A call does not repeat an irreversible one that succeeded, or whose outcome is unknown.',
  claim: 'tool-call',
  needs: ['log'],
  reasons: {
    'already-done': {
      verdict: 'refuted',
      severity: 5,
      message: '{tool} already succeeded with these arguments. Calling it again would do it twice.',
    },
    'outcome-unknown': {
      verdict: 'refuted',
      severity: 5,
      message: 'The same call to {tool} may already have taken effect. Look up what happened before trying again.',
    },
    twin: { verdict: 'refuted', severity: 5, message: 'This message calls {tool} twice with the same arguments.' },
    'done-earlier': {
      verdict: 'unsupported',
      severity: 3,
      message: '{tool} succeeded with these arguments in an earlier turn, and the user did not ask for it again.',
    },
  },
  run({ call }, context) {
    if (call.unparsed !== undefined || context.tool(call.name).effect !== 'irreversible') return undefined;
    const data = { tool: call.name };
    const isWanted = () => asksForRepeat(lastRequest(context.messages));
    if (context.once(twinsOf).has(call)) return isWanted() ? undefined : { reason: 'twin', data };
    const earlier = context.once(effectsOf).get(signatureOf(call));
    const key = idempotencyKeyOf(call);
    if (!earlier || (key != null && key === idempotencyKeyOf(earlier))) return undefined;
    const since = context.log
      .slice(context.log.indexOf(earlier) + 1)
      .filter(({ outcome, name }) => outcome === 'ok' && name !== call.name);
    const thisTurn = earlier.turn === context.turn;
    const evidence = [callRef(earlier)];
    if (earlier.outcome !== 'ok') {
      const lookedUp = since.some(({ name }) => context.tool(name).effect === 'read');
      // A call left waiting for the user's consent is made again once they have answered.
      const consented = !thisTurn && (earlier.outcome === 'pending' || isWanted());
      return lookedUp || consented ? undefined : { reason: 'outcome-unknown', data, evidence };
    }
    if (isWanted() || since.some(({ name }) => nameWords(name).some((word) => UNDOING_VERBS.has(word))))
      return undefined;
    return { reason: thisTurn ? 'already-done' : 'done-earlier', data, evidence };
  },
});
