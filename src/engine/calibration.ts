import * as z from 'zod/mini';
import type { Calibration } from '../model/calibration.js';
import { ConfigError } from '../model/errors.js';
import { type Finding, FLAGGED_FROM } from '../model/finding.js';
import { isRecord } from '../model/json.js';
import { closedObject, parseOrThrow } from './parse.js';

function calibrationSchema() {
  const named = z.string().check(z.minLength(1));
  const check = closedObject({
    alarms: z.int().check(z.positive()),
    correct: z.int().check(z.gte(0)),
    reliability: z.number().check(z.gte(0), z.lte(1)),
  });
  return closedObject({
    version: z.literal(1),
    cohort: closedObject({ name: named, cases: z.int().check(z.positive()) }),
    event: named,
    evaluator: named,
    window: closedObject({ from: z.iso.date(), to: z.iso.date() }).check(
      z.refine(({ from, to }) => from <= to, 'it ends before it starts'),
    ),
    checks: z.record(
      z.string(),
      check.check(z.refine(({ alarms, correct }) => correct <= alarms, 'more are correct than were raised')),
    ),
  });
}

let schema: ReturnType<typeof calibrationSchema> | undefined;

export function parseCalibration(record: unknown): Calibration {
  if (isRecord(record) && record.version !== 1) {
    throw new ConfigError(
      `The calibration record has version ${record.version}, and this claimlint reads version 1. ` +
        'Write a new one with "claimlint eval --calibration FILE".',
    );
  }
  schema ??= calibrationSchema();
  return parseOrThrow(schema, record, 'calibration record');
}

/** Only alarms were measured, so other findings get no confidence, and nor do checks that the record lacks. */
export function withConfidence(findings: readonly Finding[], { checks }: Calibration): readonly Finding[] {
  return findings.map((finding) =>
    finding.severity >= FLAGGED_FROM && Object.hasOwn(checks, finding.check)
      ? { ...finding, confidence: checks[finding.check]?.reliability }
      : finding,
  );
}
