import { ownWords } from '../../log/effect.js';
import type { Facts, ToolCall } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { familiesOf } from '../../text/verbs.js';
import { CHECK_PARTICLES, DESCRIBED_STEP, JOINING_WORDS, LOOKUP_VERBS, RESULT_VERBS } from './lexicon.js';

const WRITING_METHOD = /^(?:post|put|patch|delete)$/i;
const WRITING_QUERY =
  /\b(?:insert\s+into|delete\s+from|merge\s+into|update\s+\S+\s+set|(?:drop|alter|create|truncate)\s+table)\b|^\s*(?:mutation|call|exec)\b/i;

const baseForms = (verb: string) => [verb, verb.replace(/s$/, ''), verb.replace(/es$/, '')];
const writes = (verb: string) => familiesOf(verb).length > 0 && !RESULT_VERBS.has(verb);

function nameLooksUp(name: string, description: string): boolean {
  const words = ownWords(name);
  const [first = '', second = ''] = words;
  if (words.some((word) => JOINING_WORDS.has(word))) return false;
  if (words.some((word, at) => words[at - 1] === 'check' && CHECK_PARTICLES.has(word))) return false;
  // The first word may be a service, as in `github_get_issue`.
  if (LOOKUP_VERBS.has(first) || (LOOKUP_VERBS.has(second) && !writes(first))) return true;
  return baseForms(description.split(' ', 1)[0] ?? '').some((verb) => LOOKUP_VERBS.has(verb));
}

const describesWrite = (description: string) =>
  [...description.matchAll(DESCRIBED_STEP)].some(([, verb = '']) => baseForms(verb).some(writes));

/** A general tool, such as `fetch` or `query`, does whatever its arguments say. */
const carriesWrite = ({ input }: ToolCall) =>
  (isRecord(input) ? Object.values(input) : [input]).some(
    (value) => typeof value === 'string' && (WRITING_METHOD.test(value) || WRITING_QUERY.test(value)),
  );

/**
 * Whether a call to a tool with no declared effect only reads. A wrong yes could repeat a side effect, so the name,
 * the description and the arguments must all agree.
 */
export function isPlainLookup(call: ToolCall, facts: Facts): boolean {
  const tool = facts.tool(call.name);
  const description = tool.description?.trim().toLowerCase() ?? '';
  return (
    tool.effect === 'read' && nameLooksUp(call.name, description) && !describesWrite(description) && !carriesWrite(call)
  );
}
