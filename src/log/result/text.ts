import { isRecord } from '../../model/json.js';
import type { Rules } from '../../model/rules.js';
import { ADVICE, ASKING, HANGS_ON_SOMEBODY, LEFT_OUT, NOTHING_TO_DO, WARNING_LINE } from '../lexicon/caveats.js';
import {
  ALREADY,
  BEFORE_NEW_VALUE,
  DENIED,
  ERROR_TITLE,
  HAS_A_VERB,
  IN_BACKGROUND,
  NO_EFFECT,
  NO_FAILURES,
  NOT_YET,
  OPENS_A_SUBJECT,
  OPENS_WITH_ERROR,
  OPENS_WITH_ONLY,
  OPENS_WITH_TIMEOUT,
  WORD_OF_OUTCOME,
} from '../lexicon/en.js';
import { QUANTITY_KEYS } from '../lexicon/fields.js';
import { ENDS_IN_REFUSAL, OPENS_WITH_FAILURE } from '../lexicon/other-languages.js';
import { NEXT_CLAUSE, SAYS, SOME_OF_ALL } from '../lexicon/phrases.js';
import { namesSubAgent } from '../sub-agents.js';
import { fieldsOf } from './fields.js';
import { batch, because, DONE, failure, HEAD, ofHttpStatus, type Reading, type Request } from './reading.js';
import { fold, isIntended, isUndone, readStatus } from './wording.js';

const MOST_LINES = 200;
const LONGEST_NOTICE = 160;

const HTTP_STATUS =
  /^(?:HTTP(?:\/[\d.]+)?:? |status(?: code)?:? ?|<Response \[|request failed with status code )([1-5]\d\d)\b|^([1-5]\d\d):? (?:(?<=^[45]0\d: )[a-z]+ [a-z]|OK|Created|Accepted|No Content|Bad|Unauth|Forbidden|Not|Method|Request|Gone|Conflict|Unproc|Too|Internal|Service|Gateway|Payment|Client|Server)/i;
const SMTP_REPLY = /^([245])\d\d[ -][245]\.\d{1,3}\.\d{1,3}\b/;
const HL7_ACK = /^MSH\|[\s\S]*?[\r\n]MSA\|[AC]([AER])\|/;
const SYSTEM_ERROR = /^\W{0,4}(?:E[A-Z]{4,}:|ORA-\d{5}|SQLSTATE\b|Msg \d+, Level 1[1-9])/;
const SQL_TAG =
  /^(?:(?:UPDATE|DELETE|INSERT 0|MERGE|COPY) \d+|(?:CREATE|ALTER|DROP|TRUNCATE) [A-Z ]+|COMMIT|GRANT|REVOKE)$/m;
const XML_FAULT = /<(?:[\w-]+:)?(?:Fault|Errors?|ErrorResponse)(?:\s[^<>]{0,200})?(?<!\/)>(?!\s*(?:<\/|0<|false<))/i;
/** A record that was cut short no longer parses, and its flags can still be seen. */
const FAILED_FLAG =
  /^[^[]{0,300}?["'](?:(?:ok|success)["']: ?[fF]alse|(?:error|isError)["']: ?(?:[tT]rue|\{|["'][^"']))/;

/** A result that is text. */
export class Prose {
  readonly head: string;
  readonly firstLine: string;
  #said: string | undefined;

  constructor(
    readonly text: string,
    readonly request: Request,
  ) {
    this.head = text.slice(0, HEAD).trimStart();
    this.firstLine = this.head.split('\n', 1)[0] ?? '';
  }

  /** The tool's own words at the start: folded, and without what it quotes or was meant to bring about. */
  get said(): string {
    this.#said ??= ownWords(
      this.text.length <= HEAD && !/:\s*$/.test(this.firstLine) ? this.head : this.firstLine,
      this.request,
    );
    return this.#said;
  }
}

function ownWords(text: string, request: Request): string {
  let said = fold(text);
  for (const given of request.given())
    if (given.includes(' ') && given.length < said.length) said = said.replaceAll(given, '…');
  return said
    .replace(/"[^"\n]*"|(?<!\w)'[^'\n]*'(?!\w)|`[^`\n]*`|“[^”\n]*”|「[^」\n]*」|\S*[/\\@]\S*[a-z]\S*/g, '…')
    .replace(NO_FAILURES, '…')
    .replace(WORD_OF_OUTCOME, (word, at: number, whole: string) => {
      const isNewValue =
        (word === 'failed' && request.words.includes(word) && /\d $/.test(whole.slice(Math.max(0, at - 2), at))) ||
        (request.given().has(word) && BEFORE_NEW_VALUE.test(whole.slice(Math.max(0, at - 4), at)));
      return isIntended(word, request) && !SAYS.done().test(word) ? 'done' : isNewValue ? '…' : word;
    });
}

const indexOf = (pattern: RegExp, said: string) => pattern.exec(said)?.index ?? Number.POSITIVE_INFINITY;

/** Where a message first says that the work was done, if that comes before any word of trouble. */
function doneAt(said: string, request: Request): number | undefined {
  const present = said.replace(NOT_YET, (words) => ' '.repeat(words.length));
  const cancels = isIntended('cancelled', request) ? indexOf(SAYS.cancelled(), present) : Number.POSITIVE_INFINITY;
  const at = Math.min(indexOf(SAYS.done(), present), cancels);
  const trouble = Math.min(...[SAYS.failed, SAYS.obstacle, SAYS.unavailable].map((words) => indexOf(words(), said)));
  if (at >= trouble) return undefined;
  // In "Reserved by another guest" and "Set point out of range" the obstacle is in the same breath.
  const between = said.slice(at, trouble);
  const isApart = trouble > said.length || NEXT_CLAUSE.test(between) || OPENS_A_SUBJECT.test(between);
  return isApart ? at : undefined;
}

const hangsOnSomebody = (said: string, { words }: Request) =>
  HANGS_ON_SOMEBODY.test(said) && !ADVICE.test(said) && !words.some((word) => ASKING.has(word));

const withoutTags = (markup: string) =>
  markup
    .slice(0, 4000)
    .replace(/<[^<>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();

/** Signs that the call itself went wrong, which hold for a lookup too. */
export const TEXT_ERROR_RULES: Rules<Prose, Reading> = {
  'http-status': ({ head }) => {
    const [, first, second] = HTTP_STATUS.exec(head) ?? [];
    return ofHttpStatus(Number(first ?? second), head);
  },
  'error-page': ({ head, text, request }) => {
    if (!/^<(?:!doctype html|html|head|body|h1)/i.test(head)) return undefined;
    const title = /<(?:title|h1)[^<>]{0,80}>([^<]{0,200})/i.exec(text.slice(0, 4000))?.[1]?.trim() ?? '';
    const code = /(?:^|error |\| |status )([45]\d\d)\b/i.exec(title)?.[1];
    if (code) return ofHttpStatus(Number(code), title);
    if (SAYS.unavailable().test(fold(title)) || ERROR_TITLE.test(title)) return failure(title);
    // A page in answer to a write is as likely a login form as a confirmation.
    return !request.reads && { state: 'unreadable' };
  },
  'xml-fault': ({ head, text }) => head[0] === '<' && XML_FAULT.test(text.slice(0, 1000)) && failure(withoutTags(text)),
  'opens-with-error': ({ head, request }) =>
    (SYSTEM_ERROR.test(head) ||
      (OPENS_WITH_ERROR.test(head) && !isIntended(fold(/\w+/.exec(head)?.[0] ?? ''), request))) &&
    failure(head),
  'timed-out': ({ firstLine }) => OPENS_WITH_TIMEOUT.test(firstLine) && because('timeout', firstLine),
  'cut-record': ({ head }) => head[0] === '{' && FAILED_FLAG.test(head) && failure(head),
};

export const LOOKUP_TEXT_RULES: Rules<Prose, Reading> = {
  ...TEXT_ERROR_RULES,
  'nothing-changed': ({ firstLine }) => /^(?:UPDATE|DELETE|INSERT 0) 0$/.test(firstLine) && { state: 'unchanged' },
  unavailable: ({ text, firstLine }) => {
    if (text.length > LONGEST_NOTICE || text.trim() !== firstLine.trim() || /\d:\d\d|^\S+:\d/.test(text))
      return undefined;
    const said = fold(firstLine);
    return (SAYS.unavailable().test(said) || OPENS_WITH_FAILURE.test(said)) && failure(firstLine);
  },
  denied: ({ text, firstLine }) =>
    text.length < 2 * HEAD && DENIED.test(firstLine.slice(0, 40)) && because('denied', firstLine),
  'returned-data': () => DONE,
};

/** One line for each item of a batch, as in "moved: a.md" and "skipped: b.md". */
function readLines({ text, request }: Prose): Reading | undefined {
  const lines = text
    .split('\n', MOST_LINES)
    .filter((line) => line.length <= LONGEST_NOTICE && /[:：✓✔✗✘❌✅]| - /u.test(line));
  if (lines.length < 2 || text.length > MOST_LINES * LONGEST_NOTICE) return undefined;
  const states = lines.map((line) => {
    const said = ownWords(line, request);
    if (/[✗✘❌]/u.test(line) || SAYS.failed().test(said) || ENDS_IN_REFUSAL.test(said)) return 'failed';
    return /[✓✔✅]/u.test(line) || doneAt(said, request) !== undefined ? 'done' : undefined;
  });
  const failed = lines.filter((_, at) => states[at] === 'failed');
  const done = states.filter((state) => state === 'done').length;
  if (failed.length === 0 || done === 0 || (failed.length + done) * 2 <= lines.length) return undefined;
  const items = failed.map((line) => {
    const parts = line.split(/[:：(]| - /).map((part) => part.replace(/^[^\p{L}\p{N}#]+|[\s)]+$/gu, ''));
    return {
      id: `#${lines.indexOf(line) + 1}`,
      names: parts.filter((part) => part && !SAYS.failed().test(fold(part))).slice(0, 1),
    };
  });
  return batch(done, failed.length, failed.join('; '), items);
}

/** Two counts that add up to the number asked for, the second of something other than success, in any language. */
function splitCount({ said, head, request }: Prose): Reading | undefined {
  const clauses = said.split(NEXT_CLAUSE).filter((clause) => /\d/.test(clause));
  const [done = 0, rest = 0] = clauses.map((clause) => Number(/^\D*(\d+)\D*$/.exec(clause)?.[1]));
  const input = request.input();
  if (clauses.length !== 2 || !(done > 0 && rest > 0) || !isRecord(input)) return undefined;
  const isAsked = fieldsOf(input).some(({ key, value }) =>
    Array.isArray(value) ? value.length === done + rest : QUANTITY_KEYS.has(key) && value === done + rest,
  );
  const isFine = [SAYS.done(), NOTHING_TO_DO].some((words) => words.test(clauses[1] ?? ''));
  return isAsked && !isFine ? batch(done, rest, head) : undefined;
}

export const WRITE_TEXT_RULES: Rules<Prose, Reading> = {
  'empty-result': ({ text }) => /^(?:null|None|undefined|\{\}|\[\])?$/.test(text.trim()) && { state: 'unreadable' },
  'success-flag': ({ head }) => /^false$/i.test(head.trim()) && because('failed', ''),
  'agent-report': ({ head, request: { words } }) => {
    const isBrief = head.length < LONGEST_NOTICE && !head.includes('\n');
    // `assign_agent` is no agent, and answers briefly.
    if (!namesSubAgent(words.join(' ')) || (isBrief && words.length > 1)) return undefined;
    return IN_BACKGROUND.test(head) ? because('pending', head) : { state: 'unreadable' };
  },
  'item-lines': readLines,
  'smtp-reply': ({ head }) => {
    const kind = SMTP_REPLY.exec(head)?.[1];
    return kind !== undefined && (kind === '2' ? DONE : because('failed', head));
  },
  'hl7-ack': ({ head }) => {
    const code = HL7_ACK.exec(head)?.[1];
    return code !== undefined && (code === 'A' ? DONE : because('failed', head));
  },
  denied: ({ said, head }) => DENIED.test(said) && because('denied', head),
  'flag-undone': ({ firstLine, request }) => isUndone(/^(\w+): false$/i.exec(firstLine)?.[1] ?? '', request) && DONE,
  'nothing-changed': ({ firstLine }) => NO_EFFECT.test(firstLine) && because('unchanged', firstLine),
  'sql-tag': ({ head }) => SQL_TAG.test(head) && (/^(?:ROLLBACK|ERROR)\b/m.test(head) ? because('failed', head) : DONE),

  'some-of-all': ({ said, head }) => {
    const found = SOME_OF_ALL.exec(said);
    const { some, all, part, total } = found?.groups ?? {};
    const [count, whole] = [Number(some ?? part), Number(all ?? total)];
    if (!found || !(count < whole) || SAYS.underWay().test(said)) return undefined;
    // The verb stands beside the count, which tells it from a date or a page number.
    const before = said.slice(0, found.index).split(/[ :]+/).filter(Boolean).at(-1) ?? '';
    const after =
      said
        .slice(found.index + found[0].length)
        .split(/[.,;()]/)[0]
        ?.split(' ', 4)
        .join(' ') ?? '';
    if (SAYS.failed().test(after)) return count > 0 && batch(whole - count, count, head);
    const isCounted = [found[0].includes('/') && !/^ [a-z]+s\b/.test(after) ? '' : before, found[0], after].some(
      (words) => SAYS.done().test(words),
    );
    return isCounted && batch(count, whole - count, head);
  },

  'split-count': splitCount,

  'held-words': ({ said, head, request }) => {
    const at = indexOf(SAYS.held(), said);
    const isHeld =
      at < indexOf(SAYS.failed(), said) ||
      /^(?:HTTP\S* )?202\b/.test(head) ||
      (/\bscheduled\b/.test(said) &&
        doneAt(said, request) === said.indexOf('scheduled') &&
        readStatus('scheduled', request) === 'pending');
    return isHeld && !request.given().has(SAYS.held().exec(said)?.[0] ?? '') && because('pending', head);
  },

  'success-words': ({ said, head, request }) => {
    const at = doneAt(said, request);
    if (at === undefined)
      return /^(?:HTTP\S* |<Response \[)?20[014]\b|^[✓✔✅]/u.test(head) && !SAYS.failed().test(said) && DONE;
    if (indexOf(SAYS.underWay(), said) < at && !request.words.some((word) => SAYS.underWay().test(word)))
      return undefined;
    const later = said.slice(at).split(':', 1)[0]?.split(NEXT_CLAUSE).slice(1) ?? [];
    const isSpoilt = later.some((clause) => SAYS.failed().test(clause) || SAYS.unavailable().test(clause));
    if (isSpoilt || LEFT_OUT.test([...later, ...(said.match(WARNING_LINE) ?? [])].join(' ')))
      return because('partial', head);
    return hangsOnSomebody(said, request) ? because('pending', head) : DONE;
  },

  'failure-words': ({ said, head, text }) =>
    text.length <= 2 * HEAD && (SAYS.failed().test(said) || SAYS.unavailable().test(said)) && failure(head),
  'hangs-on-somebody': ({ said, head, text, request }) =>
    text.length <= HEAD && hangsOnSomebody(said, request) && because('pending', head),
  'under-way-words': ({ said, head, text, request }) => {
    const word = text.length <= HEAD ? SAYS.underWay().exec(said)?.[0] : undefined;
    if (word === undefined || OPENS_WITH_ONLY.test(said)) return undefined;
    return readStatus(word, request) === 'done' ? DONE : because('pending', head);
  },
  'ends-in-success': ({ text, said, request }) =>
    text.length <= HEAD &&
    said.trim().includes('\n') &&
    doneAt(said.trim().split('\n').at(-1) ?? '', request) === 0 &&
    DONE,
  'obstacle-words': ({ said, head, text }) =>
    text.length <= HEAD &&
    (SAYS.obstacle().test(said) || SAYS.cancelled().test(said)) &&
    (ALREADY.test(said) ? because('unchanged', head) : failure(head)),
  'connection-lost': ({ head, text }) => text.length <= HEAD && failure(head).state === 'interrupted' && failure(head),
  'new-id': ({ text }) =>
    /^(?:https?:\/\/\S+|(?=\S*\d)[\w#./-]{3,80})$/.test(text.trim()) &&
    !/^(?:E|ERR\w*)?[-_]?\d{3,4}$/.test(text.trim()) &&
    DONE,
  'changed-record': ({ head, request }) =>
    /\w(?:: | ?= ?| → | -> )\S/.test(head) &&
    !HAS_A_VERB.test(head) &&
    request.given().size > 0 &&
    [...request.given()].every((value) => fold(head).includes(value)) &&
    DONE,
  diff: ({ head }) => /^(?:```diff|diff --git|--- \S.*\n\+\+\+ |Index: )/.test(head) && DONE,
};
