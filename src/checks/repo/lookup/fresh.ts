import type { Context } from '../../../model/check.js';

const refresh = ({ repo }: Context) => repo?.refresh();

/** Repeats a lookup that found nothing if the disk has changed. The disk is looked over once per verification. */
export async function retryIfChanged<T>(
  context: Context,
  lookUp: () => Promise<T>,
  found: (result: T) => unknown,
): Promise<T> {
  const revision = context.repo?.revision;
  const result = await lookUp();
  if (found(result)) return result;
  await context.once(refresh);
  return context.repo?.revision === revision ? result : lookUp();
}
