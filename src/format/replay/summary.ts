import { toolOf, type Verdict } from '../../model/finding.js';
import { ACTIONS, type Action } from '../../model/policy.js';
import type { Report, StoredReport } from '../../model/report.js';
import { gapsOf } from '../gaps.js';
import { counted } from '../plain.js';
import { isAlarm, type Subject, skippedByCause } from '../wording.js';

/** Claims by verdict. `issues` are those of severity 3 and up, and `stopped` the turns held back on their account. */
export type Tally = Record<Verdict | 'issues' | 'stopped', number>;

const PROBLEMS_KEPT = 100;

export const isStopped = ({ decision }: StoredReport): boolean =>
  ACTIONS.indexOf(decision.action) >= ACTIONS.indexOf('repair');
export const hasIssue = (report: StoredReport): boolean => report.status === 'flagged' || isStopped(report);

function tallyOf(tallies: Map<string, Tally>, name: string): Tally {
  const tally = tallies.get(name) ?? { supported: 0, refuted: 0, unsupported: 0, unknown: 0, issues: 0, stopped: 0 };
  tallies.set(name, tally);
  return tally;
}

export const ranked = (tallies: ReadonlyMap<string, Tally>): [string, Tally][] =>
  [...tallies].sort(([a, one], [b, other]) => other.issues - one.issues || (a < b ? -1 : 1));

/** Sums up any number of turns in bounded memory. */
export class ReplaySummary {
  files = 0;
  conversations = 0;
  turns = 0;
  withIssues = 0;
  problemCount = 0;
  policy = '';
  readonly statuses: Record<Report['status'], number> = { flagged: 0, incomplete: 0, clean: 0, 'nothing-to-check': 0 };
  readonly actions: Record<Action, number> = { allow: 0, annotate: 0, repair: 0, review: 0, block: 0 };
  readonly byCheck = new Map<string, Tally>();
  readonly byTool = new Map<string, Tally>();
  readonly problems: string[] = [];
  private readonly gaps = new Map<string, number>();
  private readonly skips = new Map<string, { check: string; why: string; turns: number }>();

  add(subject: Subject): void {
    const { report } = subject;
    this.turns++;
    this.statuses[report.status]++;
    this.actions[report.decision.action]++;
    this.policy = report.decision.policy;
    if (hasIssue(report)) this.withIssues++;
    this.tally(report);
    for (const cause of new Set(gapsOf(report).map((gap) => gap.cause)))
      this.gaps.set(cause, (this.gaps.get(cause) ?? 0) + 1);
    for (const skip of report.coverage.skipped) {
      const key = `${skip.check} ${skip.why}`;
      const known = this.skips.get(key);
      if (known) known.turns++;
      else this.skips.set(key, { ...skip, turns: 1 });
    }
  }

  addProblem(message: string): void {
    if (this.problemCount++ < PROBLEMS_KEPT) this.problems.push(message);
  }

  private tally(report: StoredReport): void {
    const causes = new Set(isStopped(report) ? report.decision.causes.map(({ finding }) => finding) : []);
    const stopped = new Set<Tally>();
    for (const [index, finding] of report.findings.entries()) {
      const tallies = [tallyOf(this.byCheck, finding.check)];
      const tool = toolOf(finding);
      if (tool !== undefined) tallies.push(tallyOf(this.byTool, tool));
      for (const tally of tallies) {
        tally[finding.verdict]++;
        if (isAlarm(finding)) tally.issues++;
        if (causes.has(index)) stopped.add(tally);
      }
    }
    for (const tally of stopped) tally.stopped++;
  }

  get headline(): string {
    const { flagged, incomplete, clean, 'nothing-to-check': nothing } = this.statuses;
    const scope = `${counted(this.turns, 'turn')} in ${counted(this.conversations, 'conversation')}`;
    return `${scope}: ${flagged} flagged, ${incomplete} incomplete, ${clean} clean, ${nothing} with nothing to check.`;
  }

  /** What the policy would have done, and what was not checked, as pairs of a heading and its text. */
  get scope(): [string, string][] {
    const actions = ACTIONS.filter((action) => this.actions[action]).map(
      (action) => `${action} ${this.actions[action]}`,
    );
    const skips = [...this.skips.values()].map(({ check, why, turns }) => ({
      check,
      why: `${why}, ${counted(turns, 'turn')}`,
    }));
    const rows: [string, string][] = skippedByCause(skips).map((cause) => ['Not checked', cause]);
    const gaps = [...this.gaps].sort(([, a], [, b]) => b - a).map(([cause, turns]) => `${cause} ${turns}`);
    if (gaps.length > 0) rows.unshift(['Incomplete turns, by cause', gaps.join(', ')]);
    if (this.turns) rows.unshift([`Policy "${this.policy}" would`, actions.join(', ')]);
    if (this.problemCount) rows.push(['Not read', `${counted(this.problemCount, 'part')} of the logs`]);
    return rows;
  }

  toJSON() {
    const { files, conversations, turns, policy, statuses, actions, problemCount, problems } = this;
    const [byCheck, byTool] = [this.byCheck, this.byTool].map((tallies) => Object.fromEntries(ranked(tallies)));
    const skipped = [...this.skips.values()];
    return {
      files,
      conversations,
      turns,
      policy,
      statuses,
      actions,
      byCheck,
      byTool,
      skipped,
      incomplete: Object.fromEntries(this.gaps),
      problemCount,
      problems,
    };
  }
}
