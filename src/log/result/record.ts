import { isRecord } from '../../model/json.js';
import type { Rules } from '../../model/rules.js';
import {
  CODE_KEYS,
  ENVELOPE_KEYS,
  ERROR_KEYS,
  EXIT_KEYS,
  FINISHED_KEYS,
  HTTP_KEYS,
  IN_FACT,
  IN_FORCE_KEY,
  JOB_KEYS,
  KIND_KEYS,
  MAIN_STATUS_KEYS,
  MESSAGE_KEYS,
  PAYLOAD_KEY,
  REASON_KEYS,
  RECORDS_OWN_ERROR,
  SUCCESS_KEYS,
  TRIAL_KEYS,
  VERDICT_KEYS,
  WAITING_KEY,
  WAITING_KEYS,
  WRAPPER_KEYS,
  WRITTEN_WORDS,
} from '../lexicon/fields.js';
import { SAYS } from '../lexicon/phrases.js';
import { CREATING, EDITING, ENDING, TAKES_TIME } from '../lexicon/tools.js';
import { BATCH_RULES, COUNT_RULES, countedAs, saysDone } from './batch.js';
import {
  explanation,
  type Field,
  fieldsOf,
  isExplanation,
  isGiven,
  isId,
  isScalar,
  isSet,
  isStatus,
  scalarsIn,
  wasAskedFor,
} from './fields.js';
import { because, DONE, failure, ofHttpStatus, type Reading, type Request } from './reading.js';
import { fold, isIntended, isSettled, isUndone, readStatus } from './wording.js';

const DEEPEST_ENVELOPE = 5;

/** A result that is a record. */
export interface Answer {
  readonly record: Record<string, unknown>;
  /** Its fields, and those of the envelopes and the record inside it. */
  readonly fields: readonly Field[];
  readonly request: Request;
  /** Reads a value inside it as a result of its own. */
  inner(value: unknown): Reading;
}

/** A lookup's inner fields belong to what it found, so only a write's are read. */
export function answerFields(record: Record<string, unknown>, request: Request, depth = 0): Field[] {
  const fields = fieldsOf(record);
  if (request.reads || depth >= DEEPEST_ENVELOPE) return fields;
  const content = fields.filter(({ key }) => !SUCCESS_KEYS.has(key) && !ERROR_KEYS.has(key) && !MESSAGE_KEYS.has(key));
  const isInner = ({ key, value }: Field) =>
    WRAPPER_KEYS.has(key) ||
    (!ERROR_KEYS.has(key) && (content.length === 1 || request.words.includes(key) || 'userErrors' in Object(value)));
  const inner = fields.flatMap((field) =>
    isRecord(field.value) && isInner(field) ? answerFields(field.value, request, depth + 1) : [],
  );
  return [...fields, ...inner];
}

const valueAt = (fields: readonly Field[], key: string) => fields.find((field) => field.key === key)?.value;
const isContent = (field: Field) =>
  !(isId(field) || isStatus(field) || isExplanation(field) || isRecord(field.value)) &&
  !(ENVELOPE_KEYS.has(field.key) || SUCCESS_KEYS.has(field.key) || field.value === null);
const httpStatuses = (fields: readonly Field[]) =>
  fields.flatMap(({ key, value }) =>
    HTTP_KEYS.has(key) && isScalar(value) && /^[1-5]\d\d(?: [A-Z]|$)/.test(String(value))
      ? [Number.parseInt(String(value), 10)]
      : [],
  );

/** Whether a tool of this name may leave a record that is pending when the call itself is done. */
export const startsPending = (words: readonly string[]): boolean =>
  words.some((word) => EDITING.has(word) || CREATING.has(word)) && !words.some((word) => TAKES_TIME.has(word));

/** An edit returns the record that it changed, and a new task starts as pending. Neither status is the call's. */
function isRecordsOwn(isMild: boolean, { fields, request }: Answer): boolean {
  const { words } = request;
  const content = fields.filter(isContent);
  if (content.length === 0 || !fields.some(isId)) return false;
  const edits = words.some((word) => EDITING.has(word));
  const isWhole = content.length >= 3 && fields.some((field) => isId(field) && isGiven(field, request));
  if (!isMild) return edits && isWhole && !fields.some(isExplanation) && content.some((one) => isGiven(one, request));
  if (edits && isWhole) return true;
  return startsPending(words);
}

/** Signs that the call itself went wrong, which hold for a lookup too. */
const ERROR_RULES: Rules<Answer, Reading> = {
  'timed-out-flag': ({ fields }) => valueAt(fields, 'timedout') === true && because('timeout', 'timed out'),

  'success-flag': ({ fields, request }) =>
    fields.some(
      ({ key, value }) =>
        (SUCCESS_KEYS.has(key) && value === 0) ||
        (value === false && (SUCCESS_KEYS.has(key) || (key === 'status' && !request.reads))),
    ) && failure(explanation(fields, fields.find(({ key }) => ERROR_KEYS.has(key))?.value)),

  'error-field': ({ fields, request }) => {
    const succeeded = fields.some(({ key, value }) => SUCCESS_KEYS.has(key) && value === true);
    const error = fields.find(({ key, value }) => {
      if (!ERROR_KEYS.has(key)) return false;
      // To a lookup, a number of errors is a measurement, and a payment's failure code is part of the payment.
      if (request.reads && (RECORDS_OWN_ERROR.test(key) || (key === 'errors' && typeof value === 'number')))
        return false;
      // An `Error` that went through `JSON.stringify` is an empty object.
      return isSet(value) || (key === 'error' && isRecord(value) && !succeeded);
    });
    if (!error) return undefined;
    const isFailedRecord = /^failed$/i.test(String(valueAt(fields, 'status') ?? valueAt(fields, 'state')));
    if (request.reads && isFailedRecord && fields.some((one) => isId(one) && isGiven(one, request))) return undefined;
    const said = explanation(fields, error.value);
    const code = isRecord(error.value) ? httpStatuses(fieldsOf(error.value))[0] : httpStatuses(fields)[0];
    return code === 502 ? because('interrupted', said) : failure(said);
  },

  'exit-code': ({ fields }) =>
    fields.some(({ key, value }) => EXIT_KEYS.has(key) && typeof value === 'number' && value !== 0) &&
    because('failed', explanation(fields, valueAt(fields, 'stderr') || valueAt(fields, 'stdout'))),

  'http-status': ({ fields }) => {
    // A whole record's `code` is its own.
    const isWhole = fields.some(isId) && fields.filter(isContent).length >= 3;
    const code = httpStatuses(fields.filter(({ key }) => !isWhole || key !== 'code')).find((status) => status >= 400);
    return code !== undefined && ofHttpStatus(code, explanation(fields, [code, valueAt(fields, 'body')]));
  },

  'error-object': ({ fields, request }) => {
    const saysError = (field: Field) =>
      (field.key === 'status' || field.key === 'result' || (KIND_KEYS.has(field.key) && !fields.some(isId))) &&
      typeof field.value === 'string' &&
      /^(?:error|[\w.#]{0,80}[a-z](?:Error|Exception))$|^E(?:rror|RROR)$/.test(field.value) &&
      !isGiven(field, request);
    const field = fields.find(saysError);
    return field && failure(explanation(fields, field.value));
  },

  // Many services report an error with status 200.
  'unread-response': ({ fields }) =>
    valueAt(fields, 'bodyunread') === true && valueAt(fields, 'status') === 200 && { state: 'unreadable' },

  'problem-details': ({ fields }) =>
    /^(?:https?:|urn:|about:blank|\/)/.test(String(valueAt(fields, 'type'))) &&
    fields.some(({ key }) => key === 'title') &&
    !fields.some(({ key }) => key === 'id') &&
    failure(explanation(fields, valueAt(fields, 'title'))),

  'fhir-outcome': ({ fields }) => {
    const issues = valueAt(fields, 'resourcetype') === 'OperationOutcome' && valueAt(fields, 'issue');
    if (!Array.isArray(issues)) return undefined;
    const errors = issues.filter((issue) => isRecord(issue) && /^(?:error|fatal)$/.test(String(issue.severity)));
    return errors.length > 0 ? failure(explanation([], errors)) : DONE;
  },

  'service-code': ({ fields, inner }) => {
    const code = fields.find(({ key, value }) => CODE_KEYS.has(key) && isScalar(value));
    const message = fields.find(({ key, value }) => MESSAGE_KEYS.has(key) && typeof value === 'string');
    if (!code || !message || fields.filter(isContent).length > 2) return undefined;
    const text = String(code.value);
    const isError = /^-?\d+$/.test(text) ? !/^(?:0+|20\d)$/.test(text) : /^[A-Za-z]+(?:[_.][A-Za-z]+)+$/.test(text);
    // Some services have a code of their own for success, and then the message says so.
    return isError && inner(message.value).state !== 'done' && failure(explanation(fields, text));
  },
};

/** A result in a text field, such as an HTTP body or a message. */
function saidInside({ fields, request, inner }: Answer): Reading[] {
  const isWhole = fields.filter(isContent).length >= 2 && fields.some(isId);
  return fields
    .filter(({ key }) => MESSAGE_KEYS.has(key) || (WRAPPER_KEYS.has(key) && key !== 'status' && !isWhole))
    .filter((field) => typeof field.value === 'string' && !isGiven(field, request))
    .map(({ value }) => inner(value));
}

const isTrouble = ({ state }: Reading) => state !== 'done' && state !== 'unreadable';

export const LOOKUP_RULES: Rules<Answer, Reading> = {
  ...ERROR_RULES,
  // A tool named `query` also runs statements that write, and the database says which it ran.
  'nothing-changed': ({ fields }) =>
    /^(?:UPDATE|DELETE|INSERT)$/.test(String(valueAt(fields, 'command'))) &&
    valueAt(fields, 'rowcount') === 0 && { state: 'unchanged' },
  'unfinished-flag': ({ fields }) => valueAt(fields, 'jobcomplete') === false && { state: 'pending' },
  message: (answer) =>
    answer.fields.every(({ key }) => MESSAGE_KEYS.has(key) || WRAPPER_KEYS.has(key) || ENVELOPE_KEYS.has(key)) &&
    saidInside(answer).find(isTrouble),
  'returned-data': () => DONE,
};

export const WRITE_RULES: Rules<Answer, Reading> = {
  ...BATCH_RULES,
  ...ERROR_RULES,

  'dry-run': ({ fields, request }) => {
    const trial = fields.find(({ key, value }) => TRIAL_KEYS.has(key) && value === true);
    // A draft pull request that was asked for is there for all to see.
    return (
      trial && !(/draft/.test(trial.key) && wasAskedFor(trial, request)) && because('pending', trial.words.join(' '))
    );
  },

  status: (answer) => {
    const { fields, request } = answer;
    const statuses = fields.filter(isStatus);
    const isMain = ({ words }: Field) =>
      words.length === 1 || words.some((word) => request.words.includes(word) || IN_FACT.has(word));
    for (const field of statuses) {
      const kind = readStatus(field.value, request);
      if (kind === 'done' || (kind === 'unreadable' && !/^unknown$/i.test(field.value))) continue;
      const isMild = kind === 'under-way' || kind === 'cancelled';
      if (isRecordsOwn(isMild, answer)) continue;
      // A confirmed booking may have a `payment_status` of its own.
      if (!isMain(field) && statuses.some((one) => isMain(one) && readStatus(one.value, request) === 'done')) continue;
      const state = kind === 'under-way' ? 'pending' : kind === 'cancelled' ? 'failed' : kind;
      return because(state, explanation(fields, field.value));
    }
    return undefined;
  },

  'http-multi-status': ({ fields }) =>
    httpStatuses(fields).includes(207) &&
    !fields.some(({ value }) => Array.isArray(value)) &&
    because('partial', explanation(fields)),

  'http-accepted': ({ fields }) =>
    httpStatuses(fields).includes(202) && because('pending', explanation(fields, 'accepted')),

  'unfinished-flag': (answer) => {
    const { fields, request } = answer;
    const flag = fields.find(({ key, value }) =>
      FINISHED_KEYS.has(key)
        ? value === false && !isRecordsOwn(true, answer)
        : (WAITING_KEYS.has(key) || WAITING_KEY.test(key)) && isSet(value),
    );
    return flag && !wasAskedFor(flag, request) && because('pending', explanation(fields, flag.words.join(' ')));
  },

  'not-done-flag': ({ fields, request }) => {
    const flags = fields.filter(
      (field) =>
        typeof field.value === 'boolean' &&
        !wasAskedFor(field, request) &&
        (field.value || !isUndone(field.key, request)),
    );
    const hasId = fields.some(isId);
    // A new invoice is unpaid, and an edited one may be.
    const mayBeOwn =
      hasId &&
      request.words.some((word) => CREATING.has(word) || EDITING.has(word)) &&
      !fields.some(({ key }) => REASON_KEYS.has(key));
    const ends = request.words.some((word) => ENDING.has(word));
    const isVerdict = (flag: Field) =>
      isIntended(countedAs(flag).replace(/[ai]ble$/, 'ed'), request) ||
      (VERDICT_KEYS.has(flag.key) && !mayBeOwn) ||
      (!hasId && !ends && fields.length <= 4 && saysDone(flag, request) && !SUCCESS_KEYS.has(flag.key));
    // `done: true` says that the call ended, and `converted: false` what came of it.
    const own = flags.filter((flag) => isIntended(countedAs(flag), request));
    const verdicts = own.length > 0 ? own : flags.filter(isVerdict);
    const said = () =>
      explanation(
        fields,
        fields.filter(isContent).map(({ key, value }) => (typeof value === 'boolean' ? key : value)),
      );
    const isRefused = flags
      .filter(({ value }) => value)
      .map(countedAs)
      .some((word) => SAYS.failed().test(word) && !isIntended(word, request));
    if (isRefused && !mayBeOwn) return because('failed', said());
    return verdicts.length > 0 && verdicts.every(({ value }) => !value) && because('unchanged', said());
  },

  ...COUNT_RULES,

  message: (answer) => {
    const succeeded = answer.fields.some(({ key, value }) => SUCCESS_KEYS.has(key) && value === true);
    // Beside a flag of success, a message may mention an obstacle in passing.
    const counts = (one: Reading) => isTrouble(one) && !(succeeded && one.rule === 'obstacle-words');
    return saidInside(answer).find(counts);
  },

  // Some services say it in a field of their own, as in `{ payment: 'declined' }`, and validators in a list for each field.
  'trouble-in-a-field': ({ fields, request, inner }) => {
    if (fields.length > 8 || fields.some((field) => isSet(field.value) && saysDone(field, request))) return undefined;
    for (const field of fields) {
      const { key, words, value } = field;
      const isOpen = isContent(field) || key === 'detail';
      if (!isOpen || WRITTEN_WORDS.has(words.at(-1) ?? '') || isGiven(field, request)) continue;
      const said = typeof value === 'string' ? fold(value.slice(0, 80)) : '';
      const opensWith = (pattern: RegExp) => pattern.exec(said)?.index === 0 && !isIntended(said, request);
      const isListed =
        Array.isArray(value) &&
        !fields.some(isId) &&
        scalarsIn(value, 12).some(
          (text) => text.includes(' ') && !request.given().has(fold(text)) && inner(text).state === 'failed',
        );
      if (isListed || opensWith(SAYS.failed())) return because('failed', explanation(fields, [words.join(' '), value]));
      if (opensWith(SAYS.held())) return because('pending', explanation(fields, [words.join(' '), value]));
    }
    return undefined;
  },

  'job-handle': ({ fields, request }) => {
    const isHandle = (field: Field) =>
      (JOB_KEYS.has(field.key) &&
        isScalar(field.value) &&
        !isGiven(field, request) &&
        !request.words.includes('job')) ||
      (field.key === 'progress' && typeof field.value === 'number' && field.value > 0 && field.value < 1);
    const isReported = fields.some(
      (field) => isStatus(field) || (!SUCCESS_KEYS.has(field.key) && isSet(field.value) && saysDone(field, request)),
    );
    return fields.some(isHandle) && !isReported && because('pending', 'job started');
  },

  // A gateway reports that it passed the call on, whatever came of it.
  payload: ({ record, request, inner }) => {
    const own = fieldsOf(record);
    const payload = own.length <= 5 && own.find((field) => PAYLOAD_KEY.test(field.key) && !isGiven(field, request));
    const reading = payload && !own.some(isId) && typeof payload.value !== 'boolean' && inner(payload.value);
    return reading && isTrouble(reading) && reading;
  },

  'says-success': (answer) => {
    const { fields, request } = answer;
    const isSign = (field: Field) =>
      (SUCCESS_KEYS.has(field.key) && isSet(field.value)) ||
      ((EXIT_KEYS.has(field.key) || CODE_KEYS.has(field.key)) && /^0+$/.test(String(field.value))) ||
      (ERROR_KEYS.has(field.key) && (field.value === false || field.value === null) && fields.length <= 3) ||
      (isStatus(field) && readStatus(field.value, request) === 'done') ||
      (/^(?:status|result)$/.test(field.key) && field.value === true) ||
      (field.value === false && IN_FORCE_KEY.test(field.key) && request.words.some((word) => ENDING.has(word))) ||
      (isContent(field) &&
        typeof field.value === 'string' &&
        isIntended(field.value.slice(0, 40), request) &&
        !isGiven(field, request)) ||
      (field.value === false && isUndone(field.key, request)) ||
      (isSet(field.value) && saysDone(field, request));
    const isFine = fields.some(isSign) || httpStatuses(fields).some((code) => code >= 200 && code < 300);
    return (isFine || saidInside(answer).some(({ state }) => state === 'done')) && DONE;
  },

  'reason-only': ({ fields, request }) =>
    fields.some((field) => REASON_KEYS.has(field.key) && isSet(field.value) && !isGiven(field, request)) &&
    !fields.some((field) => isId(field) && !isGiven(field, request)) &&
    fields.filter(isContent).length < 3 &&
    because('unreadable', explanation(fields)),

  // No lexicon has every service's way to say "not yet", so an id does not outweigh a status that is not known.
  'unknown-status': (answer) => {
    const isStrange = (field: Field) =>
      isStatus(field) &&
      MAIN_STATUS_KEYS.has(field.key) &&
      readStatus(field.value, answer.request) === 'unreadable' &&
      !isSettled(field.value, answer.request);
    return answer.fields.some(isStrange) && !isRecordsOwn(true, answer) && { state: 'unreadable' };
  },

  'new-id': ({ fields, request }) =>
    fields.some((field) => isId(field) && !ENVELOPE_KEYS.has(field.key) && !isGiven(field, request)) &&
    !fields.some(({ key }) => key === 'jsonrpc') &&
    DONE,

  'changed-record': ({ fields, request }) => {
    const content = fields.filter((field) => isContent(field) || (isRecord(field.value) && isSet(field.value)));
    const isEchoed = content.some((field) => isGiven(field, request) || wasAskedFor(field, request));
    // A sentence in a field that we don't know may be a refusal in a language that we don't know.
    const plain = content.filter(
      ({ value }) => typeof value !== 'string' || !/\s.*[.!]$|[^\t-ɏ]{4}/.test(value.slice(-80)),
    );
    const isList = content.some(({ value }) => Array.isArray(value) && value.length > 0);
    return (isEchoed || isList || plain.length >= (fields.some(isId) ? 1 : 2)) && DONE;
  },
};
