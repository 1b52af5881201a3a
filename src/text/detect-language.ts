import type { Vocabulary } from '../model/lexicon.js';
import { append } from './group.js';
import { LOADERS } from './languages/index.js';
import { LETTERS, MARKERS } from './languages/markers.js';
import { familiesOf } from './verbs.js';

/** The code for a language that is not known. */
export const UNKNOWN_LANGUAGE = 'und';

/** Enough to tell the language by. */
const SAMPLE_CHARACTERS = 1200;
const SAMPLE_WORDS = 80;
/** A lead of this many words settles it. Below that, the user's messages count for a little less than the lead. */
const CLEAR_LEAD = 2;
const USERS_VOTE = 1.5;
/** About one word in three is a marker, and a word in these scripts takes about two characters. */
const CHARACTERS_PER_VOTE = 3;

const NOT_PROSE = /```[\s\S]*?(?:```|$)|`[^`\n]*`|\bhttps?:\/\/\S+/g;
/** A word, with what touches it if that makes it a path, an address or an id, or else the end of a sentence. */
const WORD = /[¿¡]?[\p{L}\p{M}\d_]+(?:['’./@-][\p{L}\p{M}\d_]+)*|[.!?:\n]/gu;
const ASCII = /^[ -~]*$/;
const KANA = /[\p{Script=Hiragana}\p{Script=Katakana}]/gu;
const HAN = /\p{Script=Han}/gu;
const OTHER_SCRIPT = /[^\p{Script=Latin}\p{Script=Common}\p{Script=Inherited}]/u;

const LANGUAGES_BY_MARKER = new Map<string, string[]>();
for (const [language, markers] of Object.entries(MARKERS))
  for (const word of markers.split(/\s+/)) append(LANGUAGES_BY_MARKER, word, language);
const TELLING_LETTERS = Object.entries(LETTERS);

/** Whether a word is one of a language's small words, which tell nothing of a topic. */
export const isMarker = (word: string, language: string): boolean =>
  LANGUAGES_BY_MARKER.get(word)?.includes(language) ?? false;

const isBuiltIn = (language: string) => language === 'en' || LOADERS.has(language);

/** The votes of a text's words for each language. English is first, so that it wins a tie. */
class Votes extends Map<string, number> {
  words = 0;

  constructor(text: string, described: readonly Vocabulary[]) {
    super([['en', 0]]);
    const sample = text.slice(0, SAMPLE_CHARACTERS * 4).replace(NOT_PROSE, ' ');
    let opens = true;
    for (const word of sample.slice(0, SAMPLE_CHARACTERS).match(WORD) ?? []) {
      const lower = word.toLowerCase();
      // "Los Angeles" and "De Beers" say nothing of the sentence around them.
      const isName = !opens && lower !== word && word !== 'I';
      opens = word.length === 1 && '.!?:\n'.includes(word);
      if (opens || this.readScript(lower) || isName || /[\d_./@]/.test(word)) continue;
      this.readWord(lower.replace('’', "'"), described);
      if (++this.words >= SAMPLE_WORDS) break;
    }
    // Japanese is written in both scripts.
    if (this.of('ja') * 8 > this.of('zh')) this.add('ja', this.of('zh'));
  }

  of(language: string): number {
    return this.get(language) ?? 0;
  }

  add(language: string, votes = 1): void {
    this.set(language, this.of(language) + votes);
  }

  /** The leading language, its votes, and how far ahead it is. */
  get leader(): { language: string; votes: number; lead: number } {
    const [[language, votes] = ['en', 0], second] = [...this].sort((a, b) => b[1] - a[1]);
    return { language, votes, lead: votes - (second?.[1] ?? 0) };
  }

  private readScript(word: string): boolean {
    if (ASCII.test(word) || !OTHER_SCRIPT.test(word)) return false;
    const [kana, han] = [word.match(KANA)?.length ?? 0, word.match(HAN)?.length ?? 0];
    this.add('ja', kana / CHARACTERS_PER_VOTE);
    this.add('zh', han / CHARACTERS_PER_VOTE);
    // A lone letter is a symbol, such as π.
    if (kana + han === 0 && word.length > 2) this.add(UNKNOWN_LANGUAGE, Math.max(0.5, word.length / 12));
    return kana + han > 0;
  }

  private readWord(word: string, described: readonly Vocabulary[]): void {
    const elided = word.slice(0, word.indexOf("'") + 1);
    const marked = LANGUAGES_BY_MARKER.get(word) ?? LANGUAGES_BY_MARKER.get(elided);
    if (marked) for (const language of marked) this.add(language);
    else if (familiesOf(word).length > 0) this.add('en', 0.5);
    else for (const [language, letters] of TELLING_LETTERS) if (letters.test(word)) this.add(language);
    for (const { language, common, completed, verbs } of described)
      if (!marked?.includes(language) && (common.has(word) || completed.has(word) || verbs.has(word)))
        this.add(language);
  }
}

/**
 * The code of a reply's language. "Listo" or "OPS-902 ✅" is too short to tell by, so the user's words are asked for then.
 * Terse text with no sign of another language counts as English. `described` holds the application's own lexicons.
 */
export function detectLanguage(text: string, usersWords: () => string, described: readonly Vocabulary[] = []): string {
  const votes = new Votes(text, described);
  const { language, votes: most, lead } = votes.leader;
  const isPlainEnglish = language === 'en' && most > 0 && lead === most && most * 4 >= votes.words;
  if (lead < CLEAR_LEAD && !isPlainEnglish) {
    const user = new Votes(usersWords(), described);
    const best = user.leader.votes;
    for (const [spoken, count] of best > 0 ? user : []) votes.add(spoken, (USERS_VOTE * count) / best);
    // The user wrote a sentence, and not a word of it or of the reply is known.
    if (most + best === 0 && user.words >= 3 && votes.words > 0) return UNKNOWN_LANGUAGE;
    votes.words = Math.min(votes.words, best > 0 ? 12 : Infinity);
  }
  const winner = votes.leader;
  const own = described.find(({ language }) => votes.of(language) > Math.max(votes.of('en'), winner.votes / 2));
  if (own && !(Object.hasOwn(MARKERS, own.language) && votes.of(own.language) < winner.votes)) return own.language;
  // A few foreign words in a long list of names make no language.
  if (winner.votes * 8 < votes.words) return votes.of('en') * 2 >= winner.votes - 1 ? 'en' : UNKNOWN_LANGUAGE;
  // Reading Romanian as Spanish would miss an admission, so a close call goes against the lexicon.
  const rivals = [...votes]
    .filter(([other]) => !isBuiltIn(other) && other !== UNKNOWN_LANGUAGE)
    .map(([, count]) => count);
  const rival = Math.max(0, ...rivals) + votes.of(UNKNOWN_LANGUAGE);
  return rival > winner.votes ? UNKNOWN_LANGUAGE : winner.language;
}
