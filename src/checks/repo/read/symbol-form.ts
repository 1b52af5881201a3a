import { hasAny, joined, wordsAfter, wordsBefore } from '../../../text/around.js';
import { AUXILIARIES, BE, DETERMINERS } from '../../../text/lexicon/en.js';
import { LEAD } from '../../../text/lexicon/en-mentions.js';
import { nameWords } from '../../../text/words.js';
import type { SymbolClaim } from '../claims.js';
import {
  AROUND_NAME,
  BEFORE_VALUE,
  CALLING,
  DATA_NOUNS,
  DATA_VERBS,
  DEFINING,
  FUNCTION_VERBS,
  KEY_NOUNS,
  LOOSE_NOUNS,
  MODIFIERS,
  NAMING,
  PACKAGE_NOUNS,
  RUN_STATES,
  SUBJECT_ADVERBS,
  SYMBOL_NOUNS,
  THROWING,
  TYPE_ENDINGS,
  WEAK_NOUNS,
  WORD,
  WORKING_ON,
} from '../lexicon.js';
import { isListed, LABEL_MARKS } from './links.js';
import type { Mention } from './mentions.js';
import { isCompound, type NameReference } from './references.js';
import { OTHER_TOOLS } from './tool-names.js';

const MOST_COLUMNS = 30;

type Form = SymbolClaim['form'] | undefined;

const isCodeNoun = (word: string) => SYMBOL_NOUNS.has(word) || LOOSE_NOUNS.has(word);
const isVerb = (word: string) => AROUND_NAME.verb.test(word);

/** "because `readRate` throws", but not "the `rate_id` values". */
function isSubject(before: readonly string[], after: readonly string[]): boolean {
  const [verb = '', ...rest] = after.filter((word) => !SUBJECT_ADVERBS.has(word) && word !== WORD.not);
  // "`next_page` is null" and "`created_at` has the date" describe data as readily as code.
  const acts = BE.has(verb) ? RUN_STATES.has(rest[0] ?? '') : isVerb(verb) && !DATA_VERBS.has(verb);
  return acts && !AROUND_NAME.governed.test(before.at(-1) ?? '');
}

/** "throws `RateError`", "the bug is in `readRate`", "it delegates to `readRate`" and "the culprit is `readRate`". */
function isObject(before: readonly string[], name: string): boolean {
  const near = before.filter((word) => !DETERMINERS.has(word)).slice(-5);
  const [last = '', verb = ''] = near.toReversed();
  if (THROWING.has(last)) return /^[A-Z]/.test(name);
  if (WORKING_ON.has(last) || WORKING_ON.has(`${verb}-${last}`)) return true;
  if (AROUND_NAME.handedTo.test(joined(near)) || AROUND_NAME.foundIn.test(joined(near))) return true;
  return BE.has(last) && isCodeNoun(near.findLast((word) => isCodeNoun(word) || DATA_NOUNS.has(word)) ?? '');
}

/** "- `readRate`: reads the rate", or the first cell of a row under "Function". */
function isLabel({ sentence: { tokens, block }, index }: Mention): boolean {
  if (index > 0) return false;
  const header = block.cells?.slice(0, MOST_COLUMNS).find(({ end }) => (tokens[0]?.start ?? 0) < end)?.header;
  if (header !== undefined) return header.toLowerCase().split(' ', 4).some(isCodeNoun);
  const lead = wordsBefore(block.leadIn?.tokens ?? [], block.leadIn?.tokens.length ?? 0);
  const [mark = '', verb = ''] = wordsAfter(tokens, 0, 2);
  return (
    block.kind === 'item' &&
    !hasAny(lead, DATA_NOUNS) &&
    (lead.some(isCodeNoun) || (LABEL_MARKS.has(mark) && isVerb(verb)))
  );
}

/** `readRate`, `_rate_for` and `RateParser`, but not `rate_id`. */
function isNamedLikeCode(name: string): boolean {
  const parts = nameWords(name);
  if (name === name.toUpperCase() || parts.length < 2) return false;
  return (
    /^_[a-z]/.test(name) ||
    FUNCTION_VERBS.has(parts[0] as string) ||
    (/^[A-Z]/.test(name) && TYPE_ENDINGS.has(parts.at(-1) as string))
  );
}

/** Whether the sentence treats a name of several words as code that does something, and not as data. */
function actsAsCode(mention: Mention, name: string): boolean {
  const { sentence, index } = mention;
  const [before, after] = [wordsBefore(sentence.tokens, index), wordsAfter(sentence.tokens, index, 4)];
  const next = after.find((word) => !MODIFIERS.has(word)) ?? '';
  if (DATA_NOUNS.has(next) || DATA_NOUNS.has(before.at(-1) ?? '') || hasAny(before, OTHER_TOOLS)) return false;
  const lead = joined(before);
  if (AROUND_NAME.readersOwn.test(lead)) return false;
  // The text of a link to a web page is most often another project's name.
  if (after[0] === ']' && after[2]?.startsWith('http')) return false;
  const isValue =
    AROUND_NAME.value.test(lead) ||
    (BEFORE_VALUE.has(before.at(-1) ?? '') && !LEAD.offers.test(lead)) ||
    hasAny(before.slice(-4), DATA_NOUNS);
  if ((isNamedLikeCode(name) && !isValue) || isCodeNoun(next) || AROUND_NAME.existing.test(lead)) return true;
  // In capitals it is as likely an environment variable or an error code.
  if (name === name.toUpperCase()) return false;
  return isSubject(before, after) || isObject(before, name) || isLabel(mention);
}

/** How plainly the sentence shows that a name is one of code. Undefined if it may be anything. */
function formOf(mention: Mention, name: NameReference): Form {
  // Ruby calls `order.paid?` and `order.lock { ... }` with no parentheses.
  if (name.called || /\w[.#]\w+(?:[?!]$| \{| do\b)/.test(name.text)) return 'call';
  const { sentence, index } = mention;
  const before = wordsBefore(sentence.tokens, index, 2).filter((word) => !NAMING.has(word));
  const after = wordsAfter(sentence.tokens, index, 4);
  const [last = '', next = ''] = [before.at(-1), after.find((word) => !MODIFIERS.has(word))];
  // "The `json` type" and "the `pre-commit` hook" may name anything, so a weak noun needs a name that looks like code.
  const names = (noun: string) => SYMBOL_NOUNS.has(noun) && (!WEAK_NOUNS.has(noun) || /[A-Z_]/.test(name.name));
  if (names(next) || names(last)) return 'named';
  if (KEY_NOUNS.has(next) || PACKAGE_NOUNS.has(next) || next === WORD.from) return undefined;
  const owner = name.owners.at(-1);
  if (/^[A-Z][a-z]/.test(owner ?? '')) return name.text.includes('#') ? 'named' : 'bare';
  if (owner && /^[A-Z]/.test(name.name) && name.owners.length === 1 && /^[a-z]/.test(owner)) return 'bare';
  if (owner && (last === WORD.module || next === WORD.module)) return 'bare';
  if (!isCompound(name.name)) return undefined;
  // `chi.NewRouter` and `self.retry_limit` are code wherever they stand, while `order.total_price` may be data.
  if (owner)
    return /^(?:self|this)$/.test(owner) ||
      name.text.includes('::') ||
      (isNamedLikeCode(name.name) && actsAsCode(mention, name.name))
      ? 'bare'
      : undefined;
  if (hasAny(after.slice(0, 3), DEFINING) || (next === ',' && after.slice(2).some(names))) return 'named';
  const opens = index === 0 && (AUXILIARIES.has(next) || next.endsWith('s'));
  const lead =
    wordsBefore(sentence.tokens, index, 3).findLast((word) => word !== WORD.the && !MODIFIERS.has(word)) ?? '';
  const isData = lead !== last && DATA_NOUNS.has(next);
  const isCalled =
    CALLING.has(lead) && !isData && (lead === last || MODIFIERS.has(last)) && name.name !== name.name.toUpperCase();
  return opens || isCalled || actsAsCode(mention, name.name) ? 'bare' : undefined;
}

/** The form of each mention. In "`a()`, `b_c` and `d_e`", a name is code if its neighbour in the list is. */
export function formsOf(mentions: readonly Mention[]): Form[] {
  const forms = mentions.map((mention) => mention.name && formOf(mention, mention.name));
  const inherit = (at: number, from: number) => {
    const { name, sentence, index } = mentions[at] as Mention;
    if (forms[at] || !forms[from] || !name || name.owners.length > 0 || !/^(?!_[A-Z]).*[a-z]/.test(name.name)) return;
    const [first, second] = [mentions[Math.min(at, from)] as Mention, mentions[Math.max(at, from)]];
    const isData = DATA_NOUNS.has(sentence.tokens[index + 1]?.lower ?? '');
    if (isCompound(name.name) && !isData && isListed(first, second)) forms[at] = 'bare';
  };
  for (let at = 1; at < mentions.length; at++) inherit(at, at - 1);
  for (let at = mentions.length - 2; at >= 0; at--) inherit(at, at + 1);
  return forms;
}
