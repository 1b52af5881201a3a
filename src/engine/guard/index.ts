export { attachedReport, fullReport, withoutRawText } from './attached-report.js';
export { CutStreamError, guardStream, guardWhole } from './guard.js';
export type { Ending, Finish, GuardEvent, ModelCall, Piece, Retry, WrittenCall } from './model-call.js';
export { guardSettings, holdsOutput } from './rejection.js';
export { failIfUncalled } from './uncalled.js';
