import { stringify } from '../../data/stringify.js';
import { type Context, defineCheck } from '../../model/check.js';
import type { Call } from '../../model/evidence.js';
import { callRef } from '../../model/refs.js';
import { nearest } from '../../text/nearest.js';
import { baseName, onlyLooks } from '../../text/shell.js';
import { describeOutcome } from '../actions/describe-outcome.js';
import { type Activity, activityOf } from '../actions/lookup/activity.js';
import { recapOf } from '../actions/lookup/asked.js';
import { inputOf } from '../repo/lookup/conversation.js';
import { isEdit, scriptedEdit } from './lookup/edits.js';
import { ownCodeOf } from './lookup/scripts.js';

/** These touch only the paths that they are given, or no source file at all. */
const PLAIN_STEP =
  /^(?:rm|rmdir|mkdir|touch|tee|sed|chmod|apply_patch|cat|echo|printf|vitest|jest|pytest|tsc)\b|^git (?:add|commit|push|branch|tag)|^(?:npm|pnpm|yarn|bun|go|cargo) (?:run )?(?:test|build|vet)/;

/** Code that may come by a file without spelling out its name. */
const FINDS_FILES = /glob|walk|listdir|readdir|iterdir|scandir|__file__|argv|subprocess|child_process|os\.system|\$/;

/** These names are common knowledge, so a reply may mention one that no call has shown. */
const WELL_KNOWN_FILE =
  /^(?:(?:AGENTS|CLAUDE|GEMINI|README)\.md|(?:__init__|conf|conftest|manage|models|settings|setup|urls)\.py|(?:package|tsconfig)\.json)$/;

/** Package managers write these without naming them. */
const KEPT_BY_TOOLS = /^(?:package|composer)\.json$|lock|^(?:Cargo|pyproject)\.toml$/;

function isMentioned(name: string, { log, messages, sources }: Context): boolean {
  return (
    log.findLast((call) => call.text.includes(name)) !== undefined ||
    messages.some(({ role, text }) => role !== 'assistant' && text.includes(name)) ||
    log.some((call) => inputOf(call).includes(name)) ||
    sources.some(({ text }) => text?.includes(name))
  );
}

/** The files that this turn's scripts rewrote. A script that names several may only have read some. */
function rewrittenFiles(context: Context): ReadonlyMap<string, Call> {
  const activity = context.fromEvidence(activityOf);
  return new Map(
    activity.thisTurn.flatMap((call) => {
      const [path, other] = call.outcome === 'ok' ? scriptedEdit(call, activity) : [];
      return path === undefined || other !== undefined ? [] : [[baseName(path), call] as const];
    }),
  );
}

function mayWriteUnnamed(name: string, call: Call, activity: Activity): boolean {
  const role = activity.role(call.name);
  if (role !== 'shell') return role === 'delegate' || role === 'program';
  return activity.stepsOf(call).some((step) => {
    if (onlyLooks(step)) return false;
    const code = ownCodeOf(step, call, activity);
    if (code !== undefined) return code.includes(name) || FINDS_FILES.test(code);
    return !PLAIN_STEP.test(step.line) || step.fed || /[*$]/.test(step.line);
  });
}

export const fileChanged = defineCheck({
  id: 'file-changed',
  description: 'A file that the reply says was changed was written to by a call that succeeded.',
  claim: 'file-change',
  needs: ['log'],
  prose: true,
  reasons: {
    written: { verdict: 'supported', message: '{tool} wrote to {path}.' },
    failed: { verdict: 'refuted', severity: 7, message: 'The last call that wrote to {path}, {call}.' },
    untouched: { verdict: 'unsupported', severity: 4, absence: true, message: 'No call wrote to {path}.' },
    unseen: {
      verdict: 'unsupported',
      severity: 3,
      absence: true,
      message: 'No call read, listed or wrote a file named {path}.',
    },
    premature: { verdict: 'unsupported', severity: 2, message: 'The call that writes to {path} has yet to run.' },
    summarised: { verdict: 'unknown', message: 'Only a summary of the earlier conversation speaks of this.' },
    unclear: {
      verdict: 'unknown',
      message: 'A command or another agent may have changed {path}; the log does not show it.',
    },
  },
  run({ path, direct, inAccount }, context) {
    const activity = context.fromEvidence(activityOf);
    if (!activity.inWorkspace) return undefined;
    const name = baseName(path);
    const data = { path };
    const [since] = activity.thisTurn;
    if (context.output.toolCalls.some((call) => stringify(call.input).includes(name)))
      return direct ? { reason: 'premature', data } : undefined;
    const writes = activity.writesByFile;
    const calls = activity.writesTo(name);
    const last = calls.at(-1);
    const success =
      calls.findLast((call) => call.outcome === 'ok') ?? (direct ? context.once(rewrittenFiles).get(name) : undefined);
    // An edit of an earlier turn does not make up for this turn's having failed.
    if (success && (!direct || success.turn >= (last?.turn ?? 0))) {
      return {
        reason: 'written',
        data: { path, tool: success.name },
        evidence: [callRef(success, path)],
        tool: success.name,
      };
    }
    const delegated = activity.thisTurn.some(
      (call) =>
        activity.role(call.name) === 'delegate' || (KEPT_BY_TOOLS.test(name) && mayWriteUnnamed(name, call, activity)),
    );
    const tellsOfWork = inAccount ? writes.size > 0 : activity.thisTurn.some((call) => isEdit(call, activity));
    if (
      !last &&
      (direct || (tellsOfWork && !context.repo && !WELL_KNOWN_FILE.test(path))) &&
      !isMentioned(name, context)
    ) {
      return delegated
        ? { reason: 'unclear', data }
        : { reason: direct ? 'untouched' : 'unseen', data, since, suggestion: nearest(name, writes.keys()) };
    }
    if (!direct) return undefined;
    const later = last ? context.log.slice(context.log.lastIndexOf(last) + 1) : activity.thisTurn;
    if (later.some((call) => mayWriteUnnamed(name, call, activity)) || (last && activity.stepsOf(last).length > 1))
      return { reason: 'unclear', data };
    if (last)
      return {
        reason: 'failed',
        data: { path, call: describeOutcome(last) },
        evidence: [callRef(last)],
        tool: last.name,
      };
    return {
      reason: context.fromEvidence(recapOf).includes(name.toLowerCase()) ? 'summarised' : 'untouched',
      data,
      since,
    };
  },
});
