import type { Range, Sentence } from '../../../model/document.js';
import type { Call, Facts } from '../../../model/evidence.js';
import { perObject } from '../../../text/cache.js';
import { type Amount, shows, type Time } from '../../../text/quantities/index.js';
import { minutesIn, zoneOfCity } from '../../../text/quantities/zones.js';
import { WORDING, ZONES } from '../lexicon.js';
import { gives } from '../lookup/gives.js';
import type { Cell } from '../lookup/tables.js';
import type { Turn } from '../lookup/turn.js';
import { isAsserted } from '../read/statements.js';

const MOST_CELLS = 2000;
const STAMP = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(?::[\d.]+)?(Z|[+-]\d\d:\d\d)?$/;
const ZONE_NAME = /\b(?:Africa|America|Asia|Atlantic|Australia|Europe|Pacific)\/[A-Z][A-Za-z_]+/;
/** Payment APIs that count in hundredths write their currencies in lower case, and give ids a prefix. */
const LOWER_CASE_CURRENCY = /^(?:usd|eur|gbp|cad|aud|nzd|chf|sek|nok|dkk|pln|sgd|hkd|inr|mxn|brl)$/;
const PREFIXED_ID = /^(?:pi|ch|re|in|po|py|txn|cs|sub|si|ii|il|price|tr|dp|du|cn)_[A-Za-z0-9]{4,}$/;

export interface Misreading {
  readonly reason: 'minor-units' | 'time-zone';
  readonly cell: Cell;
  readonly range: Range;
  readonly expected: string;
}

const cellsOf = perObject(({ tables }: Turn) =>
  tables.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells)).slice(0, MOST_CELLS),
);
const hintsFor = ({ row }: Cell, facts: Facts) =>
  row.table.passage.call && facts.tool((row.table.passage.call as Call).name);

function isInHundredths(cell: Cell, facts: Facts): boolean {
  const declared = hintsFor(cell, facts)?.minorUnits;
  if (!/^-?\d+$/.test(cell.text) || declared === false) return false;
  if (Array.isArray(declared)) return declared.includes(cell.key.slice(cell.key.lastIndexOf('.') + 1));
  if (WORDING.hundredthsKey.test(cell.key)) return true;
  const has = (shape: RegExp) => cell.row.cells.some(({ text }) => shape.test(text));
  return declared
    ? WORDING.moneyKey.test(cell.key)
    : WORDING.paymentKey.test(cell.key) && has(LOWER_CASE_CURRENCY) && has(PREFIXED_ID);
}

function misreadAmount(said: Amount, turn: Turn): Misreading | undefined {
  const cells = cellsOf(turn).filter(({ number }) => number);
  const inHundredths = (cell: Cell) => isInHundredths(cell, turn.context);
  const same = cells.filter(({ number = 0 }) => Math.abs(number) === said.value);
  const [cell] = same;
  if (!cell || !same.every(inHundredths)) return undefined;
  // "$129.00" for `amount: 129` is wrong only if the sentence is not about another record's 12900.
  const last = turn.tables.at(-1)?.passage;
  const isOther = cells.some(
    (other) =>
      shows(said, (other.number ?? 0) / 100) && (other.row.table.passage === last || cell.row.table.passage !== last),
  );
  const isPutRight = turn.context.document.text.includes((said.value / 100).toFixed(2));
  return isOther || isPutRight
    ? undefined
    : { reason: 'minor-units', cell, range: said, expected: (said.value / 100).toFixed(2) };
}

/** The instant of a timestamp. One with no offset is in the zone that its tool declares. */
function instantOf(cell: Cell, facts: Facts): number | undefined {
  const [, day, time, offset] = STAMP.exec(cell.text) ?? [];
  const instant = Date.parse(`${day}T${time}${offset ?? 'Z'}`);
  const zone = offset ? undefined : hintsFor(cell, facts)?.timeZone;
  if (!day || Number.isNaN(instant) || !zone) return offset && instant ? instant : undefined;
  const ahead = (((minutesIn(zone, instant) ?? 0) - (minutesIn('UTC', instant) ?? 0) + 2100) % 1440) - 660;
  return instant - ahead * 60_000;
}

/** The zone that a time is given in: named after it, or else the user's own, where the instructions give one. */
function zoneOf(said: Time, { context }: Turn): string | undefined {
  const after =
    context.document.text
      .slice(said.start, said.end + 32)
      .toLowerCase()
      .split(/[;\n]|(?<!\.m)\.(?!\w)/, 1)[0] ?? '';
  const named = after
    .match(/[a-z]+/g)
    ?.slice(0, 6)
    .find((word) => ZONES.has(word));
  const place = /^[^a-z]*(?:[ap]\.?m\.?)?[ ,*(]*([a-z]+(?: [a-z]+)?) time\b/.exec(after)?.[1];
  const zone = ZONES.get(named ?? '') ?? ZONES.get(`${place} time`) ?? zoneOfCity(place ?? '');
  if (zone) return zone;
  if (said.zone || WORDING.someZone.test(after) || /\b(?:utc|gmt)\b/i.test(context.document.text)) return undefined;
  const instructions = context.messages
    .filter(({ role }) => role === 'system')
    .map(({ text }) => text.slice(0, 20_000))
    .join(' ');
  const [, sign, hours] = /\b(?:UTC|GMT) ?([+−-])0?(\d\d?)(?::00)?(?![\d:])/.exec(instructions) ?? [];
  // The zones named for an offset have its sign the other way round.
  return ZONE_NAME.exec(instructions)?.[0] ?? (hours && `Etc/GMT${sign === '+' ? '-' : '+'}${hours}`);
}

const stampsOf = perObject((turn: Turn) =>
  cellsOf(turn).flatMap((cell) => {
    const instant = cell.moments.length > 0 ? instantOf(cell, turn.context) : undefined;
    return instant === undefined ? [] : { cell, instant };
  }),
);

function misreadTime(said: Time, turn: Turn): Misreading | undefined {
  const stamps = stampsOf(turn);
  const copied = stamps.find(({ cell }) =>
    cell.moments.some((one) => one.type === 'time' && one.minutes.some((minute) => said.minutes.includes(minute))),
  );
  // Opening hours, say, are local as they stand.
  const isLocal = (cell: Cell) => gives(said, cell) && !stamps.some((stamp) => stamp.cell === cell);
  const zone = copied && !cellsOf(turn).some(isLocal) ? zoneOf(said, turn) : undefined;
  const local = copied && zone ? minutesIn(zone, copied.instant) : undefined;
  if (
    !copied ||
    !zone ||
    local === undefined ||
    stamps.some(({ instant }) => said.minutes.includes(minutesIn(zone, instant) ?? -1))
  )
    return undefined;
  const expected = `${Math.floor(local / 60)}:${String(local % 60).padStart(2, '0')} in ${zone}`;
  return { reason: 'time-zone', cell: copied.cell, range: said, expected };
}

/** A number copied from a record without its unit: hundredths as whole units, or UTC as local time. */
export function misreadIn(sentence: Sentence, turn: Turn): Misreading | undefined {
  for (const said of turn.quantitiesIn(sentence)) {
    if (!isAsserted(sentence, said)) continue;
    const found = said.type === 'money' ? misreadAmount(said, turn) : said.type === 'time' && misreadTime(said, turn);
    if (found) return found;
  }
  return undefined;
}
