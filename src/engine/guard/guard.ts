import type { Report } from '../../model/report.js';
import { announce, examine } from '../pipeline.js';
import type { Settings } from '../settings.js';
import { CallEvidence } from './call-evidence.js';
import { deliver } from './delivery.js';
import { Draft, type Hold } from './draft.js';
import { continuing } from './echo.js';
import type { Ending, GuardEvent, ModelCall, Piece, Retry } from './model-call.js';
import { holdsOutput } from './rejection.js';
import { RepairLoop, type Step } from './repair-loop.js';
import { reportLater } from './report-later.js';
import { untilAborted } from './until-aborted.js';
import { addUsage } from './usage.js';

/** The model's stream closed with no finish, so what was held may stop in the middle of a word or a call. */
export class CutStreamError extends Error {
  override readonly name = 'CutStreamError';

  constructor() {
    super("The model's stream closed before its answer was finished. The part that was still held was dropped.");
  }
}

function holdFor(settings: Settings, { whole, evidence }: ModelCall<unknown>): Hold {
  if (!holdsOutput(settings)) return 'nothing';
  const structured = (evidence.schema ?? settings.evidence?.schema) !== undefined;
  return whole || structured ? 'message' : (settings.hold ?? (settings.crossCheck ? 'message' : 'default'));
}

/**
 * Runs one model call under the policy: releases what passes, asks again for what does not, and ends with the report.
 * If the model fails or the signal aborts, the error is thrown on and whatever was held is dropped.
 */
export async function* guardStream<Part>(settings: Settings, call: ModelCall<Part>): AsyncGenerator<GuardEvent<Part>> {
  const { signal } = call;
  const hold = holdFor(settings, call as ModelCall<unknown>);
  const evidence = new CallEvidence<Part>(settings, call.evidence);
  const loop = new RepairLoop(settings, signal, call.repairable ?? true);
  let released = '';
  let usage: object | undefined;
  let crossCheck: Report['crossCheck'];
  let retry: Retry<Part> | undefined;

  for (;;) {
    const draft = new Draft(settings, evidence, signal, hold, released);
    const answer = await call.ask(retry);
    yield* draft.read(released.trim() === '' ? answer : continuing(released, answer), call.arrived);
    if (call.finishes && hold !== 'nothing' && !draft.finish && !draft.stopped) throw new CutStreamError();
    usage = addUsage(usage, draft.finish?.usage);
    released = draft.released;

    const { output } = draft;
    const read = evidence.current;
    const context = { ...call.origin, text: output.text };
    // With no listener, the report that travels with the output is the only one, so the output waits for it.
    if (hold === 'nothing' && call.arrived && settings.crossCheck && settings.onReport) {
      const report = await untilAborted(reportLater(settings, output, read, context), signal);
      yield { kind: 'end', report, finish: draft.finish?.part, usage };
      return;
    }
    const own = await examine(settings, output, read, { signal });
    crossCheck = addUsage(crossCheck, own.crossCheck);
    const examined = crossCheck ? { ...own, crossCheck } : own;
    const step: Step =
      hold === 'nothing'
        ? { kind: 'final', report: examined }
        : await loop.next(examined, output, read.facts, released);
    const held = draft.takeHeld();

    if (step.kind === 'final') {
      const { pieces, ...outcome } =
        hold === 'nothing'
          ? { pieces: held, report: examined }
          : deliver(settings, step, { output, released, held, editable: call.editable ?? true }, read.facts);
      // Before the last release, so that a call is on record before it can run.
      await untilAborted(announce(settings, outcome.report, context), signal);
      signal?.throwIfAborted();
      if (pieces.length > 0) yield { kind: 'release', pieces };
      yield { kind: 'end', ...outcome, finish: draft.finish?.part, usage };
      return;
    }
    const pieces = held.filter((piece) => piece.kind === 'ran');
    if (pieces.length > 0) yield { kind: 'release', pieces };
    yield { kind: 'retry' };
    signal?.throwIfAborted();
    const written = output.text === '' && output.value !== undefined ? JSON.stringify(output.value) : output.text;
    retry = {
      draft: written.trim() === '' ? '' : written,
      calls: draft.written,
      prompt: step.prompt,
      tools: step.tools,
      writes: step.writes,
      ran: [...evidence.ran],
    };
  }
}

/** The same for a call that is not streamed. `pieces` is what may go out, in order. */
export async function guardWhole<Part>(
  settings: Settings,
  call: ModelCall<Part>,
): Promise<Ending<Part> & { readonly pieces: readonly Piece<Part>[] }> {
  const batches: (readonly Piece<Part>[])[] = [];
  for await (const event of guardStream(settings, { ...call, whole: true, arrived: true })) {
    if (event.kind === 'release') batches.push(event.pieces);
    else if (event.kind === 'end') return { ...event, pieces: batches.flat() };
  }
  throw new Error('The guard ended without a report.');
}
