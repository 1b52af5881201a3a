import * as z from 'zod/mini';
import { closedObject, parseOrThrow } from '../engine/parse.js';
import type { Ask } from '../model/cross-check.js';
import { ConfigError, messageOf } from '../model/errors.js';
import { isRecord } from '../model/json.js';
import type { Options } from '../model/options.js';

export interface EndpointFlags {
  /** The base URL, or false to switch a config's cross-check off. */
  readonly crossCheck?: string | false;
  readonly crossCheckModel?: string;
  readonly crossCheckWhen?: string;
}

const KEY = 'CLAIMLINT_API_KEY';

const endpointSchema = z.lazy(() =>
  closedObject({
    baseUrl: z.url({ protocol: /^https?$/, error: 'give --cross-check the base URL of an OpenAI-compatible API' }),
    model: z.string("give the model's name, with --cross-check-model").check(z.minLength(1)),
    when: z.optional(z.enum(['risky', 'always'])),
  }),
);

const completionSchema = z.lazy(() =>
  z.object({
    choices: z.array(z.object({ message: z.object({ content: z.nullish(z.string()) }) })),
    usage: z.catch(z.optional(z.object({ prompt_tokens: z.number(), completion_tokens: z.number() })), undefined),
  }),
);

function askEndpoint(baseUrl: string, model: string, key: string | undefined): Ask {
  const url = new URL(baseUrl);
  url.pathname = `${url.pathname.replace(/\/(?:chat\/completions)?$/, '')}/chat/completions`;
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
  return async ({ system, user }, signal) => {
    const messages = [
      { role: 'system', content: system },
      { role: 'user', content: user },
    ];
    // A redirect would send the conversation to a server that nobody named.
    const request = { method: 'POST', headers, body: JSON.stringify({ model, messages }), redirect: 'error' } as const;
    const response = await fetch(url, { ...request, signal }).catch((error: Error) => {
      throw new Error(`${url.origin} could not be reached${error.cause ? `: ${messageOf(error.cause)}` : ''}.`);
    });
    // The body of an error is left out, because some servers quote the key in it.
    const body: unknown = await response.json().catch(() => undefined);
    if (!response.ok)
      throw new Error(`${url.origin} answered ${response.status}. Check the URL, the model and ${KEY}.`);
    const { data } = completionSchema.safeParse(body);
    if (!data) throw new Error(`${url.origin} did not answer with a chat completion.`);
    const usage = data.usage && { inputTokens: data.usage.prompt_tokens, outputTokens: data.usage.completion_tokens };
    return { text: data.choices[0]?.message.content ?? '', usage };
  };
}

/**
 * The `crossCheck` option, from the flags and the config. A config that was found and not named may have come with
 * someone else's repository, so it does not get to choose where the conversation and the key are sent.
 */
export function crossCheckFrom(flags: EndpointFlags, saved: unknown, isNamed: boolean): Options['crossCheck'] {
  const { crossCheck: baseUrl, crossCheckModel: model, crossCheckWhen: when } = flags;
  if (baseUrl === false || (!saved && (baseUrl ?? model ?? when) === undefined)) return undefined;
  const { ask, ...own } = isRecord(saved) ? saved : {};
  if (ask && baseUrl === undefined) return { ask, ...own, ...(when && { when }) } as Options['crossCheck'];
  if (own.baseUrl !== undefined && baseUrl === undefined && !isNamed) {
    throw new ConfigError(
      'A config file that was not named may not choose the cross-check\'s "baseUrl". Name it with --config, or use --cross-check or --no-cross-check.',
    );
  }
  const given = { ...own, ...(baseUrl && { baseUrl }), ...(model && { model }), ...(when && { when }) };
  const endpoint = parseOrThrow(endpointSchema, given, 'cross-check');
  const { username, password } = new URL(endpoint.baseUrl);
  if (username || password) throw new ConfigError(`Put the cross-check's key in ${KEY}, and not in its URL.`);
  return { ask: askEndpoint(endpoint.baseUrl, endpoint.model, process.env[KEY]), when: endpoint.when };
}
