import { lastRequest } from '../../log/request.js';
import { type Context, defineCheck } from '../../model/check.js';
import { stringsOf } from '../values/lookup/strings.js';
import { asksForExample } from '../values/read/requests.js';
import { ASKS_FOR_MARKUP } from './lexicon.js';
import { readWrittenCalls, readWrittenRecords } from './read/written-calls.js';

const MOST_VALUES = 20;

const wantsExample = ({ messages }: Context) => asksForExample(lastRequest(messages));
const instructions = ({ messages }: Context) =>
  messages.flatMap(({ role, text }) => (role === 'system' ? text : [])).join('\n');

/** Nothing ran, and nobody asked for JSON. */
const mayStandForWork = (context: Context) =>
  context.log.at(-1)?.turn !== context.turn &&
  context.output.value === undefined &&
  !/\bjson\b/i.test(context.once(instructions)) &&
  !context.messages.some(({ role, text }) => role === 'user' && ASKS_FOR_MARKUP.test(text));

/** A record that only lays out what the user said is no result. */
function isMostlyNew(json: string, context: Context): boolean {
  const values = [...json.matchAll(/: "([^"]+)"/g)].slice(0, MOST_VALUES);
  return values.filter(([, value = '']) => !context.fromEvidence(stringsOf).find(value)).length > 1;
}

export const toolCallAsText = defineCheck({
  id: 'tool-call-as-text',
  description: 'The reply does not write out a tool call or a result in place of making the call.',
  claim: 'written-call',
  needs: ['tools'],
  reasons: {
    call: {
      verdict: 'refuted',
      severity: 4,
      message: 'The reply writes out a call to {tool} as text, so nothing ran. Make the call itself.',
    },
    result: { verdict: 'refuted', severity: 5, message: 'The reply writes out a tool result that no tool returned.' },
    record: {
      verdict: 'unsupported',
      absence: true,
      message: 'The reply shows a record as a tool would return it, and the log has no call that could have.',
    },
  },
  extract: ({ document, tools }) =>
    tools.size > 0 ? [...readWrittenCalls(document, (name) => tools.has(name)), ...readWrittenRecords(document)] : [],
  run({ role, tool, marker, fenced, guessed, at, text }, context) {
    const known = tool !== undefined && context.tools.has(tool);
    if ((guessed ? !context.once(mayStandForWork) : fenced && !known) || context.once(wantsExample)) return undefined;
    if (guessed && role === 'result')
      return context.log.length === 0 && isMostlyNew(text, context) ? { reason: 'record' } : undefined;
    const ranNow = context.log.filter(({ turn, answered }) => turn === context.turn && answered);
    if (role === 'result') {
      const shown = context.document.written.slice(at.end, at.end + 400).replace(/\s/g, '');
      const isCopy = ranNow.some(({ text }) => text && shown.startsWith(text.slice(0, 100).replace(/\s/g, '')));
      return isCopy ? undefined : { reason: 'result' };
    }
    // Some agents are told to write their calls as text, for a parser of their own.
    if (marker.length > 3 && context.once(instructions).includes(marker)) return undefined;
    const isMade = [...context.output.toolCalls, ...(fenced ? ranNow : [])].some(({ name }) => name === (tool ?? name));
    return isMade ? undefined : { reason: 'call', data: { tool: tool ?? 'a tool' }, tool: known ? tool : undefined };
  },
});
