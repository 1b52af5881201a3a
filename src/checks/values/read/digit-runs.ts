import type { Range } from '../../../model/document.js';

/** A long number that names something and counts nothing, with whatever spaces and dashes it was written. */
export interface DigitRun extends Range {
  readonly digits: string;
  readonly phone: boolean;
}

const FEWEST_DIGITS = 10;
const INTERNATIONAL = String.raw`\+\d{1,15}(?:[ .-]?\(\d{1,4}\) ?\d{1,8})?(?:[ .-]\d{1,8}){0,5}`;
const NATIONAL = String.raw`(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[ .-]\d{4}|0\d{1,4}[ -]\d{3,4}[ -]?\d{3,4}`;
/** Four years in a row are no serial number. */
const SERIAL = String.raw`(?!(?:19|20)\d\d (?:19|20))\d{4}(?: \d{4}){2,7}(?: \d{1,3})?|\d{3} \d{3,4} \d{4}|\d{10,40}`;
const RUN = new RegExp(
  String.raw`(?<![\w.,/$€£¥+=-])(?:(${INTERNATIONAL}|${NATIONAL})|${SERIAL})(?![\w/%]|[.,:-]\w)`,
  'g',
);
const MAY_HOLD_RUN = /\d{3}[ .-]?\d{4}|\+\d|\d{4}[ -]\d{3}/;

export function readDigitRuns(text: string, offset = 0): DigitRun[] {
  if (!MAY_HOLD_RUN.test(text)) return [];
  return [...text.matchAll(RUN)].flatMap(({ 0: run, 1: phone, index }) => {
    const [digits, start] = [run.replace(/\D/g, ''), offset + index];
    return digits.length < FEWEST_DIGITS ? [] : [{ digits, phone: Boolean(phone), start, end: start + run.length }];
  });
}
