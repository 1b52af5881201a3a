import type { Reading } from '../../../model/check.js';
import type { Token } from '../../../model/document.js';
import { around, joined, wordsAfter } from '../../../text/around.js';
import { claimAt } from '../../../text/claim.js';
import { PRONOUNS } from '../../../text/lexicon/en.js';
import type { SymbolClaim } from '../claims.js';
import {
  ARGUMENT_NOUNS,
  AROUND_NAME,
  COUNT_FILLERS,
  COUNTS,
  NO_PRODUCTS,
  PRODUCT_LINKS,
  SYMBOL_NOUNS,
  TAKING,
  WORD,
} from '../lexicon.js';
import { homeOf } from './links.js';
import { type Mention, mentionsOf } from './mentions.js';
import { isCompound } from './references.js';
import { formsOf } from './symbol-form.js';

const PRODUCT_REACH = 12;

/** "takes two arguments", but not "takes two more arguments" or "two arguments and a callback". */
function statedCount({ sentence: { tokens }, index }: Mention): number | undefined {
  const after = wordsAfter(tokens, index, 11).filter(
    (word) => !SYMBOL_NOUNS.has(word) && !COUNT_FILLERS.has(word) && word !== '(' && word !== ')',
  );
  const [verb = '', count = '', noun = '', ...rest] = after;
  if (!TAKING.has(verb) || !ARGUMENT_NOUNS.has(noun) || AROUND_NAME.andMore.test(joined(rest))) return undefined;
  return /^\d\d?$/.test(count) ? Number(count) : COUNTS.get(count);
}

/** "the `parse()` method of `Parser`", and "`Parser` has a `parse()` method". */
function statedOwner(mentions: readonly Mention[], at: number): string | undefined {
  const { sentence, index, name } = mentions[at] as Mention;
  const typeAt = (other: Mention | undefined, link: RegExp) => {
    if (other?.sentence !== sentence || !other.name || other.name.called || Math.abs(other.index - index) > 6) return;
    const words = sentence.tokens.slice(Math.min(index, other.index) + 1, Math.max(index, other.index));
    const phrase = words
      .map(({ lower }) => `${lower} `)
      .join('')
      .replace("' s ", "'s ");
    return /^[A-Z]/.test(other.name.name) && link.test(phrase) ? other.name.name : undefined;
  };
  const isMethod = [index + 1, index - 1].some((near) => AROUND_NAME.member.test(sentence.tokens[near]?.lower ?? ''));
  const ownerAfter = isMethod ? typeAt(mentions[at + 1], AROUND_NAME.ownerLink) : undefined;
  return ownerAfter ?? (isMethod || name?.called ? typeAt(mentions[at - 1], AROUND_NAME.memberLink) : undefined);
}

/** "Import `parse` from `shop/cart`", and "`shop/cart` exports `parse`". */
function statedModule({ sentence: { tokens }, index }: Mention): string | undefined {
  const at =
    tokens[index + 1]?.lower === WORD.from ? index + 2 : tokens[index - 1]?.lower === WORD.exports ? index - 2 : -1;
  const token = tokens[at];
  const isImported = at < index || AROUND_NAME.imported.test(around(tokens, index).lead);
  return isImported && token?.kind === 'code' && /^[\w@.][\w./:-]*$/.test(token.text) ? token.text : undefined;
}

/** The product that a sentence is about: "In Spring, ...", "Stripe's ..." and "... comes from Next". */
function statedProduct({ sentence: { tokens }, index }: Mention): string | undefined {
  for (let at = Math.max(0, index - PRODUCT_REACH); at < Math.min(tokens.length, index + 5); at++) {
    const { kind, text, lower } = tokens[at] as Token;
    const [last = '', next = ''] = [tokens[at - 1]?.lower, tokens[at + 1]?.lower];
    if (kind !== 'word' || (!PRODUCT_LINKS.has(last) && next !== "'s")) continue;
    const opensSentence = at === 1 && last === 'in' && next === ',' && !NO_PRODUCTS.has(lower);
    if (opensSentence || (/^[A-Z][a-z]/.test(text) && !PRONOUNS.has(lower) && !NO_PRODUCTS.has(lower))) return lower;
  }
  return undefined;
}

export function readSymbols({ document }: Reading): SymbolClaim[] {
  const { claimed, inFence } = mentionsOf(document);
  const forms = formsOf(claimed);
  return claimed.flatMap((mention, at): SymbolClaim[] => {
    const { name, path, sentence, index } = mention;
    const ownWork = mention.scope === 'changed';
    if (path?.member) {
      const home = { path: path.path, defined: false };
      const shape = { name: path.member.name, owners: [], form: 'named', argumentCount: undefined } as const;
      return [
        {
          ...claimAt('symbol', document, path.member, 'asserted'),
          ...shape,
          home,
          firm: true,
          reported: true,
          ownWork,
        },
      ];
    }
    if (!name) return [];
    const link = homeOf(claimed, at);
    const home = link?.file.path && { path: link.file.path.path, defined: link.defined };
    const isPlaced = home && (home.defined || (isCompound(name.name) && name.owners.length === 0));
    const source = home || forms[at] || !isCompound(name.name) ? undefined : statedModule(mention);
    const module =
      source ?? (forms[at] === 'bare' && !home && !name.owners.length ? statedProduct(mention) : undefined);
    const owner = name.owners.length ? undefined : statedOwner(claimed, at);
    const isNamed = home?.defined || source !== undefined || owner !== undefined;
    const form = forms[at] ?? (isNamed ? 'named' : isPlaced ? 'bare' : undefined);
    const { lead } = around(sentence.tokens, index);
    const firm = !!home || !!owner || AROUND_NAME.found.test(lead);
    // A name in a code block is defined there, or is checked there.
    if (!form || (!home && inFence(name.name))) return [];
    const owners = owner ? [owner] : name.owners;
    const argumentCount = statedCount(mention) ?? name.argumentCount;
    const reported = mention.token.stance === 'asserted' && AROUND_NAME.reported.test(lead);
    const place = claimAt('symbol', document, name, 'asserted');
    const chained = name.chained.map(
      (link): SymbolClaim => ({
        ...claimAt('symbol', document, link, 'asserted'),
        ...{ name: link.name, owners: [name.owners[0] ?? name.name, '()'], form: 'call' },
        ...{ argumentCount: undefined, home: undefined, firm: false, reported: false, ownWork },
      }),
    );
    return [
      {
        name: name.name,
        owners,
        form,
        argumentCount,
        home,
        firm,
        reported,
        ownWork,
        ...(module && { module }),
        ...place,
      },
      ...chained,
    ];
  });
}
