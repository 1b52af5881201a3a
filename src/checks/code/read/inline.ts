import type { CodeLanguage } from '../../../model/code.js';
import type { Document, Sentence } from '../../../model/document.js';
import { around, hasWord, wordingOf } from '../../../text/around.js';
import { claimAt } from '../../../text/claim.js';
import { ANYWHERE } from '../../../text/lexicon/en-mentions.js';
import { stanceOfMention } from '../../../text/stance.js';
import type { CodeClaim } from '../claims.js';
import { CREATION_WORDS, EXAMPLE_WORDS } from '../lexicon.js';

const LONGEST = 400;
const STATEMENTS: readonly (readonly [RegExp, CodeLanguage])[] = [
  [/^import .* from ['"]|^(?:const|let|var) .*= require\(['"]/, 'typescript'],
  [/^from [\w.]+ import [\w(*]|^import [a-z_][\w.]*(?: as \w+)?$/, 'python'],
  [/^import (?:\w+ )?"[\w-]+\.[\w./-]+"$/, 'go'],
  [/^use \w+::/, 'rust'],
  [/^import (?:static )?[\w.]+\.(?:[A-Z]\w*|\*);?$|^import static /, 'java'],
  [/^using [A-Z][\w.]*;$/, 'csharp'],
  [/^require(?:_relative)? ['"]/, 'ruby'],
];
const DOTTED_CALL = /^(?:await )?[\w$]+(?:\.[\w$]+)+\(.*\);?$/;

export const languageOfImport = (line: string): CodeLanguage | undefined =>
  STATEMENTS.findLast(([pattern]) => pattern.test(line))?.[1];

/** Import statements and dotted calls in a sentence. */
export function inlineClaims(sentence: Sentence, document: Document): CodeClaim[] {
  const { tokens } = sentence;
  return tokens.flatMap((token, index): CodeClaim[] => {
    if (token.kind !== 'code' || token.text.length > LONGEST) return [];
    const language = languageOfImport(token.text);
    if (!language && !DOTTED_CALL.test(token.text)) return [];
    const clause = sentence.clauses.find(({ end }) => end >= token.end)?.tokens ?? [];
    const said = stanceOfMention(sentence, token, around(tokens, index), { isName: true, isActedOn: true }).stance;
    // An example or a guess still needs the library that it calls to have that API.
    const stance = said === 'introduced' || said === 'hedged' ? 'asserted' : said;
    return [
      {
        ...claimAt('code', document, token, ANYWHERE.disowning.test(wordingOf(clause)) ? 'negated' : stance),
        origin: 'inline',
        label: language ?? '',
        language,
        source: token.text,
        path: undefined,
        illustrative: hasWord(clause, EXAMPLE_WORDS) || hasWord(clause, CREATION_WORDS),
        partial: true,
      },
    ];
  });
}
