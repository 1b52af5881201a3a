import type { BaseChatModel, BaseChatModelCallOptions } from '@langchain/core/language_models/chat_models';
import type { Runnable, RunnableConfig } from '@langchain/core/runnables';
import { holdsOutput } from '../../src/engine/guard/index.js';
import type { Settings } from '../../src/engine/settings.js';
import { describe } from '../../src/log/forms/describe.js';
import { ConfigError } from '../../src/model/errors.js';
import { isRecord } from '../../src/model/json.js';
import type { Options } from '../../src/model/options.js';
import { askingModel, assertCanAsk, settingsFor } from './ask.js';
import { guardModels } from './guard-model.js';
import { subAgentHandler, VerificationHandler } from './handler.js';
import { middlewareOf } from './middleware.js';
import { isBoundModel, isRunnable, replaceModels, unguarded } from './replace-models.js';
import { VerifiedChain } from './verified-chain.js';

export interface ChainOptions extends Options {
  /** Rewrites the output of a chain whose own model cannot be reached, such as one called inside a function. */
  readonly repairModel?: Runnable;
}

interface Agent {
  options: { readonly middleware?: readonly { readonly name: string }[] };
  readonly graph: object;
  /** Missing in langchain 1.0. */
  withConfig?(config: RunnableConfig): unknown;
}

const isAgent = (value: unknown): value is Agent =>
  isRecord(value) && isRecord(value.options) && 'graph' in value && typeof value.invoke === 'function';

function guardAgent(agent: Agent, settings: Settings, given: Options): unknown {
  const { options } = agent;
  const others = options.middleware ?? [];
  const taken = others.some(({ name }) => name === 'claimlint');
  const ours = middlewareOf(settings, taken ? `claimlint-${others.length}` : undefined);
  const guarded = { ...options, middleware: [...others, ours] };
  if (!agent.withConfig) return Reflect.construct(agent.constructor, [guarded]);
  // `withConfig` rebuilds an agent from its options, and is the only way to keep its private default config.
  agent.options = guarded;
  try {
    return agent.withConfig({
      callbacks: [subAgentHandler({ ...given, crossCheck: settings.crossCheck?.ask && given.crossCheck })],
    });
  } finally {
    agent.options = options;
  }
}

function watchGraph(graph: Runnable, settings: Settings, options: Options): Runnable {
  if (!holdsOutput(settings)) return graph.withConfig({ callbacks: [new VerificationHandler(options)] });
  throw new ConfigError(
    `Policy "${settings.policy.id}" cannot be enforced from outside a graph, whose nodes save and stream a reply as it is written. ` +
      'Wrap the model that the nodes call: withVerification(model, options).',
  );
}

function guardChain(chain: Runnable, settings: Settings, repairModel: Runnable | undefined): Runnable {
  const guarded = guardModels(chain, { settings });
  if (isBoundModel(chain)) return guarded;
  const opaque = guarded === chain;
  const { id, rules } = settings.policy;
  if (opaque && !repairModel && !settings.shadow && rules.some((rule) => rule.action === 'repair')) {
    throw new ConfigError(
      `Policy "${id}" repairs, but no chat model can be seen in this ${chain.getName()}, and running it again would repeat its side effects. ` +
        'Wrap the model that it calls with withVerification(model, options), or give a repairModel to rewrite its output.',
    );
  }
  const asking = askingModel(settings, repairModel);
  if (opaque) assertCanAsk(asking);
  return new VerifiedChain(guarded, {
    settings: asking,
    opaque,
    repairModel: repairModel && replaceModels(repairModel, unguarded),
  });
}

/** What a value that cannot be wrapped is, and the way out. */
function misfit(target: unknown): string {
  if (typeof target === 'function') return 'a function. Wrap the model that it calls';
  if (typeof target === 'string') return `${describe(target)}. For a model's name, pass await initChatModel(name)`;
  if (isRunnable(target)) return 'a tool. Wrap the agent or the model that calls it';
  if (!isRecord(target)) return describe(target);
  if ('then' in target) return 'a promise. Await it first';
  if ('addNode' in target) return 'a graph that is not compiled. Call compile() first';
  return `${describe(target)}. For an AI SDK model, import it from "claimlint/ai"`;
}

/** Verifies every reply and tool call of a chat model, a chain, an agent or a graph. The original is left as it was. */
export function withVerification<Target extends Agent | { readonly lg_is_pregel: boolean }>(
  target: Target,
  options?: Options,
): Target;
export function withVerification<CallOptions extends BaseChatModelCallOptions>(
  model: BaseChatModel<CallOptions>,
  options?: Options,
): BaseChatModel<CallOptions> & Required<Pick<BaseChatModel<CallOptions>, 'bindTools'>>;
export function withVerification<Input, Output, Config extends RunnableConfig>(
  chain: Runnable<Input, Output, Config>,
  options?: ChainOptions,
): Runnable<Input, Output, Config>;
export function withVerification(target: unknown, given: ChainOptions = {}): unknown {
  if (!isRecord(given)) throw new ConfigError(`The options must be an object, such as { policy: 'repair' }.`);
  const { repairModel, ...options } = given as ChainOptions;
  const settings = settingsFor(options);
  if (repairModel !== undefined && !(isRunnable(repairModel) && isBoundModel(repairModel))) {
    throw new ConfigError(`"repairModel" must be a LangChain chat model, but it is ${describe(repairModel)}.`);
  }
  if (isAgent(target)) return guardAgent(target, settings, options);
  if (!isRunnable(target) || target.lc_namespace?.includes('tools')) {
    throw new ConfigError(
      `withVerification needs a LangChain chat model, chain, agent or compiled graph, but it got ${misfit(target)}.`,
    );
  }
  return 'lg_is_pregel' in target ? watchGraph(target, settings, options) : guardChain(target, settings, repairModel);
}
