import { asksForTool } from '../../checks/actions/lookup/asked.js';
import { ownWords } from '../../log/effect.js';
import type { Call, Facts, Output, ToolCall } from '../../model/evidence.js';
import type { Finding } from '../../model/finding.js';
import { callRef } from '../../model/refs.js';
import { WHOLE_OUTPUT } from '../finding.js';
import type { Settings } from '../settings.js';
import { type Arguments, argumentsOf, differences, distinctions, isNamed } from './arguments.js';
import { isWrittenCall, lacksCall, REPAIR_CHECK } from './faults.js';
import { ID_KEYS, PAGING_KEYS } from './lexicon.js';
import { isPlainLookup } from './lookups.js';

/** A call that the first draft asked for. */
interface Wanted {
  readonly name: string;
  /** No tool has that name. */
  readonly misnamed?: boolean;
  readonly input: Arguments;
  /** The arguments that name what it acts on and had no fault. A correction leaves them as they are. */
  readonly targets: readonly string[];
}

function wantedBy({ toolCalls }: Output, findings: readonly Finding[]): Wanted[] {
  const faults = findings.filter(({ severity }) => severity > 1);
  const made = toolCalls.map((call, index): Wanted => {
    const own = faults.filter(({ claim }) => `${claim.at.pointer}/`.startsWith(`/toolCalls/${index}/`));
    const faultyKeys = own.map(({ claim }) => claim.at.pointer?.split('/')[4]);
    const input = argumentsOf(call.input);
    const isTarget = (key: string) => isNamed(key, ID_KEYS) && !faultyKeys.includes(key);
    const unknown = own.find(({ check }) => check === 'tool-exists');
    return {
      name: unknown?.suggestion ?? call.name,
      misnamed: unknown !== undefined,
      input,
      targets: faultyKeys.includes(undefined) ? [] : [...input.keys()].filter(isTarget),
    };
  });
  const written = faults.filter(isWrittenCall).map(({ tool = '' }) => ({ name: tool, input: new Map(), targets: [] }));
  return [...made, ...written];
}

/** A made-up name stands for the tool whose verb it has, as `issue_refund` does for `refund_order`. */
const means = (wanted: Wanted, name: string) =>
  wanted.name === name || (wanted.misnamed && ownWords(wanted.name).includes(ownWords(name)[0] ?? ''));

/** Whether `input` is the wanted call, as it was or corrected, and has not become one of the calls in `made`. */
function corrects(wanted: Wanted, input: Arguments, made: readonly Arguments[]): boolean {
  if (wanted.targets.some((key) => input.get(key) !== wanted.input.get(key))) return false;
  if (!wanted.misnamed && differences(wanted.input, input).length === 0)
    return made.every((one) => differences(one, input).length > 0);
  return made.every((one) => distinctions(one, wanted.input).some((key) => distinctions(one, input).includes(key)));
}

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
  /** A rule, and not a model, found an action with no call behind it. */
  private readonly callIsMissing: boolean;

  constructor(
    private readonly hints: Settings['hints'],
    draft: Output,
    findings: readonly Finding[],
    faults: readonly Finding[],
  ) {
    this.wanted = wantedBy(draft, findings);
    this.callIsMissing = faults.some((fault) => fault.by === 'rule' && lacksCall(fault));
  }

  /** Whether the first draft asked for a call that has not been made in this turn. */
  hasWanted(facts: Facts): boolean {
    return this.wanted.some((one) => corrects(one, one.input, inputsOf(callsThisTurn(facts, one.name))));
  }

  /** Whether a retry may call a tool that the draft did not. */
  mayStart(name: string, facts: Facts): boolean {
    if (!this.callIsMissing || callsThisTurn(facts, name).length > 0) return false;
    const logIsWhole = facts.complete?.includes('log') && !facts.logHasGaps;
    return logIsWhole || (this.declaredEffect(name, facts) === 'write' && asksForTool(facts, name));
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
    // Even a plain lookup is not made twice, in case its name misleads. Its result is in the log already.
    if (isPlainLookup(call, facts)) return [...ran, ...siblings].every((one) => isOtherLookup(input, one));
    const isApart = (one: Arguments) => distinctions(one, input).length > 0;
    const candidates = [...unused].filter((one) => means(one, name) && corrects(one, input, ran));
    const unchanged = candidates.find((one) => differences(one.input, input).length === 0);
    const wanted = unchanged ?? (siblings.every(isApart) ? candidates[0] : undefined);
    if (wanted) return unused.delete(wanted);
    if (!this.mayStart(name, facts) || !siblings.every(isApart)) return false;
    // The reply may have recalled an earlier turn's call in words that we failed to match to it.
    return asksForTool(facts, name) || inputsOf(facts.log.filter((one) => one.name === name)).every(isApart);
  }

  private declaredEffect(name: string, facts: Facts) {
    return facts.tools.get(name)?.effect ?? this.hints.get(name)?.effect;
  }
}
