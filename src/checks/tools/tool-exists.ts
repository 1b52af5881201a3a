import { defineCheck } from '../../model/check.js';
import { nearest } from '../../text/nearest.js';

/** Models wrap a real name in a namespace or in stray markup, as in `functions.get_order` and `get_order">`. */
function intended(name: string, names: readonly string[]): string | undefined {
  const parts = new Set(name.split(/__|[^\w-]+/));
  return names.find((candidate) => parts.has(candidate)) ?? nearest(name, names);
}

export const toolExists = defineCheck({
  id: 'tool-exists',
  description: 'A tool that the model calls is in the manifest.',
  claim: 'tool-call',
  needs: ['tools'],
  reasons: {
    declared: { verdict: 'supported', message: 'The tool is in the manifest.' },
    missing: { verdict: 'refuted', message: 'There is no tool named "{name}". The tools are: {tools}.' },
  },
  run({ call: { name } }, { tools }) {
    if (tools.has(name)) return { reason: 'declared', evidence: [{ kind: 'tool', id: name }] };
    const names = [...tools.keys()];
    return { reason: 'missing', data: { name, tools: names.join(', ') || 'none' }, suggestion: intended(name, names) };
  },
});
