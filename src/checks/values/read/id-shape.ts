import { STANDARD_PREFIXES } from '../lexicon.js';

const LONGEST_ID = 200;
const ID_CHARACTERS = /^[A-Za-z0-9][\w-]*$/;
const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const HEX = /^[0-9a-f]{7,64}$/;
/** `30-minute`, `1080p`, `24th`, `2x4`, `10-15min`, `2027-03-01T10`. */
const MEASURE =
  /^\d{1,6}(?:[-x]\d+)*(?:-?[a-z]+(?:-[a-z]+)*|-[A-Za-z-]+|[A-Z]{1,3}|[A-Z][a-z]{1,2}|[A-Z]iB|T\d+Z?|h\d+m?)$/;
const TICKET = /^[A-Z]{1,10}(?:-[A-Z0-9]{1,10}){0,3}-\d{3,}$/;
const PREFIXED = /^[a-z]{1,12}[_-](?:\d{4,}|[0-9a-f]{8,}|(?=[a-z]*[A-Z])[A-Za-z0-9]{10,})$/;
const LONG_CODE = /^[A-Z0-9]{10,}$/;

/** `strong` shapes are ids wherever they stand. A `weak` one might be a product, a variable or a standard. */
export type IdShape = 'hash' | 'strong' | 'weak';

const digitsIn = (text: string) => text.replace(/\D/g, '').length;

export function idShape(text: string): IdShape | undefined {
  if (text.length < 3 || text.length > LONGEST_ID || !/\d/.test(text) || !ID_CHARACTERS.test(text)) return undefined;
  if (UUID.test(text)) return 'strong';
  if (!/[A-Za-z]/.test(text)) return undefined;
  if (HEX.test(text) && !/^\d+e\d{1,3}$|^ed25519$/.test(text)) return 'hash';
  if (MEASURE.test(text)) return undefined;
  const prefix = /^([A-Za-z]+)(?:[-_]|\d)/.exec(text)?.[1]?.toLowerCase() ?? '';
  // A booking code such as H8Q05L only happens to start as a standard's name does.
  if (STANDARD_PREFIXES.has(prefix) && !/^[A-Z0-9]*\d[A-Z][A-Z0-9]*$|^[A-Z]+-?\d{6,}$/.test(text)) return undefined;
  if (/[-_](?:19|20)\d\d$/.test(text) && !TICKET.test(text)) return 'weak';
  return TICKET.test(text) || PREFIXED.test(text) || (LONG_CODE.test(text) && digitsIn(text) >= 4) ? 'strong' : 'weak';
}

/** What ids issued by one system have in common. Empty for a shape too common to mean anything, such as `step2`. */
export function familiesOf(id: string): string[] {
  const families: string[] = [];
  const digits = digitsIn(id);
  const isCode = /^[A-Z0-9]{5,}$/.test(id);
  if (digits >= 3 || isCode || /_\d+$|^[A-Z]+-\d+$/.test(id) || (id.length >= 6 && /\d[a-z]+\d/.test(id)))
    families.push(id.toLowerCase().replace(/\d+/g, '#'));
  if (isCode && id.length >= 6 && /\d[A-Z]/.test(id)) families.push(`code of ${id.length}`);
  if (digits >= 3 && /^\d[A-Za-z0-9]{14,}$/.test(id)) families.push(`${id.slice(0, 3)} of ${id.length}`);
  const prefix = /^([a-z]{1,12}[_-])[A-Za-z0-9]{6,}$/.exec(id)?.[1];
  if (prefix && digits >= 3) families.push(`${prefix}*`);
  return families;
}
