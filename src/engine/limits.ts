import type { Extent } from '../log/extent.js';
import type { Output } from '../model/evidence.js';
import type { Finding } from '../model/finding.js';
import type { Limits } from '../model/limits.js';
import { WHOLE_OUTPUT } from './finding.js';

const SUBJECTS = {
  replyChars: 'The output has more than {n} characters',
  evidenceChars: 'The evidence has more than {n} characters',
  evidenceItems: 'The evidence has more than {n} numbers, records, lines and sentences',
  depth: 'The output nests more than {n} levels deep',
  claims: 'The output makes more than {n} claims of one kind',
  checkMs: 'Checking took more than {n} ms',
} as const;

export function limitFinding(limit: keyof typeof SUBJECTS, limits: Limits): Finding {
  const message = `${SUBJECTS[limit].replace('{n}', String(limits[limit]))}, so it was not checked in full. Raise limits.${limit} to check it.`;
  return {
    check: 'limits',
    reason: limit,
    claim: WHOLE_OUTPUT,
    verdict: 'unknown',
    severity: 2,
    message,
    evidence: [],
    by: 'rule',
  };
}

/** Measures without recursion, and stops at the first limit passed, which also ends a cycle. */
function outputLimit({ text, toolCalls, value }: Output, limits: Limits): 'replyChars' | 'depth' | undefined {
  let size = text.length;
  const pending: [unknown, number][] = [
    [value, 0],
    ...toolCalls.map((call): [unknown, number] => [call.unparsed ?? call.input, 0]),
  ];
  for (let next = pending.pop(); next && size <= limits.replyChars; next = pending.pop()) {
    const [item, depth] = next;
    if (depth > limits.depth) return 'depth';
    if (typeof item === 'string') size += item.length;
    else if (typeof item === 'object' && item !== null) {
      for (const child of Object.values(item)) {
        size++;
        pending.push([child, depth + 1]);
      }
    }
  }
  return size > limits.replyChars ? 'replyChars' : undefined;
}

function evidenceLimit(extent: Extent, limits: Limits): 'evidenceChars' | 'evidenceItems' | undefined {
  if (extent.chars > limits.evidenceChars) return 'evidenceChars';
  return extent.hasMoreItemsThan(limits.evidenceItems) ? 'evidenceItems' : undefined;
}

/** The finding that refuses an input too large to check, if it is. */
export function refusal(output: Output, extent: Extent, limits: Limits): Finding | undefined {
  const limit = outputLimit(output, limits) ?? evidenceLimit(extent, limits);
  return limit && limitFinding(limit, limits);
}
