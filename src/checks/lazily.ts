import type { Check } from '../model/check.js';

/** A `run` whose code is in another chunk. The build gives one to the checks that most replies do not need. */
export type LazyRun = Check['run'] & {
  /** Undefined once the code is there. It never rejects: a chunk that is missing fails the check when it is run. */
  load(): Promise<unknown> | undefined;
};

export function lazily(importCheck: () => Promise<Check>): LazyRun {
  let loaded: Check | undefined;
  const load = async () => {
    loaded ??= await importCheck();
    return loaded;
  };
  const run: Check['run'] = (claim, context) =>
    loaded ? loaded.run(claim, context) : load().then((check) => check.run(claim, context));
  return Object.assign(run, { load: () => (loaded ? undefined : load().catch(() => undefined)) });
}
