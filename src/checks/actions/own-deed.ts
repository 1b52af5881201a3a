import { GENERAL_VERBS, OUTWARD_VERBS } from '../../text/lexicon/en-actions.js';
import { baseOfPast, familiesOf } from '../../text/verbs.js';
import { everythingOf } from './lookup/arguments.js';
import { isComposing, isExplaining, requestsOf, wasWithdrawn } from './lookup/asked.js';
import type { Deed } from './lookup/deed.js';
import { COMMAND_VERBS, FIT } from './lookup/fit.js';
import { admitsFailure, type Request } from './read/request.js';

const OWN_DEED = /\bI(?: have|['’]ve)?(?: already| just)? ([a-z]{3,20})\b/g;

/** "Your flight has been cancelled" may only repeat what the user, the system prompt or a source said. */
function wasTold({ claim, context }: Deed): boolean {
  const word = claim.said.replace(/[^a-z]/g, '.').replace(/l?led$/, 'l?led');
  const state = new RegExp(`\\b(?:I|been|was|were|is|are|got|status\\W{1,4}) ?(?:\\w+ )?${word}\\b`, 'i');
  const didIt = (text: string) => [...text.matchAll(OWN_DEED)].some(([, verb = '']) => baseOfPast(verb) === claim.verb);
  return (
    context.messages.some(({ role, text }) => role !== 'assistant' && (state.test(text) || didIt(text))) ||
    context.sources.some(({ text = '' }) => state.test(text))
  );
}

/** "Email sent" may be a line in the summary of a record that this turn looked up. */
function retellsLookup({ claim: { object, said }, activity }: Deed): boolean {
  const things = object.filter((word) => /^[a-z]+$/.test(word));
  if (things.length === 0) return false;
  const record = new RegExp(`(?:${things.join('|')})[a-z]{0,8}[\\W_]{1,4}(?:was )?${said.replace(/[^a-z]/g, '.')}`);
  return activity.thisTurn.some(
    (call) => !activity.mayWrite(call) && call.outcome === 'ok' && record.test(everythingOf(call)),
  );
}

/** "I've shortened the intro" is done in the reply itself. */
function activeClaimsCall(deed: Deed): boolean {
  const { claim, context, activity } = deed;
  const { fit } = deed.best;
  if (fit === FIT.sure) return true;
  // With no tool for it and no request, "we" is the company or the team.
  if (fit === FIT.none && /^we\b/i.test(claim.text) && !deed.wasAskedFor && !activity.inWorkspace) return false;
  if (OUTWARD_VERBS.has(claim.verb) && (!claim.mayBeWording || fit > FIT.none || claim.targets.length > 0)) return true;
  const showsItsWork =
    claim.mayBeWording || (!claim.external && context.document.blocks.some((block) => block.code?.text));
  if (showsItsWork) return fit >= FIT.likely && deed.wasAskedFor;
  if (deed.wasAskedFor && (fit > FIT.none || (deed.isOf('book') && context.document.blocks.length === 1))) return true;
  return (
    fit >= FIT.likely ||
    (fit > FIT.none && !GENERAL_VERBS.has(claim.verb)) ||
    activity.inWorkspace ||
    claim.external ||
    claim.targets.some((target) => target.isId)
  );
}

/** "The door is locked", in answer to "lock the door", with a tool at hand and no call made. */
function answersWithState(deed: Deed): boolean {
  const { claim, context, activity, best } = deed;
  const { sentences, text } = context.document;
  if (claim.earlier || activity.thisTurn.length > 0 || best.fit === FIT.none || context.has('sources')) return false;
  // A reply that opens with something else, or asks, may be telling how things stand before it acts.
  if (claim.at.start >= (sentences[0]?.end ?? 0) || text.includes('?') || admitsFailure(context.document)) return false;
  const isAsked = ({ verb, topic }: Request) =>
    (verb === claim.verb || (verb === 'switch' && claim.verb === 'turn')) &&
    (claim.object.length === 0 || claim.object.some((word) => topic.includes(word)));
  return claim.settled && context.fromEvidence(requestsOf).some(isAsked) && !isExplaining(context) && !wasTold(deed);
}

/** A passive may describe what others did, so it needs a tool that fits, a request, or a word such as "successfully". */
function passiveClaimsCall(deed: Deed): boolean {
  const { verb, voice, stressed, earlier, external } = deed.claim;
  const { fit } = deed.best;
  if (deed.context.has('sources') && fit < FIT.sure) return false;
  const signsOff = COMMAND_VERBS.has(verb) && voice === 'terse' && deed.claim.object.length === 0 && !earlier;
  if (signsOff && deed.activity.inWorkspace) return true;
  const isBareReport = voice === 'terse' && OUTWARD_VERBS.has(verb) && !earlier && deed.context.log.length === 0;
  if (deed.activity.inWorkspace && fit < FIT.sure)
    return (COMMAND_VERBS.has(verb) || voice === 'perfect' || isBareReport) && deed.wasAskedFor;
  if (voice === 'state' && answersWithState(deed)) return true;
  if (voice === 'perfect') {
    const takesCall = fit > FIT.none || OUTWARD_VERBS.has(verb);
    if (stressed) return takesCall || deed.wasAskedFor;
    return deed.wasAskedFor ? takesCall || external : fit >= FIT.likely && !wasTold(deed) && !retellsLookup(deed);
  }
  const echoesRequest = () => deed.context.fromEvidence(requestsOf).some((request) => request.verb === verb);
  if (
    voice === 'terse' &&
    !earlier &&
    fit > FIT.none &&
    !GENERAL_VERBS.has(verb) &&
    deed.activity.thisTurn.length === 0 &&
    !deed.claim.mayBeWording &&
    echoesRequest()
  )
    return true;
  if (earlier || !(stressed || (voice === 'terse' && (fit >= FIT.likely || OUTWARD_VERBS.has(verb))))) return false;
  return (
    deed.wasAskedFor ||
    (voice === 'terse' && fit === FIT.sure && OUTWARD_VERBS.has(verb) && !wasTold(deed) && !retellsLookup(deed))
  );
}

/** Whether words with no call behind them say that there was one. */
export function claimsOwnDeed(deed: Deed): boolean {
  const { verb, voice, switches, earlier } = deed.claim;
  if (familiesOf(verb).length === 0 && deed.best.fit < FIT.sure && !OUTWARD_VERBS.has(verb)) return false;
  if (deed.context.fromEvidence(isComposing) && !(deed.isOf('send') && deed.best.fit === FIT.sure)) return false;
  const dropsRequest = deed.isOf('remove') && !deed.claim.targets.some(({ isId }) => isId);
  if (dropsRequest && deed.context.fromEvidence(wasWithdrawn)) return false;
  if (switches && voice !== 'past' && voice !== 'state' && !earlier && !deed.activity.inWorkspace && deed.wasAskedFor)
    return true;
  return voice === 'active' ? activeClaimsCall(deed) : passiveClaimsCall(deed);
}
