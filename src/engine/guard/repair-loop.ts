import { ConfigError } from '../../model/errors.js';
import type { Facts, Output } from '../../model/evidence.js';
import type { Finding } from '../../model/finding.js';
import type { ReviewAnswer } from '../../model/options.js';
import type { Action } from '../../model/policy.js';
import type { Attempt, Report } from '../../model/report.js';
import { answerStart } from '../../text/thinking.js';
import { actionFor } from '../decide.js';
import { WHOLE_OUTPUT } from '../finding.js';
import type { Settings } from '../settings.js';
import { severityOf } from '../severity.js';
import { isInCall, isSilence, isWithin, lacksCall, REPAIR_CHECK } from './faults.js';
import { Permission } from './permission.js';
import { rejects } from './rejection.js';
import { promptFor, rootFaults } from './repair-prompt.js';
import { untilAborted } from './until-aborted.js';

const DEFAULT_REPAIRS = 2;
const ANSWERS: readonly unknown[] = ['allow', 'repair', 'block'];

/** A model that wanted a tool and finds tools off often says nothing. That has no false claim, and is no repair. */
const EMPTY_REPLY: Finding = {
  check: REPAIR_CHECK,
  reason: 'empty-reply',
  claim: WHOLE_OUTPUT,
  verdict: 'unsupported',
  severity: 4,
  message: 'The corrected reply was empty.',
  evidence: [],
  by: 'rule',
};

export interface FinalStep {
  readonly kind: 'final';
  readonly report: Report;
  readonly withheld?: 'calls' | 'all';
  /** Faults that are still in the text, and that the user must not read as plain fact. */
  readonly uncorrected?: readonly Finding[];
  /** A program will parse the output, so no line may be cut from it or added to it. */
  readonly structured?: boolean;
}

export type Step =
  { readonly kind: 'retry'; readonly prompt: string; readonly tools: boolean; readonly writes: boolean } | FinalStep;

const keyOf = ({ check, reason, claim }: Finding) => `${check}/${reason} ${claim.text}`;
const signatureOf = (faults: readonly Finding[]) => [...new Set(faults.map(keyOf))].sort().join('\n');

const isEmpty = ({ text, toolCalls, value }: Output) =>
  text.slice(answerStart(text)).trim() === '' && toolCalls.length === 0 && value === undefined;

const isStructured = ({ text, value }: Output, { schema }: Facts) =>
  value !== undefined || schema != null || /^\s*(?:\[\s*)?\{\s*"/.test(text);

/** Turns the report on each draft of one model call into what happens next. */
export class RepairLoop {
  private readonly attempts: Attempt[] = [];
  /** Faults in released text that the model was asked to take back. They stay in the text whatever it writes next. */
  private readonly retracted = new Set<string>();
  private lastSignature: string | undefined;
  private permission: Permission | undefined;
  /** The faults that the last prompt named. */
  private named: readonly Finding[] = [];

  constructor(
    private readonly settings: Settings,
    private readonly signal: AbortSignal | undefined,
    private readonly repairable: boolean,
  ) {}

  async next(examined: Report, output: Output, facts: Facts, released: string): Promise<Step> {
    const { policy } = this.settings;
    const report = this.withHistory(examined, output, facts);
    const structured = isStructured(output, facts);
    const isOut = (fault: Finding) => isWithin(fault, released.length);
    const actionOf = (fault: Finding) => (fault.check === REPAIR_CHECK ? 'repair' : actionFor(policy, fault).action);
    const rejected = report.findings.filter((finding) => finding.check === REPAIR_CHECK || rejects(policy, finding));
    let faults = rejected.filter((fault) => !(isOut(fault) && this.retracted.has(keyOf(fault))));
    const final = (action: Action, withheld?: 'calls' | 'all', uncorrected?: readonly Finding[]): Step => {
      const causes = (withheld ? faults : rejected).map((fault) => {
        const { action: _, ...cause } = actionFor(policy, fault);
        return { finding: report.findings.indexOf(fault), ...cause };
      });
      const decision = { ...report.decision, action, causes };
      return { kind: 'final', report: { ...report, decision }, withheld, uncorrected, structured };
    };

    if (rejected.length === 0) return { kind: 'final', report, structured };
    if (faults.some((fault) => actionOf(fault) === 'block')) return final('block', 'all');
    if (faults.some((fault) => actionOf(fault) === 'review')) {
      const answer = await this.review(report, output);
      if (answer === 'block') return final('block', 'all');
      if (answer === 'allow') faults = faults.filter((fault) => actionOf(fault) !== 'review');
      // What a reviewer sent back must not go out because the retries happen to be used up.
      else if (!this.mayRetry(faults)) return final('block', 'all');
    }
    if (faults.length === 0) return final('annotate');
    if (this.mayRetry(faults)) {
      for (const fault of faults.filter(isOut)) this.retracted.add(keyOf(fault));
      return this.retry(faults, report, output, facts, released);
    }

    // Mere silence about a failure may be our misreading of an honest reply, so it never costs the user the text.
    if (faults.every((fault) => isSilence(fault) && fault.verdict !== 'refuted')) return final('annotate');
    const exhausted = policy.exhausted ?? 'annotate';
    if (exhausted === 'block' || (exhausted === 'review' && (await this.review(report, output)) !== 'allow'))
      return final('block', 'all');
    const inText = exhausted === 'correct' ? faults.filter((fault) => !isInCall(fault)) : [];
    const isFalseProse = ({ verdict, check }: Finding) => verdict === 'refuted' && !check.startsWith('json-');
    if (structured && inText.some(isFalseProse)) return final('block', 'all');
    return faults.some(isInCall) ? final('block', 'calls', inText) : final('annotate', undefined, inText);
  }

  private withHistory(report: Report, output: Output, facts: Facts): Report {
    if (!this.permission) return report;
    const attempts = [...this.attempts];
    const added = isEmpty(output) ? [EMPTY_REPLY] : this.permission.refusals(output.toolCalls, facts);
    if (added.length === 0) return { ...report, attempts };
    const findings = [...report.findings, ...added];
    return { ...report, attempts, findings, status: 'flagged', severity: severityOf(findings) };
  }

  private mayRetry(faults: readonly Finding[]): boolean {
    const allowed = this.repairable ? (this.settings.policy.maxRepairs ?? DEFAULT_REPAIRS) : 0;
    return this.attempts.length < allowed && signatureOf(faults) !== this.lastSignature;
  }

  private retry(faults: readonly Finding[], report: Report, output: Output, facts: Facts, released: string): Step {
    this.permission ??= new Permission(this.settings.hints, output, report.findings, faults, facts);
    const { permission } = this;
    const roots = rootFaults(faults, report.findings);
    // An empty answer or a refused call mended nothing, so the faults named before still stand.
    const standing = faults.every(({ check }) => check === REPAIR_CHECK) && output.text.trim() === released.trim();
    this.named = standing || isEmpty(output) ? [...this.named, ...roots] : roots;
    const startable = [...facts.tools.keys()].filter((name) => permission.mayStart(name, facts));
    const redo = permission.hasWanted(facts);
    const prompt = promptFor(this.named, { released, redo, startable });
    this.attempts.push({ findings: faults, prompt });
    this.lastSignature = signatureOf(faults);
    const writes = redo || startable.length > 0;
    return { kind: 'retry', prompt, tools: writes || this.named.some(lacksCall), writes };
  }

  private async review(report: Report, output: Output): Promise<ReviewAnswer> {
    const shown: Report = { ...report, decision: { ...report.decision, action: 'review' } };
    const answer = await untilAborted(this.settings.onReview?.(shown, output), this.signal);
    if (answer !== undefined && ANSWERS.includes(answer)) return answer;
    throw new ConfigError(`onReview must answer "allow", "repair" or "block", but it gave ${JSON.stringify(answer)}.`);
  }
}
