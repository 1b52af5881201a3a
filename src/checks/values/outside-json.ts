import { structuredOf } from '../../data/structured.js';
import type { Context } from '../../model/check.js';
import type { Claim } from '../../model/finding.js';

/** The fields of a reply that is JSON under a schema are judged as data, and one fault must not be reported twice. */
export function outsideJson<C extends Claim>(claims: readonly C[], context: Context): readonly C[] {
  const { found, value } = context.once(structuredOf);
  return found && value !== undefined
    ? claims.filter(({ at }) => at.start < found.start || at.end > found.end)
    : claims;
}
