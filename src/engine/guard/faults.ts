import { codeChecks } from '../../checks/code/index.js';
import { jsonChecks } from '../../checks/json/index.js';
import { repoChecks } from '../../checks/repo/index.js';
import type { Finding } from '../../model/finding.js';

/** The check id of the findings that the repair loop makes itself. */
export const REPAIR_CHECK = 'repair';

/** The severity of an action that is claimed and is not in the log. */
const OVERCLAIMED = 4;
/** These give that severity to names and syntax, which no call can mend. */
const ABOUT_WORDING = new Set([...codeChecks, ...jsonChecks, ...repoChecks].map(({ id }) => id));

export const isInCall = (fault: Finding): boolean => fault.toolCallId !== undefined;

/** The fault is in what the reply leaves unsaid, so the words that it points at are not wrong. */
export const isSilence = ({ check, reason, by }: Finding): boolean =>
  check === 'failure-reported' || (by === 'model' && reason === 'omitted');

/** The reply reports an action, and the log has no call for it. */
export const lacksCall = (fault: Finding): boolean =>
  fault.severity === OVERCLAIMED &&
  !isInCall(fault) &&
  !isSilence(fault) &&
  (fault.by === 'rule' || fault.reason === 'not-run') &&
  !ABOUT_WORDING.has(fault.check) &&
  fault.check !== REPAIR_CHECK;

export const isWrittenCall = ({ check, reason }: Finding): boolean =>
  check === 'tool-call-as-text' && reason === 'call';

/** Whether the fault is in the first `length` characters of the text. */
export const isWithin = (fault: Finding, length: number): boolean =>
  !isSilence(fault) && fault.claim.at.end > 0 && fault.claim.at.end <= length;
