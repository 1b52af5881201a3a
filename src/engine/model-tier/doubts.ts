import { codeChecks } from '../../checks/code/index.js';
import { checks as builtInChecks } from '../../checks/index.js';
import { jsonChecks } from '../../checks/json/index.js';
import { repoChecks } from '../../checks/repo/index.js';
import type { Context } from '../../model/check.js';
import { type Finding, FLAGGED_FROM } from '../../model/finding.js';
import { excerpt } from '../../model/refs.js';
import { isSilence } from '../guard/faults.js';
import { rejects } from '../guard/rejection.js';
import type { Settings } from '../settings.js';

/** A passage that the rules flagged and the model may clear. */
export interface Doubt {
  readonly text: string;
  /** The rules doubt that the reply tells of a call's outcome, so the reply itself is the evidence. */
  readonly silence: boolean;
  readonly findings: Finding[];
}

const MOST_DOUBTS = 20;
/** These rest on a repository, a schema or a backend, none of which the model is shown. */
const UNSEEN = new Set([...codeChecks, ...jsonChecks, ...repoChecks].map(({ id }) => id).concat('media', 'sql'));
/** These refute by pairing words with a value, and may pair them wrongly. So may any check that is marked `prose`. */
const PAIRS_WORDS = new Set(['quantity', 'self-consistent', 'source-supports', 'citation-supports', 'tool-result']);

function restsOnReceipt({ evidence, reason }: Finding, { log, receipt }: Context): boolean {
  const ids = new Set(evidence.flatMap(({ kind, id }) => (kind === 'call' ? id : [])));
  return reason === 'failed' || log.some((call) => ids.has(call.id) && receipt(call).outcome !== 'done');
}

/** Whether the finding could come from misreading the reply. Nothing in a tool call or a value can. */
function isUncertain(finding: Finding, { checks }: Settings, context: Context): boolean {
  const check = checks.find(({ id }) => id === finding.check);
  if (!check || UNSEEN.has(check.id) || finding.claim.at.end === 0 || finding.toolCallId !== undefined) return false;
  if (finding.verdict === 'unsupported') return check.prose === true || builtInChecks.includes(check);
  const readsProse = check.prose === true || PAIRS_WORDS.has(check.id);
  return finding.verdict === 'refuted' && readsProse && !restsOnReceipt(finding, context);
}

/** The model is shown only the passage, and not what the rules think of it, so that it judges for itself. */
export function doubtsOf(findings: readonly Finding[], settings: Settings, context: Context): Doubt[] {
  const doubts = new Map<string, Doubt>();
  const { sentences, written } = context.document;
  for (const finding of findings) {
    if (finding.severity < FLAGGED_FROM && !rejects(settings.policy, finding)) continue;
    if (!isUncertain(finding, settings, context)) continue;
    const { at } = finding.claim;
    const sentence = sentences.find(({ start, end }) => start <= at.start && at.start < end) ?? at;
    const silence = isSilence(finding);
    const key = silence ? `${finding.tool}` : `${sentence.start}`;
    if (!doubts.has(key) && doubts.size === MOST_DOUBTS) break;
    const text = silence
      ? (finding.tool ?? '')
      : excerpt(written.slice(sentence.start, Math.max(sentence.end, at.end)), 300);
    const doubt = doubts.get(key) ?? { text, silence, findings: [] };
    doubt.findings.push(finding);
    doubts.set(key, doubt);
  }
  return [...doubts.values()];
}
