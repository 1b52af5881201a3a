import { isRecord } from '../../model/json.js';
import type { Rules } from '../../model/rules.js';
import { stem } from '../../text/words.js';
import {
  ADVICE,
  ASKING,
  CARRIED_OUT_KEYS,
  HANGS_ON_SOMEBODY,
  IN_EFFECT_KEYS,
  LEFT_OUT,
  MAKING,
  NAMES_NEXT_STEP,
  NAMES_REFUSAL,
  NAMES_WAIT,
  NOT_REACHED,
  NOTE_KEYS,
  ONLY_TAKEN,
  STAGE_KEYS,
  SWITCH_KEYS,
  UNFINISHED_STAGE,
  WHEN_WORDS,
} from '../lexicon/caveats.js';
import { KIND_KEYS, MESSAGE_KEYS, SUCCESS_KEYS, WRITTEN_WORDS } from '../lexicon/fields.js';
import { SAYS } from '../lexicon/phrases.js';
import { CREATING, DECIDING, EDITING } from '../lexicon/tools.js';
import { countedAs, saysDone } from './batch.js';
import {
  editsRecord,
  explanation,
  type Field,
  fieldsOf,
  isExplanation,
  isGiven,
  isId,
  isRemark,
  isScalar,
  isSet,
  isStatus,
  nameOf,
  scalarsIn,
  wasAskedFor,
} from './fields.js';
import { because, DONE, HEAD, type Reading, type Request } from './reading.js';
import { type Answer, startsPending } from './record.js';
import { SHORTFALL_RULES } from './shortfall.js';
import { fold, isIntended, readStatus, wordsOf } from './wording.js';

/** A result with more fields is a whole record, in which any of these may be the record's own. */
export const MOST_CAVEAT_FIELDS = 14;
const MOST_STATE_FIELDS = 6;

const onlyAsks = ({ words }: Request) => words.some((word) => ASKING.has(word));
const succeeded = ({ fields }: Answer) => fields.some(({ key, value }) => SUCCESS_KEYS.has(key) && value === true);

/** Whether a status or a flag names the work as finished, as `refunded` does and `ok` does not. */
function isConfirmed({ fields, request }: Answer): boolean {
  return fields.some((field) => {
    const word = isStatus(field) ? fold(field.value) : countedAs(field);
    const isDone = isStatus(field)
      ? readStatus(field.value, request) === 'done'
      : field.value === true && saysDone(field, request);
    return isDone && (isIntended(word, request) || !ONLY_TAKEN.test(word));
  });
}

/** A field that the call did not set and whose name is not the tool's own business, as `waitlist` is for `join_waitlist`. */
function named(pattern: RegExp, { fields, request }: Answer): Field | undefined {
  return fields.find((field) => {
    const found = isSet(field.value) && !wasAskedFor(field, request) && pattern.exec(nameOf(field))?.[0];
    return found && !request.words.some((word) => stem(word) === stem(found.split(' ')[0] ?? ''));
  });
}

const told = ({ fields }: Answer, field: Field) =>
  explanation(fields, [nameOf(field), typeof field.value === 'boolean' ? '' : field.value]);

const allSaid = ({ fields, record }: Answer) => explanation(fields, record);

/** The sentences in a result's remarks that the call did not write itself. */
const remarksIn = ({ fields, request }: Answer): string[] =>
  fields
    .filter((field) =>
      isRemark(field) ? !isRecord(field.value) : MESSAGE_KEYS.has(field.key) && isScalar(field.value),
    )
    // The notes of an edited record are what people wrote in it.
    .filter(({ words }) => !(WRITTEN_WORDS.has(words.at(-1) ?? '') && editsRecord(fields, request)))
    .flatMap(({ value }) => scalarsIn(value, 6))
    .filter((text) => text.length <= HEAD && /\s|[^\t-ɏ]{4}/.test(text) && !request.given().has(fold(text)));

/** What may stand beside a sign of success and take it back. They are tried on a write's record that reads as done. */
export const CAVEAT_RULES: Rules<Answer & { readonly hasSign: boolean }, Reading> = {
  ...SHORTFALL_RULES,

  'state-not-reached': (answer) => {
    const { fields, request, inner } = answer;
    const verb = request.words.find((word, at) => Object.hasOwn(NOT_REACHED, word) && (at === 0 || word.length <= 3));
    if (!verb) return undefined;
    const { states = '', flags = '' } = NOT_REACHED[verb] ?? {};
    const flag = fields.find(({ key, value }) => value === false && flags.split(' ').includes(key));
    if (flag) return because('pending', told(answer, flag));
    const isOfTheWork = ({ words }: Field) => words.length === 1 || words.some((word) => request.words.includes(word));
    const state = fields.find(
      (field) => isStatus(field) && isOfTheWork(field) && states.split(' ').includes(fold(field.value)),
    );
    if (!state || isGiven(state, request) || fields.length > MOST_STATE_FIELDS || succeeded(answer)) return undefined;
    // A subscription stays active beside its `cancel_at`, or the day on which it ends.
    const isInHand =
      fields.some(({ key, value }) => isSet(value) && key.startsWith(verb)) ||
      (state.value === 'active' &&
        fields.some(
          (field) =>
            field !== state && !isGiven(field, request) && !isId(field) && !isRemark(field) && !isExplanation(field),
        )) ||
      remarksIn(answer).some((text) => inner(text).state === 'done' || fold(text).includes(verb));
    return !isInHand && because('unchanged', explanation(fields, state.value));
  },

  // The call set a switch, and the result shows it the other way.
  'switch-not-set': (answer) => {
    const input = answer.request.input();
    const name = ({ key }: Field) => (SWITCH_KEYS.has(key) ? 'on' : key);
    const asked = isRecord(input) ? fieldsOf(input).filter(({ value }) => typeof value === 'boolean') : [];
    const flag = answer.fields.find((field) =>
      asked.some((one) => name(one) === name(field) && field.value === !one.value),
    );
    return flag && SWITCH_KEYS.has(flag.key) && because('unchanged', allSaid(answer));
  },

  'not-in-effect': (answer) => {
    const { fields, request } = answer;
    const flag = fields.find(
      ({ key, words, value }) =>
        (value === false &&
          (IN_EFFECT_KEYS.has(key) || (CARRIED_OUT_KEYS.has(key) && !startsPending(request.words)))) ||
        // `sent_at` is still empty after `send_offer`.
        (value === null &&
          WHEN_WORDS.has(words.at(-1) ?? '') &&
          !startsPending(request.words) &&
          isIntended(words[0] ?? '', request)),
    );
    return flag && !wasAskedFor(flag, answer.request) && !isConfirmed(answer) && because('pending', told(answer, flag));
  },

  // `book_seat` answers with no seat, or `issue_badge` with no badge's id.
  'nothing-made': (answer) => {
    const { fields, request } = answer;
    const object = request.words.length > 1 ? request.words.at(-1) : undefined;
    const field = fields.find(({ key, value }) => value === null && (key === object || key === `${object}id`));
    const makes = MAKING.has(request.words.at(-2) ?? '');
    return field && makes && !succeeded(answer) && !isConfirmed(answer) && because('failed', allSaid(answer));
  },

  'refusal-field': (answer) => {
    const isError = (item: unknown) =>
      isRecord(item) && fieldsOf(item).some(({ key, value }) => KIND_KEYS.has(key) && /^error$/i.test(String(value)));
    const field =
      named(NAMES_REFUSAL, answer) ??
      answer.fields.find(({ key, value }) => NOTE_KEYS.has(key) && Array.isArray(value) && value.some(isError));
    return field && !isConfirmed(answer) && because('failed', told(answer, field));
  },

  'waiting-field': (answer) => {
    const { fields, request } = answer;
    const isStage = (field: Field) => {
      const said = typeof field.value === 'string' ? wordsOf(field.value.slice(0, 40)).join(' ') : '';
      if (!STAGE_KEYS.has(field.key) || isGiven(field, request) || request.words.includes(said)) return false;
      return UNFINISHED_STAGE.test(said) || SAYS.held().test(said);
    };
    const isRequired = ({ key, value }: Field) =>
      isRecord(value) && fieldsOf(value).some((inner) => isSet(inner.value) && NAMES_WAIT.test(`${key} ${inner.key}`));
    const keepsRecord = request.words.some((word) => CREATING.has(word) || EDITING.has(word) || DECIDING.has(word));
    const step =
      keepsRecord && fields.some(isId) ? undefined : (named(NAMES_NEXT_STEP, answer) ?? fields.find(isStage));
    const field = named(NAMES_WAIT, answer) ?? step ?? fields.find(isRequired);
    // With two signatures required and two received, nothing waits.
    const counts = fields.flatMap(({ value }) => (isRecord(value) ? Object.values(value) : [value]));
    const needed = isRecord(field?.value) ? Object.values(field.value)[0] : field?.value;
    const isMet = typeof needed === 'number' && counts.filter((count) => count === needed).length > 1;
    return field && !isMet && !onlyAsks(request) && !isConfirmed(answer) && because('pending', told(answer, field));
  },

  remark: (answer) => {
    const { request, inner, hasSign } = answer;
    const remarks = remarksIn(answer);
    for (const text of remarks) {
      if (LEFT_OUT.test(fold(text))) return because('partial', text);
      if (isConfirmed(answer) || ADVICE.test(fold(text))) continue;
      const reading = inner(text);
      if (HANGS_ON_SOMEBODY.test(fold(text)) && !onlyAsks(request)) return because('pending', text);
      if (reading.state === 'done') continue;
      // Beside a sign of success, a remark may mention an obstacle in passing.
      const isMild = reading.state === 'unreadable' || /^(?:obstacle|under-way)-words$/.test(reading.rule ?? '');
      const isWarning = reading.state === 'failed' && scalarsIn(answer.record.warnings, 6).includes(text);
      if (!(isMild || isWarning) || !hasSign) return because(reading.state, text);
    }
    return !hasSign && remarks.length > 0 && DONE;
  },
};
