import { stringify } from '../../data/stringify.js';
import type { Call, Facts, ToolCall } from '../../model/evidence.js';
import type { Finding } from '../../model/finding.js';
import { isRecord } from '../../model/json.js';
import { callRef } from '../../model/refs.js';
import { WHOLE_OUTPUT } from '../finding.js';

export const REPAIR_CHECK = 'repair';

const mayHaveActed = ({ outcome }: Call) => outcome === 'ok' || outcome === 'pending' || outcome === 'timeout';

const sortKeys = (_: string, value: unknown) =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

const canonical = (input: unknown) => JSON.stringify(JSON.parse(stringify(input)), sortKeys);

/**
 * Findings for the calls of a retry that could repeat a side effect of this turn.
 * `withheld` names the tools that rejected drafts called, which the retry is expected to call again.
 */
export function repeatsIn(calls: readonly ToolCall[], facts: Facts, withheld: ReadonlySet<string>): Finding[] {
  return calls.flatMap(({ id, name, input }, index): Finding[] => {
    if (facts.tools.get(name)?.effect === 'read') return [];
    const { effect } = facts.tool(name);
    const earlier = facts.log.filter((call) => call.turn === facts.turn && call.name === name && mayHaveActed(call));
    const expected = withheld.has(name) || effect === 'read';
    const repeated = expected ? earlier.find((call) => canonical(call.input) === canonical(input)) : earlier.at(-1);
    if (!repeated) return [];
    const at = { ...WHOLE_OUTPUT.at, pointer: `/toolCalls/${index}` };
    return [
      {
        check: REPAIR_CHECK,
        reason: 'repeated-call',
        claim: { kind: 'tool-call', text: name, at, stance: 'asserted' },
        verdict: 'refuted',
        severity: 5,
        message: `${name} was already called in this turn (${repeated.id}). Use that result, and do not call it again.`,
        evidence: [callRef(repeated)],
        by: 'rule',
        tool: name,
        effect,
        toolCallId: id,
      },
    ];
  });
}
