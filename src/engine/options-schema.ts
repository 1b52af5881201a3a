import * as z from 'zod';
import { isRecord } from '../model/json.js';
import { PHRASE_LISTS, WORD_LISTS } from '../model/lexicon.js';
import { DEFAULT_LIMITS } from '../model/limits.js';
import { isMomentPattern } from '../text/quantities/moments.js';
import { isTimeZone } from '../text/quantities/zones.js';
import { aFunction, aNotice, closedObject } from './parse.js';
import { effectSchema } from './policy-schema.js';

/** Built on first use, which keeps it out of the time that importing takes. */
export const optionsSchema = z.lazy(() => {
  const strings = z.array(z.string()).optional();
  const anObject = z.custom(isRecord, 'expected an object');

  const byName = <T extends z.ZodType>(value: T) => z.record(z.string(), value).optional();
  const patterns = z
    .array(z.string().refine(isMomentPattern, 'expected paired square brackets, and {day}, {month} or the like'))
    .optional();
  const formsSchema = closedObject({
    decimal: z.enum(['.', ',']).optional(),
    months: z.array(z.string()).length(12).optional(),
    weekdays: z.array(z.string()).length(7).optional(),
    dates: patterns,
    times: patterns,
    morning: strings,
    afternoon: strings,
    magnitudes: byName(z.number().positive()),
    currencies: byName(z.string()),
    units: byName(z.string()),
    numbers: byName(z.number()),
  });

  const byVerb = z.record(z.string(), z.array(z.string())).optional();
  const lexiconSchema = closedObject({
    language: z.string().min(1),
    ...Object.fromEntries([...WORD_LISTS, ...PHRASE_LISTS].map((name) => [name, strings])),
    unspaced: z.boolean().optional(),
    verbs: byVerb,
    requests: byVerb,
    stems: byVerb,
    endings: closedObject({ done: strings, asked: strings }).optional(),
    forms: formsSchema.optional(),
  });

  const hintsSchema = closedObject({
    effect: effectSchema.optional(),
    means: strings,
    failed: aFunction.optional(),
    minorUnits: z.union([z.boolean(), z.array(z.string())]).optional(),
    timeZone: z.string().refine(isTimeZone, 'expected an IANA time zone, such as "UTC" or "Europe/Paris"').optional(),
    subAgent: z.union([z.boolean(), z.literal('guarded')]).optional(),
    category: z.string().optional(),
    domain: z.string().optional(),
  });

  const checkSchema = z.looseObject({
    id: z.string().regex(/^[^\s/]+$/, 'expected an id without spaces or slashes'),
    claim: z.string(),
    reasons: z.record(
      z.string(),
      z.looseObject({ verdict: z.enum(['supported', 'refuted', 'unsupported', 'unknown']) }),
    ),
    run: aFunction,
  });

  return closedObject({
    policy: z.unknown(),
    explain: z.boolean(),
    shadow: z.boolean(),
    evidence: anObject,
    tools: z.record(z.string(), hintsSchema),
    checks: z.array(checkSchema),
    disable: z.array(z.string()),
    ignore: z.array(
      closedObject({
        check: z.string().optional(),
        tool: z.string().optional(),
        value: z.union([z.string(), z.instanceof(RegExp)]).optional(),
        path: z.string().optional(),
      }).refine(({ check, tool }) => check !== undefined || tool !== undefined, 'expected a "check" or a "tool"'),
    ),
    lexicon: z.preprocess((value) => (isRecord(value) ? [value] : value), z.array(lexiconSchema).optional()),
    limits: closedObject({
      ...Object.fromEntries(Object.keys(DEFAULT_LIMITS).map((key) => [key, z.int().positive().optional()])),
      cacheChars: z.int().nonnegative().optional(),
    }),
    judge: aFunction,
    crossCheck: z.preprocess(
      (value) => (typeof value === 'boolean' ? {} : value),
      closedObject({ model: z.unknown(), ask: aFunction, when: z.enum(['risky', 'always']) })
        .partial()
        .optional(),
    ),
    calibration: anObject,
    hold: z.enum(['sentence', 'message']),
    notices: closedObject({
      blocked: aNotice,
      callWithheld: aNotice,
      corrected: aNotice,
      unconfirmed: aNotice,
    }).partial(),
    telemetry: z.looseObject({ trace: aFunction }),
    onReport: aFunction,
    onReview: aFunction,
  }).partial();
});
