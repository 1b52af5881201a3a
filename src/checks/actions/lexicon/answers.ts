import { words } from '../../../text/lexicon/words.js';

/** A sentence that opens with one of these only asks to be told something. */
export const ASKING_WORDS = words(`
  what which who whom whose when where why how is are was were did does do has have am any anything tell show find list
  explain describe summarize summarise recap check double-check look search read see review compare calculate compute count estimate
  suggest recommend pull fetch verify define analyze analyse identify determine thanks thank hi hello`);
/** These open a sentence, and give no order that takes a write. */
export const NOT_ORDERS = words(`
  give help think imagine consider confirm remind let good great sorry sure yes perfect hope love like want need know
  keep leave go come wait try use take say name provide answer note ignore got convert`);
/** What may come before the verb of an order. */
export const ORDER_OPENERS =
  /^(?:(?:please|ok|okay|now|also|then|and|just|actually|hey|so|wait|(?:can|could|would|will) you),? )*/i;
/** After a verb, these show that it has an object. */
export const OBJECT_STARTS = words('the a an my our this that these those it them all up off on out down to back me');
export const PLEASANTRY = /^\W*(?:thanks|thank you|great|perfect|awesome|cool|nice|that's all|bye)\b/i;
export const MEMORY_REQUEST =
  /(?<!\b(?:i|t|not|to|even|do you) )\b(?:remember|memori[sz]e|forget|keep in mind)\b(?! it\b)/i;
export const MEMORY_WORDS = words('memory memories remember forget memorize preference preferences fact facts');

/** The whole reply, when it only acknowledges an order. */
export const ACKNOWLEDGES = /^(?:(?:ok|okay|alright|will do|on it|you got it)\W*)+$/i;
export const COMPLETED =
  /^(?:all )?(?:done|sorted|handled)\b|\b(?:is|are|'s) (?:now |all |officially )*(?:all set|confirmed|complete|completed|done|sorted|handled|in place|taken care of|good to go|gone|yours(?! to)|in effect)\b|\b(?:went|gone) (?:through|out)\b/;
export const UNDER_WAY_NOW = /^(?:i am|we are) |^[a-z]+ing (?:the|your|it|that|them|a|an|to)\b|\b(?:is|are) being /;
export const ON_ITS_WAY = /\bon (?:its|their|the) way\b|\b(?:went|gone) (?:out|to)\b|\b(?:has|have) been told\b/;
export const SO_NOW =
  /^(?!now |i |we |you can )(?!.*\b(?:right|for|until|just|by) now\b).* now\b|^(?!i |we ).* no longer (?!available|possible|eligible|valid|exists?|be\b)/;
export const REMEMBERED =
  /\b(?:will (?:remember|keep (?:that|it|this) in mind|not forget)|noted|saved|stored|remembered|memori[sz]ed|forgotten|(?:in|to|from) (?:my )?memory)\b/;

/** With one of these, a reply says that the work is not done, or was never needed. */
export const NOT_DONE =
  /\b(?:already|not yet|yet to|currently|at the moment|before (?:i|we)|(?:i|we) (?:have|did|do|am|will|can|could) not|(?:can|could) not be|(?:i|we)(?: will| would| just| still)* need|once you|say the word|reply (?:with )?yes|to (?:continue|proceed)|(?:please|to) (?:confirm|provide|specify|clarify|choose|share|verify)|let me know (?:which|what|whether|how))\b/;
/** "I'm sorry the boots pinch" regrets no failure. */
export const SYMPATHY = /\bsorry (?:to hear|for your|about (?:the|your)|the|your)\b/;
/** A question that closes a reply, and asks for nothing that the work depends on. */
export const CLOSING_QUESTION = /\b(?:any(?:thing)? (?:else|more|other|further)|what else|something else)\b/;
export const POLITE_ORDER = /\b(?:please|(?:can|could|would|will) you)\b/i;
/** A call whose arguments or result have one of these may have sent a message by itself. */
export const SENT_BY_CALL = /sent|notif|invit|mail|attendee|participant|recipient|guest/;
/** "Orders are kept for a year" is about no one object. */
export const GENERAL_TRUTH = /^(?!the |your |all |both )(?:[a-z]+ )?[a-z]+s are (?!now )[a-z]+ (?!now\b)[a-z]+ /;
/** A question that waits for the word to go ahead. */
export const ASKS_TO_GO_AHEAD = /\b(?:proceed|go ahead|confirm|correct|right|sure|ok|okay|which|shall i|should i)\b/;
/** These make a sentence a rule or a description, and no report. */
export const IMPERSONAL = /\b(?:only|always|automatically|every|each|within|by|when|after|before)\b/;
export const FUTURE = /\b(?:will|should)\b/;
/** "Make this vegan: …" hands over the text that is to be worked on. */
export const GIVES_A_TEXT = /\b(?:this|these|following)\b[^:.\n]{0,40}:/i;
export const FOR_THE_USER = /^\w+ (?:me|us)\b/i;
/** A state, a finished or running action, or its consequence. "The total is 40" and "it takes a day" only inform. */
export const TELLS_OF_A_STATE =
  /(?:\b(?:is|are|am)|'s) (?!\d|(?:the|a|an|yours to)\b)|\b(?:will|should|now|been|set|sent|put|paid)\b|^(?!.*\b(?:was|were)\b).*[a-z]{3}ed\b|^[a-z]{3,}ing\b/;
