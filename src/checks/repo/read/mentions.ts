import type { Document, Sentence, Token } from '../../../model/document.js';
import { perObject } from '../../../text/cache.js';
import { DIRECTORY_NOUNS, SCOPING, SYMBOL_NOUNS } from '../lexicon.js';
import { baseNameOf } from './file-names.js';
import { isCompound, LONGEST_REFERENCE, type NameReference, nameIn, type PathReference, pathIn } from './references.js';
import { isPlaceholder, type Scope, scopeAt } from './scope.js';

/** A token that looks like code, with each way that it can be read. */
export interface Mention {
  readonly sentence: Sentence;
  readonly index: number;
  readonly token: Token;
  readonly path: PathReference | undefined;
  readonly name: NameReference | undefined;
  readonly scope: Scope;
  /** The rule that decided the scope. */
  readonly rule: string;
}

export interface Mentions {
  /** In reading order, leaving out all that are no claim. */
  readonly claimed: readonly Mention[];
  /** Those that a rule passed over. */
  readonly passedOver: readonly Mention[];
  /** Names and file names that the reply's prose introduces. */
  readonly introduced: ReadonlySet<string>;
  /** Whether a word or a file name stands in one of the reply's code blocks. */
  inFence(name: string): boolean;
}

const CODE_LIKE = /[./_\\]|^--|[a-z][A-Z]/;
const PLAIN_SETTING = /^(?:--[a-z]|[A-Z\d]+_[A-Z\d_]+$)/;
const SOURCE_FOLDER = /^(?:src|lib|app|pkg|cmd|internal|packages|crates|tests?|docs)\//;

function mentionAt(sentence: Sentence, index: number, text: string): Mention | undefined {
  const token = sentence.tokens[index] as Token;
  const inCode = token.kind === 'code';
  if (!inCode && (token.kind !== 'word' || !(CODE_LIKE.test(token.text) || text.startsWith('()', token.end))))
    return undefined;
  if (token.text.length > LONGEST_REFERENCE) return undefined;
  const path = pathIn(token, text);
  let name = path ? undefined : nameIn(token, text);
  const next = sentence.tokens[index + 1]?.lower ?? '';
  if (name && !inCode && !name.called) {
    // Outside backticks, "the GraphQL type" and "the JavaScript function" name no code.
    if (!isCompound(name.name) || !SYMBOL_NOUNS.has(next) || !/^[a-z]+[A-Z_]\w{3}/.test(name.name)) name = undefined;
  }
  // "Input/output" is two words, unless it is called a folder and starts as source folders do.
  const isNamedFolder = DIRECTORY_NOUNS.has(next) && SOURCE_FOLDER.test(token.text);
  const isLoosePath =
    path?.form === 'unsure' && !isNamedFolder && !path.path.startsWith('/') && path.path.split('/').length < 3;
  if (!inCode && !name && (!path || isLoosePath) && !PLAIN_SETTING.test(token.text)) return undefined;
  return { sentence, index, token, path, name, ...scopeAt(sentence, index, name !== undefined) };
}

const keyOf = ({ path, name, token }: Mention) =>
  path ? baseNameOf(path.path.replace(/\/$/, '')) : (name?.name ?? token.text);

function fenceWords({ blocks }: Document): Set<string> {
  const found = new Set<string>();
  for (const { code } of blocks) {
    for (const run of code ? (`${code.info} ${code.text}`.match(/[\w$.-]+/g) ?? []) : []) {
      found.add(run);
      for (const word of run.split(/[.-]/)) found.add(word);
    }
  }
  return found;
}

function readMentions(document: Document): Mentions {
  const all: Mention[] = [];
  for (const sentence of document.sentences) {
    for (let index = 0; index < sentence.tokens.length; index++) {
      const mention = mentionAt(sentence, index, document.text);
      if (mention) all.push(mention);
    }
  }
  // "Add a check to `a.ts`" is no claim about the file, yet an earlier claim about it is still checked.
  const introducedAt = new Map<string, number>();
  for (const mention of all.toReversed()) {
    const { scope, sentence, index, token } = mention;
    const isTarget = SCOPING.target.test(sentence.tokens[index - 1]?.lower ?? '');
    if (scope === 'new') introducedAt.set(keyOf(mention), isTarget ? token.start : 0);
  }
  const claimed = all.filter(
    (mention) =>
      (mention.scope === 'here' || mention.scope === 'changed') &&
      mention.token.start < (introducedAt.get(keyOf(mention)) ?? Number.POSITIVE_INFINITY) &&
      !isPlaceholder(mention.path?.path ?? (mention.name ? [...mention.name.owners, mention.name.name].join('.') : '')),
  );
  let fenced: Set<string> | undefined;
  const inFence = (name: string) => {
    fenced ??= fenceWords(document);
    return fenced.has(name);
  };
  const passedOver = all.filter(({ scope }) => scope === 'new' || scope === 'none');
  return { claimed, passedOver, introduced: new Set(introducedAt.keys()), inFence };
}

/** The reply's references to code, read once for all the kinds of claim that are made of them. */
export const mentionsOf = perObject(readMentions);
