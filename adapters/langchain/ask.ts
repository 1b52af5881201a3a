import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { type AIMessage, HumanMessage, SystemMessage } from '@langchain/core/messages';
import type { Runnable, RunnableConfig } from '@langchain/core/runnables';
import { guardSettings } from '../../src/engine/guard/index.js';
import { type Settings, withAsk } from '../../src/engine/settings.js';
import type { Ask } from '../../src/model/cross-check.js';
import { ConfigError } from '../../src/model/errors.js';
import { isRecord } from '../../src/model/json.js';
import type { Options } from '../../src/model/options.js';
import type { Fields } from './bound-options.js';
import { copyWith, isBoundModel, isRunnable, unguarded } from './replace-models.js';

/** Request fields that give a model tools, a shape for its answer or a stored history. */
const OF_THE_CONVERSATION =
  /^(?:tools|tool_choice|parallel_tool_calls|mcp_servers|container|web_search_options|response_format|conversation|previous_response_id|store)$/;

const outside = (fields: unknown) =>
  Object.fromEntries(Object.entries(fields ?? {}).filter(([key]) => !OF_THE_CONVERSATION.test(key)));

/** Where clients keep what was bound to them, and what each place holds for a call outside the conversation. */
const CLEARED: Readonly<Record<string, (value: unknown) => unknown>> = {
  callbacks: () => undefined,
  defaultOptions: () => ({}),
  modelKwargs: outside,
  invocationKwargs: outside,
  // ChatOpenAI hands each request to one of these two, and with the third it asks the provider to store nothing.
  responses: bare,
  completions: bare,
  zdrEnabled: () => true,
  // `initChatModel` keeps its bindings, and the models that it built with them.
  _queuedMethodOperations: () => ({}),
  _modelInstanceCache: () => new Map(),
  _defaultConfig: (config) => ({ ...(config as Fields), modelKwargs: outside((config as Fields).modelKwargs) }),
};

function bare(model: unknown): unknown {
  if (!isRunnable(model)) return model;
  const own = model as unknown as Fields;
  if (isRunnable(own.bound)) return bare(own.bound);
  const inner = unguarded(model as BaseChatModel);
  if (inner !== model) return bare(inner);
  const changes = Object.entries(CLEARED).flatMap(([key, clear]) =>
    own[key] === undefined ? [] : [[key, clear(own[key])]],
  );
  // A copy lacks private fields, so a model with nothing to clear is used as it is.
  return changes.length > 0 ? copyWith(model, Object.fromEntries(changes)) : model;
}

export function askOf(model: Runnable, configurable?: RunnableConfig['configurable']): Ask {
  return async ({ system, user }, signal) => {
    // Without an explicit empty list the call would inherit the handlers of the run that it checks.
    const config = { callbacks: [], signal, ...(configurable && { configurable }) };
    const answer: AIMessage = await model.invoke([new SystemMessage(system), new HumanMessage(user)], config);
    const usage = answer.usage_metadata;
    return {
      text: answer.text,
      usage: usage && { inputTokens: usage.input_tokens, outputTokens: usage.output_tokens },
    };
  };
}

/** The settings, with this model to cross-check unless they have one. It is asked with no guard, tools or listeners. */
export const askingModel = (settings: Settings, model: Runnable | undefined, config?: RunnableConfig): Settings =>
  model ? withAsk(settings, () => askOf(bare(model) as Runnable, config?.configurable)) : settings;

/** The settings, with the cross-check's model ready to ask if the options name one. */
export function settingsFor(options: Options | undefined): Settings {
  const settings = guardSettings(options, true);
  const named = settings.crossCheck?.model;
  if (named === undefined) return settings;
  if (isRecord(named) && isRunnable(named) && isBoundModel(named)) return askingModel(settings, named);
  throw new ConfigError('crossCheck.model must be a LangChain chat model, such as new ChatOpenAI({ model }).');
}

/** For the entry points that never hold the model. */
export function assertCanAsk({ crossCheck }: Settings): void {
  if (crossCheck && !crossCheck.ask)
    throw new ConfigError('crossCheck cannot reach the model from here. Name one: crossCheck: { model }.');
}
