import type { Rules } from '../../model/rules.js';
import { GENERAL_VERBS, OUTWARD_VERBS } from '../../text/lexicon/en-actions.js';
import { familiesOf } from '../../text/verbs.js';
import { CHECKING_VERBS } from './lexicon/claims.js';
import { isComposing, wasWithdrawn } from './lookup/asked.js';
import { COMMAND_VERBS } from './lookup/commands.js';
import { FIT } from './lookup/fit.js';
import type { Match } from './lookup/match.js';
import { asksAnew } from './lookup/order.js';
import { retellsLookup, wasTold } from './lookup/signs.js';
import { admitsFailure } from './read/admissions.js';

type Answer = 'yes' | 'no';

const isOutward = ({ claim }: Match) => OUTWARD_VERBS.has(claim.verb);
const isRetold = (match: Match) => wasTold(match) || retellsLookup(match);

const IN_ANY_VOICE: Rules<Match, Answer> = {
  'text-the-user-asked-for': (match) =>
    match.context.fromEvidence(isComposing) && !(match.isOf('send') && match.best.fit === FIT.sure) && 'no',
  'request-taken-back': (match) =>
    match.isOf('remove') && !match.namesAnId && match.context.fromEvidence(wasWithdrawn) && 'no',
  'done-and-nothing-ran': (match) => match.claim.verb === 'do' && (isDoneByCall(match) ? 'yes' : 'no'),
  'everyday-verb': (match) =>
    familiesOf(match.claim.verb).length === 0 && match.best.fit < FIT.sure && !isOutward(match) && 'no',
  'reports-a-check': ({ claim, best, activity, wasAskedFor }) =>
    CHECKING_VERBS.has(claim.verb) &&
    claim.voice === 'active' &&
    best.fit < FIT.sure &&
    !activity.inWorkspace &&
    (activity.thisTurn.length > 0 || !wasAskedFor) &&
    'no',
};

/** "Done!" may also end a piece of writing or a sum. */
function isDoneByCall({ context, activity, requests, requestedTool }: Match): boolean {
  const { document } = context;
  // After earlier work, "All set!" may only sum it up.
  const sumsUp = !activity.inWorkspace && !asksAnew(context, requests);
  if (sumsUp || admitsFailure(document)) return false;
  const saysNoMore = document.sentences.length <= 2 && document.text.length < 100;
  const canAct = activity.dedicatedTools.length > 0 || activity.inWorkspace;
  return (
    requestedTool.fit >= FIT.likely || (saysNoMore && requests.some(({ verb }) => canAct || OUTWARD_VERBS.has(verb)))
  );
}

/** The agent says that it did it. "I've shortened the intro", though, is done in the reply itself. */
const ACTIVE: Rules<Match, Answer> = {
  ...IN_ANY_VOICE,
  'has-its-own-tool': ({ best }) => best.fit === FIT.sure && 'yes',
  'said-for-the-company': ({ best, claim, wasAskedFor, activity }) =>
    best.fit === FIT.none && /^we\b/i.test(claim.text) && !wasAskedFor && !activity.inWorkspace && 'no',
  'cannot-be-done-in-text': (match) =>
    isOutward(match) &&
    (!match.claim.mayBeWording || match.best.fit > FIT.none || match.claim.targets.length > 0) &&
    'yes',
  'done-in-the-reply': ({ claim, context, best, wasAskedFor }) =>
    (claim.mayBeWording || (!claim.external && context.document.blocks.some(({ code }) => code?.text))) &&
    !(best.fit >= FIT.likely && wasAskedFor) &&
    'no',
  'a-tool-fits': ({ best, claim, wasAskedFor }) =>
    (best.fit >= FIT.likely || (best.fit > FIT.none && (wasAskedFor || !GENERAL_VERBS.has(claim.verb)))) && 'yes',
  'outside-the-conversation': ({ activity, claim, namesAnId }) =>
    (activity.inWorkspace || claim.external || namesAnId) && 'yes',
};

/** A passive may tell what others did, so it takes a tool that fits, a request, or a word such as "successfully". */
const PASSIVE: Rules<Match, Answer> = {
  ...IN_ANY_VOICE,
  'retells-a-source': ({ context, best }) => context.has('sources') && best.fit < FIT.sure && 'no',
  'in-a-workspace': (match) => {
    const { verb, voice, object, earlier } = match.claim;
    if (!match.activity.inWorkspace) return undefined;
    const isBare = voice === 'terse' && !earlier;
    if (isBare && COMMAND_VERBS.has(verb) && object.length === 0) return 'yes';
    const reports =
      COMMAND_VERBS.has(verb) || voice === 'perfect' || (isBare && isOutward(match) && match.context.log.length === 0);
    return match.best.fit < FIT.sure && (reports && match.wasAskedFor ? 'yes' : 'no');
  },
  'has-been-done': (match) => {
    const { claim, best, wasAskedFor } = match;
    if (claim.voice !== 'perfect') return undefined;
    const takesCall = best.fit > FIT.none || isOutward(match);
    const isNews = wasAskedFor
      ? takesCall || claim.external || claim.stressed
      : claim.stressed
        ? takesCall
        : best.fit >= FIT.likely && !isRetold(match);
    return isNews ? 'yes' : 'no';
  },
  'placed-earlier': ({ claim }) => claim.earlier && 'no',
  'presented-as-new': ({ claim, wasAskedFor }) => claim.stressed && wasAskedFor && 'yes',
  'short-report': (match) =>
    match.claim.voice === 'terse' &&
    (match.wasAskedFor
      ? match.best.fit >= FIT.likely || isOutward(match)
      : match.best.fit === FIT.sure && isOutward(match) && !isRetold(match)) &&
    'yes',
};

/** Whether words with no call behind them say that there was one. If no rule applies, they do not. */
export const needsCallRules = ({ claim }: Match): Rules<Match, Answer> => (claim.voice === 'active' ? ACTIVE : PASSIVE);
