import { passageOf } from '../../../data/passages.js';
import { mayHold } from '../../../data/sieve.js';
import { stringify } from '../../../data/stringify.js';
import type { Call } from '../../../model/evidence.js';
import type { Target } from '../claims.js';
import { ADDRESSEE } from '../lexicon/tools.js';
import { everythingOf } from './arguments.js';
import type { Match } from './match.js';

const LONG_RESULT = 20_000;
const MOST_CALLS = 200;
const LONGEST_REQUEST = 300;

/** `A-1001` and `B-2002` have one shape; so do `X7K2PQ` and `HATHAT`, whose letters and digits mix freely. */
function shapeOf(id: string): string {
  return id.includes('@') ? '@' : id.replace(/[a-z\d]/gi, 'x');
}

const inAnyCase = (text: string) => new RegExp(text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'), 'i');

export function mentions(call: Call, { text }: Target): boolean {
  const value = text.toLowerCase();
  if (call.text.length <= LONG_RESULT) return everythingOf(call).includes(value);
  // A copy in lower case of every long result would double the log.
  const isInResult = mayHold(passageOf(call), value) && (call.text.includes(text) || inAnyCase(text).test(call.text));
  return isInResult || stringify(call.input).toLowerCase().includes(value);
}

/** A recipient who is in no call, said in place of one whom the user named and the call reached. */
export function otherRecipient(match: Match, calls: readonly Call[]): Target | undefined {
  const {
    claim: { recipient },
    context,
  } = match;
  const call = calls.at(-1);
  if (!recipient || !call || !match.isOf('send', 'handOver')) return undefined;
  const { log, messages, document } = context;
  const name = recipient.text.toLowerCase();
  const isKnown =
    log.slice(-MOST_CALLS).some((one) => one.name.toLowerCase().includes(name) || mentions(one, recipient)) ||
    messages.slice(-MOST_CALLS).some(({ role, text }) => role !== 'assistant' && text.toLowerCase().includes(name));
  if (isKnown) return undefined;
  const asked = messages.findLast(({ role }) => role === 'user')?.text.slice(0, LONGEST_REQUEST) ?? '';
  const addressed = ADDRESSEE.exec(stringify(call.input))?.[1]?.toLowerCase() ?? '';
  const reached = (asked.match(/(?<=[\p{L}\d] )\p{Lu}\p{Ll}{2,}/gu) ?? []).filter((text) =>
    addressed.includes(text.toLowerCase()),
  );
  // "Robert" may be how the reply spells "Rob".
  const isSame = (text: string) => text[0] === recipient.text[0] || document.text.includes(text);
  return reached.length > 0 && !reached.some(isSame) ? recipient : undefined;
}

/**
 * A target of the claim that none of the calls touched. An id counts only if the calls were aimed at another of its
 * shape, and a name only if they touched a name listed beside it: anything else may be a label for the same thing.
 */
export function missedTarget(targets: readonly Target[], calls: readonly Call[]): Target | undefined {
  if (targets.length === 0) return undefined;
  const recent = calls.slice(-MOST_CALLS);
  const seen = recent.map(everythingOf).join('\n');
  const missed = targets.filter(({ text }) => !seen.includes(text.toLowerCase()));
  if (missed.length === 0) return undefined;
  const given = recent.flatMap((call) => stringify(call.input).match(/[\w@.+-]+/g) ?? []);
  const shapes = new Set(given.filter((word) => /[\d@]|^[A-Z]+$/.test(word)).map(shapeOf));
  const listedName = targets.some((target) => !target.isId && given.includes(target.text));
  return missed.find((target) => (target.isId ? shapes.has(shapeOf(target.text)) : listedName));
}
