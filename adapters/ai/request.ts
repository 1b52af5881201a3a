import type { Ending } from '../../src/engine/guard/index.js';
import { VerificationError } from '../../src/model/errors.js';
import type { Evidence } from '../../src/model/evidence.js';
import { isRecord } from '../../src/model/json.js';
import type { Origin } from '../../src/model/options.js';
import { hasServers } from './hosted-tools.js';
import { withNoted } from './result-notes.js';
import type { Model, Params } from './spec.js';

export const wantsJson = (params: Params): boolean => params.responseFormat?.type === 'json';

/** The request points to earlier turns that only the provider holds. */
const hidesHistory = ({ providerOptions = {} }: Params) =>
  Object.values(providerOptions).some(
    (own) =>
      own?.previousResponseId ||
      own?.conversation ||
      own?.previousInteractionId ||
      (isRecord(own?.thread) && own.thread.previousMessageId),
  );

/** AI SDK 5's Anthropic client leaves MCP calls out of an answer. */
const hidesCalls = (model: Model, params: Params) => model.specificationVersion === 'v2' && hasServers(params);

export const evidenceOf = (model: Model, params: Params): Evidence =>
  withNoted({
    messages: params.prompt,
    tools: params.tools,
    schema: wantsJson(params) ? params.responseFormat?.schema : undefined,
    ...((hidesHistory(params) || hidesCalls(model, params)) && { incomplete: ['log'] }),
  });

/** A model call carries no ids of its own, so the caller gives them in `providerOptions.claimlint`. */
export function originOf({ providerOptions }: Params): Origin {
  const { runId, threadId, metadata } = providerOptions?.claimlint ?? {};
  return { runId, threadId, metadata } as Origin;
}

/** The error for a request that a notice cannot answer, because it demands a tool call or JSON. */
export function unanswerable(params: Params, { withheld, error, notice = '', report }: Ending<unknown>) {
  if (!withheld) return undefined;
  const demandsCall = params.toolChoice?.type === 'required' || params.toolChoice?.type === 'tool';
  const hasFallback = withheld === 'all' && !error;
  if (!demandsCall && (!wantsJson(params) || hasFallback)) return undefined;
  return error ?? new VerificationError(notice.trim(), report);
}
