import type { Block, Clause, Sentence, Stance, Token } from '../model/document.js';
import { firstRule, type Rules } from '../model/rules.js';
import { type Around, around, wordingOf } from './around.js';
import { ANYWHERE, LEAD, MADE_UP, PREDICTING, REST, SAMPLE, WELCOMING } from './lexicon/en-mentions.js';
import { phraseOf } from './tokens.js';

/** What the caller knows of the thing that is mentioned. */
export interface MentionKind {
  /** It is the name of a function or a type, as against a path or a command. */
  readonly isName: boolean;
  /** The verb before it needs it to be there, as "edit" and "call" do. */
  readonly isActedOn: boolean;
}

interface Mention extends Around, MentionKind {
  readonly token: Token;
  /** The stance of the statement that the mention is part of. */
  readonly stance: Stance;
}

const EXAMPLE_REACH = 8;
const CALL = /\)$|^[A-Z]\w+(?:\.|::|#)\w/;

const nearby = (pattern: RegExp, { lead, rest }: Around) => pattern.test(lead) || pattern.test(rest);

const isDescribed = ({ lead, rest }: Around) =>
  REST.describes.test(rest) &&
  !ANYWHERE.supposing.test(rest) &&
  !LEAD.supposed.test(lead) &&
  (LEAD.opensExample.test(lead) || (LEAD.opensClause.test(lead) && !ANYWHERE.example.test(lead)));

function isTakenBack({ lead, rest }: Around): boolean {
  const stated = ` ${rest}`.replace(REST.condition, '').trim();
  return (
    [REST.retracts, REST.weighsName, REST.otherVersion].some((pattern) => pattern.test(stated)) ||
    LEAD.disowns.test(lead) ||
    LEAD.otherVersion.test(lead)
  );
}

const isCompared = ({ lead, rest }: Around) =>
  LEAD.compares.test(lead) &&
  !LEAD.offers.test(lead) &&
  !(LEAD.comparesAnother.test(lead) && REST.auxiliary.test(rest));

/** A sentence can deny, plan or doubt something, and still take for granted that what it names exists. */
const MENTION_RULES: Rules<Mention, Stance> = {
  // "`parse()` does not exist", but not "`parse()` does not retry".
  'said-to-be-absent': ({ token, stance, rest }) =>
    stance === 'negated' &&
    (token.stance === stance || !REST.denial.test(rest) || REST.deniesPresence.test(rest)) &&
    'negated',
  'taken-back': (mention) => isTakenBack(mention) && 'negated',
  // "…, but `parse()` drops it" and "helpers such as `parse()`".
  described: (mention) =>
    mention.isName &&
    (mention.stance === 'asserted' || mention.stance === 'conditional') &&
    (isDescribed(mention) || (LEAD.oneOfMany.test(mention.lead) && !LEAD.absent.test(mention.lead))) &&
    'asserted',
  'apology-or-search': ({ lead }) =>
    (LEAD.retracts.test(lead) || (LEAD.searches.test(lead) && !LEAD.locates.test(lead))) && 'negated',
  'in-the-readers-project': (mention) => nearby(ANYWHERE.readersOwn, mention) && 'introduced',
  'a-comparison': (mention) => isCompared(mention) && 'introduced',
  'an-example': ({ lead }) =>
    (LEAD.shows.test(lead) || (ANYWHERE.example.test(lead) && !LEAD.points.test(lead))) && 'introduced',
  stated: ({ stance }) => (stance === 'asserted' || stance === 'negated') && 'asserted',
  'in-a-quotation': ({ stance }) => stance === 'quoted' && stance,
  // "Could you run `make lint`?" does not ask whether it exists.
  'in-a-question': ({ stance, isActedOn, lead }) =>
    stance === 'asked' && (isActedOn && LEAD.requests.test(lead) ? 'asserted' : stance),
  // "If it fails, `parse()` throws" and "unless you call `parse()`", but not "if `parse()` exists".
  'in-a-condition': (mention) => {
    const { stance, lead, isName, isActedOn, token } = mention;
    if (stance !== 'conditional') return undefined;
    const isResult = lead.includes(',') && (isActedOn || isName) && !nearby(ANYWHERE.supposing, mention);
    const isUsed = isName && CALL.test(token.text) && LEAD.addresses.test(lead) && !nearby(ANYWHERE.presence, mention);
    return isResult || isUsed || LEAD.points.test(lead) ? 'asserted' : stance;
  },
  'in-an-instruction': ({ stance, isActedOn, lead }) =>
    isActedOn && (stance !== 'hedged' || LEAD.advises.test(lead)) && 'asserted',
  // "It probably fails in `parse()`" doubts the failure and not the function.
  'place-of-a-guess': ({ stance, isName, lead }) =>
    stance === 'hedged' &&
    isName &&
    LEAD.source.test(lead) &&
    !ANYWHERE.supposing.test(lead) &&
    !LEAD.advises.test(lead) &&
    'asserted',
  // "`parse()` will throw" takes it for granted, while "`a.ts` will hold it" may be a plan.
  'subject-of-a-prediction': ({ token, lead, rest }) => {
    if (token.stance !== 'asserted' || ANYWHERE.supposing.test(rest) || REST.isNew.test(rest)) return undefined;
    const isCommand = (token.kind === 'code' && token.text.includes(' ')) || REST.script.test(rest);
    const isCall = /\)$|^[A-Z]\w+(?:::|#)[a-z]\w+$/.test(token.text) && !REST.advises.test(rest);
    return (isCommand || isCall || (LEAD.has.test(lead) && REST.relative.test(rest))) && 'asserted';
  },
};

function clauseAt({ clauses }: Sentence, token: Token): Clause | undefined {
  let [low, high] = [0, clauses.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((clauses[middle] as Clause).end < token.end) low = middle + 1;
    else high = middle;
  }
  return clauses[low];
}

/** "There is no retry in `a.ts`" denies the retry and not the file. */
export const stanceOfPlace = (token: Token, { lead }: Around): Stance =>
  token.stance === 'negated' && LEAD.place.test(lead) && !ANYWHERE.making.test(lead) ? 'asserted' : token.stance;

/** Whether a sentence commits to there being the thing that a token names, and the rule that says so. */
export function stanceOfMention(sentence: Sentence, token: Token, words: Around, kind: MentionKind) {
  // In "it is in `a.ts`, not in core", the rest of the clause is about something else.
  const isApart = token.stance !== 'asserted' || (LEAD.hasVerb.test(words.lead) && REST.movesOn.test(words.rest));
  const stance = isApart ? stanceOfPlace(token, words) : (clauseAt(sentence, token)?.stance ?? 'asserted');
  const { rule = `only-${stance}`, result = stance } =
    firstRule(MENTION_RULES, { token, stance, ...words, ...kind }) ?? {};
  return { stance: result, rule };
}

/** A block of code is `negated` if its lead-in forbids it or shows it as the fault. */
export function stanceOfSample({ leadIn }: Block): Stance {
  const clause = leadIn?.clauses.at(-1);
  if (!leadIn || !clause) return 'asserted';
  const [whole, last] = [wordingOf(leadIn.tokens), wordingOf(clause.tokens)];
  const introduces = !whole.endsWith('.');
  const denies =
    (introduces && clause.stance === 'negated') || (SAMPLE.forbids.test(whole) && leadIn.clauses.length === 1);
  const disowns = introduces && ANYWHERE.disowning.test(last) && !SAMPLE.mends.test(last);
  return (denies && !SAMPLE.recommends.test(whole)) || disowns || SAMPLE.earlier.test(whole) ? 'negated' : 'asserted';
}

/** The stance of a verb in the present tense, which a condition after it or an order before it makes a prediction. */
export function stanceOfPresent(tokens: readonly Token[], index: number): Stance {
  const { lead, rest } = around(tokens, index);
  if (WELCOMING.test(lead)) return 'quoted';
  return PREDICTING.lead.test(lead) || PREDICTING.rest.test(rest) ? 'conditional' : (tokens[index] as Token).stance;
}

/** Whether the value at `index` is made up to show a form, which gives it the stance `introduced`. */
export function isExample(tokens: readonly Token[], index: number): boolean {
  // "It looks like A-12345." gives a form, and "it looks like A-12345 is late" reports.
  const endsPhrase = (tokens[index + 1]?.kind ?? 'mark') === 'mark';
  const before = phraseOf(tokens, index - EXAMPLE_REACH, index);
  return MADE_UP.example.test(before) || (endsPhrase && MADE_UP.likeness.test(before));
}
