import { words } from '../../text/lexicon/words.js';

/** Before a number, these name a source: "passage 2". */
export const SOURCE_NOUNS = words('passage passages source sources document documents doc docs excerpt snippet chunk');
/** In square brackets, these are a remark or a blank to fill in, and name no source. */
export const EDITORIAL_MARKS = words(
  'sic redacted edited updated optional required unverified uncited unknown source link url name date email',
);
/** What a reply calls its evidence, and its verbs for what that evidence does. */
export const EVIDENCE_WORDS = words(`
  passage passages source sources document documents context article text data information info details mention
  mentions mentioned specify specifies specified stated listed answer unknown unclear unspecified disclosed`);
export const SILENCE_WORDS = words('unknown unclear unspecified unable insufficient uncertain');
export const UNCERTAIN_WORDS = words('may might probably likely possibly perhaps maybe presumably seems seem guess');
export const ADVICE_WORDS = words(`
  recommend advisable advise consult consider remember please hope sorry thanks thank glad happy hello hi sure
  certainly welcome opinion personally luck enjoy`);
export const PLEASANTRY =
  /^(?:have an? |(?:good|great) (?:morning|afternoon|evening|day|question)|take care|of course|no problem|(?:best|kind) (?:regards|wishes)|goodbye|bye|cheers|ok(?:ay)?\W*$)/i;
/** An opening that is only polite, and leaves the rest of its sentence as much a statement as any. */
export const COURTESY =
  /^(?:(?:sure|certainly|of course|remember|thanks for asking), |(?:please (?:note|be aware|remember)|(?:please )?(?:keep|bear) in mind|I can confirm)(?: that|[,:]) )/i;
/** Sends the reader to someone else, which no source need bear out. */
export const REFERRAL =
  /(?:^|, |\b(?:can|should|to) )(?:contact|reach out|get in touch|(?:speak|talk|check) (?:to|with)|refer to|ask (?:your|an?)|feel free|seek)\b|^If (?:you|it|that|this)\b[^,]{0,80}, (?:check|try|ask)\b/i;
/** A business stating its terms. */
export const POLICY_VERBS =
  /^we (?:(?:do|not|also|only|currently|never) ){0,3}(?:accept|offer|ship|deliver|charge|allow|require|retain|store|guarantee|sell|stock|cover|open|close|are (?:not )?(?:open|closed))\b/;
/** What a policy lets one do. */
export const PERMISSION =
  /^you may (?:return|cancel|exchange|bring|request|withdraw|borrow|renew|transfer|claim|book|carry)$/;
export const READERS_DATA = /^your (?:data|information|details)$/;
export const FIRST_PERSON = words('i we me');
/** A sentence with one of these may give a figure that was worked out from several passages. */
export const WORKING_WORDS = words(`
  would total altogether combined extra save saves saving savings difference than cheaper discount discounted after
  works comes left remaining more less`);
export const DOUBLING = /\b(?:both|double|pair|(?:round|return)[ -](?:trip|journey|fare|ticket))\b/i;
export const ACCOUNT_WORDS = words('said wrote mentioned noted recalled praised complained commented enjoyed');
/** A passive or a possessive, which puts names in the other order and means the same. */
export const TURNS_ROUND = [/\bby\b/, /['’]s\b/];
export const SPEECH_WORDS = words(`
  said says say stated states wrote writes written told according quote quoted quotes reads noted notes declared
  explained explains added reported reports claimed claims warned warns`);

/** Written with capitals, and the name of nothing in particular. */
export const COMMON_ABBREVIATIONS = words(`
  hr ceo cfo cto coo faq covid pdf url id ok tv q1 q2 q3 q4 yoy fyi asap et ct pt est edt cst cdt pst pdt mr mrs ms`);
/** A sentence that opens so weighs up what was said, in the writer's own words. */
export const SUMMING_UP =
  /^\W{0,4}(?:overall|in (?:short|summary|conclusion|other words)|to sum up|all in all|bottom line)\b/i;
export const PHRASE_BREAKS = words(', ; ( ) and or but while whereas versus vs compared than');
export const OPEN_WORDS = words('open opens operates operate operating operation hours');
export const CLOSED_WORDS = words('closed');
export const EXCEPTION_WORDS = words('except exception excluding vary varies varying extended most some other');

export const VAGUE_AUTHORITIES = words(`
  study studies research researchers experts scientists analysts surveys survey statistics doctors economists`);
export const AUTHORITY_VERBS = words(`
  show shows showed shown suggest suggests say agree found finds prove proves proven indicate indicates confirm
  confirms believe`);

/** Parts of a field's name that say nothing of its subject. */
export const FIELD_FILLERS = words('is has have can good for available enabled allowed offers accepts supports of in');

/** Words that a faithful retelling adds freely: links, verbs of reporting and having, and vague nouns and praise. */
export const FILLERS = words(`
  according based given provided provide passage source document context article text data information detail summary
  summarize answer question word mention state say said tell note report describe explain suggest indicate highlight
  emphasize express discuss claim argue add announce reveal comment refer mean meant list show specify specifically specific
  additionally addition furthermore moreover however although though despite overall finally first second third next
  last lastly meanwhile therefore thus hence instead alternatively otherwise while whereas because since due unless
  until whether either neither nor never none nothing yet still even again often sometimes always usually typically
  generally particularly especially currently recently previously simply highly really quite rather including include
  involve contain consist offer feature serve use make made take took taken get got give go come keep put set let
  help allow ensure need require want try start begin continue remain become became lead led result cause find found
  know known call consider receive follow follows following do done doing having various variety several many much
  numerous multiple few different certain similar range number amount type kind way method step process option
  aspect factor thing something someone anyone anything everything else beyond extra one ones others people person individual part place time term regard
  regarding related example instance case general main key important essential necessary possible able available
  good great best better well popular common proper properly appropriate desired additional further overview
  located situated etc e.g i.e like along among around throughout towards toward above below according hand least
  less itself themselves yourself once cannot approximately roughly nearly almost total mix mixed positive negative
  praise appreciate complain criticize experience enjoy customer reviewer review sorry unfortunately`);

/** Each line holds words that stand for one another. */
export const SYNONYMS = `
  buy bought purchase acquire acquisition
  sell sold sale
  increase rise rose risen grow grew grown growth climb raise gain jump boost
  decrease fall fell fallen drop decline reduce reduction shrink shrank lower cut
  big large huge
  small tiny
  fast quick rapid
  die died death dead kill
  injure injury wound hurt
  close shut closure
  allow permit
  ban prohibit forbid forbidden
  build built construct
  establish founder founded
  cost price fee charge
  employee staff worker workforce headcount
  company firm business establishment
  child children kid
  man men
  woman women
  doctor physician
  photo photograph photography picture
  car vehicle automobile
  ambience ambiance atmosphere vibe setting
  reservation reserve booking
  takeout takeaway
  outdoor outside patio
  rating rate star
  win won
  lose lost loss
  pay paid payment
  write wrote written
  speak spoke spoken
  hold held
  leave left
  send sent
  meet met
  run ran
  see saw seen
  eat ate eaten
  shoot shot
  fight fought
  flee fled
  choose chose chosen choice select decide decision
  age aged old
  year annual annually
  day daily
  hard difficult tough
  money fund
  think thought
  feel felt
  bring brought
  foot feet
  tooth teeth
  us usa america american
  uk britain british
  france french
  germany german
  netherlands dutch
  spain spanish
  italy italian
  china chinese
  japan japanese
  canada canadian
  mexico mexican
  india indian
  russia russian
  ukraine ukrainian
  korea korean
  brazil brazilian
  egypt egyptian
  iran iranian
  syria syrian
  kenya kenyan
  nigeria nigerian
  greece greek
  ireland irish
  scotland scottish
  wales welsh
  sweden swedish
  norway norwegian
  denmark danish
  switzerland swiss
  belgium belgian
  europe european
  africa african
  asia asian
  senator sen
  governor gov
  professor prof`;

/** Each line holds two sides, and a word on one side is the opposite of any on the other. */
export const OPPOSITES = `
  increase higher more improve | decrease less fewer worsen
  allow approve accept | ban reject deny refuse
  enable | disable
  add | remove
  include | exclude
  succeed success successful pass | fail failure
  win | lose
  open | close
  before earlier | after later
  above | below
  high | low
  big larger largest | small smaller smallest
  fast faster | slow slower
  long longer | short shorter
  strong stronger strengthen | weak weaker weaken
  hot warm | cold cool
  cheap cheaper | expensive
  safe | dangerous
  true | false
  required require mandatory | optional
  public | private
  maximum | minimum
  guilty convict | innocent acquit
  support | oppose
  profit | lose
  buy | sell
  import | export
  present | absent
  better | worse
  easy easier | hard harder difficult
  permanent | temporary
  north | south
  east | west`;
export const NEGATING_PREFIXES = ['un', 'in', 'im', 'il', 'ir', 'dis', 'non'];
/** These look like a prefix and a word, and are no opposite of that word. */
export const FALSE_PREFIXES = words(`
  inform income import impress improve increase indoor inside install input intake insight inflammable invaluable
  display discover discount discharge disease dismiss disclose dispose displace dissolve unless inland inflow impact`);
/** Before a figure, these say on which side of it something holds. */
export const DEADLINE_WORDS = words('within after beyond past before until outside');
/** In a tool's name, these say that it returns documents. */
export const RETRIEVAL_WORDS = words(
  'retrieve retriever retrieval rag knowledge knowledgebase kb docs documentation wiki wikipedia faq',
);
/** Before a figure that is denied, these make it a limit. */
export const LIMIT_WORDS = words('exceed exceeds than over above below under beyond after before until within for');
/** The figures of such a sentence may be the writer's own, chosen to show how something works. */
export const SUPPOSING =
  /\b(?:for (?:example|instance), (?:if|on|with|to|you)|suppose|say you)\b|\b(?:set|raise|lower|increase|reduce|try)\b.{0,80}\bif you (?:need|want|prefer)\b/i;
/** These share a stem with a filler, and are none. */
export const NOT_FILLERS = words('man men express referral referrals');
export const SAYS_CLOSED = /(?:closed|(?:not|n['’]t) open)\b/;
export const PASSIVE = /\b(?:is|are|was|were|been) (?:not |also |only )?\w+ed\b/;
export const RESPECTIVELY = /\brespectively\b/;
/** "Check-in" and "check-out" differ only in a word that is otherwise dropped. */
export const PARTICLE = /-(?:in|out|on|off|up|down)$/;

const EVIDENCE = '(?:passages?|sources?|documents?|article|context|text|data|information)';
/** "Based on the passages,", "Passage 2 states that", "Additionally,". */
export const OPENING = new RegExp(
  `^(?:(?:additionally|however|overall|therefore|finally|also|meanwhile|furthermore|in summary|in conclusion), )?` +
    `(?:(?:based on|according to|as (?:per|\\w{4,12} in)|from|in) [\\w ]{0,30}${EVIDENCE}[\\w ]{0,20}[,:] ` +
    `|(?:the )?${EVIDENCE}(?: \\d\\d?)?(?::|(?: also)? \\w{3,12} that) )?`,
  'i',
);
export const ASIDE = new RegExp(
  `,? (?:\\([\\w ]{0,20}${EVIDENCE}[\\w ,&]{0,20}\\)|(?:according to|as \\w{4,12} in) ${EVIDENCE} \\d\\d?)`,
  'gi',
);

/** Before "study", these say which one. */
export const SPECIFYING = words("the this that these our your their my its 's");
/** A comparison of two things, as against a bound: "than 20". */
export const THAN = /\bthan (?![\d$€£])/;
/** In a tool's name, these say that it returns a document. */
export const DOCUMENT_WORDS = words(`
  read cat view fetch scrape file page document doc article note notes policy runbook manual guide handbook pdf url`);
/** Mail and chat hold many people's claims, and no one account of the facts. */
export const CORRESPONDENCE_WORDS = words('mail email emails message messages inbox thread channel chat');
/** The fields of a result that hold a document's text. */
export const BODY_KEYS = ['content', 'text', 'body', 'markdown'];
/** A name of several words. */
export const LONG_NAME = /\b[A-Z][a-z]{1,20}(?: (?:(?:of|and|for|the) ){0,2}[A-Z][a-z]{1,20}){1,6}/g;
/** What stands before a list or a range of numbers that is no citation. */
export const BEFORE_DATA =
  /(?:[=:]|\b(?:is|are|was|be|to|array|list|range|interval|vector|shape|returns?|gives?|values?)) $/;
export const LIST_JOINERS = new Set([',', 'and', '&', 'or']);
/** As they are once `stem` has cut a final "e" or a doubled letter. */
export const DERIVATION = /(?:ition|nes|ion|iv|ity|ful|ous|anc|enc|abl|est|al|er|or)$/;
export const INFLECTION = /(?:ingly|edly|ings?|ied|ies|ed|ly|(?<![su])s)$/;
export const ABSTRACT = /(?:ly|ing|[st]ion|ment|ness|ity|ive|ous|ful|[ae]nt|al|i[sz]ed?|able)s?$/;
/** Small words by what they introduce. */
export const LINKS = {
  agent: 'by',
  change: 'by',
  start: 'from',
  end: 'to',
  comparison: 'than',
  embedded: 'that',
  contrast: 'but',
  perfect: 'have',
} as const;
export const SHARE_OF = /^(?:%|percent) of$/;
export const BEFORE_A_WHOLE_MONTH = words('in during');
/** With these, what "is" joins cannot change places. */
export const ONE_WAY = /\b(?:by|than)\b/;
