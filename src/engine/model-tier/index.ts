import type { Facts } from '../../model/evidence.js';
import type { Report } from '../../model/report.js';
import type { Run } from '../context.js';
import { reportOf } from '../report.js';
import type { CheckResults } from '../run-checks.js';
import type { Settings } from '../settings.js';
import { modelFinding } from './answer.js';
import { crossCheck } from './cross-check.js';
import { consultJudge } from './judge.js';

/** The report, once the judge and then the cross-check have gone over the rules' results. */
export async function consultModels(
  settings: Settings,
  byRules: CheckResults,
  facts: Facts,
  run: Run,
  onAsking?: (report: Report) => void,
): Promise<Report> {
  let results = byRules;
  if (settings.judge) {
    const findings = [...(await consultJudge(settings.judge, results.findings, run.context))];
    // A judge reads other languages, and what it could not settle stays `unknown`.
    results = { ...results, findings, unread: results.unread && !findings.some(({ by }) => by === 'model') };
  }
  const report = reportOf(results, facts, settings, run);
  const waiting = { ...results, findings: [...results.findings, modelFinding('pending')] };
  const asking = () => onAsking?.(reportOf(waiting, facts, settings, run));
  const checked = await crossCheck(settings, report, results.findings, run.context, asking);
  if (!checked) return report;
  const { findings, cost, answered } = checked;
  const final = reportOf({ ...results, findings, unread: results.unread && !answered }, facts, settings, run);
  return cost ? { ...final, crossCheck: cost } : final;
}
