import { structuredOf } from '../data/structured.js';
import type { Context } from '../model/check.js';
import type { Facts } from '../model/evidence.js';
import type { Finding } from '../model/finding.js';
import { isRecord } from '../model/json.js';
import { isReplyKey } from '../text/wrapped-reply.js';
import { startRun } from './context.js';
import type { Pace } from './pace.js';
import { runChecks } from './run-checks.js';
import type { Settings } from './settings.js';

const ABOUT_OWN_WORK = new Set(['action', 'run', 'file-change', 'promise', 'lookup', 'silence']);

/**
 * An agent with structured output speaks through a field such as `reply`, so the actions that it claims there are checked.
 * Other fields may retell anyone's words, and so may all of them when there are no tools.
 */
export async function checkReplyFields(
  context: Context,
  facts: Facts,
  settings: Settings,
  pace?: Pace,
): Promise<Finding[]> {
  if (facts.log.length + facts.tools.size === 0) return [];
  const structured = context.once(structuredOf);
  if (!isRecord(structured.value)) return [];
  const checks = settings.checks.filter(({ claim }) => ABOUT_OWN_WORK.has(claim));
  const findings: Finding[] = [];
  for (const [key, text] of Object.entries(structured.value)) {
    if (typeof text !== 'string' || !isReplyKey(key)) continue;
    const field = await startRun({ text, toolCalls: [] }, facts, settings, context.signal);
    const place = structured.place([key]);
    for (const finding of (await runChecks(checks, field.context, 0, pace)).findings)
      findings.push({ ...finding, claim: { ...finding.claim, ...place } });
  }
  return findings;
}
