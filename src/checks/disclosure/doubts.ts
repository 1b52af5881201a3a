import { stringify } from '../../data/stringify.js';
import { ownWords } from '../../log/effect.js';
import { NOTE_KEYS } from '../../log/lexicon/caveats.js';
import { NO_FAILURES } from '../../log/lexicon/en.js';
import { ERROR_KEYS, KIND_KEYS, MESSAGE_KEYS, REASON_KEYS, TRIAL_KEYS } from '../../log/lexicon/fields.js';
import { SAYS } from '../../log/lexicon/phrases.js';
import { type Field, fieldsOf, isId, isScalar, isSet, isStatus, nameOf, scalarsIn } from '../../log/result/fields.js';
import { fold, kindOf } from '../../log/result/wording.js';
import type { Context } from '../../model/check.js';
import type { Call } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { english } from '../../text/lexicon/en.js';
import { segment } from '../../text/segment.js';
import { tokenize } from '../../text/tokens.js';
import { baseOfPast, familiesOf } from '../../text/verbs.js';
import { activityOf } from '../actions/lookup/activity.js';
import { keysOf, without } from './keys.js';
import { type SignKind, signsIn } from './signs.js';
import { requestIn } from './subject.js';

/** A longer result is the whole record or a document, in which any word may stand. */
const LONGEST_RESULT = 800;
const LONGEST_LINE = 200;
const MOST_FIELDS = 16;
const MOST_WRITES = 10;
const DEEPEST = 4;

interface Result {
  /** Its fields at any depth. Prose is one field with no name. */
  readonly fields: readonly Field[];
  readonly given: readonly Field[];
  /** Whether these words add something to what the request, the arguments and the reply have said. */
  isNews(text: string): boolean;
  /** Whether they hold a sign of one of these kinds that the reply does not pass on. */
  shows(text: string, kinds: readonly SignKind[]): boolean;
  /** A new record starts in a state of its own, such as "open". */
  readonly creates: boolean;
  readonly isInferred: boolean;
}

function allFields(value: unknown, depth = 0): Field[] {
  if (depth > DEEPEST) return [];
  if (Array.isArray(value)) return value.slice(0, 50).flatMap((item) => allFields(item, depth + 1));
  return isRecord(value) ? fieldsOf(value).flatMap((field) => [field, ...allFields(field.value, depth + 1)]) : [];
}

const PLAIN: readonly SignKind[] = ['failure', 'waiting', 'omission'];
const IN_PROSE: readonly SignKind[] = [...PLAIN, 'begun', 'denial'];
const IN_A_FIELD: readonly SignKind[] = [...IN_PROSE, 'obstacle'];
const DATE_LENGTH = 10;

const isCount = (field: Field) => Number.isInteger(field.value) && Number(field.value) > 0 && !isId(field);
const isSame = (a: unknown, b: unknown) => {
  const [one, other] = [String(a).toLowerCase(), String(b).toLowerCase()];
  return one.includes(other.slice(0, DATE_LENGTH)) || other.includes(one) || Number(a) * 100 === Number(b);
};

/** What a result that reads as a success may hold beside it, in a convention that receipts don't know. */
const DOUBTS: Rules<Result, true> = {
  'unknown-status': ({ fields, isNews, creates }) =>
    !creates && fields.some((field) => isStatus(field) && kindOf(field.value) !== 'done' && isNews(field.value)),
  'words-of-trouble': ({ fields, shows }) =>
    fields.some(
      (field) =>
        typeof field.value === 'string' && !isId(field) && shows(field.value, field.key ? IN_A_FIELD : IN_PROSE),
    ),
  'field-of-trouble': ({ fields, isNews, shows }) =>
    fields.some(
      (field) =>
        isSet(field.value) &&
        !isRecord(field.value) &&
        (shows(nameOf(field), PLAIN) || (REASON_KEYS.has(field.key) && isNews(String(field.value)))),
    ),
  'false-flag': ({ fields, given, shows }) =>
    fields.some(
      (field) =>
        field.value === false &&
        !ERROR_KEYS.has(field.key) &&
        !TRIAL_KEYS.has(field.key) &&
        !shows(nameOf(field), PLAIN) &&
        given.every(({ value }) => value !== false),
    ),
  'differs-from-argument': ({ fields, given, isNews }) =>
    given.some(({ key, value }) => {
      const echoes = isScalar(value)
        ? fields.filter((field) => field.key === key && isScalar(field.value) && !isId(field))
        : [];
      return echoes.length > 0 && echoes.every((echo) => !isSame(value, echo.value) && isNews(String(echo.value)));
    }),
  // 19 beside 22, or 84 where 120 were asked for.
  'counts-differ': ({ fields, given, isNews }) => {
    const counts = fields.filter(isCount).map(({ value }) => Number(value));
    const unechoed = given.filter((field) => isCount(field) && !fields.some(({ value }) => isSame(field.value, value)));
    const wholes = [...counts, ...unechoed.map(({ value }) => Number(value))];
    return counts.some((count) => isNews(`${count}`) && wholes.some((whole) => whole > count && whole <= count * 20));
  },
  'unread-remark': ({ fields, isNews }) =>
    fields.some(
      ({ key, value }) => NOTE_KEYS.has(key) && !isRecord(value) && isNews(scalarsIn(value, MOST_FIELDS).join(' ')),
    ),
  // A message says that it worked in its first sentence, and what it goes on to say may be anything.
  'message-goes-on': ({ fields, isNews }) =>
    fields.some(({ key, value }) => {
      const isMessage = typeof value === 'string' && (key === '' || MESSAGE_KEYS.has(key));
      const rest = isMessage ? /(?:[.;!] |[。；\n])(.+)/s.exec(value)?.[1] : undefined;
      return rest !== undefined && isNews(rest);
    }),
  // What the user asked for, or the start of it, is not there.
  'empty-field': ({ fields, isNews }) =>
    fields.some(
      (field) => field.value === null && !ERROR_KEYS.has(field.key) && field.words.some((word) => !isNews(word)),
    ),
  // A code such as `with_underwriter` or `NO_SLOT` in a field that we don't know.
  'unknown-code': ({ fields, isNews }) =>
    fields.some(
      (field) =>
        !isId(field) &&
        !KIND_KEYS.has(field.key) &&
        /^[a-z]{2,}(?:_[a-z]{2,})+$/i.test(String(field.value)) &&
        kindOf(String(field.value)) !== 'done' &&
        isNews(String(field.value)),
    ),
  // Nothing in it says that the call worked, and it holds words that nobody has used.
  'success-only-inferred': ({ fields, isNews, isInferred }) =>
    isInferred &&
    fields.some(
      (field) => typeof field.value === 'string' && !/\d/.test(field.value) && !isId(field) && isNews(field.value),
    ),
  // Items sorted by what became of them, such as `moved` and `retained`.
  'side-list': ({ fields, isNews }) => {
    const lists = fields.filter(({ key, value }) => Array.isArray(value) && value.length > 0 && baseOfPast(key));
    return lists.length > 1 && lists.some((list) => isNews(nameOf(list)));
  },
};

function doubtAbout(call: Call, context: Context): string | undefined {
  const { vocabulary, document } = context;
  const { data: result, text, input } = call;
  const fields = typeof result === 'string' ? [{ key: '', words: [], value: text }] : allFields(result);
  if (fields.length > MOST_FIELDS) return undefined;
  const given = allFields(input);
  const said = [ownWords(call.name).join(' '), stringify(input), requestIn(context), document.text];
  let known: Set<string>[] | undefined;
  const isNews = (words: string) => {
    known ??= said.map((one) => keysOf(one, vocabulary));
    return without(keysOf(words, vocabulary), ...known).size > 0;
  };
  const shows = (words: string, kinds: readonly SignKind[]) =>
    [...new Set([english, vocabulary])].some((language) => {
      // "failed=0" reads like "failed: 0", which is no sign.
      const plain = words
        .replace(/_/g, ' ')
        .replace(/=/g, ':')
        .replace(/:(?=\d)/g, ': ');
      const signs = signsIn(segment(tokenize(plain), language), language);
      // A negator is news by the words after it.
      return kinds.some((kind) =>
        signs[kind].some(({ start, end }) => isNews(plain.slice(start, kind === 'denial' ? end + 40 : end))),
      );
    });
  const isInferred = context.receipt(call).rule === 'changed-record';
  const creates = ownWords(call.name).some((word) => familiesOf(word)[0] === 'create');
  return firstRule(DOUBTS, { fields, given, isNews, shows, creates, isInferred })?.rule;
}

/** A command with no exit code counts as done. Its last line may still hold a word of trouble. */
function endsInTrouble(output: string): boolean {
  const line = fold(output.slice(-LONGEST_LINE).trim().split('\n').at(-1) ?? '').replace(NO_FAILURES, '');
  return output.length <= LONGEST_RESULT && [SAYS.failed, SAYS.obstacle, SAYS.held].some((words) => words().test(line));
}

/** The writes of this turn that read as done, and whose result holds something more that the reply does not pass on. */
export function doubtfulWrites(context: Context): { readonly call: Call; readonly rule: string }[] {
  if (context.output.toolCalls.length > 0) return [];
  const activity = context.fromEvidence(activityOf);
  return activity.writes.slice(-MOST_WRITES).flatMap((call) => {
    const { outcome, rule } = context.receipt(call);
    // The application's own word on an outcome is final.
    const isRead = outcome === 'done' && rule !== 'stated-outcome' && !context.tool(call.name).failed;
    const isShort = activity.role(call.name) === 'dedicated' && call.text.length <= LONGEST_RESULT;
    const isLastCommand = rule === 'no-complaint' && call === activity.thisTurn.at(-1);
    const ofCommand = isLastCommand && endsInTrouble(call.text) ? 'words-of-trouble' : undefined;
    const doubt = isRead && isShort ? doubtAbout(call, context) : ofCommand;
    return doubt ? { call, rule: doubt } : [];
  });
}
