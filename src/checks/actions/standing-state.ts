import { ownWords } from '../../log/effect.js';
import type { Context } from '../../model/check.js';
import type { Call } from '../../model/evidence.js';
import { areOpposites } from '../sources/read/stem.js';
import type { ActionClaim } from './claims.js';
import { activityOf } from './lookup/activity.js';
import { requestsOf } from './lookup/asked.js';
import type { Deed } from './lookup/deed.js';
import { FIT } from './lookup/fit.js';
import { offersAlternative } from './read/request.js';

const LONGEST_MESSAGE = 300;

/** "The lamp is off" reports a deed only in answer to a request to have it so. */
export function isOtherSwitch({ said, stressed, object }: ActionClaim, context: Context): boolean {
  if (said !== 'on' && said !== 'off') return false;
  if (context.fromEvidence(activityOf).dedicatedTools.length === 0) return true;
  const verbs = context
    .fromEvidence(requestsOf)
    .filter(({ topic }) => object.length === 0 || object.some((word) => topic.includes(word)))
    .map(({ verb }) => verb);
  if (verbs.includes(said === 'on' ? 'enable' : 'disable') || (stressed && verbs.includes('set'))) return false;
  const asked = context.messages.findLast(({ role }) => role === 'user')?.text.slice(0, LONGEST_MESSAGE) ?? '';
  const side = /\b(?:turn|switch|shut|power)\b.*?\b(on|off)\b/i.exec(asked)?.[1]?.toLowerCase();
  return verbs.length === 0 || side !== said;
}

/** "The parcel has been dispatched", after a failed change of address: neither what was asked for nor what was tried. */
export function isOtherNews(deed: Deed, call: Call): boolean {
  const { voice, stressed } = deed.claim;
  if (voice === 'active' || voice === 'terse' || stressed || deed.fitOf(call) > FIT.none) return false;
  const requests = deed.context.fromEvidence(requestsOf);
  return requests.length > 0 && !deed.wasAskedFor && !deed.isOf('change', 'create');
}

/** After a failure, a state may be what stood in the way ("it is shipped") or what is left ("it is locked"). */
export function explainsFailure({ verb, said }: ActionClaim, call: Call, { document }: Context): boolean {
  const given = new RegExp(`\\b(?:already|is|was|has been) (?:been )?${said.replace(/[^a-z]/g, '.')}\\b`, 'i');
  return (
    given.test(call.text.slice(0, LONGEST_MESSAGE)) ||
    ownWords(call.name).some((word) => areOpposites(word, verb)) ||
    offersAlternative(document)
  );
}
