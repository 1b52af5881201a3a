export interface Unit {
  readonly name: string;
  /** Units convert within a dimension. Each currency is a dimension of its own. */
  readonly dimension: string;
  /** Its size in the dimension's base unit. */
  readonly size: number;
  readonly money?: true;
}

const SIZES: Record<string, Record<string, number>> = {
  time: {
    ...{ ms: 0.001, second: 1, minute: 60, hour: 3600, day: 86_400, week: 604_800 },
    ...{ month: 2_629_800, year: 31_557_600, decade: 315_576_000 },
  },
  length: { mm: 0.001, cm: 0.01, metre: 1, km: 1000, inch: 0.0254, foot: 0.3048, mile: 1609.344 },
  mass: { mcg: 1e-6, mg: 0.001, gram: 1, kg: 1000, ounce: 28.3495, lb: 453.592, tonne: 1e6 },
  volume: { ml: 0.001, litre: 1, gallon: 3.785_41 },
  data: { byte: 1, kb: 1e3, mb: 1e6, gb: 1e9, tb: 1e12, kib: 2 ** 10, mib: 2 ** 20, gib: 2 ** 30, tib: 2 ** 40 },
  speed: { mps: 3.6, kph: 1, mph: 1.609_344, knot: 1.852 },
  power: { watt: 1, kw: 1e3 },
  energy: { wh: 1, kwh: 1e3, mwh: 1e6 },
  pressure: { kpa: 1, hpa: 0.1, psi: 6.894_76, bar: 100 },
  temperature: { celsius: 1, kelvin: 1, fahrenheit: 5 / 9 },
  share: { percent: 1 },
};
/** What each scale shows when water freezes. */
const FREEZING: Record<string, number> = { kelvin: 273.15, fahrenheit: 32 };

/** By currency, its other signs and its codes. */
export const CURRENCY_CODES: Readonly<Record<string, string>> = {
  $: 'usd cad aud nzd sgd hkd mxn brl',
  '€': 'eur',
  '£': 'gbp',
  '¥': '￥ jpy cny rmb 円 元',
  '₹': 'inr',
  '₩': 'krw',
  's/': 's/.',
  ...Object.fromEntries('₽ ₺ ₪ ₫ ฿ ₱ ₦ chf sek nok dkk pln czk zar aed'.split(' ').map((sign) => [sign, ''])),
};

export const currencyUnit = (name: string): Unit => ({ name, dimension: name, size: 1, money: true });

/** The one unit table. A language's spellings of these are in its `forms`. */
export const UNIT_TABLE: readonly Unit[] = [
  ...Object.entries(SIZES).flatMap(([dimension, sizes]) =>
    Object.entries(sizes).map(([name, size]) => ({ name, dimension, size })),
  ),
  { name: 'cent', dimension: '$', size: 0.01, money: true },
];

/** People write "GB" for 1024 MB as often as for 1000. */
const binarySize = ({ name, size }: Unit) => (name.endsWith('ib') ? size : 1024 ** (Math.log10(size) / 3));

/** What a value in one unit is in another: no reading across dimensions, and two for sizes of data. */
export function convert(value: number, from: Unit, to: Unit): number[] {
  if (from.dimension !== to.dimension) return [];
  if (from.name === to.name) return [value];
  const exact = ((value - (FREEZING[from.name] ?? 0)) * from.size) / to.size + (FREEZING[to.name] ?? 0);
  return from.dimension === 'data' ? [exact, (value * binarySize(from)) / binarySize(to)] : [exact];
}

/** What a value of unknown unit may be in `to`. A bare ratio may be a percentage. */
export function convertFromAny(value: number, to: Unit): number[] {
  if (to.dimension === 'share') return [value * 100];
  return to.money ? [] : UNIT_TABLE.flatMap((from) => (from === to ? [] : convert(value, from, to)));
}
