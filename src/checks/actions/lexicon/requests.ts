import { phrase, words } from '../../../text/lexicon/words.js';

/** A verb in its base form asks for an action after one of these, or at the start of a sentence. */
export const BEFORE_A_REQUEST = words('please to you and then also i will can just now us me');
export const AGREEMENTS = words('yes yeah yep ok okay sure proceed confirm confirmed ahead correct');
export const REFUSALS = words('no not');
/** "Do it" asks for something; "do you" asks about it. */
export const AFTER_DO = words('all the it my');
export const SIDES: ReadonlyMap<string, string> = new Map(Object.entries({ enable: 'on', disable: 'off' }));
/** Whom a message is not passed on to: "tell me", "let you know". */
export const PRESENT_COMPANY = words('you me us it myself');
export const OTHER_PEOPLE = words('him her them');
/** A verb and the words after its object, where they pass a message on. */
export const LETS_KNOW = phrase`^let (?:_ )*know`;
export const TELLS = phrase`^tell(?! (?:_ )?(?:to|'s)(?: |$))`;

export const WITHDRAWS =
  /\b(?:never ?mind|nvm|forget (?:it|that|about)|(?:scratch|scrap|skip) (?:that|it)|don['’]?t bother|changed my mind|leave it|hold off)\b|^\W*(?:actually,? )?(?:no|nope|stop|abort|cancel that)(?:,? thanks?(?: you)?)?\W*$/i;
export const ASKS_HOW =
  /^(?:(?:please|can you|could you) )?(?:how (?:do|does|can|should|to)|what happens|explain|walk me through)\b/i;
/** Frameworks replace a long history with a message that opens like this. */
export const RECAP =
  /summary of (?:the |our )?(?:\w+ )?conversation|conversation summary|continued from a previous conversation/i;

/** These ask for a text, whose "I" is the user or a character. */
export const ASKS_FOR_WORDS =
  /\b(?:translate|draft|rewrite|rephrase|reword|proofread|paraphrase|role-?play|pretend|(?:fix|correct|improve|polish) (?:my|this|the) (?:grammar|spelling|wording|sentence)|tell me a (?:\w+ )?(?:joke|story))\b/;
export const ASKS_WHAT_TO_SAY = /\b(?:what|how) (?:should|do|can) i (?:say|tell|write|word|reply|respond)/;
export const WRITING_VERBS = words('write compose suggest into');
export const COMPOSED_THINGS = words(`
  reply response email letter message story post note notes update template dialogue script summary announcement
  changelog description caption blurb bio apology postmortem standup auto-reply out-of-office timeline recap`);
/** A request for a text with one of these also wants something done with it. */
export const KEEPING_VERBS = words('save post');
export const TAKES_IT_UP =
  /^(?:(?:please|just|let us|let 's) )?(?:do (?:it|that|so)|go for it)\b|^(?:please do|yup|sounds good|that works)$/;
