import { words } from '../../text/lexicon/words.js';

/** Narrower than the verbs that suggest a read: `verify`, `load`, `select` and `track` also name writes. */
export const LOOKUP_VERBS = words(`
  get list search find read fetch lookup look query check view show describe retrieve count calculate compute think
  grep glob ls inspect browse estimate preview compare`);
/** In a tool's name these add a second step or change the verb, as in `get_or_create` and `check_out`. */
export const JOINING_WORDS = words('and or then');
export const CHECK_PARTICLES = words('in out off');
/** A verb that opens a clause of a description and takes an object, as in "…, or creates one". */
export const DESCRIBED_STEP =
  /(?:^|[.,;:]|\b(?:and|or|then|also|will)\b) ?([a-z]+) (?:an?|the|it|one|them|new|this|each|all)\b/g;
/** In a description these speak of the result. */
export const RESULT_VERBS = words('return order');
/** Arguments that a model rewords freely, so two calls that differ only there do the same thing. */
export const REMARK_KEYS = words('reason note notes comment memo description explanation justification');
export const PAGING_KEYS = words('page cursor offset limit after before start next skip');
/** Arguments that say what a call acts on, whatever their value looks like. */
export const ID_KEYS = words('id ids number recipient recipients order account invoice ticket booking customer user');
