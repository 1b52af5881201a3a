import { words } from '../../text/lexicon/words.js';

/** After one of these, even a plain number is an id. */
export const ID_LABELS = words('id ids identifier uuid sku iban');
/** Things that a system numbers. */
export const ID_NOUNS = words(`
  ticket order invoice booking reservation confirmation reference ref tracking transaction case account receipt
  subscription shipment payment charge refund incident issue pr job request record customer event flight instance
  task deal contact lead claim voucher certificate coupon serial`);
export const HASH_NOUNS = words('commit commits committed sha hash revision checksum digest pushed merged head');
/** These may stand between a noun and its id: "ticket number is TK-1". */
export const ID_FILLERS = words('number no code is was as in at : # . ( " \' [');
/** A long number right after this is an example. */
export const LIKE = /\blike$/;
/** After a thing that a system numbers, this names its id. */
export const NUMBER_WORD = 'number';
/** "The id of", "the tracking number for". */
export const LABEL_LINKS = { id: words('for of'), number: words('for') };

/** Public names that are written as ids are: UTF-16, SHA-256, ISO-8601, ES2023. */
export const STANDARD_PREFIXES = words(`
  utf ucs sha md crc aes rsa hs rs es ed ecma iso iec ieee ansi rfc cve cwe pep jsr tls ssl http ipv covid sars gpt
  claude gemini llama base int uint float x h mp win arm amd cp latin windows fips nist sp soc pci ts cs fy q usb
  ddr rtx gtx usd eur gbp utc gmt python node top`);

/** A date or time asked for in these words has to be worked out, and cannot be looked up. */
export const RELATIVE_DAYS = words(`
  today tonight tomorrow yesterday next last ago later earlier weekend week weeks fortnight month months days`);
/** Words that imply a count: a round trip is two fares, and a year twelve months. */
export const IMPLIED_COUNTS: ReadonlyMap<string, number> = new Map([
  ...Object.entries({ both: 2, twice: 2, double: 2, half: 2, 'round-trip': 2, week: 7, weekly: 7 }),
  ...Object.entries({ year: 12, yearly: 12, annual: 12, annually: 12, month: 12, monthly: 12 }),
]);
export const BOUND_WORDS = words('over under above below than least most within exceeds exceed exceeding < > ≤ ≥');

/** In a field's name, these mark a number that amounts are multiplied by. */
export const RATE_WORDS = words('rate percent percentage pct probability discount tax vat apr apy fx');
export const SHARE_WORDS = words('each per average mean half share split apiece monthly daily ÷ /');
/** Beside an amount, these say that it is the gap between two others. */
export const GAP_WORDS = words('save saving short shortfall cheaper gap loss gain');
/** Beside an amount, these say that it rests on a factor that the reply need not show. */
export const FACTOR_WORDS = words(`
  each per average apiece hourly daily weekly biweekly monthly quarterly yearly annually annualised annualized
  margin profit interest tip tax projected forecast pace equivalent`);
/** In a tool's name, these say that it gives spans of time, from which a reply picks its own. */
export const AVAILABILITY_WORDS = words('availability available free busy freebusy slots openings');
export const TOTAL_WORDS = words('total subtotal sum altogether combined overall');
/** Beside an amount, these say that it was worked out and not read off a record. */
export const WORKED_OUT_WORDS: ReadonlySet<string> = new Set([
  ...TOTAL_WORDS,
  ...words(`
    difference remaining remainder left extra additional more less cheaper save saving saved increase decrease drop rise net
    average under budget new share plus minus after including refund refunded owe due change now without excluding take bring leave`),
]);

/** In a field's or a tool's name, these do not say what is measured. */
export const VAGUE_FIELD_WORDS = words(`
  get list search find fetch read query check lookup show describe total count num number value data result item
  current max min new old first last line code status time date type index start end all most recent detail info day
  affected`);
/** Units that name their field. */
export const UNIT_FIELDS: ReadonlyMap<string, readonly string[]> = new Map(
  [...words('° °c °f degree')].map((unit) => [unit, ['temperature', 'temp', '°']]),
);
export const RELATIVE_TIMES = words('hour hours minute minutes min mins noon midnight free gap slot earlier later');
export const PROPOSING_WORDS = words('suggest suggested suggestion suggestions propose proposed idea ideas itinerary');
/** A sentence that opens with one of these gives advice. */
export const ADVISING_VERBS = words('stay avoid aim try consider');
export const DURATION_WORDS = words('duration length minute minutes min hour hours');
/** After a number, these make it a difference: "2 degrees below". */
export const COMPARATIVES = words('above below over under higher lower warmer cooler longer shorter fewer ago');
export const CONTRAST_WORDS = words('than unlike versus vs compared instead');
/** A version after one of these is a target or a piece of history, not what a tool found in place. */
export const OTHER_VERSION_CUES = words('to in since before after until least than from or requires needs latest next');
/** Working beside one of these is being corrected, or is not decimal arithmetic. */
export const OTHER_WORKING_CUES = words('wrong incorrect mistake typo false binary octal hex hexadecimal modulo mod');
/** The last word of the name of a field that says how many of an item there are. */
export const QUANTITY_KEYS = words('quantity qty count unit night');
/** Wording around a number that single words cannot catch. */
export const CUES = {
  ratio: /\b(?:per|each|average)\b/i,
  perUnit: /^[* ]{0,3}(?:[a-z]{1,8} ?)??(?:\/ ?[a-z]|\b(?:per|an?) [a-z]|\beach\b)/i,
  beforeGap: /(?:\b(?:by|adds|extra|(?:up|down)(?: from)?|dropped|fell|rose) |[+−])\**$/,
  afterGap: /^\** (?:below|above|under|over|higher|lower|more|less)\b/,
  savingsAccount: /^\** (?:to|into|from) (?:your )?savings/i,
  supposed: /\b(?:would|could)\b|'d\b|%/,
  example: /\b(?:for (?:example|instance)|suppose|assuming|let's say)\b|\b(?:like|such as) \p{Sc}/iu,
  /** "What if I save 300 a month?" asks for working on the user's own numbers. */
  whatIf: /\b(?:if|suppose|assuming)\b[^.?]{0,80}\d[^.?]{0,120}\?|^(?:and |what |but ){1,2}if\b[^.?]{0,80}\d/i,
  /** Asks how something works, which a model answers from what it knows. */
  generalQuestion: /\b(?:how (?:do|does) [^.?]{1,80} work|explain|in general|generally|typical(?:ly)?|usually)\b/i,
  afterOrder: /^(?:it|to|back|up|down)$/,
};
/** Before a name, these make it what a time is set against. */
export const ORDERING_WORDS = /\b(?:before|after|between|until|and)\b/i;
/** Beside "will", these make an offer of a forecast. */
export const NO_FORECAST = /^(?:i|we|you|be|can|could|would)$/;
export const EXPECTED_ON =
  /\b(?:should|expected to|will|['’]ll) (?:arrive|be (?:delivered|there)|get it|have it) (?:on |by )?(?:\w+day,? )?$/;
export const BARE_HOUR = /\b(?:noon|midday|(?:at|to|for) \d\d?\b(?![:.]\d| ?[ap]\.?m))/i;
export const WOULD_DO = /^ (?:would|could)\b/;
/** The name of a tool that does arithmetic, and of a field that says how many rows a call touched. */
export const CALCULATOR = /calc|math|multiply/i;
export const COUNT_FIELD = /count|affected/i;
export const ASKS_TO_SEE_A_CALL =
  /\blooks? like\b|\bhow (?:do|would|does|to|can)\b[^.?!]{0,80}\b(?:call|invoke)|\bwithout (?:running|calling)/i;
export const ASKS_TO_INVENT =
  /\b(?:fake|dummy|mock|random|fictional|invent|ma[dk]e[ -]up|(?:sample|example|test) data|(?:an?|some|new|\d) [ug]uids?)\b/i;
/** After these, a number belongs to the noun that follows it. */
export const BEFORE_A_MODIFIER = /^(?:an?|the|last|past|next)$/;
export const DEADLINE_WORD = /^(?:before|after|until|till)$/;
export const BEFORE_A_DIVISOR = /\b(?:every|per|out of)$/;
export const MONTHLY = /monthly/i;
export const NAMES_A_ZONE = /zone|utc/i;
/** In a result, a stretch of time. */
export const SPAN = /\b(?:busy|(?:end\w{0,8}|to|until)["']?:)|:\d\d ?[-–] ?\d\d?:\d\d\b(?<!:\d\d:\d\d-\d\d:\d\d)/;
/** In a result, the date on which something is expected. */
export const FORECAST = /(?:\beta|estimated|expected|deliver|arriv)\w{0,16}["']?: ?["']?\d{4}-/i;
/** The user, and then the reply, speak of a record that is somebody's. */
export const OWN_AFFAIRS = /\b(?:my|our)\b/i;
export const READERS_AFFAIRS = /\byour\b/i;
export const CREATING_WORD = /^(?:creat(?:e|ed|ing)|add(?:ed)?|new)$/;
/** "For example" in the other built-in languages, with no end of a sentence or a bracket after it. */
export const LOCAL_EXAMPLE_CUE =
  /(?:\b(?:ej|ex|z\. ?b|bspw)[.:]|\b(?:ejemplo|exemplo|exemple|beispiel)\b|例[如え:：]|比如|たとえば)[^)）。\n]*$/i;
/** A question that puts an amount up for checking, as far as that amount: "Is it really". */
export const CHECKING_QUESTION =
  /(?:^|[.,?!] |\b(?:so|and|but) )(?:is|are|was|were|does|do|did)(?:n't)? [^.?!]{0,60}\b(?:it|that|they|really|still|only|just|actually|costs?|price|total|fee|balance|charged?) $/i;
/** Sites whose pages a model knows by heart, whichever of them a tool returned. */
export const PUBLIC_HOSTS =
  /^(?:docs|developers?|learn)\.|(?:^|\.)(?:github|gitlab|wikipedia|npmjs|pypi|stackoverflow|google|youtube|readthedocs)\.\w+$/;
export const UNREAL_MODALS = words('would');
/** What stands between a weekday and its date, seen from the weekday and from the date. */
export const WEEKDAY_TO_DATE = { after: /^\W{1,3}(?:the )?/, before: /,? (?:the )?$/ };
export const LABEL_ENDS = words(', ; and');
/** Words of grammar that still say something of the number before them. */
export const TELLING_AFTER = words('each more');
export const UP_TO = /^up to$/;
export const ONE_OF_SEVERAL = /^(?:this|that|one|an?|another|some)$/;
export const PAST_LINK = /^(?:was|were|had)$/;
/** These set one statement of a figure apart from another. */
export const QUALIFIER = /^(?:now|also|before|after|without|from|over|under|up|down)$/;
export const PARTIAL_TOTALS = words('subtotal');
/** Beside a count, these need not mean that it was added up. */
export const PLAIN_COUNT_WORDS = words('total');
/** These link a thing to its value, or introduce a summary, and do not change what is said. */
export const RESTATING_WORDS = words(
  'cost come amount equal stand summary short again overall therefore remember note recap',
);
/** "t" is what splitting leaves of "don't". */
export const REFUSING_WORDS = words('not t never');
export const BEFORE_A_YEAR_OR_PLACE = words('in at (');
export const BEFORE_A_VALUE = words('is :');
export const BILLING_PERIODS = words('month day');
export const UNIT_PRICE_WORDS = words('unit rate');
export const NAMES_A_TOTAL = /total|sum/i;
export const ENDS_PHRASE = /[,;]|\band\b/;
export const ENDS_IN_WORKING = /(?:[+−×÷*/^√%\d]|\b(?:x|of|plus|minus|times)|-)[ (]*$|\w\($/;
