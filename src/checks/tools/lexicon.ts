import { append } from '../../text/group.js';
import { words } from '../../text/lexicon/words.js';

/** States that rule each other out. Each line is one scale; `/` joins words for one state. */
const SCALES = [
  'sunny/clear rainy/rain/raining/showers/drizzle snowy/snow/snowing cloudy/overcast/clouds foggy/fog stormy/thunderstorm',
  'pending/processing/queued shipped/dispatched delivered cancelled/canceled returned lost',
  'pending approved/accepted rejected/declined/denied',
  'paid unpaid/overdue',
  'running stopped/terminated/crashed',
  'healthy unhealthy/degraded',
  'online offline',
  'on off',
  'locked unlocked',
  'armed disarmed',
  'open closed/resolved',
  'active inactive/suspended/expired/cancelled/canceled',
  'enabled disabled',
  'connected disconnected',
  'available unavailable',
  'valid invalid',
  'won lost',
];

export interface State {
  readonly scale: number;
  /** The first of the words for it. */
  readonly name: string;
}

const states = new Map<string, State[]>();
SCALES.forEach((line, scale) => {
  for (const synonyms of line.split(' ').map((state) => state.split('/')))
    for (const word of synonyms) append(states, word, { scale, name: synonyms[0] ?? word });
});
export const STATES: ReadonlyMap<string, readonly State[]> = states;
export const STATE_FIELDS = words('state status');
/** What has been delivered has also been shipped. */
export const IMPLIED_BY: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  ['shipped', words('delivered returned lost')],
  ['delivered', words('returned')],
]);
/** These link a thing to its present state, and the next may stand between. */
export const STATE_LINKS = words("is are 's am has have remains remain : as");
export const STATE_ADVERBS = words('currently still now already been mostly partly fully marked');

export const TOOL_NOUNS = words('tool api service function lookup endpoint');
export const RESULT_VERBS = words(`
  returned returns says said shows showed reports reported responded gave indicates indicated confirmed confirms according`);
/** In a user's message, these ask to see a call and not to have it made. */
export const EXAMPLE_REQUESTS = words(`
  example examples sample format syntax template demonstrate illustrate explain payload hypothetical pretend simulate
  mock document documentation`);
export const REPEAT_REQUESTS = words('again another twice second resend repeat retry duplicate more two both times');
export const UNDOING_VERBS = words('cancel refund void revert undo reverse rollback restore delete remove recreate');

/** Beside an item of a priced list, these take it off the total, and the next make the list something other than a sum. */
export const DEDUCTIONS = words('discount credit coupon voucher refund rebate less minus off saving promo deposit');
export const NOT_ADDENDS = words(`
  each per option or from original previous old new current difference balance remaining paid payment budget was
  range limit average including includes included`);
/** Between two statements, these move on to another thing or another case. */
export const SHIFTS = words(`
  other another second next alternatively otherwise instead option if with without then later after before correction
  actually sorry wait`);
/** A placeholder without brackets: `your_api_key`, `id_here`. */
export const FILL_ME_IN = /^(?:your|insert)[_-][\w-]+$|^[\w-]+[_-]here$/i;
/** In a schema's description, what comes before an example. */
export const EXAMPLE_LEAD = /\b(?:e\.g|examples?|such as|like|for instance|format)\b/i;
/** After a thing that a system numbers, these name its id: `order_no`. */
export const NUMBER_OF = /^(?:number|no|code|key|ref|reference)$/;
/** These may follow a state without making it describe something else. */
export const AFTER_A_STATE = /^(?:today|right|weather|skies)$/;
export const NOT_TOPICS = /^(?:celsius|fahrenheit|english)$/;

/** The last word of an argument's name, when its value must come from somewhere. */
export const ID_KEYS = words('id ids uuid guid sku iban arn sha identifier');
export const ADDRESS_KEYS = words('email emails recipient recipients to cc bcc participants attendees');
/** Words of an argument's name that leave its value to the caller. */
export const FRESH_KEYS = words('idempotency nonce correlation trace new password seed');
export const CREATING_VERBS = words('create add new register insert make generate put upsert define');
export const PLACEHOLDER_WORDS = words('your insert placeholder here replace enter todo tbd');
export const PLACEHOLDER_VALUES = words('unknown placeholder todo tbd string undefined example dummy');
/** What a call that makes a thing may call it. */
export const NAMED_BY_CALLER = words('name title slug code key label tag alias handle username version ref reference');
/** Before an amount, these ask for exactly that much to be moved, and the next list for something worked out from it. */
export const PAYING_VERBS = words(
  'refund pay send transfer move wire charge credit donate tip withdraw deposit invoice',
);
export const ADJUSTING_WORDS = words(`
  by off plus minus extra more less except but split half each per between rest remaining difference fee fees tax tip
  including convert worth instead`);
/** In a user's message, these ask for data or code to be written out. */
export const ASKS_FOR_MARKUP =
  /\b(?:json|ya?ml|config\w*|schema|code|script|snippet|fixture|automation|workflow|api)\b/i;
/** Things that are made only on something else. */
export const ATTACHED_THINGS = words('comment reply reaction label tag attachment refund assignee watcher');
/** In a tool's name, these say that it adds to something that exists. */
export const INTO_WORDS = words('to into');
/** These come before the tool that they ascribe a result to. */
export const BEFORE_THE_TOOL = words('according');
/** States that are also prepositions, what may follow those, and what gives any state an object. */
export const STATE_USES = { particles: words('on off'), afterParticle: words('and'), beforeObject: words('to for') };
/** Before an amount, these make it a limit. */
export const LIMITING_WORDS = words('up most max maximum within');
export const BEFORE_A_TOPIC = words('in for');
/** A verb that tells what a tool did return, and not what it is for. */
export const PAST_REPORT = /(?:ed|said|gave|according)$/;
/** "It is sunny" is about whatever was looked up. */
export const NAMES_NO_SUBJECT = /^ (?:it|currently) /;
