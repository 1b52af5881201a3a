import { failureIn } from '../../engine/model-tier/answer.js';
import type { Report } from '../../model/report.js';

const median = (values: readonly number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;

/** What the cross-check took over a run of cases. */
export class CostTally {
  private readonly promptChars: number[] = [];
  private readonly ms: number[] = [];
  private inputTokens = 0;
  private outputTokens = 0;
  private failed = 0;
  /** Why the first request that failed did so. */
  failure: string | undefined;

  add(report: Report): void {
    if (!report.crossCheck) return;
    const { promptChars, ms, usage } = report.crossCheck;
    this.promptChars.push(promptChars);
    this.ms.push(ms);
    this.inputTokens += usage?.inputTokens ?? 0;
    this.outputTokens += usage?.outputTokens ?? 0;
    const failure = failureIn(report);
    if (failure) this.failed++;
    this.failure ??= failure;
  }

  summary(cases: number): string | undefined {
    if (this.ms.length === 0) return undefined;
    const tokens = this.inputTokens > 0 ? ` Tokens in all: ${this.inputTokens} in, ${this.outputTokens} out.` : '';
    const failed = this.failure ? ` ${this.failed} got no answer. ${this.failure}` : '';
    return `The cross-check asked about ${this.ms.length} of ${cases} cases. Median: ${median(this.promptChars)} characters, ${median(this.ms)} ms.${tokens}${failed}`;
  }
}
