import { readOutput } from '../log/output.js';
import type { Evidence } from '../model/evidence.js';
import type { Options, Origin } from '../model/options.js';
import type { Report } from '../model/report.js';
import { announce, examine, gather } from './pipeline.js';
import { settingsOf } from './settings.js';

export interface Verifier {
  /** `output` is a string, an assistant message, or `{ text, toolCalls, value }`. */
  verify(
    output: string | object,
    evidence?: Evidence,
    call?: Origin & { readonly signal?: AbortSignal },
  ): Promise<Report>;
}

/** Checks the options once, for many verifications. */
export function createVerifier(options?: Options): Verifier {
  const settings = settingsOf(options);
  return {
    async verify(output, evidence = {}, { signal, ...origin } = {}) {
      const read = readOutput(output);
      const report = await examine(settings, read.output, gather(settings, evidence, read), { signal });
      if (settings.onReport) await announce(settings, report, { ...origin, text: read.output.text });
      return report;
    },
  };
}

let byDefault: Verifier | undefined;

/** Checks one output against its evidence. It reports what the policy decides, and carries nothing out. */
export async function verify(output: string | object, evidence?: Evidence, options?: Options): Promise<Report> {
  if (options !== undefined) return createVerifier(options).verify(output, evidence);
  byDefault ??= createVerifier();
  return byDefault.verify(output, evidence);
}
