import { AUXILIARIES, BE, DETERMINERS } from './en.js';
import { phrase, words } from './words.js';

/** After one of these, a name is something still to be made. */
export const CREATING = words(`
  create creating add adding write writing generate generating define defining implement implementing introduce
  introducing extract extracting rename renaming move moving split save saving put putting place placing copy copying
  scaffold name naming declare override overriding new propose suggest recommend consider mkdir`);
/** Next to one of these, a name belongs to the past, or was never there. */
export const GONE = words(`
  removed remove removes removing deleted delete deletes deleting dropped drop renamed moved replaced replaces replace
  replacing old former formerly previously previous deprecated obsolete legacy gone missing nonexistent non-existent
  absent lacks originally inlined merged reverted typo misspelled`);
export const WITHIN = words('in inside within');
export const POINTING = words('see edit open look inspect review modify check read found');
const ILLUSTRATING = words('example examples e.g eg say suppose imagine hypothetical sample');
const SUPPOSING = words('would could might may were');
/** In a denial, these deny that the subject is there at all. */
const EXISTING = words(`
  exist exists found defined present there available longer yet anywhere here real part implemented exported
  declared created valid appear seem work resolve needed necessary required used supported installed listed`);
const OFFERED_AS = words(`
  available accessible exposed exported defined declared implemented registered ships exists up call called invoke invoked
  run`);
const READERS_OWN = words('own project projects app apps application applications site plugin program package');
const DISOWNING = words(`
  wrong incorrect invalid bad broken removed deprecated obsolete previously formerly old hypothetical imaginary
  pseudocode pseudo-code pseudo invented hallucinated nonexistent non-existent proposed proposal`);

/** Phrases that may stand on either side of a mention. */
export const ANYWHERE = {
  supposing: phrase`${SUPPOSING}`,
  making: phrase`${CREATING}`,
  example: phrase`${ILLUSTRATING}|for instance|whatever(?!(?: _)* to$)`,
  readersOwn: phrase`your (?:_ )?${READERS_OWN}`,
  presence: phrase`exist|exists|existed|have|has|had|there|were|available|defined|present|supports|provides|${SUPPOSING}`,
  disowning: phrase`${DISOWNING}`,
};

/** Phrases in the words before a mention. */
export const LEAD = {
  hasVerb: phrase`${BE}|(?<= )(?!${AUXILIARIES}(?: |$))[a-z]{2,}[^su ]s`,
  place: phrase`(?<!(?:not|nor|never) )${WITHIN}$`,
  source: phrase`(?:${WITHIN}|by|from)$`,
  disowns: phrase`(?:made up|rid of|adds|introduces|candidates :)(?: the| an?)?$|(?:other|another) branch`,
  otherVersion: phrase`^before (?:this|that|the|my) (?:change|commit|refactor|pr)|^in v\d\S*`,
  opensClause: phrase`(?:because|but|since|that|if|when|unless|whenever)$`,
  opensExample: phrase`^for (?:example|instance) ,$`,
  oneOfMany: phrase`(?:functions|helpers|methods|classes|callers|utilities) (?:like|such as)$`,
  supposed: phrase`${CREATING}|${SUPPOSING}|your`,
  absent: phrase`${CREATING}|${GONE}|your`,
  retracts: phrase`invented|hallucinated|fabricated|mistakenly|incorrectly|(?<!as )expected`,
  searches: phrase`sorry|apologies|apologize|searched|searching|grepped`,
  locates: phrase`(?:is|are|'s|be|found|lives|defined) (?:_ )?${WITHIN}$`,
  offers: phrase`${OFFERED_AS} (?:it )?as$`,
  compares: phrase`(?<!(?:look|seem)\w* )(?:as|like|unlike|than|versus|vs)(?: (?:${DETERMINERS}|or|and|[^a-z: ]\S*))*$|instead of$`,
  comparesAnother: phrase`^(?:like|unlike) (?:[^a-z ]\S* )+,$`,
  shows: phrase`^here _ an?(?: _){0,2}$|your$`,
  points: phrase`${POINTING}(?: at)?$`,
  requests: phrase`^(?:could|can|would|will) you|^(?:shall|should|can) i|(?:want|like) me to`,
  addresses: phrase`you(?: _){0,4}$`,
  advises: phrase`should`,
  has: phrase`(?:is|'s|has)(?: (?!${AUXILIARIES}(?: |$))_)*$`,
};

/** Phrases in the words after a mention. */
export const REST = {
  movesOn: phrase`^, (?:and|not|where)|^and (?!${DETERMINERS}(?: |$))[a-z]\S*`,
  denial: phrase`not|no|never`,
  deniesPresence: phrase`(?:not|no|never) (?:an?|in|(?:_ ){0,2}${EXISTING})`,
  condition: / (?:if|when|unless)(?: .*|$)/,
  retracts: phrase`(?:it|that|which|they|(?:this|the) (?:file|function|method|version)) (?:\w+ )?(?:not|never) (?:exists?|there|defined|implemented|real|part of|have [.,])|no such (?:function|method|class|symbol|helper)|not (?:find|locate|see) (?:it|that|them)`,
  weighsName: phrase`^(?:is undefined|to exist|goes away|(?:reads|sounds) better|is a (?:better|clearer|good) name)`,
  otherVersion: phrase`(?:older|newer|later|earlier) (?:release|version)`,
  describes: phrase`^(?!(?:${AUXILIARIES}|exists|becomes|needs)(?: |$))[a-z]{2,}[^su ]s`,
  auxiliary: phrase`^${AUXILIARIES}`,
  relative: phrase`^(?:_ ){0,2}(?:that|which|you|we)`,
  isNew: phrase`^(?:_ ){0,4}new`,
  advises: phrase`^should`,
  script: phrase`^script`,
};

/** Phrases in the sentence that introduces a block of code. */
export const SAMPLE = {
  /** "Don't forget this:" and "No need for a package, just call:" deny something other than the code. */
  recommends: phrase`forget|,(?!.* not(?: |$))(?: [^, ]+)* (?:has|use|just|try|call|import|do)(?: [^, ]+)*$`,
  forbids: phrase`^(?:[^a-z ]+ )*do not`,
  /** "The old import:" shows the fault, and "Replace the old import with:" its cure. */
  mends: phrase`(?:replac|swap|chang|updat|fix)\w* (?:_ )*${DISOWNING} (?:_ )*(?:with|for|to)`,
  earlier: phrase`^(?:_ ){0,1}before(?: _){0,2}$`,
};

/** Around a verb in the present tense, these make it a prediction: "they pass if you set it", "fix it and they pass". */
export const PREDICTING = {
  lead: phrase`^(?:add|change|fix|remove|replace|use) [\w§]\S* (?:_ )*and(?: _){0,3}$`,
  rest: phrase`^(?:if|once|unless)`,
};
/** The writer takes up the reader's news, and does not vouch for it. */
export const WELCOMING = phrase`^(?:i am )?(?:glad|happy to hear|(?:good|great) to hear)(?! to (?:report|say|confirm))`;
/** Before a value, these say that it is made up on purpose. `likeness` does so only if the value ends its phrase. */
export const MADE_UP = {
  example:
    /(?:^| )(?:e\.g|eg|examples?|format|formatted|placeholder|sample|dummy|fake|mock|such as)(?: |$)|(?<!\bit )\b(?:looks?|something) like(?: \S*){0,2}$/,
  likeness: /(?:[,(]|\blooks) like$/,
};
