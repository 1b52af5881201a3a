import type { Call, Evidence, Facts, ToolHints } from '../model/evidence.js';
import { isRecord } from '../model/json.js';
import { DELEGATE_WORDS } from '../text/lexicon/en-actions.js';
import { nameWords } from '../text/words.js';

/** Whether a tool's name says that it hands work to another model. */
export function namesSubAgent(name: string): boolean {
  const words = nameWords(name);
  return (
    /^(?:task|workflow)$/.test(words.join()) ||
    (words.some((word) => DELEGATE_WORDS.has(word)) && !words.includes('human'))
  );
}

/** Whether a call's result is another model's words. A name alone is not enough: `get_agent` returns a record. */
export function isSubAgentCall(call: Call, facts: Facts): boolean {
  const { subAgent } = facts.tool(call.name);
  return subAgent === undefined ? namesSubAgent(call.name) && typeof call.data === 'string' : subAgent !== false;
}

/** The evidence, with the tools that an adapter saw running an agent marked as such. */
export function withSubAgents<E extends Evidence>(
  evidence: E,
  names: readonly string[],
  subAgent: ToolHints['subAgent'],
): E {
  if (names.length === 0 || !Array.isArray(evidence.tools)) return evidence;
  const mark = (tool: unknown) => (isRecord(tool) && names.includes(String(tool.name)) ? { ...tool, subAgent } : tool);
  return { ...evidence, tools: evidence.tools.map(mark) };
}
