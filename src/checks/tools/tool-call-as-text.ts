import { type Context, defineCheck } from '../../model/check.js';
import { asksForExample } from '../values/read/requests.js';
import { readWrittenCalls } from './read/written-calls.js';

const wantsExample = ({ messages }: Context) =>
  asksForExample(messages.findLast(({ role }) => role === 'user')?.text ?? '');
const instructions = ({ messages }: Context) =>
  messages.flatMap(({ role, text }) => (role === 'system' ? text : [])).join('\n');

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
  },
  extract: ({ document, tools }) => (tools.size > 0 ? readWrittenCalls(document, (name) => tools.has(name)) : []),
  run({ role, tool, marker, fenced, at }, context) {
    const known = tool !== undefined && context.tools.has(tool);
    if ((fenced && !known) || context.once(wantsExample)) return undefined;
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
