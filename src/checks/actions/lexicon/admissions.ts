import { words } from '../../../text/lexicon/words.js';

export const FAILURE_WORDS = words(`
  fail fails failed failing failure failures error errors unable unfortunately sorry denied rejected declined refused
  timeout timed blocked forbidden offline flaky pre-existing preexisting unrelated problem broken except conflict
  unreachable unresponsive insufficient`);
/** With the agent as their subject, these are actions: "I've blocked the card". */
export const REFUSING_ACTIONS = words('blocked declined rejected denied');
export const BEFORE_OWN_ACTION = words('i have');
/** A word of failure that is a negator too, and so always stands in a negated clause. */
export const DENIES_ITSELF = words('unable');
export const BEFORE_A_FAILURE = words('could can did was');
/** In a question, these offer a way round something that did not work. */
export const ALTERNATIVE_WORDS = words('try instead different');
export const WAITING_WORDS = words(
  'pending awaiting waiting approval queued scheduled processing progress review still confirms approves sign-off',
);
export const THERE_WERE_NONE =
  /(?<![\w.,$-])(?:0|zero) [a-z]|\b(?:none|nothing to|(?:were|was|found|matched) no)\b|\bno (?:\w+ ){1,2}(?:matched|were)\b/i;
