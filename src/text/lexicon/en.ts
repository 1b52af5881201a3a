import type { Vocabulary } from '../../model/lexicon.js';
import { lexicon } from '../languages/en.js';
import { phraseListsOf } from '../phrases.js';
import { words } from './words.js';

export const DETERMINERS = words(`
  the a an this that these those your my our their his her its all both each every some any another`);
export const PRONOUNS = words('i we you it they he she there everything nothing');
export const PREPOSITIONS = words(`
  of to in on at for from with by as into onto about over under via per through across against between within upon
  after before during without`);
export const BE = words("is are was were be been being am 's");
export const AUXILIARIES = words(`
  is are was were am 's has have had do does did will would can could should may might must shall`);
export const PRESENT_AUXILIARIES = words("is are am 's has have do does");

/** Words that carry grammar and no topic. */
export const FUNCTION_WORDS: ReadonlySet<string> = new Set([
  ...DETERMINERS,
  ...PRONOUNS,
  ...PREPOSITIONS,
  ...BE,
  ...AUXILIARIES,
  ...words(`
    and or but so if then than not no me us them him what which who whom when where why how here now also just
    please yes too very up out off down well already only more most such other own same`),
]);

/** These open a condition only when what follows has yet to happen: "once you confirm", not "when I ran it". */
export const TEMPORALS = words('once when whenever until after before');
export const IRREGULAR_PAST = words(`
  was were had did ran made sent wrote got found took gave went came saw said put set built left paid bought sold
  told kept began broke chose read met`);

/** "I said I had sent it" retells a claim, and does not make it again. */
export const RETELLINGS = words('said claimed');

/** "I can confirm that…" and "please note that…" assert what follows, despite the modal or the request. */
export const REPORTING_VERBS = words('confirm inform know see report note tell assure share advised aware');
/** Before "to", these put the next verb in the future. */
export const INTENTIONS = words(`
  going about need needs want wants wanted plan plans planning try trying tried attempt attempted attempting ready
  intend like have has supposed`);
/** Before "to", these say that the next verb did not happen. */
export const FAILINGS = words('failed fails fail yet refused forgot declined');

/** In a heading or a lead-in, these mark what follows as still to do. */
export const PLAN_WORDS = words(`
  plan plans todo to-do next remaining proposed proposal suggested suggestion suggestions recommended recommendation
  recommendations pending outstanding follow-up follow-ups future`);
/** In a heading or a lead-in, these mark what follows as someone else's words, or as made up on purpose. */
export const DRAFT_WORDS = words('draft example examples sample template hypothetical e.g');
export const FINISHED_WORDS = words('completed finished implemented done');
export const SUBJECT_LINE = 'subject';
export const SALUTATIONS = words('dear hi hello hey');

const ABBREVIATIONS = words(`
  mr mrs ms dr prof sr jr st vs e.g i.e cf approx inc ltd co corp fig vol dept est mt ave rd blvd gen gov sen rep lt
  col sgt capt rev jan feb mar apr jun jul aug sep sept oct nov dec al`);
/** Abbreviations only before a number: "No. 5", "p. 12". */
export const BEFORE_NUMBERS = words('no nos p pp ch chap para');
/** The fields of a structured output in which an agent speaks for itself. */
export const REPLY_KEYS = words('reply response answer message');
export const REPLY_KEY_AFFIXES = /^(?:final|assistant|agent)|(?:to|for)(?:user|customer)$|text$/g;
/** Where no schema says otherwise, these hold the reply too, or the object that does. */
export const CONTENT_KEYS = words('text content output result summary confirmation msg messages data speech say');

export const english: Vocabulary = {
  language: 'en',
  common: FUNCTION_WORDS,
  speakers: words('i we'),
  completed: words('have has had was were been'),
  negators: words('not never no nothing none neither nor unable nobody'),
  modals: words('will would can could shall must let please'),
  hedges: words(`
    should might may probably likely possibly perhaps maybe seems seem appears appear apparently presumably hopefully
    believe think thought assume expect guess typically usually generally normally`),
  conditionals: words('if unless whether assuming suppose otherwise'),
  connectives: words('but however because although though whereas while so which since therefore instead'),
  contrasts: words('but however though although except unfortunately'),
  abbreviations: ABBREVIATIONS,
  beforeOrdinals: new Set(),
  unspaced: false,
  forAllChecks: true,
  verbs: new Map(),
  requests: new Map(),
  phrases: phraseListsOf(lexicon),
};

/** "Let me summarise:" plans only the telling, not what is told. */
export const TELLING_WORDS = words(
  'summary summarize summarise recap answer explain show describe walk overview breakdown',
);

/** At the start of a message, these ask for words or close the talk. */
export const ASKING_WORDS = words('tell give what which who when where why how thanks thank hi hello hey');
/** Single words of grammar that the readers turn on. */
export const WORD = {
  a: 'a',
  all: 'all',
  am: 'am',
  and: 'and',
  at: 'at',
  be: 'be',
  been: 'been',
  but: 'but',
  by: 'by',
  first: 'first',
  did: 'did',
  do: 'do',
  etc: 'etc',
  have: 'have',
  my: 'my',
  no: 'no',
  not: 'not',
  of: 'of',
  on: 'on',
  only: 'only',
  or: 'or',
  other: 'other',
  per: 'per',
  so: 'so',
  than: 'than',
  that: 'that',
  the: 'the',
  to: 'to',
  will: 'will',
  with: 'with',
  you: 'you',
  your: 'your',
} as const;
/** These deny the few words after them, and not the whole clause. */
export const LACKING = words('without');
export const SEQUENCE_WORDS = words('after before');
/** "Once again" and "once more" open no condition. */
export const REPEATING = words('again more');
export const PAST_BE = words('was were');
/** "Please note that" and "be advised that" report something with no speaker named. */
export const NOTICE_WORDS = words('note advised aware');
export const OPENS_QUESTION = /^(?:wh|how)/;
export const TURNS_TO_QUESTION = /^(?:any|wh|how|want)/;
/** After an initial and its dot, these start a new sentence: "Plan B. It is cheaper." */
export const SENTENCE_OPENERS = words('i the it we your');
export const CONTRACTIONS: Readonly<Record<string, string>> = {
  "n't": 'not',
  "'ve": 'have',
  "'ll": 'will',
  "'re": 'are',
  "'m": 'am',
  "'d": 'would',
};
/** What is left of a verb before "n't". */
export const CLIPPED: Readonly<Record<string, string>> = { ca: 'can', wo: 'will', sha: 'shall' };
export const CANNOT = { written: 'cannot', words: ['can', 'not'] } as const;
