import { failIfUncalled } from '../../src/engine/guard/index.js';
import { type Settings, withAsk } from '../../src/engine/settings.js';
import type { Options } from '../../src/model/options.js';
import { askOf, asModel, settingsFor, UNWRAPPED, unwrapped } from './ask.js';
import { guardedGenerate } from './generate.js';
import type { Generated, LanguageModel, Model, Params, Streamed } from './spec.js';
import { guardedStream } from './stream.js';

export interface VerificationMiddleware {
  /** AI SDK 6 demands this value; 7 takes any and 5 ignores it. */
  readonly specificationVersion: 'v3';
  wrapGenerate<Result>(call: { doGenerate(): PromiseLike<Result>; params: object; model: object }): Promise<Result>;
  wrapStream<Result>(call: { doStream(): PromiseLike<Result>; params: object; model: object }): Promise<Result>;
}

const asking = (settings: Settings, model: object) => withAsk(settings, () => askOf(model as Model));

/** Mastra's models answer `doGenerate` with a stream, and Mastra reads only that. */
function guardedAnswer(settings: Settings, model: Model, params: Params, first: Generated) {
  if (!('stream' in first)) return guardedGenerate(settings, model, params, first);
  const { provider, specificationVersion } = model;
  const ask = (retry: Params) => model.doGenerate(retry) as PromiseLike<Generated & Streamed>;
  const streamed = { stream: first.stream, request: first.request } as Streamed;
  const answering = { provider, specificationVersion, doGenerate: ask, doStream: ask };
  return guardedStream({ ...settings, hold: 'message' }, answering, params, streamed);
}

/** For `wrapLanguageModel`. Put it first in the list, so that it sees the output in its final form. */
export function verificationMiddleware(options?: Options): VerificationMiddleware {
  const settings = settingsFor(options);
  return {
    specificationVersion: 'v3',
    wrapGenerate: async ({ doGenerate, params, model }) =>
      (await guardedAnswer(
        asking(settings, model),
        model as Model,
        params as Params,
        (await doGenerate()) as Generated,
      )) as never,
    wrapStream: async ({ doStream, params, model }) =>
      guardedStream(asking(settings, model), model as Model, params as Params, (await doStream()) as Streamed) as never,
  };
}
failIfUncalled(verificationMiddleware, 'transformParams');

/** The same model, with every reply and tool call checked before it is released. */
export function withVerification<M extends LanguageModel>(model: M, options?: Options): M {
  const inner = asModel(model, 'withVerification');
  const settings = asking(settingsFor(options), inner);
  const own: Record<PropertyKey, unknown> = {
    [UNWRAPPED]: unwrapped(inner),
    // A workflow step serialises a model through its class, and would bring it back without the guard.
    constructor: Object,
    doGenerate: async (params: Params) => guardedAnswer(settings, inner, params, await inner.doGenerate(params)),
    doStream: async (params: Params) => guardedStream(settings, inner, params, await inner.doStream(params)),
  };
  return new Proxy(Object.create(model) as M, {
    get(_, key) {
      if (Object.hasOwn(own, key)) return own[key];
      // Getters and methods run on the model itself, because they may use its private members.
      const value: unknown = Reflect.get(model, key);
      return typeof value === 'function' ? value.bind(model) : value;
    },
    set: (_, key, value) => Reflect.set(own, key, value),
  });
}
