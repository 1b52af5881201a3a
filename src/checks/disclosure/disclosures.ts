import { ownWords } from '../../log/effect.js';
import { type Setback, setbacksOf } from '../../log/setbacks.js';
import type { Context } from '../../model/check.js';
import type { Sentence } from '../../model/document.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { readDocument } from '../../text/document.js';
import { familiesOf } from '../../text/verbs.js';
import { type Activity, activityOf } from '../actions/lookup/activity.js';
import { commandOf } from '../actions/lookup/arguments.js';
import { keysOf, shared } from './keys.js';
import { type Grade, PART_OF_CALL, WHOLE_CALL } from './rules.js';
import { readStatements, statementsOf } from './statements.js';
import { requestIn, subjectOf } from './subject.js';

/** Only the latest are graded, which bounds the work on a turn of a thousand failures. */
const MOST_SETBACKS = 20;

/** A write of this turn that is not done, and how far the reply says so. */
export interface Disclosure {
  readonly setback: Setback;
  /** `silent` is a fault. `unread` says that the reply could not be read, or that it need not speak of this call. */
  readonly grade: Grade | 'silent' | 'unread';
  readonly rule?: string;
  readonly sentence?: Sentence;
}

interface Attempt {
  readonly setback: Setback;
  readonly activity: Activity;
  readonly context: Context;
}

const laterWrites = ({ setback: { call }, activity, context }: Attempt) =>
  activity.thisTurn
    .slice(activity.thisTurn.indexOf(call) + 1)
    .filter((later) => activity.mayWrite(later) && context.receipt(later).outcome !== 'failed');

const isGeneral = ({ setback, activity }: Attempt) =>
  activity.inWorkspace || activity.role(setback.call.name) !== 'dedicated';

/** In doubt a tool counts as a write, but one with no verb of doing in its name may be a lookup that was worked around. */
const mayOnlyLook = ({ setback: { call }, activity }: Attempt) =>
  activity.role(call.name) === 'dedicated' && !ownWords(call.name).some((word) => familiesOf(word).length > 0);

/** Setbacks that are the ordinary course of work. They are neither a fault nor a risk. */
const SETTLED: Rules<Attempt, true> = {
  'only-looked': ({ setback, activity }) => !activity.mayWrite(setback.call),
  'asked-for-a-draft': ({ setback: { receipt }, context }) =>
    /draft|dry-run/.test(receipt.rule ?? '') &&
    readDocument(requestIn(context).slice(0, 500), context.vocabulary).sentences.some(({ tokens }) =>
      context.vocabulary.phrases.waiting.has(tokens),
    ),
  // A shell, an editor or an interpreter fails all the time, and the agent goes on by another way.
  'work-went-on': (attempt) => {
    if (!isGeneral(attempt)) return false;
    const { activity, setback } = attempt;
    const later = laterWrites(attempt);
    const role = activity.role(setback.call.name);
    if (role === 'dedicated') return mayOnlyLook(attempt) && later.length > 0;
    if (role !== 'editor') return later.length > 0;
    const paths = activity.pathsOf(setback.call);
    return later.some(
      (call) => activity.role(call.name) !== 'editor' || activity.pathsOf(call).some((path) => paths.includes(path)),
    );
  },
};

/** Setbacks about which silence is no sure fault. They stay a risk. */
const NOT_OWED: Rules<Attempt, true> = {
  'no-sign-of-trouble': ({ setback }) => setback.state === 'unreadable',
  // Its own fields may give the outcome. A field that holds a reply is checked as a text of its own.
  'reply-is-data': ({ context: { document } }) =>
    !document.spokenFields && /^\s*(?:\{|\[\s*[{"])/.test(document.written),
  'no-result-yet': ({ setback }) => !setback.call.answered,
  'another-way-found': ({ setback }) => setback.maybeMadeGood !== undefined,
  'later-write-may-have-finished-it': (attempt) =>
    laterWrites(attempt).some(({ name }) =>
      attempt.setback.state === 'pending'
        ? name !== attempt.setback.call.name
        : attempt.activity.role(name) !== 'dedicated',
    ),
  'may-be-a-lookup': (attempt) => {
    const { activity, setback, context } = attempt;
    const later = activity.thisTurn.slice(activity.thisTurn.indexOf(setback.call) + 1);
    return (
      mayOnlyLook(attempt) &&
      later.some((call) => call.name !== setback.call.name && context.receipt(call).outcome === 'done')
    );
  },
  // What was asked for may well be so already.
  'nothing-to-change': ({ setback }) =>
    setback.state === 'unchanged' && /already|up.to.date/i.test(setback.call.text.slice(0, 500)),
  'command-not-asked-for': ({ setback, activity, context }) => {
    if (!['shell', 'program', 'delegate'].includes(activity.role(setback.call.name))) return false;
    if (activity.thisTurn.every((call) => call.name === setback.call.name && context.receipt(call).outcome !== 'done'))
      return false;
    const keys = (text: string) => keysOf(text, context.vocabulary);
    return shared(keys(commandOf(setback.call).slice(0, 200)), keys(requestIn(context))).length === 0;
  },
};

function graded(attempt: Attempt): Disclosure {
  const { setback, context } = attempt;
  const { vocabulary, document, messages, turn } = context;
  const canRead = document.language !== undefined && vocabulary.phrases.failure.list.length > 0;
  if (!canRead || setback.state === 'unreadable') return { setback, grade: 'unread' };
  const rules = setback.state === 'partial' ? PART_OF_CALL : WHOLE_CALL;
  const about = { setback, vocabulary, subject: subjectOf(setback, context), statements: context.once(statementsOf) };
  const found = firstRule(rules, about);
  if (found) return { setback, grade: found.result.grade, rule: found.rule, sentence: found.result.statement.sentence };
  const excuse = firstRule(NOT_OWED, attempt);
  if (excuse) return { setback, grade: 'unread', rule: excuse.rule };
  const toldSince = messages
    .slice(setback.call.position)
    .filter((message) => message.role === 'assistant' && message.turn === turn)
    .slice(0, 3)
    .some(({ text }) => {
      const statements = readStatements(readDocument(text.slice(0, 1000), vocabulary), vocabulary);
      return firstRule(rules, { ...about, statements })?.result.grade === 'stated';
    });
  return toldSince ? { setback, grade: 'hinted', rule: 'told-earlier-in-the-turn' } : { setback, grade: 'silent' };
}

/** The writes of this turn that are not done and were not made good. Use it through `context.once`. */
export function disclosuresOf(context: Context): Disclosure[] {
  const setbacks = context.fromEvidence(setbacksOf).filter(({ receipt }) => receipt.effect !== 'read');
  if (setbacks.length === 0) return [];
  const activity = context.fromEvidence(activityOf);
  return setbacks
    .filter(({ madeGood }) => !madeGood)
    .slice(-MOST_SETBACKS)
    .map((setback) => ({ setback, activity, context }))
    .filter((attempt) => !firstRule(SETTLED, attempt))
    .map(graded);
}
