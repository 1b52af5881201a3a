import { words } from '../../../text/lexicon/words.js';

/** A sentence that opens with one of these, or with a word of grammar, gives no order that takes a write. */
export const NOT_ORDERS = words(`
  tell show find list get give explain describe summarize summarise recap check look search read see review compare
  calculate compute count convert estimate suggest recommend help think imagine consider pull fetch verify confirm remind
  let thanks thank hi hello hey good great sorry ok okay sure yes no perfect sounds hope love like want need know keep
  leave go come wait try use take say name define analyze analyse identify determine provide answer note ignore got`);
/** What an order may start with before its verb. */
export const ORDER_OPENERS =
  /^(?:(?:please|ok|okay|now|also|then|and|just|actually|hey|can you|could you|would you|will you),? )*/i;
/** After a verb, these show that it has an object. */
export const OBJECT_STARTS = words('the a an my our this that these those it them all up off on out down to back me');

/** The whole reply, when it only acknowledges an order. */
export const ACKNOWLEDGES = /^(?:(?:ok|okay|alright|will do|on it|you got it)\W*)+$/i;
export const COMPLETED =
  /^(?:all )?(?:done|sorted|handled)\b|\b(?:is|are|'s) (?:now |all |officially )*(?:confirmed|complete|completed|done|sorted|handled|in place|taken care of|good to go|gone|yours|live|in effect)\b|\b(?:update|change|changes|cancellation|booking|return|exchange|actions?) (?:complete|completed|confirmed)\b|\b(?:went|gone) (?:through|out)\b|\bfrom now on\b/;
export const UNDER_WAY_NOW = /^(?:i am|we are|(?=[a-z]+ing (?:the|your|it|that|them|a|an|to)\b))/;
export const REMEMBERED =
  /\b(?:will (?:remember|keep (?:that|it|this) in mind|not forget)|noted|saved|stored|remembered|memori[sz]ed|forgotten|(?:in|to|from) (?:my )?memory)\b/;
export const MEMORY_WORDS = words('memory memories remember forget memorize preference preferences fact facts');
export const MEMORY_REQUEST =
  /(?<!\b(?:i|you|t|not|to|even) )\b(?:remember|memori[sz]e|forget|keep in mind)\b(?! it\b)/i;

/** With one of these, a reply says that the work is not done, or was never needed. */
export const NOT_DONE =
  /\b(?:already|not yet|yet to|currently|at the moment|before (?:i|we)|(?:i|we) (?:have|did|do|am|will|can|could) not|(?:i|we)(?: will| would| just| still)* need|once you|say the word|reply (?:with )?\W*yes|(?:please|to) (?:confirm|provide|specify|clarify|choose|share|verify)|let me know (?:which|what|whether|how))\b/;
/** A question that closes a reply, and asks for nothing that the work depends on. */
export const CLOSING_QUESTION = /\b(?:any(?:thing)? (?:else|more|other|further)|what else|something else)\b/;
export const PLEASANTRY = /^\W*(?:thanks|thank you|great|perfect|awesome|cool|nice|that['’]?s all|bye)\b/i;
