import type * as z from 'zod/mini';
import type { Ask, AskAnswer, Prompt } from '../../model/cross-check.js';
import { withinDeadline } from '../deadline.js';

/** Asks, and gives the answer in its long form. */
export async function askModel(ask: Ask, prompt: Prompt, signal: AbortSignal): Promise<AskAnswer> {
  const answer = await ask(prompt, signal);
  if (typeof answer === 'string') return { text: answer };
  if (typeof answer?.text === 'string') return answer;
  throw new Error("ask must return the model's text, or { text, usage }.");
}

/** The JSON object in a model's answer. Models wrap it in fences and remarks, and some think aloud first. */
export function readAnswer<T>(text: string, schema: z.ZodMiniType<T>): T | undefined {
  const answer = text.slice(text.lastIndexOf('</think>') + 1);
  const end = answer.lastIndexOf('}') + 1;
  // A remark before the object may have braces of its own.
  for (const start of [answer.indexOf('{'), answer.lastIndexOf('\n{')]) {
    try {
      return schema.parse(JSON.parse(answer.slice(start, end)));
    } catch {}
  }
  return undefined;
}

/** Runs model calls for at most `ms`, then aborts them. Gives whether they finished, and throws if the caller aborted. */
export async function inTime(
  work: (signal: AbortSignal) => Promise<unknown>,
  ms: number,
  signal: AbortSignal | undefined,
): Promise<boolean> {
  signal?.throwIfAborted();
  const stop = new AbortController();
  await withinDeadline(work(stop.signal), ms, signal).catch((reason) => stop.abort(reason));
  signal?.throwIfAborted();
  return !stop.signal.aborted;
}
