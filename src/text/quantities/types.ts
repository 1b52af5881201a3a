import type { Range } from '../../model/document.js';
import type { LocalForms } from '../../model/forms.js';
import type { Unit } from './units.js';

export interface Amount extends Range {
  readonly type: 'money' | 'percent' | 'number';
  /** Never negative: replies give a refund of -49 as "$49". */
  readonly value: number;
  /** The other reading: `1.250` is 1.25 in English and 1250 in German, and `1.5m` may be metres or millions. */
  readonly alternative?: number | undefined;
  /** The precision shown: 0.01 for `49.00`, 10000 for `1.25M`. */
  readonly step: number;
  /** What its magnitude multiplied it by: 1e6 for `1.25M`. */
  readonly scale: number;
  /** A sign, so that every kind of dollar is `$`; or a code for a currency that has none. */
  readonly currency?: string | undefined;
  /** The word or sign after the number, in lower case. */
  readonly unit: string;
  /** Its entry in the unit table. The range covers a currency and a percent sign, and no other unit. */
  readonly measure?: Unit | undefined;
  /** Where the words of its unit end. */
  readonly measureEnd: number;
  readonly ordinal?: boolean | undefined;
  /** `spelt`: "six". `implied`: "a week", "twice", "third". */
  readonly inWords?: 'spelt' | 'implied' | undefined;
  /** The percentage that it spells: 25 for "a quarter", and for both numbers of "one in four". */
  readonly share?: number | undefined;
}

export interface Day extends Range {
  readonly type: 'date';
  readonly year?: number | undefined;
  /** Month times 100 plus day. `3/4/2027` has two readings. */
  readonly days: readonly number[];
}

export interface Time extends Range {
  readonly type: 'time';
  /** Minutes after midnight. `3:00` has two readings. */
  readonly minutes: readonly number[];
  /** Set when a time zone is given. */
  readonly zone?: 'utc' | 'local' | undefined;
}

export type Quantity = Amount | Day | Time;

export interface ReadOptions {
  /** Added to every place, for a text that was cut from a longer one. */
  readonly offset?: number;
  /** The forms of the text's language, which are read beside the English ones. */
  readonly forms?: LocalForms | undefined;
  /** Also read what only running text has: "six", "a third", "1/2", "noon". */
  readonly prose?: boolean;
}
