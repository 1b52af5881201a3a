import { memoise } from '../cache.js';

const LONGEST_NAME = 40;

const clockIn = memoise((timeZone) => {
  try {
    return new Intl.DateTimeFormat('en-GB', { timeZone, hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
  } catch {
    return null;
  }
}, LONGEST_NAME);

export const isTimeZone = (name: string): boolean => clockIn(name) !== null;

/** What a zone's clocks show at an instant, in minutes after midnight. Undefined for a name that is no zone. */
export function minutesIn(timeZone: string, instant: number): number | undefined {
  const [hour, minute = 0] = clockIn(timeZone)?.format(instant).split(':').map(Number) ?? [];
  return hour === undefined ? undefined : hour * 60 + minute;
}

/** The zone that is named for a city, given in lower case: "new york". */
export const zoneOfCity = memoise((city) => {
  const ending = `/${city.replace(' ', '_')}`;
  return city ? Intl.supportedValuesOf('timeZone').find((zone) => zone.toLowerCase().endsWith(ending)) : undefined;
});
