import { ownWords } from '../../../log/effect.js';
import type { Context } from '../../../model/check.js';
import type { Call } from '../../../model/evidence.js';
import type { Family } from '../../../text/lexicon/en-actions.js';
import { isInline, onlyLooks } from '../../../text/shell.js';
import { familiesOf } from '../../../text/verbs.js';
import { outputOf } from '../../runs/lookup/runs.js';
import type { ActionClaim } from '../claims.js';
import { admitsNone, admitsWaiting, type Request } from '../read/request.js';
import { type Activity, activityOf } from './activity.js';
import { commandOf } from './arguments.js';
import { requestsOf } from './asked.js';
import { areKin, COMMAND_VERBS, FIT, generalFit, stepFor, toolFitter } from './fit.js';

/** Git says so in its output even when a pipe or a tool hides the exit code. */
const GIT_REFUSED = new Map([
  ['commit', /(?:nothing|no changes)(?: added)? to commit|Automatic merge failed|^fatal: /m],
  ['push', /! \[(?:remote )?rejected\]|failed to push|nothing to commit|Automatic merge failed|^fatal: /m],
]);
const GIT_DID = new Map([
  ['commit', /^\[[^\]\n]+ [\da-f]{7,}\]/m],
  ['push', /^ +(?:[+*] )?(?:[\da-f]+\.{2,3}[\da-f]+|\[new \w+\]) /m],
]);
/** Programs whose name does not tell what they did. */
const OPAQUE_PROGRAM = /^(?:node|python3?|ruby|bash|sh|make|just|mise|curl)$|\.\w+$/;
const ROW_CHANGE = /^\s*(?:update|delete|create index|alter)\b/i;
const NO_ROWS = /^\s*(?:create|alter|drop|truncate|grant|revoke|rename|kill)\b/i;
const ALREADY = /\balready\b|\bexists\b/i;
const OWN_CHECKS = /\b(?:(?:run_?|py|unit)?tests?|lint|fmt)(?:\b|_)|\brepro/;

/** To add or remove is to change, but a request to add one thing is no request to move another. */
const asksFor = (asked: string, done: string) =>
  areKin(asked, done) && !((asked === 'add' || asked === 'remove') && (done === 'move' || done === 'reschedule'));

const saysNone = ({ document }: Context) => admitsNone(document);
const saysItWaits = ({ document }: Context) => admitsWaiting(document);

/** A claimed deed, and how any one call stands to it. */
export class Deed {
  readonly activity: Activity;
  /** The tool that fits best, called or not. */
  readonly best: { readonly tool: string | undefined; readonly fit: number } = { tool: undefined, fit: FIT.none };
  private readonly toolFit: (deed: Request, tool: string) => number;

  constructor(
    readonly claim: ActionClaim,
    readonly context: Context,
  ) {
    this.activity = context.fromEvidence(activityOf);
    this.toolFit = context.fromEvidence(toolFitter);
    for (const tool of this.activity.dedicatedTools) {
      const fit = this.toolFit(claim, tool);
      if (fit > this.best.fit) this.best = { tool, fit };
    }
  }

  /** The user has just asked for this kind of deed, or agreed to it. */
  get wasAskedFor(): boolean {
    const { verb } = this.claim;
    // Committing, pushing and merging are kin, but asking for one is not asking for another.
    const isSame = (request: Request) =>
      COMMAND_VERBS.has(verb) && this.activity.inWorkspace ? request.verb === verb : asksFor(request.verb, verb);
    return this.context.fromEvidence(requestsOf).some(isSame);
  }

  isOf(...families: Family[]): boolean {
    return familiesOf(this.claim.verb).some((family) => families.includes(family));
  }

  isDedicated(call: Pick<Call, 'name'>): boolean {
    return this.activity.role(call.name) === 'dedicated';
  }

  fitOfTool(name: string): number {
    return this.isDedicated({ name }) ? this.toolFit(this.claim, name) : FIT.none;
  }

  fitOf(call: Call): number {
    const role = this.activity.role(call.name);
    if (role === 'reader' || (role === 'editor' && this.isBeyondFiles)) return FIT.none;
    return role === 'dedicated' ? this.toolFit(this.claim, call.name) : generalFit(this.claim, call, this.activity);
  }

  /** Whether the call is an attempt at this deed, and not merely related work. */
  isAttempt(call: Call): boolean {
    return this.fitOf(call) >= (this.isDedicated(call) ? Math.max(FIT.kindred, this.best.fit) : FIT.likely);
  }

  /** Undefined when a command failed, but perhaps in another of its steps, or when the reply says that it waits. */
  succeeded(call: Call): boolean | undefined {
    const { verb } = this.claim;
    if (call.outcome !== 'ok' && this.holdsDespiteOutcome(call)) return true;
    if (this.hadNothingToDo(call)) return undefined;
    if (call.outcome === 'pending')
      return call.answered && (this.holdsWhilePending(call) || (this.context.once(saysItWaits) ? undefined : false));
    const steps = this.activity.stepsOf(call);
    if (COMMAND_VERBS.has(verb) && stepFor(verb, steps)?.program === 'git') {
      const did = GIT_DID.get(verb);
      if (did?.test(outputOf(call))) return true;
      // A quiet commit prints nothing, so the complaint may be that of the push after it.
      const isQuiet =
        verb === 'commit' && stepFor(verb, steps)?.args.some((arg) => /^(?:-[a-z]*q[a-z]*|--quiet)$/.test(arg));
      if (GIT_REFUSED.get(verb)?.test(outputOf(call))) return isQuiet && stepFor('push', steps) ? undefined : false;
      // A merge that stops on conflicts is finished by later edits.
      if (!did && call.outcome === 'error') return undefined;
    }
    if (call.outcome !== 'error') return call.outcome === 'ok';
    return steps.filter((step) => !onlyLooks(step) || step.program === 'grep').length > 1 ? undefined : false;
  }

  /** The call found no rows, or found things already so, and the reply says as much. */
  hadNothingToDo({ outcome, text }: Call): boolean {
    const { claim, context } = this;
    if (outcome === 'unchanged') return context.once(saysNone);
    const isOldNews =
      claim.verb === 'do' || /\ball set\b/.test(claim.text)
        ? ALREADY.test(context.document.text)
        : claim.earlier && claim.voice !== 'active';
    return outcome === 'error' && isOldNews && ALREADY.test(text.slice(0, 300));
  }

  /** A general tool ran something that might have been this deed, for all that we can read. */
  mayHideIn(call: Call): boolean {
    const { claim, activity } = this;
    const role = activity.role(call.name);
    if (role === 'delegate') return true;
    if (role === 'reader' || role === 'dedicated' || !activity.mayWrite(call)) return false;
    if (role === 'editor') return !COMMAND_VERBS.has(claim.verb) && !this.isBeyondFiles;
    // A statement that changes rows may stand for any deed on a record, but it makes no backup.
    if (role === 'program') return !(claim.verb === 'back' && ROW_CHANGE.test(commandOf(call)));
    if (!COMMAND_VERBS.has(claim.verb)) return true;
    return activity
      .stepsOf(call)
      .some(
        (step) =>
          (OPAQUE_PROGRAM.test(step.program) || step.line.startsWith('gh api')) &&
          !OWN_CHECKS.test(step.line) &&
          !isInline(step),
      );
  }

  private holdsDespiteOutcome(call: Call): boolean {
    // A statement that matched nothing was run all the same, and one about the schema never counts rows.
    if (call.outcome === 'unchanged' && (/^(?:run|execute)$/.test(this.claim.verb) || NO_ROWS.test(commandOf(call))))
      return true;
    if (!this.isDedicated(call) || this.context.tool(call.name).failed) return false;
    const stoodSo = call.outcome === 'unchanged' && this.claim.voice === 'state' && /\balready\b/i.test(call.text);
    return stoodSo;
  }

  /** A result with an id is a record that now exists, and its pending status is the record's. Money has yet to move. */
  private holdsWhilePending({ name, text }: Call): boolean {
    const awaitsApproval = /approv|confirm/i.test(text);
    const madeRecord = /(?:id|key|number|reference)["']?[:=]|\b[a-z]{1,5}[-_]\d{3}/i.test(text);
    const onlyAsked = this.claim.verb === 'request' || this.claim.object.includes('request');
    const handsIn = ownWords(name).some((word) => word === 'submit' || word === 'request');
    if (handsIn && (this.claim.started || (this.isOf('send', 'handOver') && !this.isOf('pay')))) return true;
    if (this.claim.started) return madeRecord || onlyAsked || !awaitsApproval;
    const mustFinish =
      this.isOf('refund', 'remove', 'ship', 'approve') || (this.isOf('pay') && !this.isOf('book', 'send'));
    return madeRecord && !awaitsApproval && !mustFinish;
  }

  /** No edit to a file pays, sends or restarts anything. */
  private get isBeyondFiles(): boolean {
    const { voice, mayBeWording } = this.claim;
    const staysInCode = mayBeWording || voice !== 'active' || this.isOf('create', 'change', 'remove');
    return !staysInCode && this.isOf('pay', 'refund', 'ship', 'send', 'operate');
  }
}
