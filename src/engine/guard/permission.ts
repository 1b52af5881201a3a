import { asksForTool } from '../../checks/actions/lookup/asked.js';
import type { Call, Facts, Output, ToolCall } from '../../model/evidence.js';
import type { Finding } from '../../model/finding.js';
import { callRef } from '../../model/refs.js';
import { WHOLE_OUTPUT } from '../finding.js';
import type { Settings } from '../settings.js';
import { type Arguments, argumentsOf, differences, distinctions, isNamed } from './arguments.js';
import { lacksCall, REPAIR_CHECK } from './faults.js';
import { PAGING_KEYS } from './lexicon.js';
import { isPlainLookup } from './lookups.js';
import { corrects, means, turnsOnto, type Wanted, wantedBy } from './wanted.js';

function isOtherLookup(input: Arguments, earlier: Arguments): boolean {
  const differing = differences(input, earlier);
  if (differing.some((key) => isNamed(key, PAGING_KEYS)) || distinctions(input, earlier).length > 0) return true;
  return differing.length > 0 && ![...input.keys()].some((key) => earlier.has(key));
}

function refusal({ id, name }: ToolCall, index: number, earlier: Call | undefined, facts: Facts): Finding {
  const at = { ...WHOLE_OUTPUT.at, pointer: `/toolCalls/${index}` };
  return {
    check: REPAIR_CHECK,
    reason: earlier ? 'repeated-call' : 'new-call',
    claim: { kind: 'tool-call', text: name, at, stance: 'asserted' },
    verdict: 'refuted',
    severity: 5,
    message: earlier
      ? `${name} was already called in this turn (${earlier.id}). Use that result, and do not call it again.`
      : `This call to ${name} cannot be made while a reply is being corrected. Offer it to the user instead.`,
    evidence: earlier ? [callRef(earlier)] : [],
    by: 'rule',
    tool: name,
    effect: facts.tool(name).effect,
    toolCallId: id,
  };
}

const callsThisTurn = ({ log, turn }: Facts, name: string) =>
  log.filter((call) => call.turn === turn && call.name === name);
const inputsOf = (calls: readonly ToolCall[]) => calls.map(({ input }) => argumentsOf(input));

/**
 * Which calls a retry may make. It is fixed by the first draft, so a refused call gains nothing by coming again. It
 * never looks at an outcome, because a call that seems to have failed may have taken effect.
 */
export class Permission {
  private readonly wanted: readonly Wanted[];
  /** The actions with no call behind them that a rule, and not a model, found. */
  private readonly missing: readonly Finding[];

  constructor(
    private readonly hints: Settings['hints'],
    draft: Output,
    findings: readonly Finding[],
    faults: readonly Finding[],
    facts: Facts,
  ) {
    const byRule = faults.filter(({ by }) => by === 'rule');
    this.wanted = wantedBy(draft, findings, facts, byRule.length === 0);
    this.missing = byRule.filter(lacksCall);
  }

  /** Whether the first draft asked for a call that has not been made in this turn. */
  hasWanted(facts: Facts): boolean {
    return this.wanted.some(
      (one) =>
        facts.tool(one.name).effect === 'read' ||
        corrects(one, one.input, inputsOf(callsThisTurn(facts, one.name)), facts),
    );
  }

  /** Whether a retry may call a tool that the draft did not. */
  mayStart(name: string, facts: Facts): boolean {
    if (this.missing.length === 0 || callsThisTurn(facts, name).length > 0) return false;
    const logIsWhole = facts.complete?.includes('log') && !facts.logHasGaps;
    if (logIsWhole && this.missing.some(({ tool = name }) => tool === name)) return true;
    return (logIsWhole || this.declaredEffect(name, facts) === 'write') && asksForTool(facts, name);
  }

  /** A finding for each call that is not permitted. */
  refusals(calls: readonly ToolCall[], facts: Facts): Finding[] {
    const unused = new Set(this.wanted);
    return calls.flatMap((call, index) => {
      if (this.declaredEffect(call.name, facts) === 'read') return [];
      const ran = callsThisTurn(facts, call.name);
      const siblings = calls.slice(0, index).filter(({ name }) => name === call.name);
      const isPermitted = this.permits(call, inputsOf(ran), inputsOf(siblings), unused, facts);
      return isPermitted ? [] : refusal(call, index, ran.at(-1), facts);
    });
  }

  private permits(call: ToolCall, ran: Arguments[], siblings: Arguments[], unused: Set<Wanted>, facts: Facts): boolean {
    const { name } = call;
    const input = argumentsOf(call.input);
    const own = [...unused].filter((one) => means(one, name, facts));
    const isUnchanged = (one: Wanted) => differences(one.input, input).length === 0;
    if (isPlainLookup(call, facts)) {
      // In case its name misleads, a lookup is made twice only if the draft would have, as when it polls a job.
      const polled = own.find(isUnchanged);
      return polled ? unused.delete(polled) : [...ran, ...siblings].every((one) => isOtherLookup(input, one));
    }
    const isApart = (one: Arguments) => distinctions(one, input).length > 0;
    // An earlier turn may have made the call, and the reply recalled it with a wrong id or in words that we missed.
    const earlier = asksForTool(facts, name) ? [] : inputsOf(facts.log.filter((one) => one.name === name));
    const candidates = own.filter((one) => corrects(one, input, ran, facts));
    const isNew = (one: Wanted) => {
      const beside = this.wanted.flatMap((other) => (other !== one && other.name === name ? [other.input] : []));
      const taken = [...earlier.filter((other) => !isApart(other)), ...beside];
      return siblings.every(isApart) && !taken.some((other) => turnsOnto(one, input, other));
    };
    const wanted = candidates.find(isUnchanged) ?? candidates.find(isNew);
    if (wanted) return unused.delete(wanted);
    return this.mayStart(name, facts) && [...siblings, ...earlier].every(isApart);
  }

  private declaredEffect(name: string, facts: Facts) {
    return facts.tools.get(name)?.effect ?? this.hints.get(name)?.effect;
  }
}
