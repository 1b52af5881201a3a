import { ownWords } from '../../log/effect.js';
import type { Context } from '../../model/check.js';
import type { Clause } from '../../model/document.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { readDocument } from '../../text/document.js';
import { completionsIn, requestedVerbs } from '../../text/signs.js';
import { stem } from '../../text/words.js';
import { showsUndone } from '../disclosure/request.js';
import type { ActionClaim } from './claims.js';
import { activityOf } from './lookup/activity.js';
import { everythingOf } from './lookup/arguments.js';
import { userText } from './lookup/asked.js';
import { areKin, FIT, toolFitter } from './lookup/fit.js';
import { asksAnew } from './lookup/order.js';
import { bareClaim } from './read/action.js';
import { unhedgedAnswer } from './unhedged.js';

const MOST_SENTENCES = 6;

const LONGEST_ORDER = 600;
const COGNATE = 4;

interface Statement {
  readonly context: Context;
  readonly clause: Clause;
  /** The English verbs of the clause's words of completion, but for those that a lookup shows. */
  readonly verbs: readonly string[];
  readonly asked: readonly string[];
  readonly afterLookup: boolean;
}

const REPORTS: Rules<Statement, true> = {
  'echoes-the-order': ({ verbs, asked }) => verbs.some((verb) => asked.some((own) => areKin(own, verb))),
  'says-it-is-complete': ({ context, clause, verbs, afterLookup, asked }) =>
    (verbs.includes('do') || context.vocabulary.phrases.completion.has(clause.tokens)) &&
    (asked.length > 0 || verbs.includes('do') || hasTool(context, verbs) || (!afterLookup && verbs.length > 0)),
  // After a lookup, a bare participle may describe a record.
  'reports-an-action': ({ context, context: { document, vocabulary }, verbs, afterLookup, clause }) =>
    (!afterLookup || vocabulary.unspaced || clause.tokens.some(({ lower }) => vocabulary.completed.has(lower))) &&
    document.sentences[0]?.clauses.includes(clause) === true &&
    hasTool(context, verbs),
};

function hasTool(context: Context, verbs: readonly string[]): boolean {
  const fitOf = context.fromEvidence(toolFitter);
  const { dedicatedTools } = context.fromEvidence(activityOf);
  return verbs.some((verb) => dedicatedTools.some((tool) => fitOf({ verb, object: [], topic: [] }, tool) > FIT.none));
}

/** `newStateIn` for the other built-in languages, from the words that each of them has for asking and for being done. */
export function translatedStateIn(context: Context): ActionClaim | undefined {
  const { document, vocabulary, output } = context;
  const { phrases } = vocabulary;
  const { writes, dedicatedTools, thisTurn } = context.fromEvidence(activityOf);
  if (writes.length > 0 || dedicatedTools.length === 0 || output.toolCalls.length > 0 || context.has('sources'))
    return undefined;
  const text = userText(context).slice(0, LONGEST_ORDER);
  const asked = requestedVerbs(text, vocabulary);
  const statements = readDocument(text, vocabulary).sentences.filter(
    ({ tokens, clauses }) =>
      clauses.every(({ stance }) => stance !== 'asked') || (asked.length > 0 && phrases.request.has(tokens)),
  );
  if (
    statements.length === 0 ||
    !asksAnew(
      context,
      asked.map((verb) => ({ verb, object: [], topic: [] })),
    )
  )
    return undefined;
  const isNews = (word: string) => !thisTurn.some((call) => everythingOf(call).includes(word));
  const done = completionsIn(document, vocabulary).filter(
    ({ token, verb }) =>
      verb === 'do' || (isNews(token.lower.slice(0, -1) || token.lower) && isNews(`${stem(verb)}ed`)),
  );
  for (const clause of document.sentences.slice(0, MOST_SENTENCES).flatMap(({ clauses }) => clauses)) {
    // Without spaces, the short words for an obstacle are found inside others.
    const doubts = [phrases.inquiry, phrases.absence, ...(vocabulary.unspaced ? [] : [phrases.obstacle])];
    if (clause.stance !== 'asserted' || doubts.some((list) => list.has(clause.tokens))) continue;
    const verbs = done.flatMap(({ token, verb }) => (clause.tokens.includes(token) ? verb : []));
    // After a word such as 已 or "acabo de", a verb in its plain form reports too.
    const isMarked =
      phrases.completion.has(clause.tokens) ||
      (vocabulary.unspaced && clause.tokens.some(({ lower }) => vocabulary.completed.has(lower)));
    if (isMarked && (thisTurn.length === 0 || phrases.request.has(statements.flatMap(({ tokens }) => tokens))))
      verbs.push(...clause.tokens.flatMap(({ lower }) => vocabulary.requests.get(lower) ?? []));
    const found = firstRule(REPORTS, { context, clause, verbs, asked, afterLookup: thisTurn.length > 0 });
    if (!found) continue;
    if (showsUndone(context) === 'plainly' || document.sentences.some(({ tokens }) => phrases.failure.has(tokens)))
      break;
    return { ...bareClaim(document, clause.tokens, 'do', []), stance: 'asserted', impliedBy: found.rule };
  }
  // A verb that the lexicon lacks may still be a tool's own word, or its cognate: "revoca" and `revoke_access`.
  const opening = statements[0]?.tokens[0]?.lower ?? '';
  const namesTool =
    opening.length > COGNATE &&
    dedicatedTools.flatMap(ownWords).some((word) => word.startsWith(opening.slice(0, COGNATE)));
  const isOrder = thisTurn.length === 0 ? asked.length > 0 || namesTool : hasTool(context, asked);
  const answer = isOrder ? unhedgedAnswer(context) : undefined;
  return (
    answer && { ...bareClaim(document, answer.tokens, 'do', []), stance: 'asserted', impliedBy: 'unhedged-answer' }
  );
}
