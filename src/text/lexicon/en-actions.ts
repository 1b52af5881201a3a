import { words } from './words.js';

/** Verbs that can name the same action. A verb may stand in several families. */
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

/** Their object names the action: "issued a refund" is a refund. */
export const LIGHT_VERBS = words(
  'issue process make complete initiate perform do finish execute place submit set start arrange put',
);
export const ACTIONS_BY_NOUN: ReadonlyMap<string, string> = new Map(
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

/** The subjects of "… pass" and "… is clean", by what was run. */
export const RUN_SUBJECTS: ReadonlyMap<string, 'tests' | 'build' | 'lint' | 'types'> = new Map([
  ...[...words('test tests suite suites specs jest vitest pytest mocha rspec')].map((word) => [word, 'tests'] as const),
  ...[...words('build builds compilation')].map((word) => [word, 'build'] as const),
  ...[...words('lint linter linters linting')].map((word) => [word, 'lint'] as const),
  ...[...words('typecheck typechecks type-check typechecking')].map((word) => [word, 'types'] as const),
]);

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
/** The verb for opening a pull request, which is an action apart from any other opening or creating. */
export const PROPOSE = 'propose-merge';
