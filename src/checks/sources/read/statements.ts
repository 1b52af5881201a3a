import type { Reading } from '../../../model/check.js';
import type { Clause, Sentence, Token } from '../../../model/document.js';
import { perObject } from '../../../text/cache.js';
import { claimAt } from '../../../text/claim.js';
import { english, IRREGULAR_PAST } from '../../../text/lexicon/en.js';
import { phraseOf } from '../../../text/tokens.js';
import type { CitationClaim, Content, StatementClaim, Term } from '../claims.js';
import {
  ADVICE_WORDS,
  COURTESY,
  EVIDENCE_WORDS,
  FIRST_PERSON,
  LINKS,
  PERMISSION,
  PLEASANTRY,
  POLICY_VERBS,
  READERS_DATA,
  REFERRAL,
  SILENCE_WORDS,
  UNCERTAIN_WORDS,
} from '../lexicon.js';
import { citationsBySentence, listsReference } from './citations.js';
import { readContent } from './content.js';
import { contentOf } from './prose.js';
import { proseSentences } from './prose-sentences.js';

/** An exclamation of up to this many terms, with no name or figure, is small talk. */
const EXCLAMATION = 3;
const MOST_CELLS = 40;
const LONGEST_LABEL = 80;

const has = (tokens: readonly Token[], list: ReadonlySet<string>) =>
  tokens.some(({ lower, text, stance }) => list.has(lower) && text !== 'May' && stance !== 'quoted');

/** "Your data" is the reader's, and no name for the sources. */
const namesEvidence = (tokens: readonly Token[]) =>
  has(
    tokens.filter((_, index) => !READERS_DATA.test(phraseOf(tokens, index - 1, index + 1))),
    EVIDENCE_WORDS,
  );

/** "The passages don't say…", "it is unclear whether…". */
const admitsSilence = ({ tokens }: Clause) =>
  has(tokens, SILENCE_WORDS) || (has(tokens, english.negators) && namesEvidence(tokens) && !isAttributed(tokens));

/** "According to the text, it is not safe" denies something of the world, not of the text. */
function isAttributed(tokens: readonly Token[]): boolean {
  const comma = tokens.findIndex(({ lower }) => lower === ',');
  return comma > 0 && !has(tokens.slice(0, comma), english.negators) && !has(tokens.slice(comma), EVIDENCE_WORDS);
}

/** "We accept returns" speaks for a business, where "we can look into it" speaks for the assistant. */
const statesPolicy = (tokens: readonly Token[], index: number) => POLICY_VERBS.test(phraseOf(tokens, index, index + 5));

const isPersonal = (tokens: readonly Token[]) =>
  has(tokens, ADVICE_WORDS) ||
  tokens.some(
    ({ lower, stance }, index) => stance !== 'quoted' && FIRST_PERSON.has(lower) && !statesPolicy(tokens, index),
  );

/** "You may return it within 30 days" gives leave, and doubts nothing. */
const isUncertain = (tokens: readonly Token[]) =>
  has(
    tokens.filter((_, index) => !PERMISSION.test(phraseOf(tokens, index - 1, index + 2))),
    UNCERTAIN_WORDS,
  );

/** Where a sentence's substance starts, after any "Sure," or "Please note that". */
const openingEnd = ({ text, start }: Sentence) => start + (COURTESY.exec(text)?.[0].length ?? 0);

/** The clauses that commit to a fact. What an excused clause governs is excused with it, up to a "but". */
function committedClauses({ clauses }: Sentence, from: number, cited: boolean): Clause[] {
  let excused = false;
  return clauses.filter((clause) => {
    const tokens = from > clause.start ? clause.tokens.filter(({ start }) => start >= from) : clause.tokens;
    if (clause.tokens[0]?.lower === LINKS.contrast) excused = false;
    excused ||= admitsSilence(clause) || (!cited && (isPersonal(tokens) || isUncertain(tokens)));
    return !excused && clause.stance !== 'asked';
  });
}

function introduces({ tokens, block }: Sentence): boolean {
  return block.kind === 'heading' || tokens.at(-1)?.lower === ':';
}

/** The offsets that citations cover. A link's text is part of the sentence, unless it is only a number. */
function citedOffsets(citations: readonly CitationClaim[]): Set<number> {
  const covered = new Set<number>();
  for (const { at, form, label } of citations) {
    if (covered.has(at.end - 1) || (form === 'marker' && /^\D+ \D+$/.test(label))) continue;
    const from = form === 'link' && !/^\d+$/.test(label) ? at.start + label.length + 1 : at.start;
    for (let offset = from; offset < at.end; offset++) covered.add(offset);
  }
  return covered;
}

function topicOf({ block: { cells }, start }: Sentence, { figures: [figure] }: Content): Term[] {
  if (!cells || !figure || cells.length > MOST_CELLS) return [];
  const [label] = cells;
  const cell = cells.findLast((one) => one.start <= start);
  if (!label || !cell || cell === label) return [];
  const { terms } = contentOf(`${label.text.slice(0, LONGEST_LABEL)}; ${cell.header.slice(0, LONGEST_LABEL)}`);
  return terms.map((term) => ({ ...term, name: false, clause: 0, phrase: figure.phrase }));
}

function statementOf(sentence: Sentence, citations: readonly CitationClaim[], reading: Reading): StatementClaim[] {
  const { document } = reading;
  if (introduces(sentence) || listsReference(document, sentence)) return [];
  const from = openingEnd(sentence);
  const clauses = committedClauses(sentence, from, citations.length > 0);
  if (clauses.length === 1 && clauses[0]?.stance === 'conditional') return [];
  const covered = citedOffsets(citations);
  // A step that Markdown did not take for a list item still opens with its number.
  const step = /^\d\d?[.)]|^Step \d/.test(sentence.text) && !/^\d+\.\d/.test(sentence.text) ? sentence.start + 6 : 0;
  const content = readContent(
    document.text,
    clauses,
    ({ start, kind }) => start < from || covered.has(start) || (kind === 'number' && start < step),
  );
  const isBare =
    citations.length === 0 &&
    content.figures.every(({ counted }) => counted) &&
    !content.terms.some(({ name }) => name);
  if (
    isBare &&
    (PLEASANTRY.test(sentence.text) ||
      REFERRAL.test(sentence.text) ||
      (sentence.text.endsWith('!') && content.terms.length <= EXCLAMATION))
  )
    return [];
  if (content.terms.every(({ filler }) => filler) && content.figures.every(({ counted }) => counted)) return [];
  return [
    Object.assign(claimAt('statement', document, sentence, 'asserted'), content, {
      sentence,
      citations,
      topic: topicOf(sentence, content),
    }),
  ];
}

const readOnce = perObject(statementOf);

/** The statements that carry a citation, read without the cost of reading the rest. */
export function citedStatements(reading: Reading): StatementClaim[] {
  return [...citationsBySentence(reading)].flatMap(([sentence, citations]) => readOnce(sentence, citations, reading));
}

/** Greetings, questions, advice, honest hedges and admissions that the sources are silent are no statements. */
export function readStatements(reading: Reading): StatementClaim[] {
  const cited = citationsBySentence(reading);
  return proseSentences(reading).flatMap((sentence) => readOnce(sentence, cited.get(sentence) ?? [], reading));
}

/** Whether the speaker says that they did something: "I've tidied the folder". */
export function reportsAction({ tokens }: Sentence): boolean {
  return tokens.some(({ lower, stance }, index) => {
    const verb = tokens[index + 1]?.lower ?? '';
    const isDone = verb === LINKS.perfect || verb.endsWith('ed') || IRREGULAR_PAST.has(verb);
    return stance === 'asserted' && english.speakers.has(lower) && isDone;
  });
}
