import { passagesOf } from '../../data/passages.js';
import type { Context } from '../../model/check.js';
import type { Facts } from '../../model/evidence.js';
import { fieldKey } from './records.js';

const PHONE_KEY = /(?:^|_)(?:phone|telephone|tel|mobile|fax)s?(?:_numbers?|_no)?$/;
const PHONE = /^\+?[\d ()./-]{7,25}$/;
const DIGIT_RUN = /\d(?:[\s\p{Pd}()./]{0,3}\d){6,40}/gu;
/** Country and area codes come and go with the notation. The last digits do not. */
const TAIL = 7;

const digitsOf = (text: string) => text.replace(/\D/g, '');

function digitRuns(facts: Facts): ReadonlySet<string> {
  const runs = new Set<string>();
  for (const { text } of passagesOf(facts)) {
    for (const [run] of text.matchAll(DIGIT_RUN)) {
      const digits = digitsOf(run);
      for (let end = TAIL; end <= digits.length; end++) runs.add(digits.slice(end - TAIL, end));
    }
  }
  return runs;
}

/** Whether a field holds a phone number that the evidence has in no notation. */
export function isUnseenPhone(key: string, value: string, context: Context): boolean {
  if (!PHONE.test(value) || !PHONE_KEY.test(fieldKey(key))) return false;
  const tail = digitsOf(value).slice(-TAIL);
  return tail.length === TAIL && !context.fromEvidence(digitRuns).has(tail);
}
