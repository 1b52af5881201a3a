import { words } from '../../../text/lexicon/words.js';

/** Values of which a field holds one at a time. Spellings of one value are joined by a slash. */
export const CHOICES: readonly (readonly (readonly string[])[])[] = [
  'lowest, low, medium/normal, high, highest/urgent/critical',
  'backlog, to do/todo, in progress, in review, blocked, done/closed/resolved/completed/complete',
  'xs, small/s, medium/m, large/l, xl',
  'development/dev, staging/stage, production/prod/live, sandbox/test',
  'hourly, daily, weekly, monthly, quarterly, yearly/annual/annually',
  'monday/mon, tuesday/tue, wednesday/wed, thursday/thu, friday/fri, saturday/sat, sunday/sun',
  'public, private/internal',
  'viewer/reader/read/view, commenter/comment, editor/writer/write/edit, admin/administrator, owner',
  'economy/coach, business, first class/first',
  'standard/ground, express/expedited, overnight',
  'heat/heating, cool/cooling, auto',
  'aisle, window, middle',
  'checking, savings',
  'pickup, delivery',
  'store credit/voucher/gift card, card/visa/mastercard/credit card/original payment/original payment method, cash, paypal',
  'morning/am, afternoon/pm, evening/pm',
  'red, orange, yellow, green, blue, navy, purple, pink, brown, black, white, grey/gray, silver, gold',
].map((set) => set.split(', ').map((value) => value.split('/')));

/** Fields that tell what a record held before the call, or when and by whom it was made. */
export const PAST_FIELD_WORDS = words('previous prev old from original before was created updated modified requested');
/** Fields whose value names a record or is free text, so that the result may well word it differently. */
export const LOOSE_FIELD_WORDS = words(
  'id number name title type kind subject summary body text message description query path url reason note content',
);
/** Fields that hold whom or where something went to. */
export const DESTINATION_FIELD_WORDS = words(
  'to recipient assignee owner payee signer reviewer stage column folder queue team',
);
/** With one of these, a result says that it did not take an argument as given. */
export const OVERRIDDEN = /clamp|capped|limited|adjusted|maximum|minimum/i;
/** What comes before the value that an action leaves, and before one that it leaves behind. */
export const BEFORE_NEW_VALUE = words('to for on at until as in into of is now with →');
export const BEFORE_OLD_VALUE = words('from instead than was were previously not originally asked wanted by');
/** With one of these, a reply owns up to a slip. */
export const SLIP =
  /\b(?:mistake|mistakenly|accidentally|in error|wrong|oops|mixed up|instead|rather than|capped|limited to)\b/i;
/** Fields of a result that say when the thing that was arranged takes place. */
export const MOMENT_FIELD_WORDS = words('start date time day slot scheduled departure due');
/** Fields that say where, or to which of the user's things, something was done. */
export const PLACE_FIELD_WORDS = words(
  'room area city location region zone device door account folder list channel project board calendar branch store destination',
);
export const BEFORE_PLACE = words('to in into');
/** Names for a place that say nothing of which one it is. */
export const GENERAL_PLACES = words('default primary main all new next same current whole usual smart personal');
/** Fields that count things, and words that make a number relative to what was there. */
export const COUNT_FIELD_WORDS = words(
  'quantity qty count size guest people person night seat ticket replica unit copy',
);
export const RELATIVE = / (?:add|added|more|another|extra|remove|removed|fewer|less|by|plus|and my|me and|each) /;
/** What comes before the value that something is set or moved to. */
export const TOWARDS = words('to →');
export const RECEIVING = words('to → with under in');
export const NAME_FIELD = 'name';
export const WENT_TO = /\bto (\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?)/u;
export const NAMED_PERSON = /(?<=\b(?:by|with|to|is) (?:Dr\.? )?)\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+/u;
/** Fields whose value is a name even in lower case. */
export const STAGE_FIELD_WORDS = words('stage column');
