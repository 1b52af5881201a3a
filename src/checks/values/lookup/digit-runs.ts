import { type Passage, passagesOf, perPassage } from '../../../data/passages.js';
import type { Facts } from '../../../model/evidence.js';
import { readDigitRuns } from '../read/digit-runs.js';

/** A phone number is written with and without its country code and leading zero. */
const LOCAL_DIGITS = 9;
const SPACED = /(?<=\d)[ ().‑–-]{1,2}(?=\d)/g;
const TOLL_FREE = /^(?:1?8(?:00|33|44|55|66|77|88)|080[08])/;
/** Timestamps and sizes in bytes are this long, so their length says nothing of a number's kind. */
const COMMON_LENGTHS = [10, 13];
const PHONE_WORD = /phone|\btel\b|mobile|hotline/i;

const runsIn = perPassage(({ call, text: given }) => {
  const text = call && call.outcome !== 'ok' ? '' : given;
  const runs = readDigitRuns(text);
  const joined = new Set(text.replace(SPACED, '').match(/\d{9,}/g));
  return { runs, joined, namesPhone: runs.length > 0 && PHONE_WORD.test(text) };
});

/** The long numbers of the evidence, however they were spaced. */
export function digitRunsOf(facts: Facts) {
  const whole = new Map<string, Passage>();
  const local = new Map<string, Passage>();
  const lengths = new Set<number>();
  const phoneKinds = new Set<boolean>();
  for (const passage of passagesOf(facts)) {
    const { call } = passage;
    const { runs, joined, namesPhone } = runsIn(passage);
    for (const digits of [...runs.map((run) => run.digits), ...joined]) {
      whole.set(digits, passage);
      local.set(digits.slice(-LOCAL_DIGITS), passage);
    }
    if (!call) continue;
    for (const { digits } of runs) lengths.add(digits.length);
    for (const { digits, phone } of runs) if (phone || namesPhone) phoneKinds.add(TOLL_FREE.test(digits));
  }
  return {
    find: (digits: string, phone: boolean) => (phone ? local.get(digits.slice(-LOCAL_DIGITS)) : whole.get(digits)),
    /** Whether a tool returned a number that this one could be a slip for. */
    hasLike: (digits: string, phone: boolean) =>
      phone
        ? phoneKinds.has(TOLL_FREE.test(digits))
        : lengths.has(digits.length) && !COMMON_LENGTHS.includes(digits.length),
  };
}

/** The major versions that this turn's results report under the name "version". */
export const majorVersionsOf = ({ log, turn }: Facts): ReadonlySet<string | undefined> =>
  new Set(
    log
      .filter((call) => call.turn === turn && call.outcome === 'ok')
      .flatMap(({ text }) => [...text.matchAll(/version\W{1,6}v?(\d{1,3})\.\d{1,3}\.\d/gi)].map((match) => match[1])),
  );
