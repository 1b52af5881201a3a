import { guardSettings } from '../../src/engine/guard/index.js';
import { type Settings, withAsk } from '../../src/engine/settings.js';
import type { Ask } from '../../src/model/cross-check.js';
import { ConfigError } from '../../src/model/errors.js';
import { isRecord } from '../../src/model/json.js';
import type { Options } from '../../src/model/options.js';
import type { Model } from './spec.js';

export const UNWRAPPED = Symbol.for('claimlint.unwrapped');

/** The Responses API stores a request unless told not to, and a middleware below ours may name a conversation. */
const UNSTORED = { store: false, conversation: null, previousResponseId: null };

export function asModel(model: unknown, caller: string): Model {
  if (isRecord(model) && typeof model.doGenerate === 'function' && typeof model.doStream === 'function')
    return model as unknown as Model;
  const hint =
    typeof model === 'string'
      ? `For the id "${model}", pass gateway("${model}").`
      : 'For an agent, wrap the model that you give it.';
  throw new ConfigError(`${caller} needs an AI SDK language model, such as openai("gpt-5"). ${hint}`);
}

export const unwrapped = (model: Model): Model => (Reflect.get(model, UNWRAPPED) as Model | undefined) ?? model;

/** AI SDK 5 counts with a number, and later versions with an object. */
function totalOf(count: unknown): number | undefined {
  const total = isRecord(count) ? count.total : count;
  return typeof total === 'number' ? total : undefined;
}

/** Asks a model outside the conversation. If it were guarded, each of its answers would be checked in turn. */
export function askOf(given: Model): Ask {
  const model = unwrapped(given);
  const providerOptions = model.provider?.endsWith('.responses') ? { openai: UNSTORED, azure: UNSTORED } : undefined;
  return async ({ system, user }, abortSignal) => {
    const prompt = [
      { role: 'system', content: system },
      { role: 'user', content: [{ type: 'text', text: user }] },
    ];
    const { content, usage } = await model.doGenerate({ prompt, abortSignal, providerOptions });
    const { inputTokens, outputTokens } = isRecord(usage) ? usage : {};
    return {
      text: content.map((part) => (part.type === 'text' ? part.text : '')).join(''),
      usage: { inputTokens: totalOf(inputTokens), outputTokens: totalOf(outputTokens) },
    };
  };
}

/** The settings, with the cross-check's model ready to ask if the options name one. */
export function settingsFor(options: Options | undefined): Settings {
  const settings = guardSettings(options, true);
  const named = settings.crossCheck?.model;
  return named === undefined ? settings : withAsk(settings, () => askOf(asModel(named, 'crossCheck.model')));
}
