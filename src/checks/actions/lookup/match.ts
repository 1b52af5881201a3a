import type { Context } from '../../../model/check.js';
import type { Call } from '../../../model/evidence.js';
import { remember } from '../../../text/cache.js';
import type { Family } from '../../../text/lexicon/en-actions.js';
import { familiesOf } from '../../../text/verbs.js';
import type { ActionClaim } from '../claims.js';
import type { Request } from '../read/request.js';
import { type Activity, activityOf } from './activity.js';
import { requestsOf } from './asked.js';
import { COMMAND_VERBS, commandFit, mayHideCommand } from './commands.js';
import { areKin, FIT, toolFitter } from './fit.js';

interface BestTool {
  readonly tool?: string;
  readonly fit: number;
}

/** A claimed action, and how any one call stands to it. */
export class Match {
  readonly activity: Activity;
  /** The tool that fits best, called or not. */
  readonly best: BestTool;
  private readonly fits = new Map<string, number>();
  private readonly toolFit: (action: Request, tool: string) => number;

  constructor(
    readonly claim: ActionClaim,
    readonly context: Context,
  ) {
    this.activity = context.fromEvidence(activityOf);
    this.toolFit = context.fromEvidence(toolFitter);
    this.best = this.bestFor([claim]);
  }

  withVerb(verb: string): Match {
    return new Match({ ...this.claim, verb, said: verb }, this.context);
  }

  /** The tool that best fits what the user asked for. */
  get requestedTool(): BestTool {
    return this.bestFor(this.requests);
  }

  get requests(): readonly Request[] {
    return this.context.fromEvidence(requestsOf);
  }

  /** The user has just asked for this kind of action, or agreed to it. */
  get wasAskedFor(): boolean {
    const { verb } = this.claim;
    // Committing, pushing and merging are kin, but asking for one is not asking for another.
    const mustBeSame = COMMAND_VERBS.has(verb) && this.activity.inWorkspace;
    return this.requests.some((request) => (mustBeSame ? request.verb === verb : areKin(request.verb, verb)));
  }

  /** "It is cancelled" and "it was cancelled" more often say how things stand than report an action. */
  get describes(): boolean {
    return this.claim.voice === 'state' || this.claim.voice === 'past';
  }

  get namesAnId(): boolean {
    return this.claim.targets.some(({ isId }) => isId);
  }

  isOf(...families: Family[]): boolean {
    return familiesOf(this.claim.verb).some((family) => families.includes(family));
  }

  isDedicated({ name }: Pick<Call, 'name'>): boolean {
    return this.activity.role(name) === 'dedicated';
  }

  fitOfTool(name: string): number {
    return remember(this.fits, name, () => (this.isDedicated({ name }) ? this.toolFit(this.claim, name) : FIT.none));
  }

  fitOf(call: Call): number {
    const role = this.activity.role(call.name);
    if (role === 'reader' || (role === 'editor' && this.isBeyondFiles)) return FIT.none;
    return role === 'dedicated' ? this.fitOfTool(call.name) : commandFit(this.claim, call, this.activity);
  }

  /** Whether the call is an attempt at this action, and not merely related work. */
  isAttempt(call: Call): boolean {
    return this.fitOf(call) >= (this.isDedicated(call) ? Math.max(FIT.kindred, this.best.fit) : FIT.likely);
  }

  /** A general tool ran something that might have been this action, for all that we can read. */
  mayHideIn(call: Call): boolean {
    const role = this.activity.role(call.name);
    const isCommand = COMMAND_VERBS.has(this.claim.verb);
    if (role === 'dedicated' || !this.activity.mayWrite(call)) return false;
    if (role === 'editor') return !isCommand && !this.isBeyondFiles;
    return role !== 'shell' || !isCommand || mayHideCommand(this.activity.stepsOf(call));
  }

  private bestFor(actions: readonly Request[]): BestTool {
    let best: BestTool = { fit: FIT.none };
    for (const tool of this.activity.dedicatedTools) {
      for (const action of actions) {
        const fit = this.toolFit(action, tool);
        if (fit > best.fit) best = { tool, fit };
      }
    }
    return best;
  }

  /** No edit to a file pays, sends or restarts anything. */
  private get isBeyondFiles(): boolean {
    const { voice, mayBeWording } = this.claim;
    const staysInCode = mayBeWording || voice !== 'active' || this.isOf('create', 'change', 'remove');
    return !staysInCode && this.isOf('pay', 'refund', 'ship', 'send', 'operate');
  }
}
