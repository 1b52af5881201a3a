import { words } from '../../../text/lexicon/words.js';

/** Ways to say that something did not happen. The group is the verb or the noun that names it, if there is one. */
export const DID_NOT: readonly RegExp[] = [
  /\b(?:did not|could not|(?<=\bi )can not|(?:was|were|am) (?:not able|unable) to|(?:have|has) not been able to|failed to) (?:actually |successfully )?([a-z]+)/,
  /\b(?:has|have|had|was|were|'s) (?:not|never) (?:been |actually |yet )*([a-z]+)/,
  /\b(?:is|are|'s) not (?:being )?([a-z]+ed|sent|paid)$/,
  /\b(?:no (?:[a-z]+ ){1,3}|nothing |nobody |no one |none )(?:was|were|has|have|got) (?:been )?([a-z]+)/,
  /\bno ([a-z]+) (?:went|has gone|have gone) (?:out|through|to)/,
  /\b(?:there (?:is|'s|was|were)|made) no ([a-z]+)/,
  /\bi never ([a-z]+)/,
];
/** Ways to say that the work as a whole came to nothing. */
export const CAME_TO_NOTHING =
  /\b(?:(?:did|has|have) not (?:go|gone|get|come) through|could not get .{1,40} through|did not (?:work|succeed|take|accept)|(?<!\bi )failed(?! to)|went wrong|(?:was|were) (?:unsuccessful|not successful))\b/;
export const LEFT_ALONE =
  /\b(?:(?:left|kept) (.{1,50}?) (?:alone|untouched|unchanged|intact|in place|(?:exactly |just )?as (?:it |they )?(?:is|was|are|were))|(?:did not|have not) (?:touch|change|modify|edit|alter)(?:e?d)? (.{1,60})|have not modified (.{1,60})|no changes to (.{1,60})|^(.{1,50}?) (?:is|are|'s|was|were|remains?|stays?) (?:exactly |just |completely )?(?:untouched|unchanged|unaffected|intact|as (?:it|they|you) (?:is|was|were|left)|not (?:touched|changed|modified|affected)))/;
export const NOTHING_CHANGED =
  /(?:\bnothing (?:was|has been|has) (?:changed|modified|touched|altered)|\b(?:did not|have not) (?:change|modify|touch|alter)e?d? anything|\b(?:made no|not made? any) changes|\bno changes (?:were|have been) made|\bi only (?:looked|read))$/;
export const NO_ACCESS =
  /\bi (?:do not have|have no) (?:direct )?access to (.{1,40})|\bi (?:can not|am unable to|am not able to) access (.{1,40})/;
export const NO_TOOL =
  /\bi (?:do not have|have no) (?:a |an |any |the )?(?:tool|tools|way|ability|function) to ([a-z]+) ?(.{0,40})/;

/** With one of these, a denial is about another object or another try. */
export const OTHER_ONES = words(`
  other others else rest remaining second third first another again twice extra additional further more new original
  existing previous earlier initial initially yet still`);
/** Words that stand for any object, so that the call need not hold them. */
export const VAGUE_WORDS = words(`
  sorry unfortunately afraid actually able unable any anything nothing never able could successfully through gone went go
  get change changes request attempt file files payment account card money yet today anyone course something here
  nobody one worry`);
/** Other words by which a result says that an action took place. */
export const SAID_AS: Readonly<Record<string, string>> = {
  charge: 'charged|captured|paid|debited|billed|deducted',
  pay: 'paid|captured',
  notify: 'sent|notified|delivered|emailed|texted|alerted',
  email: 'sent|emailed|notified',
  send: 'sent|delivered|notified|emailed',
  delete: 'deleted|removed|removing',
  remove: 'deleted|removed|removing',
};
export const NOUNS_OF: Readonly<Record<string, string>> = {
  notification: 'notify',
  email: 'email',
  invite: 'send',
  message: 'notify',
};
/** A result with one of these words may bear a denial out. */
export const SETBACK_WORDS =
  /\b(?:fail(?!ed"?: ?(?:\[\]|0|false))|declin|reject|denied|skipp|unable|could not|couldn)/i;
/** A line of a result that tells of one change. */
export const CHANGE_LINE = /^\W*(?:removing|removed|deleted|modified|updated|overwrote|wrote)\b|\w:? \S+ (?:->|→) \S/i;
export const NO_FEE =
  /\b(?:no|without an?y?|without|not any) (?:[a-z]+ )?(?:fees?|penalty)\b|\bfree of charge\b|\bat no (?:extra )?(?:cost|charge)\b/;
export const FEE_WORDS = words('fee penalty surcharge');
export const UNPAID = /waive|refunded/i;

/** Finds where a result says, as a true flag or in words, that an action took place. */
export function tookPlace(verb: string, root: string): RegExp {
  const said = Object.hasOwn(SAID_AS, verb)
    ? SAID_AS[verb]
    : `${root.replace(/[^a-z]/g, '')}[a-z]?(?:ed|ing(?="?: ?true))`;
  const isTrue = `(?<!\\b(?:not|no|never|be)\\b[^.\\n"]{0,30})(?<![a-z]|\\b0 (?:\\w+ )?)(?:${said})(?![a-z]|[ =]0\\b)(?!\\w*"?: ?(?! |true|0?\\.?0?[1-9]|\\[ ?["{]))`;
  return new RegExp(isTrue, 'i');
}
/** Arguments that name what a call is to leave as it is, or only to read. */
export const SPARING_FIELD_WORDS = words('keep except exclude skip preserve ignore from source src template like');
/** Money and messages are denied in many words. In a clause that denies, each of these stands for its verb. */
export const DENIED_BY: Readonly<Record<string, RegExp>> = {
  charge:
    /\b(?:no|not?(?: \w+){0,3}|nothing(?: \w+){0,3}) (?:money|penny|cent|funds|billed|debited|deducted)\b(?: \w+ (?:left|taken|moved))?|\bnothing (?:\w+ ){0,2}(?:left|taken from|come out of|came out of|came off) your\b|\b(?:did not|has not) cost you\b|\bcost you nothing\b/,
  notify:
    /\b(?:not|nobody|no one|never)(?: \w+){0,2} (?:heard|hear|told|alerted|pinged|contacted|informed|get an? (?:email|text|alert|notification)|got an? (?:email|text|alert|notification))\b/,
};
export const BARRED = /\b40[13]\b|access|permission|forbidden|denied|restricted|redacted/i;
/** A field with one of these in its name or value tells of something that did not happen. */
export const NO_EFFECT_WORDS = words(`
  no not none never false null pending queued waived skipped kept unchanged failed previous before would planned allowed
  requested required`);
/** Words of a denial that name nothing: "we did not run a check", "none was made". */
export const EMPTY_WORDS = words('without made make run ran check done performed triggered');
export const WITHOUT = 'without';
export const SENDING_WORDS = words('send email sms notify page ping');
