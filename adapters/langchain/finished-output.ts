import { AIMessage, type BaseMessage } from '@langchain/core/messages';
import type { Runnable } from '@langchain/core/runnables';
import { guardWhole, type Retry } from '../../src/engine/guard/index.js';
import type { Settings } from '../../src/engine/settings.js';
import { VerificationError } from '../../src/model/errors.js';
import type { Evidence } from '../../src/model/evidence.js';
import { isRecord, type Json } from '../../src/model/json.js';
import type { Origin } from '../../src/model/options.js';
import { deliverWhole } from './delivery.js';
import { withRepair } from './exchange.js';
import { type Item, type Part, piecesOfMessage } from './pieces.js';

/** Where LangChain's own chains put their answer. */
const ANSWER_KEYS = ['answer', 'output', 'text', 'result', 'response'];

export interface Afterwards {
  readonly settings: Settings;
  readonly evidence: Evidence & { readonly messages: readonly BaseMessage[] };
  readonly origin?: Origin;
  readonly repairModel?: Runnable | undefined;
  readonly signal?: AbortSignal | undefined;
}

function guardFinished(
  first: Item[],
  read: (rewritten: AIMessage) => Item[],
  { settings, evidence, origin, repairModel, signal }: Afterwards,
) {
  const ask = async (retry?: Retry<Part>) =>
    retry && repairModel
      ? read(await repairModel.invoke(withRepair(evidence.messages, retry, []), { callbacks: [], signal }))
      : first;
  return guardWhole<Part>(settings, { evidence, origin, signal, repairable: repairModel !== undefined, ask });
}

async function verifyValue(value: Json, afterwards: Afterwards): Promise<Json> {
  let latest = value;
  const answer = (): Item[] => [{ kind: 'finish', part: {}, value: latest }];
  const read = (rewritten: AIMessage) => {
    try {
      latest = JSON.parse(rewritten.text.trim().replace(/^```\w*|```$/g, ''));
    } catch {
      // The value stays as it was, so its faults repeat and the retries end.
    }
    return answer();
  };
  const { withheld, error, notice = '', report } = await guardFinished(answer(), read, afterwards);
  if (withheld) throw error ?? new VerificationError(notice, report);
  return latest;
}

export const verifyMessage = async (message: AIMessage, afterwards: Afterwards) =>
  deliverWhole(await guardFinished(piecesOfMessage(message), piecesOfMessage, afterwards));

/** Verifies what a model that could not be guarded has produced, and returns what may go out, in the same shape. */
export async function verifyFinished(output: unknown, afterwards: Afterwards): Promise<unknown> {
  if (typeof output === 'string') return (await verifyMessage(new AIMessage(output), afterwards)).text;
  if (AIMessage.isInstance(output)) return verifyMessage(output, afterwards);
  if (Array.isArray(output) && AIMessage.isInstance(output.at(-1))) {
    const before = output.slice(0, -1);
    const evidence = before.length > 0 ? { ...afterwards.evidence, messages: before } : afterwards.evidence;
    return [...before, await verifyMessage(output.at(-1), { ...afterwards, evidence })];
  }
  if (!isRecord(output)) return verifyValue((output ?? null) as Json, afterwards).then((value) => value ?? output);
  const isAnswer = (key: string) => typeof output[key] === 'string' || AIMessage.isInstance(output[key]);
  const key = Array.isArray(output.messages) ? 'messages' : ANSWER_KEYS.find(isAnswer);
  if (key === undefined) return verifyValue(output as Json, afterwards);
  return { ...output, [key]: await verifyFinished(output[key], afterwards) };
}
