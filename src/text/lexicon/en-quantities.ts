import type { LocalForms } from '../../model/forms.js';
import { words } from './words.js';

const counting = (list: string, first: number, step = 1) =>
  Object.fromEntries([...words(list)].map((word, index) => [word, first + index * step]));

export const MONTHS = [
  ...words('january february march april may june july august september october november december'),
];
export const WEEKDAYS = [...words('monday tuesday wednesday thursday friday saturday sunday')];

export const ENGLISH_FORMS: LocalForms = {
  months: MONTHS.map((name) => `${name} ${name.slice(0, 3)}${name === 'september' ? ' sept' : ''}`),
  weekdays: WEEKDAYS.map((name) => `${name} ${name}s ${name.slice(0, 3)}`),
  dates: ['{month}[.] {day}[st|nd|rd|th][[,] {year}]', '{day}[st|nd|rd|th] [of ]{month}[[,] {year}]'],
  times: ['{hour}[.{minute}][ ]{half}'],
  morning: ['am', 'a.m'],
  afternoon: ['pm', 'p.m'],
  magnitudes: {
    ...{ dozen: 12, hundred: 100, thousand: 1e3, lakh: 1e5, million: 1e6, crore: 1e7, billion: 1e9, trillion: 1e12 },
    // These signs mean the same in any text, as a currency's does.
    ...{ 千: 1e3, 万: 1e4, 萬: 1e4, 百万: 1e6, 千万: 1e7, 億: 1e8, 亿: 1e8 },
    ...{ k: 1e3, m: 1e6, mm: 1e6, mn: 1e6, b: 1e9, bn: 1e9, t: 1e12, tn: 1e12 },
  },
  currencies: { $: 'dollar dollars dólares', '€': 'euro euros', '¥': 'yen yuan', '₹': 'rupee rupees' },
  units: {
    ms: 'millisecond',
    second: 's sec',
    minute: 'min',
    hour: 'h hr',
    week: 'wk',
    year: 'yr',
    mm: 'millimetre millimeter',
    cm: 'centimetre centimeter',
    metre: 'm meter',
    km: 'kilometre kilometer',
    inch: 'inches',
    foot: 'feet ft',
    mile: 'mi',
    mcg: 'microgram',
    mg: 'milligram',
    gram: 'g',
    kg: 'kilogram kilo',
    ounce: 'oz',
    lb: 'pound',
    ml: 'millilitre milliliter',
    litre: 'l liter',
    gallon: 'gal',
    kb: 'kilobyte',
    mb: 'megabyte',
    gb: 'gigabyte',
    tb: 'terabyte',
    kph: 'kmh',
    celsius: '°c',
    fahrenheit: '°f',
    percent: '% ％ pct',
    cent: '¢',
  },
  numbers: {
    ...counting('zero one two three four five six seven eight nine ten eleven twelve', 0),
    ...counting('thirteen fourteen fifteen sixteen seventeen eighteen nineteen', 13),
    ...counting('twenty thirty forty fifty sixty seventy eighty ninety', 20, 10),
  },
};

export const ORDINALS = counting('first second third fourth fifth sixth seventh eighth ninth tenth', 1);
export const ORDINAL_ENDINGS = words('st nd rd th º ª');
/** Words that imply a number without stating one. */
export const IMPLIED_NUMBERS = { twice: 2, couple: 2, dozen: 12, hundred: 100, thousand: 1e3, million: 1e6 };
export const IMPLIED_NOUNS: ReadonlyMap<string, string> = new Map([['twice', 'times']]);
/** What each divides a whole by. */
export const FRACTIONS = { half: 2, third: 3, thirds: 3, quarter: 4, quarters: 4, fifth: 5, fifths: 5, tenth: 10 };
export const ARTICLES = words('a an');
/** Between two numbers, these make a share: "one in four". */
export const SHARE_LINK = /^[ -](?:in|out of)[ -]$/;
/** In minutes after midnight. */
export const NAMED_TIMES = { noon: 720, midday: 720, midnight: 0 };
/** What may stand between a number and its unit, or be part of it: "20 degrees C", "5 per cent". */
export const UNIT_PHRASE = /(?: ?° ?| degrees? | )(?:(c)(?:elsius)?|(f)(?:ahrenheit)?)\b| per cent\b/iy;

export const RANGE_WORDS = words('to through thru until till - –');
export const LIST_WORDS = words(', and & on');
/** Names for several days of the week, from Monday as 0. */
export const DAY_GROUPS: Readonly<Record<string, readonly number[]>> = Object.fromEntries([
  ...['weekday', 'weekdays'].map((name) => [name, [0, 1, 2, 3, 4]]),
  ...['weekend', 'weekends'].map((name) => [name, [5, 6]]),
  ...['daily', 'everyday', 'every day', 'each day', 'seven days a week', '7 days a week'].map((name) => [
    name,
    [0, 1, 2, 3, 4, 5, 6],
  ]),
]);

export const NEAR_WORDS = words(
  'about around approximately approx roughly nearly almost circa some estimated estimate ~ ≈',
);
export const ABOVE_WORDS = words('over above more least exceed exceeds exceeding greater > ≥');
export const BELOW_WORDS = words('under below less fewer < ≤');
/** Before a unit of time, these make a rate: "$8 a month". */
export const PER_WORDS = words('per a an each every /');
export const PERIOD_ADVERBS: ReadonlyMap<string, string> = new Map(
  Object.entries({ hourly: 'hour', daily: 'day', weekly: 'week', monthly: 'month', yearly: 'year', annually: 'year' }),
);
/** A month that is also a verb. */
export const MODAL_MONTH = 'may';
