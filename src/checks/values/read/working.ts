import { type Amount, slackOf } from '../../../text/quantities/index.js';
import type { QuantityClaim } from '../claims.js';
import { ENDS_IN_WORKING, OTHER_WORKING_CUES } from '../lexicon.js';

const MOST_TERMS = 40;
const LONGEST_GAP = 48;
/** Between two numbers: their unit or a note, closing brackets, one operator, and opening brackets. */
const GAP = /^(?:\/\p{L}+| ?\([\p{L} ]+\))?[\p{L} ]*?(\)*) ?([+−×÷=≈]|(?<= )[-–x](?= )|\\?\*|\/) ?(\(*)$/u;
const OPERATORS: Record<string, string> = { '−': '-', '–': '-', '×': '*', x: '*', '\\*': '*', '÷': '/', '≈': '=' };

/** Arithmetic written out in a reply: "3 nights × $80 + $20 = $260". */
export interface Working {
  readonly terms: readonly QuantityClaim<Amount>[];
  readonly result: QuantityClaim<Amount>;
  /** The least and the most that the terms can come to, given that those with decimals may have been rounded. */
  readonly range: readonly [number, number];
  readonly value: number;
}

type Piece = Amount | string;

function evaluate(pieces: readonly Piece[], read: (amount: Amount) => number): number {
  let at = 0;
  const factor = (): number => {
    const piece = pieces[at++];
    if (typeof piece === 'object') return piece.type === 'percent' ? read(piece) / 100 : read(piece);
    const inner = piece === '(' ? sum() : Number.NaN;
    return pieces[at++] === ')' ? inner : Number.NaN;
  };
  const product = () => {
    let value = factor();
    while (pieces[at] === '*' || pieces[at] === '/') value = pieces[at++] === '*' ? value * factor() : value / factor();
    return value;
  };
  const sum = () => {
    let value = product();
    while (pieces[at] === '+' || pieces[at] === '-')
      value = pieces[at++] === '+' ? value + product() : value - product();
    return value;
  };
  const value = sum();
  return at === pieces.length ? value : Number.NaN;
}

function workingOf(
  pieces: Piece[],
  terms: QuantityClaim<Amount>[],
  result: QuantityClaim<Amount>,
): Working | undefined {
  const all = [...terms, result].map(({ quantity }) => quantity);
  const units = new Set(all.flatMap(({ type, measure }) => (type === 'number' && measure) || []));
  const currencies = new Set(all.flatMap(({ currency }) => currency ?? []));
  const percents = terms.filter(({ quantity }) => quantity.type === 'percent').length;
  // "2 GB + 500 MB" converts, and "$80 + 10%" takes a share: neither is plain arithmetic.
  const addsShare = percents > 0 && percents < terms.length && (pieces.includes('+') || pieces.includes('-'));
  if (
    terms.length < 2 ||
    (units.size > 1 && result.quantity.type !== 'money') ||
    currencies.size > 1 ||
    addsShare ||
    all.some(({ alternative }) => alternative)
  )
    return undefined;
  const unopened = pieces.filter((piece) => piece === ')').length - pieces.filter((piece) => piece === '(').length;
  const whole = [...'('.repeat(Math.max(0, unopened)), ...pieces];
  const scale =
    result.quantity.type === 'percent' && !terms.some(({ quantity }) => quantity.value === 100 && pieces.includes('*'))
      ? 100
      : 1;
  const value = scale * evaluate(whole, (amount) => amount.value);
  const error = terms.reduce((total, { quantity }) => {
    const isRounded = quantity.step !== 1 && (quantity.type !== 'money' || quantity.step > 1);
    const moved =
      scale * evaluate(whole, (amount) => amount.value + (amount === quantity && isRounded ? slackOf(amount) : 0));
    return total + Math.abs(moved - value);
  }, 0);
  const size = Math.abs(value);
  return Number.isFinite(value) ? { terms, result, value: size, range: [size - error, size + error] } : undefined;
}

/** `claims` are the amounts of one sentence, in order. */
export function readWorkings(claims: readonly QuantityClaim<Amount>[], text: string): Working[] {
  const isAlgebra = claims.some(({ at }) => /^[a-cnxyz] ?[-+−=]/.test(text.slice(at.end, at.end + 3)));
  if (isAlgebra || claims[0]?.sentence.tokens.some(({ lower }) => OTHER_WORKING_CUES.has(lower))) return [];
  const gapBefore = (index: number) => {
    const [from, to] = [claims[index - 1]?.at.end, claims[index]?.at.start];
    if (from === undefined || to === undefined || to - from > LONGEST_GAP) return undefined;
    const [, closing = '', sign = '', opening = ''] = GAP.exec(text.slice(from, to).replaceAll('**', '')) ?? [];
    return sign ? { closing, operator: OPERATORS[sign] ?? sign, opening, loose: sign === '≈' } : undefined;
  };
  const workings: Working[] = [];
  let [pieces, terms, isWhole]: [Piece[], QuantityClaim<Amount>[], boolean] = [[], [], true];
  claims.forEach((claim, index) => {
    const gap = gapBefore(index);
    if (gap && gap.operator !== '=') pieces.push(...gap.closing, gap.operator, ...gap.opening);
    else {
      const continues =
        gapBefore(index + 1)?.operator.match(/[^=]/) ||
        /^ ?[+×*^/]/.test(text.slice(claim.at.end, claim.at.end + 2).replace('**', ''));
      const working =
        gap &&
        isWhole &&
        !continues &&
        terms.length <= MOST_TERMS &&
        workingOf([...pieces, ...gap.closing], terms, gap.loose ? { ...claim, loose: 'near' } : claim);
      if (working) workings.push(working);
      // An operator or a number just before the first term means that the working began earlier, in words.
      const lead = text.slice(Math.max(claim.sentence.start, claim.at.start - 24), claim.at.start).replaceAll('**', '');
      [pieces, terms] = [[], []];
      isWhole = gap !== undefined || !ENDS_IN_WORKING.test(lead);
    }
    pieces.push(claim.quantity);
    terms.push(claim);
  });
  return workings;
}
