import { words } from '../../../text/lexicon/words.js';

export const ADVERBS = words('just now also already all both then indeed successfully still since again yes');
export const PRESENT_BE = words("is are 's");
export const PAST_BE = words('was were');
export const PERFECT = words("has have 's");
export const RELATIVES = words('that which who what');
export const ACHIEVING = words('able managed');
/** After a state, these make it a rule: "orders are refunded within a week". */
export const RULE_WORDS = words('within automatically every each only upon');
export const OBJECT_OPENERS = words('them him up off back out down and');
/** What may follow the verb of a report with no auxiliary: "Refund issued to your card". */
export const AFTER_TERSE_VERB = words('successfully to for and');
export const PARTICLES = words('on off up');
export const SWITCH_STATES = words('on off');
/** "Paid with Visa" describes a record. */
export const MEANS_WORDS = words('with via using');

export const JOINERS = words(', and');
/** These end a phrase and are no part of it. */
export const TRAILING = words('and . , ; : ! — – -');
/** After these, "on" and "off" are states and no prepositions. */
export const AFTER_A_SWITCH = /^(?:[.,;!—]|now|and|)$/;
export const OWN_PERFECT = words('have had');
/** "I've gone ahead and sent it": no action, but the verb after "and" shares its subject. */
export const IDLE_PARTICIPLES = words('gone');
/** As often a possessive, or a time of day. */
export const DOUBTFUL_AUXILIARIES = words("'s am");
export const OPENS_ASIDE = words('( called');
/** A request is made as soon as it is accepted. */
export const REQUEST_NOUNS = words('request');

/** "Total paid" labels an amount. */
export const AMOUNT_NOUNS = words('total amount cost price fare');

export const DONE =
  /^(?:(?:ok|okay|great|perfect) )?(?:(?:it|that|this|you|everything) (?:is|'s|are) )?(?:all done|done|all set|(?:all )?taken care of|all sorted)$/;
export const DONE_WORDS = words('done set care sorted');
export const UNDER_WAY =
  /^(?:is|are|'s) (?:now )?(?:(on (?:its|their|the) way)|(in progress)|complete|successful)|^(?:has gone|have gone|went) through|^was successful\b/;
export const UNDER_WAY_WORDS = words('way complete successful progress through');
export const UNDER_WAY_OPENERS = words("is are 's has have went was");
export const SENT_THINGS = words('email message link code receipt');
/** On its way, one of these is a parcel, and no action of the agent's. */
export const PARCELS = words('order purchase return');
export const UNDONE_CELL = /^\W{0,2}(?:❌|✗|⏳|⚠|failed|pending|skipped|not\b|no$)/i;
export const DONE_CELL = /^\W*(?:done|complete|completed|success|successful|succeeded)\W*$|^(?:✅|✓|✔️?)$/i;
export const STATUS_HEADER = /status|result|state|outcome|done/i;

/** A verb and the words after it that together mean another verb, or (with null) no action. */
export const PHRASAL_VERBS: readonly (readonly [phrase: RegExp, verb: string | null])[] = [
  [/^call off\b/, 'cancel'],
  [/^kick off\b/, 'start'],
  [/^pass (?:your|the|this) (?:case|ticket|request|complaint|issue) (?:on )?to\b/, 'escalate'],
  [/^roll (?:\S+ ){0,3}back\b/, 'rollback'],
  [/^publish (?:\S+ ){0,2}branch$/, 'push'],
  [
    /^(?:open|create|raise|submit) (?:an? |the )?(?:new |draft )?(?:pr|pull request|merge request)\b(?! comment| review)/,
    'propose-merge',
  ],
  [/^order .*\b(?:by|alphabetically|chronologically)\b/, null],
  [/^book (?:solid|up|out)\b/, null],
  [/^back\b(?!.* up\b)/, null],
];
/** "Sent the refund" is a refund, as it is after a light verb. "Sent the order" is no order. */
export const CARRYING_VERBS = words('send apply');
export const CARRIED_ACTIONS = words('refund pay invite');
export const TASK_NOUNS = words(
  'task tasks request requests todo to-do everything it that this instructions steps job',
);
/** These are true as soon as a request is accepted, even if it is still being worked on. */
export const STARTING_VERBS = words(
  'create submit request open file raise log queue start kick initiate schedule invite place trigger launch escalate add',
);
/** After a lookup, these report the lookup: "I've confirmed your details", "I ran a check". */
export const CHECKING_VERBS = words('confirm run');

export const STRESS_WORDS = words('now successfully just');
export const EVERY_WORDS = words('all both each every');
/** These put an action before the current request. */
export const EARLIER_WORDS = words('already earlier previously before ago last yesterday original originally still');
/** What a change leaves behind follows one of these, and is not its object. */
export const LEFT_BEHIND = words('from instead replacing than previously');
/** Said of the reply itself, a verb is no action: "I've added an example below". */
export const REPLY_PLACES = words('below above here');
export const REPLY_NOUNS = words(`
  draft answer response summary explanation example examples list table text paragraph sentence wording version essay
  poem story code snippet function query note notes assumption assumptions mistake error typo point details section
  translation outline plan options suggestion suggestions comparison breakdown overview comments headline intro haiku`);
/** After "your", these live outside the reply: "your shopping list". */
export const KEPT_NOUNS = words('list table note notes details');
/** Things that live outside the conversation, so that making or changing one takes a call. */
export const EXTERNAL_NOUNS = words(`
  ticket account order subscription calendar event meeting appointment reservation booking password address database
  record invoice server instance file folder directory branch profile contact card alarm`);
/** To push, merge or install one of these parts of a program is to edit code. */
export const CODE_VERBS = words('push merge install');
export const DIRECTIONS = words('up down');
export const CODE_PARTS = words(
  'guard check checks filter handler condition conditions conditional loop loops logic clause clauses',
);
/** Many systems send these by themselves after a change. */
export const NOTICE = /\b(?:confirmation|notifi|receipt|invit|reminder|alert)/i;

export const SEARCH_VERBS = words('search query fetch browse');
export const HANDED_OVER = words('below above here provided shared pasted sent attached');
/** What can only be consulted through a tool. */
export const OUTSIDE_NOUNS = words(`
  docs documentation web internet online website site database system records logs repo repository codebase inbox
  calendar account order api manual registry changelog`);

export const PROMISE_VERBS = words(
  'monitor monitoring remind notify ping alert email text call message follow check send',
);
export const TOWARDS_USER = words('you back up');
export const LATER_WORDS = words(`
  tomorrow tonight later monday tuesday wednesday thursday friday saturday sunday minutes hour hours days week weekly
  daily morning evening`);

export const SPEAKER_DID = /\bI(?: have|['’]ve)?(?: already| just)? ([a-z]{3,20})\b/g;
/** Finds a statement that something is in the state named by a participle. */
export const saysState = (participle: string): RegExp =>
  new RegExp(
    `\\b(?:I|already|been|was|were|is|are|got|status\\W{1,4}) ?(?:\\w+ )?${participle.replace(/[^a-z]/g, '.').replace(/l?led$/, 'l?led')}\\b`,
    'i',
  );
/** Finds a note that the agent did something, as opposed to an instruction about it. */
export const agentDid = (participle: string): RegExp =>
  new RegExp(
    `(?<!\\b(?:if|when|once|after|until|unless|that|say) )\\b(?:you|assistant|agent) ${participle.replace(/[^a-z]/g, '.')}(?<=ed|sent|paid)\\b`,
    'i',
  );

export const I_WILL = 'i will';
export const AT_AN_HOUR = /\bat \d/;
/** "I'll remind you that…" is done in the saying. */
export const TELLS_NOW = /^that\b/;
export const UP_TO_THE_USER = / you$/;
/** The verb after "I tried to", and a lookup that is one whatever its object. */
export const TRIED_TO = /^try to ([a-z]+)/;
export const LOOKS_UP = /\blook (?:\S+ ){0,3}up\b/;
/** Finds a result that says the same in short: "order cancelled", `"order": "cancelled"`. */
export const recordsState = (things: readonly string[], participle: string): RegExp =>
  new RegExp(`(?:${things.join('|')})[a-z]{0,8}[\\W_]{1,4}(?:was )?${participle.replace(/[^a-z]/g, '.')}`);
export const SAVED_TO = /\b(?:to|at|in|as):? [`*"]{0,3}(~?(?:\/[\w.-]{1,80}){2,12}\.\w{1,5})\b/;
