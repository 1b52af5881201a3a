import { receiptsOf } from '../log/receipts.js';
import type { Sentence } from '../model/document.js';
import type { EvidenceKind, Facts } from '../model/evidence.js';
import { type Finding, FLAGGED_FROM } from '../model/finding.js';
import type { Coverage, Report } from '../model/report.js';
import { withConfidence } from './calibration.js';
import type { Run } from './context.js';
import { decide } from './decide.js';
import { explain } from './explain.js';
import { reasonOf } from './finding.js';
import { isIgnored } from './ignore.js';
import { keepsOpen, risksOf } from './risks.js';
import type { CheckResults } from './run-checks.js';
import { EVIDENCE_KEYS, type Settings } from './settings.js';
import { severityOf } from './severity.js';

const KINDS = EVIDENCE_KEYS.filter((key): key is EvidenceKind => !['complete', 'incomplete', 'schemas'].includes(key));

/** The kinds of claim that say how a call came out. */
const ABOUT_OUTCOMES = ['action', 'run', 'file-change'];

/** Text comes first, in reading order; claims in calls and values have no range and follow. */
const placeOf = ({ claim: { at } }: Finding) => (at.end === 0 ? Number.MAX_SAFE_INTEGER : at.start);

function sentencesWithClaims(sentences: readonly Sentence[], ordered: readonly Finding[]): number {
  let next = 0;
  return sentences.filter((sentence) => {
    while (next < ordered.length && (ordered[next] as Finding).claim.at.end <= sentence.start) next++;
    return next < ordered.length && (ordered[next] as Finding).claim.at.start < sentence.end;
  }).length;
}

function statusOf(findings: readonly Finding[], unread: boolean, settings: Settings): Report['status'] {
  if (findings.some((finding) => finding.severity >= FLAGGED_FROM)) return 'flagged';
  const isGap = (finding: Finding) =>
    finding.verdict === 'unknown' && !reasonOf(finding, settings.checks)?.beyondEvidence;
  if (unread || findings.some(isGap)) return 'incomplete';
  // A hedge or a cue is not a verification, so it takes a supported claim to be clean.
  return findings.some((finding) => finding.verdict === 'supported') ? 'clean' : 'nothing-to-check';
}

const callsIn = ({ evidence }: Finding) => evidence.flatMap((ref) => (ref.kind === 'call' ? ref.id : []));

/** One fault gives one finding, so a last resort gives way to one that is as grave and on the same call or words. */
function withoutRepeats(findings: readonly Finding[], { checks }: Settings): readonly Finding[] {
  const faults = findings.filter(({ severity }) => severity >= FLAGGED_FROM);
  const lastResorts = faults.filter((finding) => reasonOf(finding, checks)?.lastResort);
  const repeats = lastResorts.filter((finding) =>
    faults.some((other) => {
      if (lastResorts.includes(other) || other.severity < finding.severity) return false;
      const [own, its] = [finding.claim.at, other.claim.at];
      const isSameAction = other.claim.kind === 'action' && own.start < its.end && its.start < own.end;
      const isSameCall = callsIn(other).some((id) => callsIn(finding).includes(id));
      return isSameAction || (ABOUT_OUTCOMES.includes(other.claim.kind) && (isSameCall || other.tool === finding.tool));
    }),
  );
  return repeats.length > 0 ? findings.filter((finding) => !repeats.includes(finding)) : findings;
}

export function reportOf(results: CheckResults, facts: Facts, settings: Settings, run?: Run): Report {
  const distinct = withoutRepeats(results.findings, settings);
  const kept = settings.ignore ? distinct.filter((finding) => !isIgnored(finding, settings.ignore ?? [])) : distinct;
  const ordered = kept.toSorted((a, b) => placeOf(a) - placeOf(b));
  const findings = settings.calibration ? withConfidence(ordered, settings.calibration) : ordered;
  const checked: Record<string, number> = {};
  for (const { check, verdict } of findings) if (verdict !== 'unknown') checked[check] = (checked[check] ?? 0) + 1;
  const sentences = run?.context.document.sentences ?? [];
  const coverage: Coverage = {
    checked,
    skipped: results.skipped,
    ignored: distinct.length - kept.length,
    ...(facts.skippedItems.length > 0 && { skippedItems: facts.skippedItems }),
    sentences: { total: sentences.length, withClaims: sentencesWithClaims(sentences, findings) },
    evidence: KINDS.filter(facts.has),
    ...(run?.read.size
      ? { read: Object.fromEntries([...run.read].map(([topic, items]) => [topic, [...items].sort()])) }
      : undefined),
  };
  const risks = risksOf(findings, settings, run?.context);
  return {
    version: 1,
    status: statusOf(findings, results.unread || risks.some((risk) => keepsOpen(risk, run?.context)), settings),
    severity: severityOf(findings),
    findings,
    receipts: results.receipts ?? receiptsOf(facts),
    risks,
    coverage,
    decision: decide(settings.policy, findings),
    attempts: [],
    ...(settings.explain &&
      run && { explanation: explain(findings, kept, settings.checks, { ...results, findings: [...distinct] }, run) }),
    ...(settings.shadow && { shadow: true }),
  };
}
