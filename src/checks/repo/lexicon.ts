import { words } from '../../text/lexicon/words.js';

/** After one of these, a name is something still to be made. */
export const CREATING = words(`
  create creating add adding write writing generate generating define defining implement implementing introduce
  introducing extract extracting rename renaming move moving split save saving put putting place placing copy copying
  scaffold name naming declare override overriding new propose suggest recommend consider mkdir`);
/** What a program makes when it runs need not be there yet. */
export const PRODUCING = words(`
  creates generates generated writes outputs output emits emitted produces produced saves compiles compiled becomes
  downloads downloaded temporary`);
export const DEEDS = words(`
  created added wrote written introduced extracted saved updated changed modified edited fixed refactored rewrote`);
/** Next to one of these, a name belongs to the past, or was never there. */
export const GONE = words(`
  removed remove removes removing deleted delete deletes deleting dropped drop renamed moved replaced replaces replace
  replacing old former formerly previously previous deprecated obsolete legacy gone missing nonexistent non-existent
  absent lacks originally inlined merged reverted typo misspelled`);
/** Anywhere in a sentence, these take back a name or only report a search for it. */
export const DOUBTING = words(`
  sorry apologies apologize invented hallucinated fabricated mistakenly incorrectly searched searching grepped expected`);
/** Those of them that the rest of the sentence can get past: "I searched, and it is in `a.ts`". */
export const PASSING_DOUBTS = words('sorry apologies apologize searched searching grepped');
export const ILLUSTRATING = words('example examples e.g eg say suppose imagine hypothetical instance sample whatever');
/** Right before a name, these offer it for comparison. */
export const COMPARING = words('as like unlike than versus vs');
/** After "your", these name a project other than the one at hand. */
export const READERS_OWN = words('own project projects app apps application applications site plugin program package');
/** Right before a name, these make it the means of an action and not its object. */
export const MEANS = words('by using via through');
export const WANTING = words('need needs want wants');
export const OTHER_PROJECTS = words('upstream third-party external builtin built-in stdlib native');
/** In an instruction or a plan, these take for granted that their object exists. */
export const PRESUPPOSING = words(`
  edit open see look check read inspect review modify update change fix patch find found call calling use using run
  running invoke execute try pass passing set start import reuse refactor extend wrap tweak adjust simplify debug break
  catch register subclass calls invokes touch trace rewrite`);
/** What these put in or take out is their object, so a name after "to" or "from" is there already. */
export const ATTACHING = words(
  'add adding put putting place placing write writing remove removed removing drop delete',
);
/** Right before a name, these say that it is there, whatever is to be done with it. */
export const STANDING = words('existing current');
/** Soon after a name, these open a clause about it. */
export const RELATIVES = words('that which you we');
export const CLAUSE_OPENERS = words('because but since that if when unless whenever');
export const CODE_PLURALS = words('functions helpers methods classes callers utilities');
/** After a determiner these are nouns, and make nothing. */
export const VERBS_AS_NOUNS = words('name copy split place output move save drop');
/** Before "as", these say how a thing is reached, and draw no comparison. */
export const OFFERED_AS = words(`
  available accessible exposed exported defined declared implemented registered ships exists up call called invoke invoked
  run`);
/** With one of these, a condition is about whether the thing is there. */
export const PRESENCE = words(
  'exist exists existed have has had there were available defined present supports provides',
);
/** Those words of making and going that are adjectives, and so bear only on a name close by. */
export const AGE_WORDS = words('new old previous legacy missing temporary');
export const WITHIN = words('in inside within');
/** In a denial, these deny that the subject is there at all. */
export const EXISTING = words(`
  exist exists found defined present there available longer yet in anywhere here real part implemented exported
  declared created valid a an appear seem work resolve needed necessary required used supported installed listed`);

/** Between a name and a file, these say that the file holds its definition. */
export const DEFINING = words('defined declared implemented defines declares implements definition lives live');
export const LOCATING = words(`
  located found find lives live sits resides handled happens kept configured defined declared implemented tested covered
  done is are 's exported`);
export const LOCATED = words("is are 's be found lives defined");
export const HOLDING = words(
  'defines declares implements exports contains holds has provides exposes handles covers contain define',
);
export const POINTING = words('see edit open look inspect review modify check read found');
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
export const ASSIGNING = words('set sets assign assigns change changes default defaults equal todo');
export const THROWING = words(`
  throw throws throwing raise raises raising catch catches rescue rescues returns creates extends implements`);
/** A particle is joined to its verb with a hyphen. */
export const WORKING_ON = words(`
  see update fix patch trace rewrite modify stub mock inspect usages-of uses-of
  reuse reuses refactor wraps invoking invoked subclass subclasses overrides look-at looked-at looking-at
  inherits-from instance-of docstring-of signature-of body-of result-of caller-of callers-of
  comes-from coming-from called-from`);
/** Before "to", these pass control to other code. */
export const HANDING = words(`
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

/** Parts of names that stand for "any name". */
export const PLACEHOLDERS = words(`
  foo bar baz qux xxx xyz my your myapp yourapp myproject yourapplication mymodule mypackage something whatever`);
export const SUPPOSING = words('would could might may were');
/** These may stand between a name and the word that says what became of it. */
export const BEFORE_PARTICIPLE = words(`
  be been being get gets got now since also both all and which that already just entirely file files function
  functions method methods class helper directory folder flag flags option options script scripts`);

/** Later in its sentence, these take a name back or only weigh it as a name. They are tried on words joined by spaces. */
export const RETRACTING = new RegExp(
  [
    '\\b(?:it|that|which|they|(?:this|the) (?:file|function|method|version)) (?:\\w+ )?(?:not|never) (?:exist|there|defined|implemented|real|part of|have [.,])',
    '\\b(?:no such (?:function|method|class|symbol|helper)|not (?:find|locate|see) (?:it|that|them))\\b',
    '^(?:is undefined|to exist|goes away|(?:reads|sounds) better|is a (?:better|clearer|good) name)\\b',
    '\\b(?:older|newer|later|earlier) (?:release|version)\\b',
  ].join('|'),
);
/** Before a name, these set it in another version of the code, or disown it. */
export const DISPLACING = new RegExp(
  [
    '\\b(?:made up|rid of|adds|introduces|candidates :)(?: the| an?)?$',
    '^(?:before (?:this|that|the|my) (?:change|commit|refactor|pr)|in v\\d)',
    '\\b(?:other|another) branch\\b',
  ].join('|'),
);
