import { words } from '../text/lexicon/words.js';

/** In a field's name, these mark money, and the next list what is not. */
export const MONEY_WORDS = words(`
  price amount cost fee balance charge fare refund payment paid salary revenue tax budget spend subtotal due cent
  rent discount deposit value usd eur gbp jpy cny inr brl mxn`);
export const NOT_MONEY_WORDS = words(`
  id seat count quantity qty zip age rating year number index page port version code percent bag baggage stock duration
  minute size weight`);
/** At the end of a name such as `year_low`, these may be of any quantity. */
export const LEVELS = words('low high open close peak');
export const MINOR_UNITS = words('cent pence minor');
/** The last word of the name of a field that tells one record from another. */
export const NAMING_KEYS = words(
  'id name title number sku code subject label symbol ticker hostname slug customer vendor supplier company',
);
/** What a yes-or-no field may hold in place of `true` and `false`. */
export const YES = words('yes true');
export const NO = words('no none false');
