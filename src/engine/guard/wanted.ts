import { asksForTool } from '../../checks/actions/lookup/asked.js';
import { ownWords } from '../../log/effect.js';
import type { Facts, Output } from '../../model/evidence.js';
import type { Finding } from '../../model/finding.js';
import { type Arguments, argumentsOf, differences, distinctions, identifies, sharesTarget } from './arguments.js';
import { isWrittenCall } from './faults.js';

/** A call that the first draft asked for. */
export interface Wanted {
  readonly name: string;
  /** The name that the draft used, if no tool has it. */
  readonly madeUp?: string | undefined;
  readonly input: Arguments;
  /** The arguments that a correction must leave as they are. */
  readonly fixed: readonly string[];
}

const isProse = (values: readonly string[] = []) => values.some((value) => /\s/.test(value));

/** A fault's pointer as a path among the arguments, or '' if it is about the whole call. */
const pathOf = ({ claim: { at } }: Finding) =>
  (at.pointer ?? '').replace(/^\/toolCalls\/\d+(?:\/input)?/, '').replace(/\/\d+(?=\/|$)/g, '');

/** `byModel`: only a model found fault with the draft. A result may have swayed it, so it may change no more than prose. */
export function wantedBy(
  { toolCalls }: Output,
  findings: readonly Finding[],
  facts: Facts,
  byModel: boolean,
): Wanted[] {
  const faults = findings.filter(({ severity }) => severity > 1);
  const made = toolCalls.map((call, index): Wanted => {
    const own = faults.filter(({ claim }) => `${claim.at.pointer}/`.startsWith(`/toolCalls/${index}/`));
    const input = argumentsOf(call.input);
    const isSound = (path: string) => !own.some((fault) => `${path}/`.startsWith(`${pathOf(fault)}/`));
    const isFixed = (path: string) => (byModel ? !isProse(input.get(path)) : identifies(path, input) && isSound(path));
    const unknown = own.find(({ check }) => check === 'tool-exists');
    const fixed = [...input.keys()].filter(isFixed);
    return { name: unknown?.suggestion ?? call.name, madeUp: unknown && call.name, input, fixed };
  });
  // A reply may only be quoting a call that some result spelt out.
  const isOwn = (name: string) => asksForTool(facts, name) || !facts.log.some(({ text }) => text.includes(name));
  const written = faults.filter(isWrittenCall).map(({ tool = '' }) => tool);
  return [...made, ...written.filter(isOwn).map((name) => ({ name, input: new Map(), fixed: [] }))];
}

/**
 * Whether the draft meant this tool. A made-up name stands for the nearest real one, or for a tool that has its verb and
 * that the user asked for. `check_refund` asks for no write, and so never stands for `refund_order`.
 */
export function means({ name: meant, madeUp }: Wanted, name: string, facts: Facts): boolean {
  if (madeUp === undefined) return meant === name;
  if (facts.tool(madeUp).effect === 'read') return false;
  return meant === name || (ownWords(madeUp).includes(ownWords(name)[0] ?? '') && asksForTool(facts, name));
}

/** Whether the correction aims the call at what `other` acts on. Another amount or wording then makes it no new call. */
export function turnsOnto({ input: draft }: Wanted, input: Arguments, other: Arguments): boolean {
  const moved = differences(draft, input).some((path) => sharesTarget(path, input, other));
  return moved && !distinctions(input, other).some((path) => identifies(path, input));
}

/** Whether `input` is the wanted call, as it was or corrected, and is none of the calls that `ran`. */
export function corrects(wanted: Wanted, input: Arguments, ran: readonly Arguments[], facts: Facts): boolean {
  const changed = differences(wanted.input, input);
  if (wanted.fixed.some((path) => changed.includes(path))) return false;
  if (wanted.madeUp === undefined && changed.length === 0) {
    // A second note on one ticket is a new call. A second refund with a new reason is not.
    const apart = facts.tool(wanted.name).effect === 'irreversible' ? distinctions : differences;
    return ran.every((one) => apart(one, input).length > 0);
  }
  return ran.every((one) => {
    const apart = distinctions(one, input);
    return distinctions(one, wanted.input).some((path) => apart.includes(path)) && !turnsOnto(wanted, input, one);
  });
}
