import type { Clause, Stance, Token } from '../model/document.js';
import type { Vocabulary } from '../model/lexicon.js';
import { hasAny } from './around.js';
import {
  AUXILIARIES,
  DETERMINERS,
  FAILINGS,
  INTENTIONS,
  IRREGULAR_PAST,
  LACKING,
  NOTICE_WORDS,
  OPENS_QUESTION,
  PAST_BE,
  PRESENT_AUXILIARIES,
  PRONOUNS,
  REPEATING,
  REPORTING_VERBS,
  RETELLINGS,
  SEQUENCE_WORDS,
  TEMPORALS,
  TURNS_TO_QUESTION,
  WORD,
} from './lexicon/en.js';

export { isExample, stanceOfMention, stanceOfPlace, stanceOfPresent, stanceOfSample } from './stance-in-context.js';

const WEAKEST_FIRST: readonly Stance[] = [
  'asserted',
  'introduced',
  'hedged',
  'planned',
  'negated',
  'conditional',
  'asked',
  'quoted',
];
const BREAKS = new Set([';', '—', '–', ':', '→']);
const LOOKAHEAD = 10;
/** How many words "without" or "with no" denies. */
const PHRASE_LENGTH = 3;

export const stronger = (a: Stance, b: Stance): Stance =>
  WEAKEST_FIRST.indexOf(a) >= WEAKEST_FIRST.indexOf(b) ? a : b;

const isPast = (word: string) =>
  IRREGULAR_PAST.has(word) || (word.length > 4 && word.endsWith('ed') && !word.endsWith('eed'));

function speakerDidIt(tokens: readonly Token[], index: number, vocabulary: Vocabulary): boolean {
  const verb = tokens[index + 1]?.lower ?? '';
  return vocabulary.speakers.has(tokens[index]?.lower ?? '') && (verb === WORD.have || isPast(verb));
}

/** Marks the tokens between a pair of quotation marks. It runs per block, because a quotation can span sentences. */
export function markQuotations(text: string, tokens: readonly Token[]): void {
  let open: number | undefined;
  tokens.forEach((token, index) => {
    if (token.lower !== '"' && token.lower !== "'") return;
    if (open === undefined) {
      if (!/[\p{L}\p{N}`]/u.test(text.charAt(token.start - 1))) open = index;
    } else if (tokens[open]?.lower === token.lower) {
      for (const inside of tokens.slice(open + 1, index)) inside.stance = 'quoted';
      open = undefined;
    }
  });
}

/** Walks a sentence once, splitting it into clauses and keeping track of the stance in force. */
class StanceReader {
  private readonly clauses: Clause[] = [];
  private readonly outer: Stance[] = [];
  private first = 0;
  private running: Stance;
  private ofClause: Stance;
  private deniedUntil = -1;
  private condition: 'none' | 'leading' | 'trailing' = 'none';

  constructor(
    private readonly tokens: readonly Token[],
    private readonly vocabulary: Vocabulary,
    private readonly inherited: Stance,
  ) {
    this.running = inherited;
    this.ofClause = inherited;
  }

  read(): Clause[] {
    this.tokens.forEach((token, index) => {
      if (token.stance === 'quoted') return;
      if (token.lower === '(') this.openBracket(index);
      else if (token.lower === ')') this.running = this.outer.pop() ?? this.running;
      else if (this.outer.length === 0) this.splitBefore(index);
      token.stance = index <= this.deniedUntil ? stronger(this.running, 'negated') : this.running;
      if (token.kind === 'word') this.applyMarker(index);
    });
    this.startClause(this.tokens.length, this.inherited);
    return this.clauses;
  }

  private word(index: number): string {
    return this.tokens[index]?.lower ?? '';
  }

  /** "It caused no regressions (all tests pass)": the aside is a statement of its own. */
  private openBracket(index: number): void {
    this.outer.push(this.running);
    if (this.running === 'negated' && this.word(index + 1) === WORD.all) this.running = this.inherited;
  }

  private startClause(index: number, stance: Stance): void {
    const tokens = this.tokens.slice(this.first, index);
    const [head, tail] = [tokens[0], tokens.at(-1)];
    if (head && tail) {
      const quoted = tokens.every((token) => token.stance === 'quoted' || token.kind === 'mark') && head !== tail;
      this.clauses.push({ start: head.start, end: tail.end, tokens, stance: quoted ? 'quoted' : this.ofClause });
    }
    this.first = index;
    this.running = stance;
    this.ofClause = stance;
    this.deniedUntil = -1;
  }

  private splitBefore(index: number): void {
    const word = this.word(index);
    const previous = this.word(index - 1);
    if (this.vocabulary.conditionals.has(word) || (TEMPORALS.has(word) && this.isStillToHappen(index))) {
      const leads = this.tokens
        .slice(Math.max(this.first, index - 3), index)
        .every(
          (token) => token.kind === 'mark' || token.lower === WORD.and || this.vocabulary.connectives.has(token.lower),
        );
      this.condition = leads || previous === ',' ? 'leading' : 'trailing';
      this.startClause(index, stronger(this.inherited, 'conditional'));
    } else if (previous === ',' && this.condition !== 'none') {
      // "If it helps, I've sent a copy" reports an action whatever the condition.
      const governed = this.condition === 'leading' && !speakerDidIt(this.tokens, index, this.vocabulary);
      this.condition = 'none';
      this.startClause(index, governed ? this.running : this.inherited);
    } else if (this.followsBreak(index)) {
      this.condition = 'none';
      // What a colon introduces keeps the stance of its introduction, unless that only denied something.
      this.startClause(index, previous === ':' && this.running !== 'negated' ? this.running : this.inherited);
    } else if (this.vocabulary.connectives.has(word) && this.condition !== 'leading') {
      const isPurpose =
        word === WORD.so && this.running === 'planned' && !speakerDidIt(this.tokens, index + 1, this.vocabulary);
      this.startClause(index, isPurpose ? 'planned' : this.inherited);
    } else if (previous === ',' && this.vocabulary.language !== 'en') {
      // With no list of the words that open a clause, every comma is taken for the start of one.
      this.startClause(index, this.running === 'conditional' ? this.running : this.inherited);
    } else if (word === WORD.that && index > this.first + 1) {
      this.startClause(index, this.running);
    } else if ((previous === ',' || word === WORD.and) && this.condition === 'none') {
      const subject = word === WORD.and ? index + 1 : index;
      if (this.opensClause(subject))
        this.startClause(index, this.running === 'conditional' ? this.running : this.inherited);
    }
  }

  private followsBreak(index: number): boolean {
    const [before, mark, token] = [this.tokens[index - 2], this.tokens[index - 1], this.tokens[index]];
    if (!before || !mark || !token || mark.stance === 'quoted') return false;
    const spaced = before.end < mark.start && mark.end < token.start;
    return mark.lower === '-' || mark.lower === '–' ? spaced : BREAKS.has(mark.lower);
  }

  private opensClause(index: number): boolean {
    const word = this.word(index);
    if (PRONOUNS.has(word) || AUXILIARIES.has(word) || this.vocabulary.speakers.has(word) || word === WORD.all)
      return true;
    if (!DETERMINERS.has(word) && word !== WORD.no && this.tokens[index]?.kind !== 'code') return false;
    return this.phraseAfter(index).some((next) => AUXILIARIES.has(next));
  }

  private phraseAfter(index: number): string[] {
    const words = this.tokens.slice(index + 1, index + 1 + LOOKAHEAD).map((token) => token.lower);
    const end = words.findIndex((word) => word === ',' || word === WORD.and || BREAKS.has(word));
    return end < 0 ? words : words.slice(0, end);
  }

  private isStillToHappen(index: number): boolean {
    const phrase = this.phraseAfter(index);
    const [subject = '', verb = ''] = phrase;
    if (phrase.length < 1 || REPEATING.has(subject) || subject === '.') return false;
    if (PRONOUNS.has(subject)) return !isPast(verb);
    if (SEQUENCE_WORDS.has(this.word(index))) {
      return phrase.some((word, at) => PRESENT_AUXILIARIES.has(word) && phrase.slice(at + 1, at + 3).some(isPast));
    }
    return !hasAny(phrase, PAST_BE);
  }

  private applyMarker(index: number): void {
    const word = this.word(index);
    if (LACKING.has(word) || (word === WORD.no && this.word(index - 1) === WORD.with)) {
      this.deniedUntil = index + PHRASE_LENGTH;
    } else if (this.running === 'planned' && REPORTING_VERBS.has(word) && this.isPoliteReport(index)) {
      this.running = this.inherited;
      this.ofClause = this.inherited;
    } else {
      const marker = this.markerAt(index);
      if (!marker) return;
      this.running = stronger(this.running, marker);
      if (this.outer.length === 0) this.ofClause = stronger(this.ofClause, marker);
    }
  }

  private isPoliteReport(index: number): boolean {
    const before = this.tokens.slice(Math.max(this.first, index - 6), index).map((token) => token.lower);
    if (before.includes(WORD.will)) return false;
    return before.some((word) => this.vocabulary.speakers.has(word)) || NOTICE_WORDS.has(this.word(index));
  }

  private markerAt(index: number): Stance | undefined {
    const { vocabulary } = this;
    const word = this.word(index);
    const next = this.word(index + 1);
    if (vocabulary.negators.has(word)) return next === WORD.only || next === ',' ? undefined : 'negated';
    if (next === WORD.to && FAILINGS.has(word)) return 'negated';
    if (vocabulary.modals.has(word) || (next === WORD.to && INTENTIONS.has(word))) return 'planned';
    if (vocabulary.hedges.has(word)) return this.tokens[index]?.text === 'May' ? undefined : 'hedged';
    return RETELLINGS.has(word) && next !== ',' && this.followsSpeaker(index) ? 'hedged' : undefined;
  }

  private followsSpeaker(index: number): boolean {
    return [1, 2, 3].some((back) => this.vocabulary.speakers.has(this.word(index - back)));
  }
}

/** Where a question starts: "I've cancelled it, anything else?" asks only from its last comma. */
function questionStart(tokens: readonly Token[], { language }: Vocabulary): number | undefined {
  if (!tokens.slice(-3).some((token) => (token.lower === '?' || token.lower === '？') && token.stance !== 'quoted'))
    return undefined;
  if (language !== 'en')
    return Math.max(
      0,
      tokens.findIndex(({ lower }) => lower === '¿'),
    );
  const opening = tokens[0]?.lower ?? '';
  if (AUXILIARIES.has(opening) || OPENS_QUESTION.test(opening)) return 0;
  const turn = tokens.findLastIndex(
    (token, index) =>
      (token.lower === ',' || BREAKS.has(token.lower)) &&
      (AUXILIARIES.has(tokens[index + 1]?.lower ?? '') || TURNS_TO_QUESTION.test(tokens[index + 1]?.lower ?? '')),
  );
  return turn + 1;
}

/** Splits a sentence into clauses and sets each token's stance. This is the only place that decides stance. */
export function readClauses(tokens: readonly Token[], vocabulary: Vocabulary, offered: Stance): Clause[] {
  const asksFrom = questionStart(tokens, vocabulary) ?? tokens.length;
  // A plan's items are fragments or futures. One that says "I have sent it" stands on its own.
  const inherited = offered === 'planned' && speakerDidIt(tokens, 0, vocabulary) ? 'asserted' : offered;
  return [
    ...new StanceReader(tokens.slice(0, asksFrom), vocabulary, inherited).read(),
    ...(asksFrom < tokens.length
      ? new StanceReader(tokens.slice(asksFrom), vocabulary, stronger(inherited, 'asked')).read()
      : []),
  ];
}
