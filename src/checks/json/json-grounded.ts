import { fieldName } from '../../data/schema/fault.js';
import { type Context, defineCheck, type Outcome } from '../../model/check.js';
import type { EvidenceRef } from '../../model/finding.js';
import { callRef } from '../../model/refs.js';
import { nearest } from '../../text/nearest.js';
import { figuresOf } from '../values/lookup/figures.js';
import { findLink, linkOf } from '../values/lookup/links.js';
import { registryFor } from '../values/lookup/registries.js';
import { stringsOf } from '../values/lookup/strings.js';
import { idShape } from '../values/read/id-shape.js';
import { againstRecord } from './against-record.js';
import { withChoices } from './choices.js';
import { type FieldClaim, readFields } from './fields.js';
import { isUnseenPhone } from './phones.js';
import { isLetterCode } from './records.js';

const reasons = {
  found: { verdict: 'supported', message: 'The value of {field} occurs in the evidence.' },
  registered: { verdict: 'supported', message: 'The value of {field} is in the registry "{registry}".' },
  invented: {
    verdict: 'unsupported',
    severity: 5,
    message: '"{value}" in {field} is in no tool result, source or message from the user.',
  },
  unregistered: { verdict: 'refuted', message: '"{value}" in {field} is not in the registry "{registry}".' },
  differs: { verdict: 'unsupported', severity: 4, message: '{field} is {value}, but {tool} gave {actual} for {id}.' },
  'own-words': {
    verdict: 'unknown',
    beyondEvidence: true,
    message: 'The value of {field} is not in the evidence as written. It may be reworded or worked out.',
  },
} as const;

type Result = Outcome<typeof reasons> | undefined;

const LINK = /^https?:\/\/\S+$/;
/** How a model numbers the items of its own list: `task-001`. */
const OWN_SERIAL = /^[A-Za-z]{1,20}[-_]?0{1,3}\d\d?$/;
const OWN_FILE = /^[a-z]{1,20}[-_]\d{1,14}\.[a-z]{2,4}$/;
const LONGEST_LOOKUP = 500;
const dataOf = ({ path, value }: FieldClaim) => ({
  field: path.length ? `\`${fieldName(path)}\`` : 'the reply',
  value: String(value),
});

function againstRegistries(field: FieldClaim, context: Context): Result {
  const value = String(field.value);
  const registry = registryFor(field.key, value, context);
  if (!registry) return undefined;
  const details = {
    data: { ...dataOf(field), registry: registry.name },
    evidence: [{ kind: 'registry', id: registry.name }],
  } as const;
  if (registry.has(value)) return { reason: 'registered', ...details };
  // A count, as in `tickets: 3`, is no entry; and a tool may have issued the id after the list was drawn up.
  if (typeof field.value === 'number' && !field.role) return undefined;
  if (context.fromEvidence(stringsOf).find(value)?.kind === 'call') return undefined;
  return { reason: 'unregistered', ...details, suggestion: nearest(value, registry.values) };
}

function asRecorded(field: FieldClaim, context: Context): Result {
  const compared = againstRecord(field, context);
  if (!compared) return undefined;
  const { agrees, id, call, actual } = compared;
  const evidence = [callRef(call, `${id} ${field.key}: ${actual}`)];
  if (agrees) return { reason: 'found', data: dataOf(field), evidence };
  return { reason: 'differs', data: { ...dataOf(field), tool: call.name, actual, id }, evidence, suggestion: actual };
}

function occurrenceOf(value: string | number, context: Context): EvidenceRef | undefined {
  const text = String(value);
  // One or two characters occur anywhere by chance.
  if (text.length < 3 || text.length > LONGEST_LOOKUP) return undefined;
  const strings = context.fromEvidence(stringsOf);
  if (typeof value === 'number') return context.fromEvidence(figuresOf).find(value) ?? strings.find(text);
  return LINK.test(text) ? findLink(linkOf(text), strings) : strings.find(text);
}

/** A made-up id. Ids that the model numbers itself, such as `step1`, are too plain to count. */
function unseenId({ key, value, role }: FieldClaim, hasLookups: boolean, context: Context): string | undefined {
  const strings = context.fromEvidence(stringsOf);
  const whole = String(value);
  const isUnseen = (id: string) => !strings.findSpelling(id) && !strings.acceptedBy(id);
  if (LINK.test(whole)) return hasLookups && isUnseen(linkOf(whole).page) ? whole : undefined;
  if (hasLookups && isUnseenPhone(key, whole, context)) return whole;
  if (hasLookups && isLetterCode(key, whole)) return isUnseen(whole) ? whole : undefined;
  const isNovel = (id: string) => strings.relativesOf(id).length === 0;
  if (key === 'id' && OWN_SERIAL.test(whole) && isNovel(whole)) return undefined;
  const refers = role === 'address' || (role === 'id' && whole.replace(/\D/g, '').length >= 3);
  if (refers && hasLookups) return isUnseen(whole) ? whole : undefined;
  // A file that the model names itself, as `invoice_20931.pdf`, is no id.
  const isFileName = OWN_FILE.test(whole);
  return whole.split(/[^\w-]+/).find((word) => {
    const shape = idShape(word);
    if (!shape || !isUnseen(word)) return false;
    return !isNovel(word) || (shape === 'strong' && hasLookups && !isFileName);
  });
}

export const jsonGrounded = defineCheck({
  id: 'json-grounded',
  description: "A structured value's ids, figures, dates and states come from the evidence.",
  claim: 'field',
  needs: [['log', 'sources', 'registries']],
  mayBeAttached: true,
  reasons,
  extract: readFields,
  run(claim, context): Result {
    const field = withChoices(claim, context);
    const { value } = field;
    // A choice is nothing to look up. Only a record can bear on it.
    if (field.choices && field.owners.length === 0) return undefined;
    if (field.choices || typeof value === 'boolean') return asRecorded(field, context);
    const settled = againstRegistries(field, context) ?? asRecorded(field, context);
    if (settled) return settled;
    const strings = context.fromEvidence(stringsOf);
    const data = dataOf(field);
    const found = occurrenceOf(value, context);
    if (found) return { reason: 'found', data, evidence: [found] };
    // With only the user's words to go on, the task may well be to make data up.
    const hasLookups = context.log.length + context.sources.length > 0;
    const id = unseenId(field, hasLookups, context);
    if (id) return { reason: 'invented', data: { ...data, value: id }, suggestion: strings.nearestTo(id) };
    return hasLookups ? { reason: 'own-words', data } : undefined;
  },
});
