import { words } from '../../text/lexicon/words.js';

/** Stages that a record is in one at a time. Each line is one scale; `/` joins words for one stage. */
export const STAGES: readonly (readonly (readonly string[])[])[] = [
  'pending/waitlisted confirmed/booked/scheduled/reserved cancelled/canceled/voided',
  'pending/queued/running/in_progress completed/complete/done/succeeded failed cancelled/canceled',
  'in_transit/out_for_delivery/delayed delivered cancelled/canceled',
  'pending/unpaid/overdue paid/captured failed',
  'pending/failed refunded',
  'draft published archived',
  'in_stock out_of_stock/sold_out',
  'on_time delayed cancelled/canceled',
].map((line) => line.split(' ').map((stage) => stage.split('/')));

/** In a structured reply these may be the model's own decision, or say how its task went. */
export const OWN_STATES = words(`
  approved accepted rejected declined denied valid invalid resolved closed escalated open pending processing queued
  ok success successful error failed found`);
export const STATE_KEYS = words('status state');
/** A key with one of these words holds the time of writing, or something put forward, and not a fact of the record. */
export const OWN_KEYS = words('updated modified generated checked timestamp new next proposed suggested recommended');

/** Things whose name is copied, and is neither translated nor chosen. */
export const NAMED_THINGS = words(`
  room seat gate terminal platform berth cabin bay dock locker table desk floor suite aisle bin shelf
  guest customer passenger patient tenant student employee doctor physician driver instructor author sender
  recipient payee carrier courier airline hotel venue vendor supplier merchant last full`);
/** Parts of a name that tell nobody apart. */
export const NAME_AFFIXES = words('dr mr mrs ms miss prof the ltd limited inc llc corp co plc gmbh');
export const NAME_ENDINGS = words('name number no');

/** A key such as `booking_ref` is one of these things and then one of the endings, or one of the last list alone. */
export const CODED_THINGS = words(`
  confirmation booking reservation record ticket order tracking reference voucher coupon promo discount referral invite
  access verification pickup return authorization authorisation`);
export const CODE_ENDINGS = words('code id ref reference number no locator');
export const CODE_KEYS = words('pnr locator');

/** A sentence that opens with one of these asks about a state, and does not ask for it. */
export const INQUIRIES = words('is are was were has have did does what when where which who why check');

/** What stands in for a value that the model does not have. */
export const NO_VALUE = words(`
  unknown none null n na tbd tba tbc pending missing not no notfound unavailable unassigned unspecified redacted hidden
  anonymous invalid expired error empty`);
