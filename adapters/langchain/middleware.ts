import { AIMessage, type BaseMessage } from '@langchain/core/messages';
import { ensureConfig, type Runnable } from '@langchain/core/runnables';
import { failIfUncalled } from '../../src/engine/guard/index.js';
import type { Settings } from '../../src/engine/settings.js';
import type { Options } from '../../src/model/options.js';
import { askingModel, settingsFor } from './ask.js';
import { manifestOf } from './bound-options.js';
import { verifyMessage } from './finished-output.js';
import { guardModels } from './guard-model.js';
import { originOf, runIdIn } from './run-evidence.js';
import { evidenceOf, factsOf } from './run-facts.js';

interface ModelRequest {
  readonly model: unknown;
  readonly messages: readonly BaseMessage[];
  readonly systemMessage?: BaseMessage;
  readonly tools: readonly unknown[];
  readonly responseFormat?: unknown;
  readonly runtime: { readonly signal?: AbortSignal };
}

/** Structural, so that this entry point needs only `@langchain/core`. */
export interface VerificationMiddleware {
  readonly name: string;
  wrapModelCall<Request extends ModelRequest, Response>(
    request: Request,
    handler: (request: Request) => Response | Promise<Response>,
  ): Promise<Response>;
}

/** Only `wrapModelCall` is used: any `wrapToolCall` turns a throwing tool into a failed run, and node hooks use up steps. */
export function middlewareOf(settings: Settings, name = 'claimlint'): VerificationMiddleware {
  return {
    ...{ [Symbol.for('AgentMiddleware')]: true },
    name,
    async wrapModelCall(request, handler) {
      const tools = manifestOf(request.tools) ?? [];
      let verified = false;
      const model = guardModels(request.model as Runnable, {
        settings,
        // The agent binds the tool behind `responseFormat` later, and leaves it out of the request.
        isExtraction: (name) => request.responseFormat != null && !tools.some((tool) => tool.name === name),
        onVerified: () => {
          verified = true;
        },
      });
      const response = await handler({ ...request, model });
      const reply = AIMessage.isInstance(response) ? response : (response as { messages?: unknown[] }).messages?.[0];
      if (verified || !AIMessage.isInstance(reply)) return response;

      // A later middleware swapped the model or answered by itself. The tokens are out, but no tool has run yet.
      const messages = [...(request.systemMessage ? [request.systemMessage] : []), ...request.messages];
      const manifest = reply === response ? tools : undefined;
      const evidence = evidenceOf(messages, factsOf(messages, undefined), manifest);
      const config = ensureConfig();
      const checked = await verifyMessage(reply, {
        settings: askingModel(settings, request.model as Runnable),
        evidence,
        origin: originOf(config, runIdIn(config)),
        signal: request.runtime.signal,
      });
      const stands = reply !== response && checked.response_metadata.finish_reason !== 'content_filter';
      return stands ? response : (checked as typeof response);
    },
  };
}

/** Verifies every model call of a `createAgent` agent. List it last, so that it guards the model that is really called. */
export const verificationMiddleware = (options?: Options): VerificationMiddleware => middlewareOf(settingsFor(options));
failIfUncalled(verificationMiddleware, 'wrapModelCall');
