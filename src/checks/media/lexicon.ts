import { words } from '../../text/lexicon/words.js';

/** Beside a label, these make it another quantity: "the total before tax", "the total for each of you". */
export const DERIVING_WORDS = words('each per apiece before without excluding minus less plus half split rate');
/** After a figure, these lead to what it is set against: "$2 off the total". */
export const RELATING_WORDS = words('to off on from over under above below more less than with');
export const PHRASE_BREAK = /[,;()]|\b(?:and|but|so)\b/i;
