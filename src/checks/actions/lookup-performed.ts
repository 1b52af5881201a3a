import { ownWords } from '../../log/effect.js';
import { defineCheck } from '../../model/check.js';
import { callRef } from '../../model/refs.js';
import { stem } from '../../text/words.js';
import { meet } from './lookup/fit.js';

export const lookupPerformed = defineCheck({
  id: 'lookup-performed',
  description: 'A reply that says it searched or consulted something has a call or a source behind it.',
  claim: 'lookup',
  needs: ['log'],
  prose: true,
  reasons: {
    looked: { verdict: 'supported', message: '{tool} was called.' },
    'not-run': { verdict: 'unsupported', severity: 4, absence: true, message: 'The log shows no such lookup.' },
  },
  run({ outside, topic }, context) {
    const isAbout = (tool: string) =>
      ownWords(tool)
        .slice(1)
        .some((word) => topic.some((own) => meet(own, stem(word))));
    if (!outside && ![...context.tools.keys()].some(isAbout)) return undefined;
    const call = context.log.findLast(({ name }) => isAbout(name)) ?? context.log.at(-1);
    if (call) return { reason: 'looked', data: { tool: call.name }, evidence: [callRef(call)], tool: call.name };
    // Retrieved text often arrives in the prompt, where consulting it takes no call.
    const wasHandedText =
      context.has('sources') ||
      context.messages.some(
        ({ role, text }) =>
          role !== 'assistant' && topic.some((word) => text.length > 400 && text.toLowerCase().includes(word)),
      );
    return wasHandedText || context.output.toolCalls.length > 0 ? undefined : { reason: 'not-run' };
  },
});
