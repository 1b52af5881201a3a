import * as z from 'zod/mini';
import { isRecord } from '../model/json.js';
import { PHRASE_LISTS, WORD_LISTS } from '../model/lexicon.js';
import { DEFAULT_LIMITS } from '../model/limits.js';
import { isMomentPattern } from '../text/quantities/moments.js';
import { isTimeZone } from '../text/quantities/zones.js';
import { aFunction, aNotice, closedObject } from './parse.js';
import { effectSchema } from './policy-schema.js';

const preprocessed = (change: (value: unknown) => unknown, schema: z.ZodMiniType) =>
  z.pipe(z.transform(change), schema);

/** Built on first use, which keeps it out of the time that importing takes. */
export const optionsSchema = z.lazy(() => {
  const strings = z.optional(z.array(z.string()));
  const anObject = z.custom(isRecord, 'expected an object');

  const byName = <T extends z.ZodMiniType>(value: T) => z.optional(z.record(z.string(), value));
  const patterns = z.optional(
    z.array(
      z.string().check(z.refine(isMomentPattern, 'expected paired square brackets, and {day}, {month} or the like')),
    ),
  );
  const formsSchema = closedObject({
    decimal: z.optional(z.enum(['.', ','])),
    months: z.optional(z.array(z.string()).check(z.length(12))),
    weekdays: z.optional(z.array(z.string()).check(z.length(7))),
    dates: patterns,
    times: patterns,
    morning: strings,
    afternoon: strings,
    magnitudes: byName(z.number().check(z.positive())),
    currencies: byName(z.string()),
    units: byName(z.string()),
    numbers: byName(z.number()),
  });

  const byVerb = z.optional(z.record(z.string(), z.array(z.string())));
  const lexiconSchema = closedObject({
    language: z.string().check(z.minLength(1)),
    ...Object.fromEntries([...WORD_LISTS, ...PHRASE_LISTS].map((name) => [name, strings])),
    unspaced: z.optional(z.boolean()),
    verbs: byVerb,
    requests: byVerb,
    stems: byVerb,
    endings: z.optional(closedObject({ done: strings, asked: strings })),
    forms: z.optional(formsSchema),
  });

  const hintsSchema = closedObject({
    effect: z.optional(effectSchema),
    means: strings,
    failed: z.optional(aFunction),
    minorUnits: z.optional(z.union([z.boolean(), z.array(z.string())])),
    timeZone: z.optional(
      z.string().check(z.refine(isTimeZone, 'expected an IANA time zone, such as "UTC" or "Europe/Paris"')),
    ),
    subAgent: z.optional(z.union([z.boolean(), z.literal('guarded')])),
    category: z.optional(z.string()),
    domain: z.optional(z.string()),
  });

  const checkSchema = z.looseObject({
    id: z.string().check(z.regex(/^[^\s/]+$/, 'expected an id without spaces or slashes')),
    claim: z.string(),
    reasons: z.record(
      z.string(),
      z.looseObject({ verdict: z.enum(['supported', 'refuted', 'unsupported', 'unknown']) }),
    ),
    run: aFunction,
  });

  return z.partial(
    closedObject({
      policy: z.unknown(),
      explain: z.boolean(),
      shadow: z.boolean(),
      evidence: anObject,
      tools: z.record(z.string(), hintsSchema),
      checks: z.array(checkSchema),
      disable: z.array(z.string()),
      ignore: z.array(
        closedObject({
          check: z.optional(z.string()),
          tool: z.optional(z.string()),
          value: z.optional(z.union([z.string(), z.instanceof(RegExp)])),
          path: z.optional(z.string()),
        }).check(
          z.refine(({ check, tool }) => check !== undefined || tool !== undefined, 'expected a "check" or a "tool"'),
        ),
      ),
      lexicon: preprocessed((value) => (isRecord(value) ? [value] : value), z.optional(z.array(lexiconSchema))),
      limits: closedObject({
        ...Object.fromEntries(Object.keys(DEFAULT_LIMITS).map((key) => [key, z.optional(z.int().check(z.positive()))])),
        cacheChars: z.optional(z.int().check(z.nonnegative())),
      }),
      judge: aFunction,
      crossCheck: preprocessed(
        (value) => (typeof value === 'boolean' ? {} : value),
        z.optional(z.partial(closedObject({ model: z.unknown(), ask: aFunction, when: z.enum(['risky', 'always']) }))),
      ),
      calibration: anObject,
      hold: z.enum(['sentence', 'message']),
      notices: z.partial(
        closedObject({
          blocked: aNotice,
          callWithheld: aNotice,
          corrected: aNotice,
          unconfirmed: aNotice,
        }),
      ),
      telemetry: z.looseObject({ trace: aFunction }),
      onReport: aFunction,
      onReview: aFunction,
    }),
  );
});
