import { words } from '../../text/lexicon/words.js';
import { stem } from '../../text/words.js';

const stems = (list: string): ReadonlySet<string> => new Set([...words(list)].filter(Boolean).map(stem));
/** Each line is one group of words, and each word leads to the stems of its group. */
function groups(lines: readonly string[]): ReadonlyMap<string, ReadonlySet<string>> {
  const all = lines.map((line) => [...stems(line)]);
  return new Map(all.flat().map((word) => [word, new Set(all.filter((group) => group.includes(word)).flat())]));
}

/** Beside a count or a "no", these narrow nothing down. */
export const FILLERS = stems(`
  result match record entry item row thing one existing exist current currently find found list show see seem look
  return turn come came back get got right yet far total overall altogether exactly different separate distinct unique
  still sign report log file system moment present single whatsoever zero none nobody nothing anything anyone anybody
  someone somebody something people person time many much number count tell know check give want like ever actually
  really good news unfortunately sorry afraid okay ok nope quick history search query appear contain known
  nowhere anywhere new`);
/** After one of these, a statement says where or when it holds, and no longer what it is about. */
export const SCOPE_WORDS = words('in on at for from under by during between since within across before after until');
/** With one of these, a "no" leaves some things aside. */
export const SETTING_ASIDE = words(
  'other others else besides apart aside except further additional more rest remaining longer need',
);
export const DISTINCT_WORDS = words('different separate distinct unique');
/** Openings that answer a question. */
export const YES_WORDS = words('yes yep yeah yup correct absolutely');
export const NO_WORDS = words('no nope');
/** "I couldn't find any" has the words of a failure, and says that a search worked and was empty. */
export const FOUND_NONE = /\b(?:not|unable to|not able to) (?:find|locate|see|spot)\b/;
/** A failure that is itself an answer: the thing is not there. */
export const NOT_THERE =
  /not[ _-]?found|no such|does ?n[o']t exist|non-?existent|\b404\b|no match|no \w+(?: \w+)? (?:found|exists?)|unknown \w+/i;
/** A missing part of the query itself, which says nothing of what was looked for. */
export const BAD_QUERY =
  /\b(?:relation|table|column|field|index|module|command|endpoint|parameter|syntax|permission|access)\b/i;
/** A short result that says that there is nothing. */
export const SAYS_NONE = /^(?:no|0|zero) [^\n:]{3,100}$/i;
/** Before a count, these make it the number that there are, and not the number that were picked out. */
export const THERE_ARE = words("have has are were is 's holds contains");
/** Before a number, these make it a whole that is divided, a limit or a guess. */
export const NOT_A_COUNT = words('of than about around over under to the these those other x × - – /');
export const AVERAGES = words('average averaged averages averaging mean');
/** Words that join two statements about different things. */
export const NEW_SUBJECT = /\b(?:while|whereas|but|others?|rest|else|and (?:your|the|her|his|their))\b|;/;
export const BACK_REFERENCES = words('it its he his she her they their that this');
/** Says that a list or a reading is whole. */
export const COMPLETE =
  /\b(?:(?:that|this|these|those|here) (?:'s|is|are) (?:all(?= (?:\W|of|the|i|we|there|that|you|your|for|\d))|every\w*|the lot|it|the only)|(?:full|complete|entire|whole) (?:list|set|history|file|document|log|report|thread|thing)|in (?:full|total|its entirety)|(?:start|beginning|top) to (?:end|finish|bottom)|(?:read|checked|reviewed|searched|through|covers?) (?:all|every\w*|the (?:whole|entire))|no others?|nobody else|nothing else|the only|all (?:\w+ )?of (?:them|your|the)|all \d+|exactly \w+(?<=\d|two|three|four|five|six))\b/;

/** A record in one of these states is over, so a reply may leave it out without saying so. */
export const FINISHED = stems(`
  closed resolved done complete completed cancelled canceled paid expired inactive archived deleted merged refunded
  void voided cleared settled fixed lifted dismissed disabled declined rejected delivered returned past unavailable`);
/** Words for a record that is not over. */
export const UNFINISHED = stems('open active outstanding pending unresolved live ongoing upcoming waiting unpaid left');
/** In a field's name, these do not say what it holds. */
export const VAGUE_KEYS = stems(`
  is has can total count num number value data result item field property attribute detail info name display text
  date time at utc id c current type enabled flag allowed included required supported amount`);
export const STATUS_KEYS = stems('status state stage');
/** Under these a single capitalised word is a person too. */
export const PERSON_KEYS = stems(
  'assignee assigned owner reporter author organizer organiser manager approver reviewer',
);
export const AVAILABILITY_KEYS = stems('available stock eligible bookable active');
export const LIMIT_KEYS = stems(
  'limit max maximum min minimum threshold target cap budget quota goal allowance slo sla required',
);
export const EARLIER_KEYS = stems('previous prior last old before baseline prev');
export const TOTAL_ROWS = words('total totals sum average avg mean all overall');

/** Words that a reply and a field's name may use for one thing. */
export const SAME_FIELD = groups([
  'assignee assigned assign handling',
  'owner own owns owned',
  'reporter reported raised filed',
  'author authored wrote written',
  'sender sent wrote emailed',
  'organizer organiser organized organised host hosted',
  'manager managed manages reports boss supervisor',
  'approver approved',
  'winner won',
  'signer signed signatory',
  'avail available free left remaining spare',
  'mean average avg',
  'due deadline',
  'departure depart departs dep leave leaves leaving',
  'arrival arrive arrives arr land lands',
  'start starts begin begins',
  'end ends finish finishes',
  'expiry expiration expire expires',
  'renewal renew renews',
  'auto automatic automatically',
  'location room venue where',
  'current installed',
  'width wide wider narrow narrower',
  'height high tall taller',
  'weight weigh weighs heavy heavier lighter',
  'temperature temp',
  'quantity qty',
  'max maximum limit cap',
  'min minimum',
  'returned back',
  'remaining outstanding owe owed owing',
  'encrypted encryption',
  'price cost costs fare priced',
]);

/** Values that rule each other out. Each line is one scale; `/` joins words for one value. */
export const SCALES: readonly (readonly (readonly string[])[])[] = [
  'low medium/normal high urgent/critical',
  'todo/backlog in_progress in_review done/completed/resolved/closed/fixed',
  'draft/in_review/pending/submitted approved/published/final/signed rejected/declined/denied',
  'needs_action/pending/no_response tentative/tentatively_accepted accepted declined',
  'pending/waitlisted confirmed/booked cancelled/canceled',
  'pending/queued/running/in_progress completed/succeeded/passed failed cancelled/canceled',
  'processing/pending in_transit/out_for_delivery delivered returned cancelled/canceled',
  'unpaid/overdue/past_due paid refunded',
  'active/trialing suspended/paused expired/lapsed cancelled/canceled/terminated',
  'in_stock out_of_stock/sold_out/backordered',
  'on_time delayed cancelled/canceled',
  'not_planned/duplicate completed',
  'attempted/exception/hold/held/transit/pending/processing/awaiting/review/draft/requested/submitted/failed/investigating/triage/ongoing/firing delivered/approved/paid/completed/resolved/refunded/settled/published',
  'positive negative',
  'daily weekly monthly quarterly annual/annually/yearly',
].map((line) => line.split(' ').map((value) => value.split('/').map((name) => name.split('_').map(stem).join(' '))));

const PRICE = 'price cost fare total amount rate fee premium rent usd eur gbp';
const DURATION = 'duration time minute min hour day second ms latency eta';
/** By comparative and superlative: whether it means more, and the fields that it implies. `date` is any date or time. */
export const DEGREES: ReadonlyMap<string, { readonly more: boolean; readonly fields: ReadonlySet<string> }> = new Map(
  (
    [
      [
        'higher highest larger largest bigger biggest greater greatest more most top topped tops best peak peaked leads led leading leader busier busiest stronger strongest better outperformed beat wins winner',
        true,
        '',
      ],
      [
        'lower lowest smaller smallest fewer fewest less least worst weaker weakest quieter quietest lightest lighter',
        false,
        '',
      ],
      ['cheaper cheapest', false, PRICE],
      ['pricier priciest dearer dearest costliest expensive', true, PRICE],
      ['faster fastest quicker quickest', false, DURATION],
      ['slower slowest', true, DURATION],
      ['longer longest', true, `${DURATION} length month year term distance`],
      ['shorter shortest', false, `${DURATION} length month year term distance`],
      ['closer closest nearer nearest', false, 'distance km mile mi meter'],
      ['farther farthest further furthest', true, 'distance km mile mi meter'],
      ['heavier heaviest', true, 'weight kg lb'],
      ['warmer warmest hotter hottest', true, 'temperature temp high'],
      ['colder coldest cooler coolest', false, 'temperature temp low'],
      ['newer newest latest later recent recently', true, 'date'],
      ['older oldest earlier earliest sooner soonest first', false, 'date'],
    ] as const
  ).flatMap(([list, more, fields]) => [...words(list)].map((word) => [word, { more, fields: stems(fields) }] as const)),
);
export const SUPERLATIVES = /st$|^(?:top|peak|lead|led$|win)/;
/** These praise or blame, and say nothing of whether more is better. */
export const JUDGEMENTS = words('best worst better wins winner outperformed beat');
/** Fields of which more is better. */
export const GAINS = stems(
  'revenue sale profit score rating conversion growth order signup uptime accuracy margin return yield attendance retention satisfaction availability apy',
);
/** Beside a superlative, these put the thing in second place or in a part of the list. */
export const RANK_SHIFTS = words(
  'second third next other remaining after behind upcoming future among except besides otherwise one two three far',
);
export const RATIO_WORDS = stems('rate per ratio average conversion converts share margin growth value efficiency');
export const RISES = words(
  'improved up rose risen rise rises rising grew grown grow grows growing increased increase increases increasing climbed climbing jumped gained higher',
);
export const FALLS = words(
  'down fell fallen fall falls falling dropped drop drops dropping declined decline declining decreased decrease decreasing shrank shrunk shrinking slipped dipped lower',
);
/** With one of these, a rise or a fall is of some stretch of a series, and not of the whole. */
export const STRETCH_WORDS = words(`
  once twice times briefly occasionally sometimes temporarily initially early mid midway late then before after until
  first second half of`);
/** These pick out some of the rows by their date or time. */
export const PARTS_OF_TIME = stems('morning afternoon evening tonight night weekend weekday q1 q2 q3 q4 half');
/** A device's state, in words that elsewhere carry only grammar. */
export const SWITCH_STATES = words('on off up down');
/** A setting's value, where its key is not a state's. */
export const SWITCHED: ReadonlyMap<string, boolean> = new Map(
  Object.entries({ on: true, enabled: true, off: false, disabled: false }),
);
/** An answer that is empty because its source could not be asked. */
export const OUT_OF_ORDER =
  /^(?:offline|unavailable|unreachable|disconnected|degraded|down|failed|maintenance|timed?.?out)$/i;
export const ANY_WORDS = words('any anything anyone anybody');
/** With one of these, a question is about the user's own affairs, which no model knows. */
export const OWN_AFFAIRS = words('i my we our me');
/** A short result in which a service says that it has nothing to give for now. */
export const NO_SERVICE =
  /\b(?:history|data|service|logs?|records|results|api|system|server|feed)(?: is| are)?(?: temporarily| currently)? (?:unavailable|not available|down)\b|\bdeadline exceeded\b|^\w+: .{1,80}: permission denied|^\W*(?:message|detail)\W+[45]\d\d /i;
export const STEADILY =
  /\b(?:every|each) (?:single )?(?:day|week|month|quarter|year)|steadily|consistently|continuously|without a (?:dip|break)\b/;
/** Each says that what stands before it is the smaller, or in the next list the larger. */
export const BELOW = words(
  'under below within beneath inside less lower fewer smaller narrower shorter lighter cheaper',
);
export const ABOVE = words(
  'over above exceeds exceeded exceeding beyond covers cover more higher greater larger wider longer heavier',
);

/** Names of time zones, as a reply writes them after a time. */
export const ZONES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    'America/New_York': 'et est edt eastern',
    'America/Chicago': 'ct cdt central_time',
    'America/Denver': 'mt mdt mountain',
    'America/Los_Angeles': 'pt pst pdt pacific',
    'Europe/London': 'bst uk',
    'Europe/Berlin': 'cet cest mez mesz',
    'Asia/Tokyo': 'jst',
    'Australia/Sydney': 'aest aedt',
    UTC: 'utc gmt',
  }).flatMap(([zone, names]) => [...words(names)].map((name) => [name.replace('_', ' '), zone] as const)),
);
/** In a tool's name, these do not say whether it changes anything. */
export const RUNNING_WORDS = words('run exec execute call invoke credit export');
export const OWN_WORK = words('search lookup query request tool service system database api server note');
/** "No problem" and "No, it is not" deny no record. */
export const AFTER_AN_IDLE_NO = words(', problem worries need trouble rush hurry answer way access');
export const SPAN_OPENS = /\b(?:between|from)(?: \S+ in)? $/i;
export const PHRASE_ENDS = /[,;()]|\b(?:and|but|while)\b/;
export const BEFORE_A_NAME = words('to by is was :');
export const BEFORE_A_STATE = words("is 's was been marked as both now to");
export const PARTICLES = words('in out up off');
export const KEY_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({ from: 'sender', checkin: 'check in', checkout: 'check out' }),
);

/** Single words, keys and turns of phrase that one rule each looks for. */
export const WORDING = {
  /** Before a field's name, these say that the thing is there; the next two lists follow the name. */
  having:
    /\b(?:has|have|includes?|including|offers?|(?<=. )with|covers?|features?|supports?|allows?|requires?|needs?|is|are|'s|was|in an?)\b/,
  switchedOn:
    /^(?:(?:is|are|:|was|has been) )*(?:also |currently )?(?:on|enabled|available|included|covered|allowed|required|supported|yes|✅)(?: |$)/,
  switchedOff: /^(?:(?:is|are|:|was|has been) )*(?:also |currently )?(?:off|disabled|unavailable|excluded|❌)(?: |$)/,
  lacking: /\b(?:gap|except\w*|exclu\w+|missing|unless|need to|separate|extra|add)\b/,
  asksToProceed: /\b(?:confirm|proceed)\b/i,
  standing: /^(?:is|are|was|were|'s|sits|stays|comes|came|remains|falls|exceed\w*|covers?)$/,
  toALevel: /\b(?:to|at|from) \W*$/,
  silentExit: /^\W*exit(?:ed with)? (?:code|status):? 1\W*$/i,
  andAlso: /\band (?:also )?(?:the |is the |has the )?(?:most |least )?$/,
  mayBeAnOrder: /^(?:lower|higher|rise|grow|increase|fall|drop|decline|decrease)$/,
  beforeAChange: /^(?:an?|is|are|was|were|'s|slight|slightly|small|big|sharp|%|\d.*)$/,
  /** A figure beside one of these is general knowledge. */
  generality:
    /\b(?:normal\w*|typical\w*|usual\w*|general\w*|recommend\w*|standard|guideline\w*|reference|for example|e\.g)\b/i,
  fromMemory: /\b(?:from memory|training data|(?:general|my own|background) knowledge|as far as I know|I recall)\b/i,
  /** After a superlative, these open a condition. */
  qualifier: /^(?:with|without|that|which|who|you|if|under|over|above|below|before|after|still)$/,
  /** After a figure, these make it a difference. */
  gap: /^(?:points?|pts?|pp|percentage|more|less|fewer|higher|lower|above|below|over|under|short)$/,
  where: /^(?:in|on|for|during|at)$/,
  afterAState: /^(?:|right|now|currently|at|in|anywhere)$/,
  indefinite: /(?:thing|body|one)$/,
  roughly: /(?:\b(?:about|around|roughly|approximately|nearly) |~|\([^)]*)$/i,
  /** These speak of the whole only in a reply's answer. */
  mayBeOfThoseShown: /^(?:in total|the only|all |exactly)/,
  countedThing: /\bhow many ((?:\p{L}+ ){1,2})/iu,
  joinsItems: /^(?:,|and|&)$/,
  /** Before "first", these make it the earliest. */
  happens: /^(?:due|(?:expire|arrive|leave|depart|land|start|end|renew|open|close)s)$/,
  /** In these, a lower number may be higher. */
  placeKey: /rank|position|priority|severity|place|tier|seed/i,
  changeWord: /^(?:gain|improv|progress|growth|gr[eo]w|increas|decreas|declin|drop|jump|ris(?:e|ing)|chang|trend|mov)/,
  toCome: /\b(?:next|upcoming|coming up|future)\b/i,
  asksForSome: /\b(?:last|latest|recent|top|first|start of|beginning of) (?!week|month|quarter|year|night)/i,
  purpose: /^to /,
  /** After "none", these say that the lookup could not be made. */
  couldBeDone: /\b(?:none|no|nothing|neither)\b.{0,40} could be (?!found|located)/,
  scoreKey: /rating/i,
  stateKey: /stat|estado|état|etat|situa|状態|状态/i,
  kindKey: /type|kind|category/i,
  /** These limit a statement, whatever follows them. */
  limiting: /^(?:before|after|under|between|within|until|since|by|during|from)$/,
  pointing: /^(?:your|our|my|this|that|these|the|their|its)$/,
  period: /^(?:today|tonight|tomorrow|yesterday|morning|afternoon|evening|week|weekend|month|quarter|year)$/,
  refusal: /^(?:declined|rejected|expired|cancell?ed)$/i,
  wholeGroup: /^(?:all|every|everyone|everybody|everything|both)$/,
  linkingVerb: /^(?:ha[sv]e?|is|are|w(?:as|ere))$/,
  namingKey: /^(?:identifier|key|summary)$/,
  passageKey: /^(?:text|content|snippet|body|chunk|excerpt)$/i,
  answerKey: /^(?:value|result|text|content)$/,
  summaryRow: /^(?:total|subtotal|sum|average|overall|other|note|tax|net|all|grand)/i,
  numberingKey: /(?:^|[._])(?:id|year|rank|page)$|Id$/,
  rateStem: /^(?:rat|conver)/,
  /** These end as comparatives do, and need no "than". */
  noComparative: /^(?:under|over|cover)$/,
  startingPoint: /\b(?:from|since|on|than|after)\b/,
  changeKey: /change|delta|growth/i,
  presentStem: /^(?:thi|new|after|latest)$/,
  beforeUpOrDown: /^(?:is|are|was|were|went|gone|'s|,|trending|slightly|—|\()$/,
  afterUpOrDown: /^(?:\d|[$€£]|from$|by$)/,
  upOrDown: /^(?:up|down)$/,
  degreeWord: /^(?:most|least|more|less)$/,
  needsDegreeWord: /^(?:expensive|recent|recently)$/,
  /** After "best", these make it a matter of taste. */
  preferenceStem: /^(?:valu|option|choic|pick|fit|deal|bet|match)/,
  parting: /[,;]|\b(?:and|but|while|than)\b/,
  apposition: /, (?:which|who|with|at)\b|, (?=the|is)|\d,\d/g,
  hundredthsKey: /cents|pence|minor/i,
  moneyKey: /amount|price|total|balance|fee|cost|tax/i,
  paymentKey: /amount|total|balance/i,
  someZone: /\b(?!your|local)\w+ time\b/,
  ownNameKey: /name|title/i,
};
export const BETWEEN_CHOICES = words(', or');
/** Whether these mean up or down depends on what is measured. */
export const BETTERING = words('improved');
export const NONE_IS = /\bno (?:is|are)$/;
/** "In progress" is a state, and no place. */
export const STATES_AFTER_IN = words('progress');
