import type { Message } from '../model/evidence.js';
import { type Lexicon, type Vocabulary, WORD_LISTS } from '../model/lexicon.js';
import { detectLanguage, UNKNOWN_LANGUAGE } from './detect-language.js';
import { LOADERS } from './languages/index.js';
import { english } from './lexicon/en.js';
import { phraseListsOf } from './phrases.js';

/** How many of the user's messages tell the language of a short reply. The last may be only "ok". */
const RECENT_MESSAGES = 4;

/** Stands in where no lexicon fits. Its English words are a guess, so nothing is flagged on their strength. */
const unknownLanguage: Vocabulary = { ...english, language: UNKNOWN_LANGUAGE, forAllChecks: false };

function conjugate(listed: Lexicon['verbs'], { stems = {} }: Lexicon, endings: readonly string[] = []) {
  const regular = Object.entries(stems).map(
    ([verb, roots]) => [verb, roots.flatMap((root) => endings.map((ending) => ending.replace('~', root)))] as const,
  );
  return [...regular, ...Object.entries(listed ?? {})].flatMap(([verb, forms]) =>
    forms.map((form) => [form.toLowerCase(), verb] as const),
  );
}

/** Prepares a lexicon for lookups, on top of what is already known of its language. */
function extend(base: Vocabulary | undefined, lexicon: Lexicon, endings = lexicon.endings): Vocabulary {
  const sets = WORD_LISTS.map((name) => [
    name,
    new Set([...(base?.[name] ?? []), ...(lexicon[name] ?? []).map((word) => word.toLowerCase())]),
  ]);
  return {
    ...(Object.fromEntries(sets) as Pick<Vocabulary, (typeof WORD_LISTS)[number]>),
    language: base?.language ?? lexicon.language,
    unspaced: lexicon.unspaced ?? base?.unspaced ?? false,
    forAllChecks: base?.forAllChecks ?? false,
    forms: base?.forms && lexicon.forms ? { ...base.forms, ...lexicon.forms } : (lexicon.forms ?? base?.forms),
    verbs: new Map([...(base?.verbs ?? []), ...conjugate(lexicon.verbs, lexicon, endings?.done)]),
    requests: new Map([...(base?.requests ?? []), ...conjugate(lexicon.requests, lexicon, endings?.asked)]),
    phrases: phraseListsOf(lexicon, base),
  };
}

/** `pt-BR` extends `pt`. */
function codeOf({ language }: Lexicon): string {
  const primary = language.toLowerCase().split(/[-_]/)[0] ?? '';
  return primary === 'en' || LOADERS.has(primary) ? primary : language;
}

const builtIn = new Map<string, { readonly lexicon: Lexicon; readonly vocabulary: Vocabulary }>();

async function loadBuiltIn(code: string) {
  const lexicon = builtIn.has(code) ? undefined : (await LOADERS.get(code)?.())?.lexicon;
  if (lexicon) builtIn.set(code, { lexicon, vocabulary: extend(undefined, lexicon) });
  return builtIn.get(code);
}

/** The built-in languages and the application's lexicons. A built-in one is loaded when a reply is first seen in it. */
export class Languages {
  private readonly ready = new Map<string, Vocabulary>();
  /** The application's words alone, by which its languages are recognised. */
  private readonly described: readonly Vocabulary[];

  constructor(private readonly lexicons: readonly Lexicon[] = []) {
    this.described = lexicons.map((lexicon) => extend(undefined, { ...lexicon, language: codeOf(lexicon) }));
    this.ready.set('en', this.withOwn('en', english));
  }

  /** The vocabulary to read a reply by. */
  async of(text: string, messages: readonly Message[] = []): Promise<Vocabulary> {
    const code = this.detect(text, messages);
    return this.ready.get(code) ?? this.load(code);
  }

  /** Like `of`, for a reply that has been checked, whose language is therefore loaded. */
  loaded(text: string, messages: readonly Message[] = []): Vocabulary {
    return this.ready.get(this.detect(text, messages)) ?? unknownLanguage;
  }

  private detect(text: string, messages: readonly Message[]): string {
    const usersWords = () =>
      messages
        .filter(({ role }) => role === 'user')
        .slice(-RECENT_MESSAGES)
        .map((message) => message.text.slice(0, 400))
        .reverse()
        .join('\n');
    return detectLanguage(text, usersWords, this.described);
  }

  private async load(code: string): Promise<Vocabulary> {
    try {
      const base = await loadBuiltIn(code);
      const vocabulary = this.withOwn(code, base?.vocabulary, base?.lexicon.endings);
      this.ready.set(code, vocabulary);
      return vocabulary;
    } catch {
      // A chunk may be missing from a deployment. The report then says that the reply was not read.
      return this.withOwn(code, undefined);
    }
  }

  private withOwn(code: string, base: Vocabulary | undefined, endings?: Lexicon['endings']): Vocabulary {
    let vocabulary = base;
    for (const lexicon of this.lexicons.filter((one) => codeOf(one) === code)) {
      const extended = extend(vocabulary, lexicon, lexicon.endings ?? endings);
      const describesLanguage = !base || Boolean(lexicon.common ?? lexicon.completed ?? lexicon.verbs);
      vocabulary = { ...extended, forAllChecks: extended.forAllChecks || describesLanguage };
    }
    return vocabulary ?? unknownLanguage;
  }
}
