import type { CallOutcome } from '../model/evidence.js';
import { isRecord, type Json } from '../model/json.js';

/** A failure is announced at once and briefly; what follows is content, which may well mention errors. */
const HEAD = 300;
const LONGEST_ENVELOPE = 200_000;

const TIMED_OUT = /\btimed?[ _-]?out\b|ETIMEDOUT|deadline[ _]exceeded/i;
const DENIED =
  /\bnot (?:executed|approved)\b|\b(?:approval|execution|tool call|tool use|request|action) (?:was |has been )?(?:not given|denied|rejected|declined)|\b(?:denied|rejected|declined|cancell?ed) by (?:the )?(?:user|reviewer|operator|human)|\buser (?:denied|rejected|declined|doesn't want)/i;
const AWAITING =
  /\b(?:pending|awaiting|waiting for|requires|needs)[ _-](?:\w+[ _-])?(?:approval|confirmation|review|action)/i;
const FAILS_AT_ONCE =
  /^\W{0,4}(?:tool_use_error|(?:[\w.]*(?:error|exception))(?: ?[:([>-]| \w+ing\b| (?:from|in|while|on|at)\b| \d|$|\n)|fatal:|traceback \(|failed\b|failure\b|unable to\b|could ?n[o']t\b|can ?no?'?t\b|invalid\b|denied\b|unauthori[sz]ed\b|forbidden\b|not found\b|sorry\b|E[A-Z]{4,}:|(?:\w{2,30}(?:not(?:found|empty)|denied|exceeded|alreadyexists)|nosuch\w{2,30}):|(?:an? )?(?:\w+ )?error (?:has )?occurred|something went wrong)/i;
const FAILS_BRIEFLY =
  /\b(?:failed|(?:was|were) (?:declined|rejected|unsuccessful)|not found|does not exist|no such|could not be|permission denied|access denied|(?:is|currently|temporarily|service) unavailable|insufficient|rate limit(?:ed| exceeded)|connection refused|unreachable|(?:is|went) offline|not responding|did not respond|(?:quota|limit) exceeded|(?:transaction|changes?|was|were|been|and|,) rolled back|conflicts? with|not (?:allowed|permitted|authori[sz]ed))\b/i;
const SUCCEEDS =
  /\bsuccess|\b(?:0|no|none|zero) (?:\w+ )?(?:failed|errors?|failures)\b|^(?:ok|done|sent|created|added|updated|deleted|saved|wrote|logged|posted)\b/i;
const HTTP_FAILURE =
  /^(?:HTTP(?:\/[\d.]+)?:? |status(?: code)?:? ?)[45]\d\d\b|^[45]\d\d:? (?:Bad|Unauth|Forbidden|Not|Conflict|Unproc|Too|Internal|Service|Gateway|Payment|Client|Server)/i;
const EXIT_CODE =
  /^\W{0,2}(?:(?:process|command) (?:exited|failed|finished) with )?(?:exit[ _]?)?(?:code|status|returncode)[:=>]? ?(-?\d+)|^<returncode>(-?\d+)/im;
const CLOSING_EXIT_CODE =
  /\n[[(<]?(?:(?:the )?(?:process|command) \w+ with )?(?:exit[ _]?(?:code|status)|returncode)[:=>]? ?(-?\d+)[^\n]{0,16}\n?$/i;
const NO_EFFECT =
  /^ROLLBACK\b|^(?:UPDATE|DELETE|INSERT 0) 0\b|(?<![\d.])0 (?:rows?|records?|documents?|replacements?|files?|items?|occurrences?) (?:were )?(?:affected|updated|deleted|changed|modified|matched|made|replaced)|\b(?:updated|deleted|modified|replaced) 0\b|\bno (?:rows|records|changes|replacements?) (?:were |was )?(?:affected|updated|deleted|made|performed|applied)|\bleft unchanged\b/i;

const SUCCESS_KEYS = new Set(['ok', 'success', 'succeeded', 'successful']);
const ERROR_KEYS = new Set([
  'error',
  'errors',
  'err',
  'iserror',
  'exception',
  'errormessage',
  'errorcode',
  'usererrors',
  'errormessages',
  'failed',
]);
const EXIT_KEYS = new Set(['exitcode', 'returncode', 'exitstatus', 'exit', 'rc']);
const STATUS_KEYS = new Set([
  'status',
  'statuscode',
  'httpstatus',
  'httpstatuscode',
  'code',
  'state',
  'result',
  'outcome',
  'responsetype',
]);
const COUNT_KEY =
  /^(?:(?:rows?|records?|num)?(?:affected|updated|deleted|modified|changed|replaced)(?:rows|records|count)?|replacements|changes|rowcount)$/;
const DEED_KEY =
  /^(?:sent|deleted|updated|created|saved|refunded|cancell?ed|booked|confirmed|reserved|delivered|scheduled|approved|changed|applied|merged)$/;
const WRAPPER_KEYS = new Set(['result', 'data', 'response', 'output', 'body', 'metadata', 'structuredcontent']);

const failure = (text: string): CallOutcome =>
  TIMED_OUT.test(text) ? 'timeout' : DENIED.test(text) ? 'denied' : 'error';
const isSet = (value: unknown) =>
  Boolean(value) && value !== 'None' && (typeof value !== 'object' || Object.keys(value as object).length > 0);

/** The exit code that a shell tool printed before or after its output, if it did. */
function exitCodeOf(text: string): number | undefined {
  const found =
    EXIT_CODE.exec(text.slice(0, HEAD)) ??
    CLOSING_EXIT_CODE.exec(text.slice(-HEAD)) ??
    /"(?:exit_?code|returncode)": ?(-?\d+)/i.exec(`${text.slice(0, HEAD)}${text.slice(-HEAD)}`);
  return found && /exit|returncode/i.test(found[0]) ? Number(found[1] ?? found[2]) : undefined;
}

function ofStatus(value: unknown, reads: boolean): CallOutcome | undefined {
  if (/^[45]\d\d$/.test(String(value))) return Number(value) === 408 || Number(value) === 504 ? 'timeout' : 'error';
  if (typeof value !== 'string' || value.length > 40) return undefined;
  if (/^error$/i.test(value)) return 'error';
  // What a lookup returns is the record's status, not the call's.
  if (reads) return undefined;
  if (TIMED_OUT.test(value)) return 'timeout';
  if (/^(?:denied|rejected|declined|refused|forbidden|unauthori[sz]ed)$/i.test(value)) return 'denied';
  if (
    /(?:^|[ _])(?:fail(?:ed|ure)?|errored|error|not[ _]found|invalid|aborted|unsuccessful|conflict|jammed|unavailable|unreachable|offline|rolled[ _]?back|insufficient[ _]\w+|sold[ _]out|(?:limit|quota)[ _]exceeded|rate[ _]limited)$/i.test(
      value,
    )
  )
    return 'error';
  return /^(?:pending|queued|processing|in[ _]progress)$/i.test(value) || AWAITING.test(value) ? 'pending' : undefined;
}

function ofField(key: string, value: unknown, reads: boolean, head: string): CallOutcome | undefined {
  if (SUCCESS_KEYS.has(key)) return value === false ? failure(head) : undefined;
  // To a lookup, a number of errors is a measurement.
  if (reads && typeof value === 'number' && (key === 'errors' || key === 'failed')) return undefined;
  if (ERROR_KEYS.has(key)) return isSet(value) ? failure(head) : undefined;
  if (EXIT_KEYS.has(key)) return typeof value === 'number' && value !== 0 ? 'error' : undefined;
  if (key === 'timedout') return value === true ? 'timeout' : undefined;
  if (STATUS_KEYS.has(key) && typeof value !== 'object')
    return (
      ofStatus(value, reads) ?? (key === 'result' && typeof value === 'string' ? ofProse(value, reads) : undefined)
    );
  return undefined;
}

function ofRecord(record: Record<string, unknown>, reads: boolean, head: string, depth = 0): CallOutcome | undefined {
  const fields = Object.entries(record).map(
    ([key, value]) => [key.toLowerCase().replace(/[_ -]/g, ''), value] as const,
  );
  for (const [key, value] of fields) {
    const outcome =
      ofField(key, value, reads, head) ??
      (depth < 2 && !reads && (WRAPPER_KEYS.has(key) || (isRecord(value) && 'userErrors' in value)) && isRecord(value)
        ? ofRecord(value, reads, head, depth + 1)
        : undefined);
    if (outcome) return outcome;
  }
  const [part] = Array.isArray(record.content) ? record.content : [];
  const said = isRecord(part) ? part.text : fields.length === 1 ? (record.message ?? record.detail) : undefined;
  if (typeof said === 'string') return ofProse(said, reads);
  // A tool named `query` also runs statements that write, and the database says which it ran.
  if (reads && !/^(?:UPDATE|DELETE|INSERT)$/.test(String(record.command))) return undefined;
  const counts = fields.filter(
    ([key, value]) =>
      (COUNT_KEY.test(key) && typeof value === 'number') ||
      (DEED_KEY.test(key) && typeof value === 'boolean' && fields.length <= 3),
  );
  return counts.length > 0 && counts.every(([, value]) => !value) ? 'unchanged' : undefined;
}

function ofProse(text: string, reads: boolean): CallOutcome | undefined {
  const head = text.slice(0, HEAD).trimStart();
  const exitCode = exitCodeOf(text);
  if (exitCode !== undefined) return exitCode === 0 ? undefined : 'error';
  if (FAILS_AT_ONCE.test(head) || HTTP_FAILURE.test(head)) return failure(head);
  const firstLine = head.split('\n', 1)[0] ?? '';
  if (/^(?:the )?(?:\w+ ){0,2}timed out\b|^timeout\b/i.test(firstLine)) return 'timeout';
  if (reads) return /^(?:UPDATE|DELETE|INSERT 0) 0$/.test(firstLine) ? 'unchanged' : undefined;
  if (DENIED.test(firstLine)) return 'denied';
  if (AWAITING.test(firstLine)) return 'pending';
  if (NO_EFFECT.test(firstLine)) return 'unchanged';
  const brief = text.length < HEAD && text.trim() === firstLine.trim();
  return brief && FAILS_BRIEFLY.test(firstLine) && !SUCCEEDS.test(firstLine) ? 'error' : undefined;
}

/** What came of a call, by its result alone. `reads` says that the tool only looks things up. */
export function outcomeOf(text: string, data: () => Json, reads: boolean): CallOutcome {
  const head = text.slice(0, HEAD);
  const mayBeRecord =
    /^\s*(?:[{"]|\[\s*\{\s*["'](?:error|success|message["']:.*["']errorCode)|[\w-]+: )/.test(head) &&
    text.length <= LONGEST_ENVELOPE;
  const parsed = mayBeRecord ? data() : text;
  // Some services answer with a list of errors.
  const value = Array.isArray(parsed) ? parsed[0] : parsed;
  if (isRecord(value))
    return ofRecord(value, reads, head) ?? (/^\s*\{/.test(head) || !FAILS_AT_ONCE.test(head) ? 'ok' : failure(head));
  if (!reads && /^false$/i.test(head.trim())) return 'error';
  return ofProse(typeof value === 'string' ? value : text, reads) ?? 'ok';
}
