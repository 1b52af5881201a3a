import { AUXILIARIES, BE, DETERMINERS, PREPOSITIONS } from '../../text/lexicon/en.js';
import { GONE, WITHIN } from '../../text/lexicon/en-mentions.js';
import { phrase, words } from '../../text/lexicon/words.js';

/** What a program makes when it runs need not be there yet. */
export const PRODUCING = words(`
  creates generates generated writes outputs output emits emitted produces produced saves compiles compiled becomes
  downloads downloaded temporary`);
export const CHANGED = words(`
  created added wrote written introduced extracted saved updated changed modified edited fixed refactored rewrote`);
const OTHER_PROJECTS = words('upstream third-party external builtin built-in stdlib native');
/** In an instruction or a plan, these take for granted that their object exists. */
export const PRESUPPOSING = words(`
  edit open see look check read inspect review modify update change fix patch find found call use run
  invoke execute try pass set start import reuse refactor extend wrap tweak adjust simplify debug break
  catch register subclass calls invokes touch trace rewrite`);
/** What these put in or take out is their object, so a name after "to" or "from" is there already. */
const ATTACHING = words('add adding put putting place placing write writing remove removed removing drop delete');

/** Between a name and a file, these say that the file holds its definition. */
export const DEFINING = words('defined declared implemented defines declares implements definition lives live');
export const LOCATING = words(`
  located found find lives live sits resides handled happens kept configured defined declared implemented tested covered
  done is are 's exported`);
export const HOLDING = words(
  'defines declares implements exports contains holds has provides exposes handles covers contain define',
);
export const PLACES = words('in at inside within under from on of');
/** These may stand between a name and its file without changing what is said. */
export const LINKING = words(`
  , ( ) [ ] : — – - is are 's was the a an its which that file module both all also itself currently already can be
  line lines located found sits resides exported comes called used and`);

export const SYMBOL_NOUNS = words(`
  function functions method methods class classes helper helpers struct interface trait enum constant hook decorator
  macro component type constructor middleware func`);
export const WEAK_NOUNS = words('type hook component interface constant');
/** Beside a name of several words, these suggest code without saying so. */
export const LOOSE_NOUNS = words(`
  handler exception fixture test tests subclass superclass wrapper utility util routine factory builder guard closure impl
  implementation instance culprit point symbol symbols functions`);
/** Beside a name, these show that it names data, which no code need spell out. */
export const DATA_NOUNS = words(`
  field fields column columns table tables key keys property properties prop props attribute attributes header headers
  variable variables var parameter parameters param params argument arguments option options flag flags setting settings
  branch branches tag tags label labels user account role bucket queue topic database index event events status value
  values code codes cookie metric metrics rule rules job jobs tool tools name names id string entry`);
export const MODIFIERS = words(
  'private public protected static async internal abstract base unexported exported shared',
);
export const SUBJECT_ADVERBS = words(
  'already also only always never just then still simply currently actually now itself',
);
/** After "is", these are said of code and not of data. */
export const RUN_STATES = words(`
  called invoked run executed awaited thrown raised defined declared implemented exported overridden responsible async
  synchronous asynchronous recursive private public where what`);
export const DATA_VERBS = words(
  'has have had contains lists changes equals means defaults comes exists stays remains needs',
);
export const PRODUCT_LINKS = words('in with from');
/** These stand where a product's name would: "In short, ...", "That's ...". */
export const NO_PRODUCTS = words(`
  short practice fact particular general summary turn addition contrast production development tests that here what let`);
/** A name that starts with one of these is a function's, wherever it stands in a sentence. */
export const FUNCTION_VERBS = words(`
  add append apply assert build calculate call check clean collect combine compare compile compute configure connect
  convert create decode delete deserialize detect dispatch emit encode ensure escape execute expand extract fetch filter
  finalize find flush format generate get handle init initialize inject insert invoke iter load lookup make match maybe
  merge normalize normalise open parse prepare print process read redirect register remove render replace reset resolve
  run sanitize save scan select send serialize serve set setup sort split strip to transform trim try unwrap update
  validate verify visit walk wrap write test trigger classify derive evaluate infer locate migrate prune refresh restore
  retrieve schedule spawn start stop sync translate traverse watch`);
/** A capitalised name that ends in one of these is a type's. */
export const TYPE_ENDINGS = words(`
  adapter builder context decoder dispatcher encoder factory formatter handler helper loader manager
  matcher middleware parser printer processor provider reader registry renderer resolver router runner serializer service
  transport util utils validator visitor walker wrapper writer`);
/** Right after one of these, even such a name may be a value, or a name that is only being given. */
export const BEFORE_VALUE = words('as is are was has have mentioned said');
const ASSIGNING = words('set sets assign assigns change changes default defaults equal todo');
export const THROWING = words(`
  throw throws throwing raise raises raising catch catches rescue rescues returns creates extends implements`);
/** A particle is joined to its verb with a hyphen. */
export const WORKING_ON = words(`
  see update fix patch trace rewrite modify stub mock inspect usages-of uses-of
  reuse reuses refactor wraps invoking invoked subclass subclasses overrides look-at looked-at looking-at
  inherits-from instance-of docstring-of signature-of body-of result-of caller-of callers-of
  comes-from coming-from called-from`);
/** Before "to", these pass control to other code. */
const HANDING = words(`
  delegates delegate delegated passes passed hands handed forwards forwarded dispatches dispatched points traced call
  calls defers`);
export const FILE_NOUNS = words('file files module');
export const DIRECTORY_NOUNS = words('directory folder dir directories folders');
export const CALLING = words('call calls calling called use uses using invoke invokes via by through throws raises');
export const TAKING = words('takes take accepts expects requires has receives needs wants with');
export const ARGUMENT_NOUNS = words('argument arguments parameter parameters arg args param params');
export const COUNT_FILLERS = words('exactly only just a positional required');
export const COUNTS: ReadonlyMap<string, number> = new Map([
  ...[...words('zero one two three four five six seven eight nine ten')].map((word, count) => [word, count] as const),
  ['no', 0],
  ['single', 1],
]);
export const LINE_WORDS = words('line lines');
export const BEFORE_LINES = words('at on in from around near about see (');
/** In a sentence with one of these, a line may be of something other than the file that was named. */
export const OTHER_TEXTS = words('your log logs output input script traceback trace data payload response diff');
/** After a line's number, these lead to the text that it is a line of. */
export const LINE_OF = words('of in');
export const RANGE_WORDS = words('- – — to through');

/** In a reply with one of these, a file that is to be run may be yet to be written. */
export const AUTHORING = words('create created write written new save saved');

export const FLAG_CUES = words('flag flags option options switch pass passing accepts supports');
export const VARIABLE_CUES = words('env environment variable variables var set setting export reads');
export const KEY_NOUNS = words('option options setting settings key keys');
export const CONFIG_WORDS = words('config configuration setting settings option options');
export const ROUTE_NOUNS = words('route routes endpoint endpoints');
export const PACKAGE_NOUNS = words('package packages library libraries dependency dependencies');
export const HAVING = words('already installed depends uses');
/** Phrases around a package's name that say that the project has it. */
export const DEPENDING = {
  dependsOn: phrase`depends on$`,
  project: phrase`project`,
  found: phrase`found(?: _)?$`,
  listed: phrase`^is (?:a|listed|in) (?:_ )*dependenc\w*`,
  installed: phrase`^is already installed`,
};

/** Parts of names that stand for "any name". */
export const PLACEHOLDERS = words(`
  foo bar baz qux xxx xyz my your myapp yourapp myproject yourapplication mymodule mypackage something whatever`);
/** These may stand between a name and the word that says what became of it. */
const BEFORE_PARTICIPLE = words(`
  be been being get gets got now since also both all and which that already just entirely file files function
  functions method methods class helper directory folder flag flags option options script scripts`);

/** As a table's headers, these are nouns. */
export const HEADER_NOUNS = words('name place');
export const LIST_WORDS = words(', and the ( )');

/** Phrases from a verb up to the name that it may govern, and a few for the words before the verb. */
export const GOVERNING = {
  means: phrase`^(?:by|using|via|through)(?: _)?$`,
  replaced: phrase`replaced`,
  tool: phrase`^with`,
  determined: phrase`${DETERMINERS}|one`,
  place: phrase`^place(?!.* would)`,
  noun: phrase`^(?:name|copy|split|place|output|move|save|drop) (?!to )(?:_ )*(?!as$)${PREPOSITIONS}$`,
  distantAdjective: phrase`^(?:new|old|previous|legacy|missing|temporary) (?!${FILE_NOUNS} |${SYMBOL_NOUNS} )(?:_ ){6}_`,
  placeOfChange: phrase`${BE} (?:_ )*(?:${WITHIN}|by)(?: the)?$|existing (?:_ )*in(?: the)?$|^(?:removed|replaced|deleted|dropped) (?:_ ){2,}${WITHIN}(?: the)?$`,
  attachesTo: phrase`^creates (?:an?|one)(?: _)?$|^${ATTACHING} (?:(?:_ )*(?!${DETERMINERS} )_ (?:to|from)|(?:an?|one|some) (?:_ )+${WITHIN}|(?:_ )*test\w* (?:_ )*for)(?: the)?$`,
  naming: phrase`^(?:called|named|call (?:it|this|that|them))$`,
  existential: phrase`there`,
  into: phrase`^into`,
  extracting: phrase`out|pull\w*`,
  wanting: phrase`^(?:needs?|wants?)(?! (?:to|${BE})(?: |$))`,
  condition: phrase`if|when`,
  purpose: phrase`^to(?: [^, ]+)*$`,
  using: phrase`^calling$|^looking at`,
};

export const SCOPING = {
  formerColumn: /^(?:before|was|from)$/,
  /** "`a.ts` was removed", "`a.ts` (new)" and "`a.ts`: deleted", but not "`a.ts` removes the header". */
  madeOrGone: phrase`^(?:(?:[^a-z ]\S*|${BEFORE_PARTICIPLE}|${AUXILIARIES}) )*(?!missing ${DETERMINERS} )(?:${GONE}|${PRODUCING}|created|new)(?<!s)`,
  /** "The built-in `zip()`" and "`zip()` is from the stdlib", but not "`open()` wraps the native socket". */
  foreignBefore: phrase`^${OTHER_PROJECTS}|${OTHER_PROJECTS}(?: ,|(?: _)?$)|third-party`,
  foreignAfter: phrase`(?:^|(?:is|are|from|in|of|by|[,(:]) )(?:${DETERMINERS} )*${OTHER_PROJECTS}`,
  standing: phrase`(?:existing|current)$`,
  target: phrase`(?:to|in|from)$`,
  orders: phrase`run _$`,
};

/** Phrases around a name that show it to be code, or data. */
export const AROUND_NAME = {
  /** After these, the name is no subject. */
  governed: phrase`(?!(?:that|after|before)$)(?:${DETERMINERS}|${PREPOSITIONS})$`,
  verb: phrase`^(?:${AUXILIARIES}|(?!as$)[a-z]+[^su' ]s)$`,
  existing: phrase`existing$`,
  handedTo: phrase`${HANDING} (?:_ ){0,3}to$`,
  foundIn: phrase`(?<!(?:results?|stor\w*|sav\w*|kept|pass\w*) )${WITHIN}$`,
  readersOwn: phrase`your(?: _){0,2}$`,
  value: phrase`${ASSIGNING} (?:_ ){0,3}(?:to|:)$`,
  imported: phrase`(?:import|use)\w*(?: _){0,2}$`,
  found: phrase`found(?: _){0,3}$|${HOLDING}(?: _)?$`,
  reported: phrase`(?:${LOCATING}|\w+ed) (?:the )?(?:by|in)(?: the)?$`,
  member: phrase`^(?:method|field|variant)`,
  ownerLink: /^(?:methods? |function |field |variant )?(?:of|on) (?:the )?(?:class )?$/,
  memberLink:
    /^(?:class |struct |interface |type |enum )?(?:already |also )?(?:'s|has|exposes|provides|defines|offers) (?:an? |the )?(?:method )?$/,
  /** After "two arguments", these say that there are more. */
  andMore: phrase`^(?:plus|or|of|besides|and(?! (?:[a-z]+s|it)(?: |$)))`,
};
export const NAMING = words('named called');
/** Single words that the readers go by. */
export const WORD = {
  and: 'and',
  the: 'the',
  not: 'not',
  from: 'from',
  exports: 'exports',
  around: 'around',
  run: 'run',
  use: 'use',
  set: 'set',
  found: 'found',
  module: 'module',
} as const;
export const PLURAL_VERBS = words('are live');
/** A file that does one of these to a name need not hold it. */
export const HANDLING = words('handles covers');
/** "Implements `Reader`" names an interface that is defined elsewhere. */
export const IMPLEMENTING = words('implements');
export const CONTAINING = words('in under');
