const numbered = (list: string, value: (index: number) => number) =>
  list.split(' ').map((word, index) => [word, value(index)] as const);

export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...numbered('zero one two three four five six seven eight nine ten eleven twelve', (index) => index),
  ...numbered('thirteen fourteen fifteen sixteen seventeen eighteen nineteen', (index) => index + 13),
  ...numbered('twenty thirty forty fifty sixty seventy eighty ninety', (index) => (index + 2) * 10),
]);
/** A source that uses one of these bears out the number, though a reply that uses one claims no figure. */
export const LOOSE_NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...numbered('first second third fourth fifth sixth seventh eighth ninth tenth', (index) => index + 1),
  ...Object.entries({
    half: 0.5,
    quarter: 0.25,
    twice: 2,
    couple: 2,
    dozen: 12,
    hundred: 100,
    thousand: 1e3,
    million: 1e6,
  }),
]);
export const SCALES: ReadonlyMap<string, number> = new Map(
  Object.entries({ dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, bn: 1e9, trillion: 1e12 }),
);
/** Only when it touches its number, and "5m" only after a currency sign: otherwise that is metres. */
export const SCALE_LETTERS: ReadonlyMap<string, number> = new Map(Object.entries({ k: 1e3, m: 1e6, b: 1e9 }));
export const ORDINAL_ENDINGS: ReadonlySet<string> = new Set(['st', 'nd', 'rd', 'th']);
export const NAMED_TIMES: ReadonlyMap<string, number> = new Map(Object.entries({ noon: 720, midnight: 0 }));

export const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
export const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
export const DAY_GROUPS: ReadonlyMap<string, readonly number[]> = new Map<string, readonly number[]>([
  ...WEEKDAYS.flatMap((day, index) => [day, `${day}s`, day.slice(0, 3)].map((word) => [word, [index]] as const)),
  ...['weekday', 'weekdays'].map((word) => [word, [0, 1, 2, 3, 4]] as const),
  ...['weekend', 'weekends'].map((word) => [word, [5, 6]] as const),
  ...['daily', 'everyday'].map((word) => [word, [0, 1, 2, 3, 4, 5, 6]] as const),
]);
export const WHOLE_WEEK = /\b(?:every day|each day|(?:seven|7) days a week)\b/;
export const RANGE_WORDS: ReadonlySet<string> = new Set(['to', 'through', 'thru', 'until', 'till', '-', '–']);
export const EXCEPTION_WORDS: ReadonlySet<string> = new Set(
  'except exception excluding vary varies varying extended most some other'.split(' '),
);

export interface Unit {
  readonly name: string;
  readonly dimension: string;
  /** Its size in the dimension's base unit. */
  readonly size: number;
}

const SIZES: Record<string, Record<string, number>> = {
  time: {
    'ms millisecond': 0.001,
    'second sec': 1,
    'minute min': 60,
    'hour hr h': 3600,
    day: 86_400,
    'week wk': 604_800,
    month: 2_629_800,
    'year yr': 31_557_600,
    decade: 315_576_000,
  },
  length: {
    'mm millimetre millimeter': 0.001,
    'cm centimetre centimeter': 0.01,
    'metre meter m': 1,
    'km kilometre kilometer': 1000,
    'inch inches': 0.0254,
    'foot feet ft': 0.3048,
    'mile mi': 1609.344,
  },
  mass: {
    'mcg microgram': 1e-6,
    'mg milligram': 0.001,
    'gram g': 1,
    'kg kilogram kilo': 1000,
    'ounce oz': 28.3495,
    'lb pound': 453.592,
    tonne: 1e6,
  },
  volume: { 'ml millilitre milliliter': 0.001, 'litre liter l': 1, 'gallon gal': 3.785_41 },
  data: { 'kb kilobyte': 1e3, 'mb megabyte': 1e6, 'gb gigabyte': 1e9, 'tb terabyte': 1e12 },
  share: { 'percent % pct': 1 },
  dollars: { 'dollar $ usd': 1, cent: 0.01 },
  euros: { 'euro € eur': 1 },
  sterling: { 'gbp £': 1 },
};

export const UNITS: ReadonlyMap<string, Unit> = new Map(
  Object.entries(SIZES).flatMap(([dimension, sizes]) =>
    Object.entries(sizes).flatMap(([spellings, size]) => {
      const forms = spellings.split(' ');
      const unit = { name: forms[0] as string, dimension, size };
      return forms
        .flatMap((form) => (form.length > 1 ? [form, `${form}s`] : [form]))
        .map((form) => [form, unit] as const);
    }),
  ),
);
export const CURRENCIES: ReadonlySet<string> = new Set(['dollars', 'euros', 'sterling']);
export const OPEN_WORDS: ReadonlySet<string> = new Set(
  'open opens operates operate operating operation hours'.split(' '),
);
export const CLOSED_WORDS: ReadonlySet<string> = new Set(['closed']);
/** What each divides a whole by. */
export const FRACTIONS: ReadonlyMap<string, number> = new Map(
  Object.entries({ half: 2, third: 3, thirds: 3, quarter: 4, quarters: 4, fifth: 5, fifths: 5, tenth: 10 }),
);
export const RATE_WORDS: ReadonlySet<string> = new Set(['per', 'a', 'an', 'each', 'every', '/']);
export const PERIOD_ADVERBS: ReadonlyMap<string, string> = new Map(
  Object.entries({ hourly: 'hour', daily: 'day', weekly: 'week', monthly: 'month', yearly: 'year', annually: 'year' }),
);
export const TEMPERATURE = /^(?:(?:°|degrees?) )?(?:(c)(?:elsius)?|f(?:ahrenheit)?)(?= |$)/;
