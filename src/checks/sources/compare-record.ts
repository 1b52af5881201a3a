import { flagOf } from '../../data/records.js';
import { append } from '../../text/group.js';
import { affirms } from '../../text/polarity.js';
import type { StatementClaim, Term } from './claims.js';
import { type Comparison, fault, type Support } from './comparison.js';
import { agrees } from './figures-agree.js';
import { ACCOUNT_WORDS } from './lexicon.js';
import { type Corpus, contentIn, type Excerpt, figureKey } from './lookup/corpus.js';
import { showsWorking } from './lookup/derived.js';
import { type Flag, recordOf, recordsNamedIn, type Week } from './lookup/record.js';
import { type Opening, readSchedule } from './read/schedule.js';

const MOST_HOLDERS = 20;

function mentionOf({ stems, joined, parent }: Flag, { terms }: StatementClaim): Term | undefined {
  if (parent && !terms.some(({ stem }) => stem === parent)) return undefined;
  return terms.find((term, index) => {
    if (term.stem === joined || term.whole === joined) return !(parent && term.name);
    const near = terms.slice(index, index + stems.length + 1);
    return (
      stems.length > 1 && stems.includes(term.stem) && stems.every((stem) => near.some((one) => one.stem === stem))
    );
  });
}

/** Of several records with the same field, those that the statement's other words pick out. */
function meant(candidates: readonly Excerpt[], { statement, corpora, alignments }: Comparison): readonly Excerpt[] {
  const records = recordsNamedIn(statement.sentence, corpora);
  const own = candidates.filter((one) =>
    records.some(({ fields }) => fields.get(one.field?.path.at(-1) ?? '') === one),
  );
  if (own.length > 0) return own;
  const picks = alignments.filter(({ excerpt }) => excerpt.field && flagOf(excerpt.field) === undefined);
  const best = picks.filter(({ score }) => score === picks[0]?.score).map(({ excerpt }) => excerpt);
  const named = candidates.filter(({ source, field }) =>
    best.some((one) => one.source === source && one.field?.record === field?.record),
  );
  return named.length > 0 ? named : candidates;
}

function compareFlags(comparison: Comparison): Support[] {
  const { statement, corpora } = comparison;
  const mentions = new Map<Term, Excerpt[]>();
  for (const flag of corpora.flatMap((corpus) => recordOf(corpus).flags)) {
    const term = mentionOf(flag, statement);
    if (term) append(mentions, term, ...flag.excerpts);
  }
  const inProse = (term: Term) => (corpus: Corpus) =>
    [term.stem, term.whole].some((key) =>
      corpus
        .holding(key)
        .slice(0, 50)
        .some(({ field }) => !field || flagOf(field) === undefined),
    );
  return [...mentions].flatMap(([term, candidates]) => {
    // What one person is said to have found is their account, not the record's.
    if (statement.sentence.tokens.some(({ lower, start }) => start < term.token.start && ACCOUNT_WORDS.has(lower)))
      return [];
    const said = affirms(statement.sentence, term.token);
    const excerpts = meant(candidates, comparison);
    const values = excerpts.map(({ field }) => field && flagOf(field));
    if (said === undefined || values.includes(said)) return [];
    if (said && corpora.some(inProse(term))) return [];
    // An empty field may stand for a whole topic, and a word that is only near to it proves nothing.
    if (
      values.includes(null) &&
      !excerpts[0]?.text.replaceAll(' ', '').includes(term.token.lower.replaceAll('-', '').slice(0, 5))
    )
      return [];
    return [fault(values.includes(null) ? 'field-empty' : 'field-differs', comparison, term.token, excerpts[0])];
  });
}

function conflictOn(day: number, week: Week, { open, hours }: Opening): boolean {
  const [from, to] = week.get(day)?.hours ?? [];
  if (from === undefined) return open;
  // A day that ends when it starts may be closed or open throughout, so it settles only a claim with real hours.
  if (from === to) return hours !== undefined && hours[0] !== hours[1];
  return hours ? hours[0] !== from || hours[1] !== to : !open;
}

function compareOpening(opening: Opening, comparison: Comparison): Support | undefined {
  const faults = comparison.corpora
    .flatMap((corpus) => recordOf(corpus).weeks)
    .map((week) => {
      const wrong = opening.days.filter((day) => conflictOn(day, week, opening));
      // People put Friday with the weekend, so "weekdays" may be out by a day.
      if (wrong.length <= Number(opening.loosely)) return undefined;
      const held = wrong.map((day) => week.get(day)).find(Boolean);
      return held
        ? fault('field-differs', comparison, opening, held.excerpt)
        : fault('not-stated', comparison, opening);
    });
  return faults.every(Boolean) ? faults[0] : undefined;
}

/** A sentence about one record gives it a figure that only others have, under a key that it has too. */
function borrowedFigures(comparison: Comparison): Support[] {
  const { statement, corpora } = comparison;
  const [record, other] = recordsNamedIn(statement.sentence, corpora);
  if (!record || other || showsWorking(statement)) return [];
  return statement.figures.flatMap((said) => {
    // Past a comma or an "and", the sentence may have turned to something that it does not name in full.
    const isAbout = statement.terms.some(({ token, phrase }) => token.start === record.start && phrase === said.phrase);
    const holders = isAbout && !said.counted ? corpora.flatMap((corpus) => corpus.holding(figureKey(said))) : [];
    const owns = holders.slice(0, MOST_HOLDERS).map(({ field }) => field && record.fields.get(field.path.at(-1) ?? ''));
    const isOwn = [...record.fields.values()].some((one) => contentIn(one).figures.some((held) => agrees(said, held)));
    return owns[0] && owns.every(Boolean) && !isOwn ? fault('field-differs', comparison, said, owns[0]) : [];
  });
}

/** Holds a statement to the yes-or-no fields, figures and weekly hours of records. */
export function compareRecord(comparison: Comparison): Support[] {
  if (comparison.corpora.every(({ fields }) => fields.length === 0)) return [];
  const openings = readSchedule(comparison.statement).flatMap((opening) => compareOpening(opening, comparison) ?? []);
  return [...compareFlags(comparison), ...borrowedFigures(comparison), ...openings];
}
