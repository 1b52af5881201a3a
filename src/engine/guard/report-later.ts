import type { ReadEvidence } from '../../log/facts.js';
import type { Output } from '../../model/evidence.js';
import type { ReportContext } from '../../model/options.js';
import type { Report } from '../../model/report.js';
import { announce, examine } from '../pipeline.js';
import type { Settings } from '../settings.js';
import { supersede } from './attached-report.js';

/**
 * Gives the rules' report as soon as the cross-check is asked, and `onReport` the full one when it has answered. It
 * takes no signal, because a framework may abort that once the call has returned.
 */
export function reportLater(
  settings: Settings,
  output: Output,
  evidence: ReadEvidence,
  context: ReportContext,
): Promise<Report> {
  return new Promise((resolve, reject) => {
    let early: Report | undefined;
    function onAsking(report: Report) {
      early = report;
      resolve(report);
    }
    async function finish(report: Report) {
      if (early) supersede(early, report);
      await announce(settings, report, context);
      resolve(report);
    }
    examine(settings, output, evidence, { onAsking }).then(finish, reject);
  });
}
