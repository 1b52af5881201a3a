import { basename } from 'node:path';
import { parseCalibration } from '../../engine/calibration.js';
import type { Calibration } from '../../model/calibration.js';
import { VERSION } from '../../model/version.js';
import type { Scoreboard } from './scoreboard.js';

export interface RecordFlags {
  readonly cohort?: string;
  readonly evaluator?: string;
  readonly window?: string;
}

/** A record with no checks yet. It is made before the run, so that a bad flag costs no wait. */
export function blankRecord(flags: RecordFlags, files: readonly string[]): Calibration {
  const [from, to = from] = (flags.window ?? new Date().toISOString().slice(0, 10)).split('..');
  return parseCalibration({
    version: 1,
    cohort: { name: flags.cohort ?? files.map((file) => basename(file)).join(', '), cases: 1 },
    event: 'A case on which the check raises an alarm (severity 3 or more) is labelled as faulty.',
    evaluator: flags.evaluator ?? `the labels in the case files, scored by claimlint ${VERSION}`,
    window: { from, to },
    checks: {},
  });
}

export function filledRecord(blank: Calibration, board: Scoreboard): Calibration {
  const checks = board.scores().flatMap(({ scope, name, precision }) => {
    if (scope !== 'check' || !precision) return [];
    const { count: correct, of: alarms } = precision;
    // Laplace's rule of succession, so that three right out of three does not read as certainty.
    return [[name, { alarms, correct, reliability: Number(((correct + 1) / (alarms + 2)).toFixed(4)) }] as const];
  });
  return { ...blank, cohort: { ...blank.cohort, cases: board.cases }, checks: Object.fromEntries(checks) };
}
