import type { CodeLanguage } from '../../../model/code.js';
import type { Document, Sentence } from '../../../model/document.js';
import { claimAt } from '../../../text/claim.js';
import type { CodeClaim } from '../claims.js';
import { CREATION_WORDS, DISOWNING_WORDS, EXAMPLE_WORDS } from '../lexicon.js';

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
  const claims: CodeClaim[] = [];
  for (const { tokens, stance } of sentence.clauses) {
    let framing: { disowned: boolean; illustrative: boolean; creates: boolean } | undefined;
    for (const [at, token] of tokens.entries()) {
      if (token.kind !== 'code' || token.text.length > LONGEST) continue;
      const language = languageOfImport(token.text);
      if (!language && !DOTTED_CALL.test(token.text)) continue;
      framing ??= {
        disowned: tokens.some(({ lower }) => DISOWNING_WORDS.has(lower)),
        illustrative: tokens.some(({ lower }) => EXAMPLE_WORDS.has(lower)),
        creates: tokens.some(({ lower }) => CREATION_WORDS.has(lower)),
      };
      // Advice presupposes that its API exists, so "you can call" counts as much as "it calls".
      // In "use `a.b()`, not the other one", the denial is of something else.
      const isContrasted = tokens[at + 2]?.lower === 'not' && /^(?:,|and)$/.test(tokens[at + 1]?.lower ?? '');
      const denied =
        framing.disowned ||
        [isContrasted ? token.stance : stance, token.stance].some((each) => /negated|asked|quoted/.test(each));
      const supposed = stance === 'conditional' && tokens[0]?.stance === 'conditional' && token.stance === stance;
      claims.push({
        ...claimAt('code', document, token, denied ? 'negated' : supposed ? 'conditional' : 'asserted'),
        origin: 'inline',
        label: language ?? '',
        language,
        source: token.text,
        path: undefined,
        illustrative: framing.illustrative || framing.creates,
        partial: true,
      });
    }
  }
  return claims;
}
