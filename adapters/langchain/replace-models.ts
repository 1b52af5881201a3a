import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { Runnable, type RunnableConfig, RunnableLambda } from '@langchain/core/runnables';
import { isRecord } from '../../src/model/json.js';
import type { Fields } from './bound-options.js';

/** Where sequences, maps, branches, bindings, retries and fallbacks keep their parts. */
const PARTS = ['first', 'middle', 'last', 'steps', 'mapper', 'bound', 'runnable', 'fallbacks', 'branches', 'default'];

/** `instanceof` fails between the ESM and CommonJS copies of LangChain. */
export const isRunnable = (value: unknown): value is Runnable => isRecord(value) && Runnable.isRunnable(value);

/** `initChatModel(...).withStructuredOutput(...)` poses as a chat model, and only becomes a chain when it is called. */
function isDeferredChain(model: object): model is { _getModelInstance(config: RunnableConfig): Promise<Runnable> } {
  const queued = (model as Fields)._queuedMethodOperations;
  return isRecord(queued) && 'withStructuredOutput' in queued;
}

const isChatModel = (value: object): value is BaseChatModel =>
  (value as Partial<BaseChatModel>)._modelType?.() === 'base_chat_model' && !isDeferredChain(value);

/** A chat model, bare or under bindings. */
export function isBoundModel(value: object): boolean {
  const { bound } = value as Fields;
  return isRunnable(bound) ? isBoundModel(bound) : isChatModel(value);
}

export const copyWith = <T extends object>(original: T, changes: Fields): T =>
  Object.assign(Object.create(Object.getPrototypeOf(original)), original, changes);

type Replace = (model: BaseChatModel) => Runnable;

function replaceIn(part: unknown, replace: Replace): unknown {
  if (isRunnable(part)) return replaceModels(part, replace);
  if (!Array.isArray(part) && !isRecord(part)) return part;
  const entries = Object.entries(part).map(([key, inner]) => [key, replaceIn(inner, replace)] as const);
  if (entries.every(([key, inner]) => inner === (part as Fields)[key])) return part;
  return Array.isArray(part) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
}

/**
 * A copy of the chain with each chat model replaced, or the chain itself when none can be seen. Bindings stay outside
 * the replacement, so their listeners, such as the one that saves history, never see a rejected draft.
 */
export function replaceModels(chain: Runnable, replace: Replace): Runnable {
  if (isChatModel(chain)) return replace(chain);
  if (isDeferredChain(chain)) {
    return RunnableLambda.from(async (_input, config) => replaceModels(await chain._getModelInstance(config), replace));
  }
  // Other classes may have private fields, which a copy would lack.
  if (chain.lc_namespace?.at(-1) !== 'runnables') return chain;
  const own = chain as unknown as Fields;
  const changed = PARTS.filter((key) => Object.hasOwn(own, key))
    .map((key) => [key, replaceIn(own[key], replace)] as const)
    .filter(([key, part]) => part !== own[key]);
  if (changed.length === 0) return chain;
  return copyWith(chain, Object.fromEntries(changed));
}

/** Where a guard keeps the model whose place it takes. */
export const MODEL = Symbol.for('claimlint.GuardModel');

export const unguarded = (model: BaseChatModel): BaseChatModel =>
  MODEL in model ? unguarded(model[MODEL] as BaseChatModel) : model;
