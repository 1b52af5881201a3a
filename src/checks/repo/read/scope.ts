import type { Sentence, Token } from '../../../model/document.js';
import { firstRule, type Rules } from '../../../model/rules.js';
import { type Around, around, hasAny, joined, wordsBefore } from '../../../text/around.js';
import { ANYWHERE, GONE } from '../../../text/lexicon/en-mentions.js';
import { stanceOfMention } from '../../../text/stance.js';
import { nameWords } from '../../../text/words.js';
import { HEADER_NOUNS, PLACEHOLDERS, SCOPING } from '../lexicon.js';
import { scopeFromVerb } from './governing.js';

/**
 * What a reply's use of a name commits it to. `here`: the thing exists in this project. `changed`: the reply made or
 * changed it. `new`: it is yet to be made, is gone or is an example, so no other use of the name is a claim either.
 */
export type Scope = 'here' | 'changed' | 'new' | 'none';

interface Use extends Around {
  readonly said: ReturnType<typeof stanceOfMention>;
  readonly verb: Scope | undefined;
  readonly above: Scope | undefined;
}

const MOST_COLUMNS = 30;

export const isPlaceholder = (name: string): boolean =>
  /^[a-z]\/|path\/to\//.test(name) || nameWords(name.replace(/\d/g, ' ')).some((part) => PLACEHOLDERS.has(part));

/** What the sentence, heading or table column above a block says of the names in it. */
function scopeFromAbove({ block }: Sentence, token: Token): Scope | undefined {
  const title = block.heading?.sentences[0]?.tokens ?? [];
  const column =
    block.cells
      ?.slice(0, MOST_COLUMNS)
      .find((cell) => token.start < cell.end)
      ?.header.toLowerCase() ?? '';
  const labels = [
    wordsBefore(block.leadIn?.tokens ?? [], block.leadIn?.tokens.length ?? 0),
    block.kind === 'paragraph' || title.length > 4 ? [] : wordsBefore(title, title.length),
    column.split(' ', 4).filter((word) => word && !HEADER_NOUNS.has(word)),
  ];
  if (SCOPING.formerColumn.test(column)) return 'new';
  if (labels.some((label) => hasAny(label, GONE) || ANYWHERE.example.test(joined(label)))) return 'new';
  const scopes = labels.map((label) => scopeFromVerb(label)?.scope);
  return scopes.find((scope) => scope === 'new') ?? scopes.find((scope) => scope === 'changed');
}

const isForeign = ({ lead, rest }: Around) => SCOPING.foreignBefore.test(lead) || SCOPING.foreignAfter.test(rest);

const SCOPE_RULES: Rules<Use, Scope> = {
  described: (use) => use.said.rule === 'described' && !isForeign(use) && (use.above ?? 'here'),
  'made-or-gone': ({ rest }) => SCOPING.madeOrGone.test(rest) && 'new',
  'of-another-project': (use) => isForeign(use) && 'none',
  // One arrow is a renaming, and several are a flow.
  renamed: ({ lead, rest }) => /^(?:→[^→]*$|- >)/.test(rest) && !lead.includes('→') && 'none',
  'said-to-exist': ({ lead, said }) =>
    SCOPING.standing.test(lead) && said.stance !== 'quoted' && said.stance !== 'asked' && 'here',
  'made-or-removed': ({ verb }) => verb === 'new' && verb,
  'listed-as-new-or-gone': ({ above }) => above === 'new' && above,
};

/** The scope of the name at `index`, or of a fence when `index` is the end of the sentence that introduces it. */
export function scopeAt(sentence: Sentence, index: number, isName = false): { scope: Scope; rule: string } {
  const { tokens } = sentence;
  const token = tokens[Math.min(index, tokens.length - 1)] as Token;
  const words = around(tokens, index);
  const shape = /\.\w+\(/.test(token.text) ? 'member' : isName ? 'name' : 'other';
  const verb = scopeFromVerb(wordsBefore(tokens, index), shape);
  const said = stanceOfMention(sentence, token, words, { isName, isActedOn: verb?.scope === 'here' });
  if (said.stance === 'negated' || said.stance === 'introduced') return { scope: 'new', rule: said.rule };
  const above = scopeFromAbove(sentence, token);
  const found = firstRule(SCOPE_RULES, { said, verb: verb?.scope, above, ...words });
  if (found) return { scope: found.result, rule: (found.result === verb?.scope && verb.rule) || found.rule };
  return { scope: said.stance === 'asserted' ? (above ?? verb?.scope ?? 'here') : 'none', rule: said.rule };
}
