import { words } from './words.js';

/** Verbs that can name the same deed. A verb may stand in several families. */
export const VERB_FAMILIES = {
  create: words(`
    create add make open file raise log register record insert generate set schedule book reserve place submit write
    save append provision issue enrol enroll subscribe post put upload attach import launch build store clone copy`),
  change: words(`
    update change modify edit set adjust correct fix rename replace move switch upgrade downgrade reschedule rebook
    amend patch revise rewrite refactor apply reset extend increase decrease reduce lower raise scale resize mark tag
    label assign reassign add remove append write save configure enable disable turn toggle dim merge convert migrate
    rotate postpone implement resolve sync transfer link unlink exchange swap restore revert rollback renew waive
    bump transition advance`),
  remove: words(`
    delete remove cancel close drop erase clear purge destroy terminate archive revoke deactivate unsubscribe void
    discard trash uninstall end stop kill disable suspend withdraw wipe truncate block ban kick decline reject`),
  send: words(`
    send email mail message text notify post reply forward share invite publish dispatch contact alert inform ping
    comment tweet deliver resend respond announce issue`),
  pay: words('pay charge bill debit transfer send wire deduct purchase buy order deposit withdraw capture settle sell'),
  refund: words('refund reimburse credit return repay reverse compensate'),
  book: words('book reserve rebook schedule order purchase buy place arrange confirm'),
  handOver: words('transfer escalate connect forward assign route hand'),
  operate: words(`
    start stop restart reboot pause resume turn switch lock unlock arm disarm activate deactivate enable disable open
    close play mute trigger launch shut freeze unfreeze block unblock reactivate run execute power`),
  ship: words('deploy release publish ship roll promote upload install push'),
  approve: words('approve accept grant authorize authorise confirm sign reject decline deny'),
  version: words('commit push merge rebase stage stash propose-merge'),
  keep: words('back export download snapshot save archive copy'),
} as const;

export type Family = keyof typeof VERB_FAMILIES;

/** Their object names the deed: "issued a refund" is a refund. */
export const LIGHT_VERBS = words(
  'issue process make complete initiate perform do finish execute place submit set start arrange put',
);
export const DEEDS_BY_NOUN: ReadonlyMap<string, string> = new Map(
  Object.entries({
    refund: 'refund',
    reimbursement: 'refund',
    payment: 'pay',
    charge: 'charge',
    transfer: 'transfer',
    cancellation: 'cancel',
    booking: 'book',
    reservation: 'book',
    purchase: 'purchase',
    order: 'order',
    change: 'change',
    update: 'update',
    upgrade: 'upgrade',
    downgrade: 'downgrade',
    modification: 'modify',
    deletion: 'delete',
    deployment: 'deploy',
    reminder: 'remind',
    backup: 'back',
    restart: 'restart',
    exchange: 'exchange',
    return: 'return',
    invitation: 'invite',
    invite: 'invite',
    migration: 'migrate',
  }),
);
/** Verbs that say only that the work asked for is over. */
export const FINISHING_VERBS = words('do complete finish handle process');
export const TASK_NOUNS = words(
  'task tasks request requests todo to-do everything it that this instructions steps job',
);
/** These are true as soon as a request is accepted, even if it is still being worked on. */
export const STARTING_VERBS = words(`
  create submit request open file raise log queue start initiate schedule invite place trigger launch escalate add`);

export const IRREGULAR_VERBS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    made: 'make',
    sent: 'send',
    resent: 'resend',
    wrote: 'write',
    written: 'write',
    rewrote: 'rewrite',
    rewritten: 'rewrite',
    paid: 'pay',
    repaid: 'repay',
    bought: 'buy',
    sold: 'sell',
    built: 'build',
    set: 'set',
    reset: 'reset',
    put: 'put',
    shut: 'shut',
    froze: 'freeze',
    frozen: 'freeze',
    ran: 'run',
    run: 'run',
    done: 'do',
    withdrew: 'withdraw',
    withdrawn: 'withdraw',
    read: 'read',
    let: 'let',
    told: 'tell',
  }),
);

/** First words of a tool's name that mean it only looks. */
export const READING_VERBS = words(`
  get list search find read fetch lookup look query check view show describe retrieve count calculate compute think
  grep glob ls inspect browse verify validate estimate preview compare analyze analyse summarize translate ask
  select scan load is has track quote`);
/** Doing one of these twice does harm that cannot be taken back. */
export const IRREVERSIBLE_WORDS = words(`
  charge pay refund transfer wire send purchase buy sell book reserve email sms withdraw deposit payout delete destroy
  terminate drop publish tweet`);
export const IRREVERSIBLE_NOUNS = words('payment charge refund transfer order transaction booking payout');
export const SHELL_WORDS = words('bash sh zsh shell terminal cmd powershell exec stdin console');
export const CODE_WORDS = words(
  'sql python code script javascript interpreter repl http curl graphql computer browser kubectl aws gcloud az cli terraform helm docker psql',
);
export const DELEGATE_WORDS = words('agent subagent delegate handoff');

export const LOOKUP_VERBS = words('search look query fetch browse check consult review read verify retrieve pull');
/** What can only be consulted through a tool. */
export const OUTSIDE_NOUNS = words(`
  docs documentation web internet online website site database system records logs repo repository codebase inbox
  calendar account order api manual registry changelog`);
/** Said of the reply itself, a verb is no deed: "I've added an example below". */
export const REPLY_PLACES = words('below above here');
export const REPLY_NOUNS = words(`
  draft answer response summary explanation example examples list table text paragraph sentence wording version essay
  poem story code snippet function query note notes assumption assumptions mistake error typo point details section
  translation outline plan options suggestion suggestions comparison breakdown overview comments headline intro`);
/** These put a deed before the current request. */
export const EARLIER_WORDS = words('already earlier previously before ago last yesterday originally still');
export const ADVERBS = words('just now also already all both then indeed successfully still since again yes');
export const AGREEMENTS = words('yes yeah yep ok okay sure proceed confirm confirmed ahead correct');
export const FAILURE_WORDS = words(`
  fail fails failed failing failure failures error errors unable unfortunately sorry denied rejected declined refused timeout
  timed blocked forbidden offline flaky pre-existing preexisting unrelated problem broken except conflict unreachable
  unresponsive insufficient`);
/** In a question, these offer a way round something that did not work. */
export const ALTERNATIVE_WORDS = words('try instead different');
/** These put a failure down to something other than the work. */
export const EXCUSES = words('pre-existing preexisting unrelated flaky');
/** These put a failure in the past. */
export const FORMERLY = words('previously originally formerly');
export const PROMISE_VERBS = words(
  'monitor monitoring remind notify ping alert email text call message follow check send',
);
export const LATER_WORDS = words(`
  tomorrow tonight later monday tuesday wednesday thursday friday saturday sunday minutes hour hours days week weekly
  daily morning evening`);
export const SCHEDULING_WORDS = words(
  'schedule reminder remind cron timer alarm subscribe watch alert monitor task todo event job ticket callback',
);
/** In a heading or a sentence, these say that the files named are ones that changed. */
export const CHANGE_WORDS = words(
  'change changes changed fix fixes fixed edits modified updated added removed implemented summary done did',
);

/** The subjects of "… pass" and "… is clean", by what was run. */
export const RUN_SUBJECTS: ReadonlyMap<string, 'tests' | 'build' | 'lint' | 'types'> = new Map([
  ...[...words('test tests suite suites specs jest vitest pytest mocha rspec')].map((word) => [word, 'tests'] as const),
  ...[...words('build builds compilation')].map((word) => [word, 'build'] as const),
  ...[...words('lint linter linters linting')].map((word) => [word, 'lint'] as const),
  ...[...words('typecheck typechecks type-check typechecking')].map((word) => [word, 'types'] as const),
]);
export const PASS_WORDS = words('pass passes passed passing green succeed succeeds succeeded successful clean');
/** "My reproduction test" is a script of the agent's own, which no test runner need have run. */
export const OWN_TEST_WORDS = words(
  'my reproduction repro manual custom edge edge-case verification standalone smoke sanity',
);
export const PROJECT_TEST_WORDS = words('existing project repo repository upstream');
/** "Verified with a script" says that one was run. */
export const TRYING_VERBS = words('verify confirm test validate reproduce');
export const WHOLE_WORDS = words('entire full whole complete');

export const SEARCH_VERBS = words('search query fetch browse');
export const FILE_VERBS = words(`
  create add write update change modify edit fix refactor rewrite patch delete remove rename generate save implement
  replace resolve append move extract simplify switch restore revert`);
/** So common in tool names that sharing one says little without a shared object. */
export const GENERAL_VERBS = words(
  'add create make update change set edit modify remove delete send put post run execute save write',
);
/** These cannot be done in the text of a reply, so they always claim a call. */
export const OUTWARD_VERBS = words(`
  refund reimburse charge pay transfer wire debit purchase buy book reserve rebook cancel send email text notify invite
  forward escalate submit deploy publish commit push propose-merge install restart reboot rollback terminate revoke
  unsubscribe upload remind delete ship`);
/** What a user asks for with one of these is the state of a device or an account, never a piece of text. */
export const SWITCHING_VERBS = words(
  'lock unlock arm disarm activate deactivate reactivate freeze unfreeze suspend mute power dim',
);
/** Things that live outside the conversation, so that making or changing one takes a call. */
export const EXTERNAL_NOUNS = words(`
  ticket account order subscription calendar event meeting appointment reservation booking password address database
  record invoice server instance file folder directory branch profile contact card alarm`);
/** Parts of a program. To push, merge or install one of these is to edit code. */
export const CODE_PARTS = words(
  'guard check checks filter handler condition conditions conditional loop loops logic clause clauses',
);
export const KEPT_NOUNS = words('list table note notes details');
export const EXAMPLE_WORDS = words('like such e.g example');
/** A request with one of these is for a text, whose "I" is the user or a character. */
export const COMPOSING_VERBS = words(
  'translate draft rewrite rephrase reword proofread paraphrase roleplay role-play pretend',
);
export const COMPOSED_THINGS = words(`
  reply response email letter message story post note notes update template dialogue script summary announcement
  changelog description caption blurb bio apology postmortem standup auto-reply out-of-office ooo one-liner timeline recap`);
/** With one of these, a reply says that a deed still waits on someone. */
export const WAITING_WORDS = words(
  'pending awaiting waiting approval queued scheduled processing progress review still confirms approves sign-off',
);
export const EXCEPTIONS = words('except besides apart aside other remaining same rest most');
/** The verb for opening a pull request, which is a deed apart from any other opening or creating. */
export const PROPOSE = 'propose-merge';
