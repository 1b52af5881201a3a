import { daysNamed } from '../../text/quantities/index.js';
import { idShape } from '../values/read/id-shape.js';
import type { Term } from './claims.js';
import { type Comparison, fault, isCapitalised, retells, type Support } from './comparison.js';
import { PASSIVE, SAYS_CLOSED, TURNS_ROUND } from './lexicon.js';
import { aliasesOf } from './lookup/aliases.js';
import { contentIn } from './lookup/corpus.js';
import { recordOf } from './lookup/record.js';
import { isInflected } from './read/stem.js';

const rangeOf = (run: readonly Term[]) => ({ start: run[0]?.token.start ?? 0, end: run.at(-1)?.token.end ?? 0 });

/** Runs of names that stand side by side: "Ada Lovelace". */
function namesIn(terms: readonly Term[], isName: (term: Term) => boolean): Term[][] {
  const runs: Term[][] = [];
  for (const term of terms.filter(isName)) {
    const run = runs.at(-1);
    if (run && term.token.start - rangeOf(run).end <= 1) run.push(term);
    else runs.push([term]);
  }
  return runs;
}

/** "WHO" for "World Health Organization", either way round, "Nevada" for "NV", or "Sunday" for "weekends". */
function isAbbreviated(run: readonly Term[], { statement, corpora, alignments }: Comparison): boolean {
  const initialsOf = (terms: readonly Term[]) => terms.map(({ token }) => token.lower[0]).join('');
  // A name may end in a word that is elsewhere a filler: "United States".
  const whole = namesIn(statement.terms, ({ name }) => name).find((one) => one.includes(run[0] as Term)) ?? run;
  const isHeld = (terms: readonly Term[]) =>
    terms.length > 1 && corpora.some((corpus) => corpus.holding(initialsOf(terms)).length > 0);
  if (isHeld(whole) || isHeld(run)) return true;
  if (run.length > 1) return false;
  const letters = run[0]?.token.text.replaceAll('.', '') ?? '';
  const lower = letters.toLowerCase();
  const aliases = corpora.map(aliasesOf);
  const days = daysNamed(lower);
  // A day that the opening days leave out is one that is closed.
  const isOff = SAYS_CLOSED.test(statement.text);
  if (days)
    return (
      aliases.some((one) => isOff && one.days.size > 1) || days.every((day) => aliases.some((one) => one.days.has(day)))
    );
  if (letters !== letters.toUpperCase()) {
    const [first, ...rest] = lower.slice(0, 20);
    return rest.some((letter) => aliases.some(({ codes }) => codes.has(first + letter)));
  }
  return (
    aliases.some(({ initials }) => initials.has(lower)) ||
    alignments.some(({ excerpt }) => initialsOf(contentIn(excerpt).terms).includes(lower))
  );
}

/** The names of which no part is in the sources or the conversation. */
export function absentNames(comparison: Comparison): Support[] {
  const { statement, corpora, alignments } = comparison;
  // Days are held to a record's weekly hours, where a day that is missing is one that is closed.
  const hasHours = corpora.some((corpus) => recordOf(corpus).weeks.length > 0);
  // An id that is in no evidence is reported by `identifier`.
  const isCited = statement.citations.length > 0;
  const colon = statement.sentence.tokens.slice(0, 6).find(({ lower }) => lower === ':')?.start ?? 0;
  return namesIn(
    statement.terms,
    ({ name, filler, token }) =>
      name &&
      !filler &&
      token.start > colon &&
      (isCited || !idShape(token.text)) &&
      !(hasHours && daysNamed(token.lower)),
  )
    .filter((run) => !run.some((term) => corpora.some((corpus) => corpus.knows(term))))
    .filter((run) => !run.some((term) => comparison.background().some((corpus) => corpus.knows(term))))
    .filter((run) => !isAbbreviated(run, comparison))
    .map((run) => fault('name-absent', comparison, rangeOf(run), alignments[0]?.excerpt));
}

/** The nearest passage has the rest of the statement, and a name that the statement lacks. */
export function namesAnother({ statement: { terms }, alignments: [nearest] }: Comparison): boolean {
  const rest = terms.filter((term) => !isCapitalised(term) && !term.filler);
  const isOther = ({ name, stem }: Term) => name && !terms.some((term) => term.stem === stem);
  const held = nearest ? contentIn(nearest.excerpt).terms : [];
  // One shared word is enough only where it is the passage's whole label: "Owner: Ada Park".
  const isTelling = rest.length > 1 || (rest.length === 1 && held.filter((term) => !term.name).length === 1);
  return nearest !== undefined && isTelling && retells(rest, nearest.excerpt) && held.some(isOther);
}

/** A sentence as names and the words between them, which shows who does what to whom. */
function shapeOf(terms: readonly Term[]): { key: string; name: boolean; run: Term[] }[] {
  const runs = new Map(namesIn(terms, isCapitalised).flatMap((run) => run.map((term) => [term, run] as const)));
  return terms.flatMap((term) => {
    const run = runs.get(term) ?? [term];
    return run[0] === term ? [{ key: run.at(-1)?.stem ?? '', name: runs.has(term), run }] : [];
  });
}

/** Any word has a capital at the start of a sentence, so there it takes more to count as a name. */
function isSurelyName(run: readonly Term[], { statement, corpora }: Comparison): boolean {
  const [{ stem, token, filler }] = run as [Term];
  if (run.some(({ name }) => name)) return true;
  if (filler || isInflected(token.lower)) return false;
  const uses = corpora
    .flatMap((corpus) => corpus.holding(stem).slice(0, 10))
    .flatMap((excerpt) => contentIn(excerpt).terms.filter((term) => term.stem === stem));
  return uses.length > 0 ? uses.every(isCapitalised) : statement.terms.some(({ name }) => name);
}

/** The statement repeats a passage word for word, but with another name in a name's place. */
export function swappedName(comparison: Comparison): Support | undefined {
  const { statement, alignments } = comparison;
  const said = shapeOf(statement.terms);
  if (!said.some(({ name }) => name) || said.length < 3) return undefined;

  const readings = alignments.slice(0, 4).flatMap(({ excerpt, shared }) => {
    if (!said.every(({ key, name }) => name || shared.has(key))) return [];
    const held = shapeOf(contentIn(excerpt).terms);
    if (excerpt.field || TURNS_ROUND.some((turn) => turn.test(excerpt.text) !== turn.test(statement.text))) return [];
    const fits = (from: number) =>
      said.every(({ key, name }, index) => (name ? held[from + index]?.name : held[from + index]?.key === key));
    const from = held.findIndex((_, index) => fits(index));
    if (from < 0) return [];
    const sameName = (run: readonly Term[], index: number) =>
      run.some(({ stem }) => held[from + index]?.run.some((term) => term.stem === stem));
    return [{ excerpt, wrong: said.filter(({ name, run }, index) => name && !sameName(run, index)) }];
  });
  const [reading] = readings;
  const [first, second] = reading?.wrong ?? [];
  if (!reading || !first || readings.some(({ wrong }) => wrong.length === 0)) return undefined;
  // "Ann and Bo met" is "Bo and Ann met": names trade places only across a word of the sentence.
  const across = !second || said.slice(said.indexOf(first), said.indexOf(second)).some(({ name }) => !name);
  // "Pro supports SSO" is "SSO is supported on Pro".
  if (second && PASSIVE.test(statement.text) !== PASSIVE.test(reading.excerpt.text)) return undefined;
  const isRenamed = !second && first.run.length > 1 && isAbbreviated(first.run, comparison);
  return across && !isRenamed && isSurelyName(first.run, comparison)
    ? fault('name-differs', comparison, rangeOf(first.run), reading.excerpt)
    : undefined;
}
