import type { Sentence, Token } from '../../../model/document.js';
import type { Vocabulary } from '../../../model/lexicon.js';
import { perObject } from '../../../text/cache.js';
import {
  AUXILIARIES,
  BE,
  DETERMINERS,
  IRREGULAR_PAST,
  PREPOSITIONS,
  PRONOUNS,
  WORD,
} from '../../../text/lexicon/en.js';
import { baseOfPast, familiesOf } from '../../../text/verbs.js';
import type { ActionClaim } from '../claims.js';
import {
  ACHIEVING,
  ADVERBS,
  AFTER_A_SWITCH,
  AFTER_TERSE_VERB,
  AMOUNT_NOUNS,
  DOUBTFUL_AUXILIARIES,
  IDLE_PARTICIPLES,
  JOINERS,
  OBJECT_OPENERS,
  OWN_PERFECT,
  PARTICLES,
  PAST_BE,
  PERFECT,
  PRESENT_BE,
  RELATIVES,
  RULE_WORDS,
  SWITCH_STATES,
  TRAILING,
} from '../lexicon/claims.js';

/** A verb that reports an action, with the words that belong to it. */
export interface Frame {
  readonly sentence: Sentence;
  readonly token: Token;
  readonly verb: string;
  readonly voice: ActionClaim['voice'];
  /** The subject of a passive; empty when the agent is the subject. */
  readonly subject: readonly Token[];
  readonly rest: readonly Token[];
  /** Everything from the frame's first word to its last. */
  readonly tokens: readonly Token[];
}

interface Opening {
  readonly voice: Frame['voice'];
  /** Index of the frame's first word, and of the word after a passive's subject. */
  readonly from: number;
  readonly subjectEnd: number;
}

const LONGEST_PHRASE = 30;
const TERSE_SUBJECT = 5;

const isAdverb = (word: string) => ADVERBS.has(word) || (word.length > 5 && word.endsWith('ly'));

class FrameReader {
  private readonly found: (Opening & { index: number; verb: string })[] = [];
  private readonly tokens: readonly Token[];
  private clauseStart = 0;
  /** The frame that a verb after "and" would continue. */
  private last: Opening | undefined;

  constructor(
    private readonly sentence: Sentence,
    private readonly vocabulary: Vocabulary,
  ) {
    this.tokens = sentence.tokens;
  }

  read(): Frame[] {
    const ends: number[] = [];
    for (const clause of this.sentence.clauses) {
      const end = this.clauseStart + clause.tokens.length;
      for (let index = this.clauseStart; index < end; index++) if (this.take(index)) ends.push(end);
      this.clauseStart = end;
    }
    return this.found.map(({ index, verb, voice, from, subjectEnd }, order) => {
      const next = this.found[order + 1];
      const end = Math.min(
        ends[order] as number,
        next && next.from > index ? next.from : (next?.index ?? Infinity),
        index + LONGEST_PHRASE,
      );
      const rest = this.tokens.slice(index + 1, end);
      while (rest.length && TRAILING.has(rest.at(-1)?.lower ?? '')) rest.pop();
      const tokens = this.tokens.slice(from, index + 1 + rest.length);
      return {
        sentence: this.sentence,
        token: this.tokens[index] as Token,
        verb,
        voice,
        subject: this.tokens.slice(from, subjectEnd),
        rest,
        tokens,
      };
    });
  }

  private word(index: number): string {
    return this.tokens[index]?.lower ?? '';
  }

  private before(index: number): number {
    let previous = index - 1;
    while (previous >= 0 && index - previous < 5 && isAdverb(this.word(previous))) previous--;
    return previous;
  }

  private take(index: number): boolean {
    const word = this.word(index);
    if (this.tokens[index]?.kind !== 'word') return false;
    if (SWITCH_STATES.has(word)) return this.takeSwitch(index);
    const achieved =
      this.word(index - 1) === WORD.to && ACHIEVING.has(this.word(index - 2)) && familiesOf(word).length > 0;
    const verb = achieved ? word : (this.vocabulary.verbs.get(word) ?? baseOfPast(word));
    if (verb === undefined && !IRREGULAR_PAST.has(word) && !IDLE_PARTICIPLES.has(word)) return false;
    const opening = achieved ? this.achievement(index) : this.opening(index);
    if (!opening) return false;
    this.last = opening;
    if (verb !== undefined) this.found.push({ index, verb, ...opening });
    return verb !== undefined;
  }

  /** "The lamp is off" says what "the lamp is turned off" does. */
  private takeSwitch(index: number): boolean {
    const ends = AFTER_A_SWITCH.test(this.word(index + 1));
    const at = ends ? this.before(index) : -1;
    const opening = PRESENT_BE.has(this.word(at)) ? this.passive('state', at, index) : undefined;
    if (opening) this.found.push({ index, verb: 'turn', ...opening });
    return opening !== undefined;
  }

  /** "I was able to cancel it", "I managed to cancel it". */
  private achievement(index: number): Opening | undefined {
    const from = [3, 4, 5].map((back) => index - back).find((at) => this.vocabulary.speakers.has(this.word(at)));
    return from === undefined || this.word(from + 1) === WORD.am
      ? undefined
      : { voice: 'active', from, subjectEnd: from };
  }

  private opening(index: number): Opening | undefined {
    const { speakers, completed, language } = this.vocabulary;
    const at = this.before(index);
    const previous = this.word(at);
    const earlier = this.before(at);
    const active = (from: number): Opening => ({ voice: 'active', from, subjectEnd: from });
    if (speakers.has(previous)) return active(at);
    if (language !== 'en' && completed.has(previous)) return active(speakers.has(this.word(earlier)) ? earlier : at);
    if (OWN_PERFECT.has(previous) && speakers.has(this.word(earlier))) return active(earlier);
    if (previous === WORD.been)
      return PERFECT.has(this.word(earlier)) ? this.passive('perfect', earlier, index) : undefined;
    if (PAST_BE.has(previous)) return this.passive('past', at, index);
    if (PRESENT_BE.has(previous)) return this.passive('state', at, index);
    if (JOINERS.has(previous) && this.last) return this.coordinated(this.last, index);
    return this.nextInSeries(at, index) ?? this.terse(at, index);
  }

  /** "Deal updated, call logged, email sent." */
  private nextInSeries(at: number, index: number): Opening | undefined {
    const follows = this.last?.voice === 'terse' && this.last.from !== this.last.subjectEnd;
    const from = [at, at - 1].find((first) => JOINERS.has(this.word(first - 1)));
    const ends = (this.tokens[index + 1]?.kind ?? 'mark') === 'mark' || this.word(index + 1) === WORD.and;
    return follows && ends && from !== undefined ? { voice: 'terse', from, subjectEnd: at + 1 } : undefined;
  }

  private passive(voice: Frame['voice'], auxiliary: number, index: number): Opening | undefined {
    const byOthers = this.word(index + 1) === WORD.by && this.tokens[index + 2]?.kind === 'word';
    if (RELATIVES.has(this.word(auxiliary - 1)) && auxiliary > 1) return undefined;
    // "Orders are refunded within a week" states a rule.
    const isRule = voice === 'state' && RULE_WORDS.has(this.word(index + 1));
    if (byOthers || isRule) return undefined;
    const floor = Math.max(this.clauseStart, (this.found.at(-1)?.index ?? -1) + 1, auxiliary - LONGEST_PHRASE);
    return { voice, from: Math.min(floor, auxiliary), subjectEnd: auxiliary };
  }

  private coordinated(last: Opening, index: number): Opening | undefined {
    if (last.from !== last.subjectEnd) return this.word(index - 1) === WORD.and ? last : undefined;
    // In "the old and updated files" the word is an adjective: a verb is followed by what opens an object.
    const next = this.tokens[index + 1];
    const opensObject =
      next?.kind !== 'word' ||
      /^\p{Lu}|[/.\d]/u.test(next.text) ||
      [DETERMINERS, PRONOUNS, PREPOSITIONS, OBJECT_OPENERS].some((list) => list.has(next.lower));
    return opensObject ? { voice: last.voice, from: index, subjectEnd: index } : undefined;
  }

  /** "Sent the invoice.", "Refund issued.", "Order 12: cancelled". */
  private terse(at: number, index: number): Opening | undefined {
    if (at - this.clauseStart > TERSE_SUBJECT) return undefined;
    const lead = this.tokens.slice(this.clauseStart, at + 1).filter(({ kind }) => kind !== 'mark');
    const after = this.tokens.slice(index + 1, index + 9).map((token) => token.lower);
    if (lead.length === 0 || (lead.length === 1 && this.word(at) === ',')) {
      // "Updated price: $5" is a label and "Deleted files are kept" a noun phrase.
      const opensObject =
        DETERMINERS.has(after[0] ?? '') ||
        after[0] === '"' ||
        (after[0] === WORD.to && !after.slice(1, 4).includes(':')) ||
        this.tokens[index + 1]?.kind === 'code';
      const isNounPhrase =
        after[0] === WORD.by ||
        after.slice(0, after[0] === WORD.to ? 4 : 3).includes(':') ||
        after.some((word) => AUXILIARIES.has(word) && !DOUBTFUL_AUXILIARIES.has(word));
      return opensObject || !isNounPhrase ? { voice: 'terse', from: index, subjectEnd: index } : undefined;
    }
    const next = this.tokens[index + 1];
    const hasParticle = PARTICLES.has(next?.lower ?? '') && /^[.!]?$/.test(this.word(index + 2));
    const ends = !next || next.kind === 'mark' || hasParticle || AFTER_TERSE_VERB.has(next.lower);
    // A subject of a few plain words. "Change the luggage set to red" is an order.
    const isBare = lead.every(
      ({ lower }, order) =>
        ![AUXILIARIES, BE, PRONOUNS, PREPOSITIONS].some((list) => list.has(lower)) &&
        !(order === 1 && DETERMINERS.has(lower) && familiesOf(lead[0]?.lower ?? '').length > 0),
    );
    const opensSentence =
      this.clauseStart === 0 &&
      this.word(at) !== WORD.the &&
      this.word(at) !== WORD.and &&
      !(AMOUNT_NOUNS.has(this.word(at)) && next?.lower !== WORD.to);
    return ends && isBare && opensSentence ? { voice: 'terse', from: this.clauseStart, subjectEnd: at + 1 } : undefined;
  }
}

/** The few frames in which a sentence reports an action. Everything else is let go. */
export const framesOf = perObject((sentence: Sentence, vocabulary: Vocabulary): readonly Frame[] =>
  new FrameReader(sentence, vocabulary).read(),
);
