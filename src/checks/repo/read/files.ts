import type { Reading } from '../../../model/check.js';
import { hasAny, wordsAfter, wordsBefore } from '../../../text/around.js';
import { claimAt } from '../../../text/claim.js';
import { POINTING } from '../../../text/lexicon/en-mentions.js';
import type { FileClaim } from '../claims.js';
import { CONTAINING, DIRECTORY_NOUNS, FILE_NOUNS, HOLDING, LOCATING, PLACES, WORD } from '../lexicon.js';
import { baseNameOf, extensionOf, SOURCE_EXTENSIONS } from './file-names.js';
import { linesOf } from './lines.js';
import { homeOf } from './links.js';
import { type Mention, mentionsOf } from './mentions.js';

function isPointedAt({ sentence: { tokens }, index, path }: Mention): boolean {
  const before = wordsBefore(tokens, index, 6).filter(
    (word) => word !== WORD.the && !FILE_NOUNS.has(word) && word !== '[',
  );
  const after = wordsAfter(tokens, index, 2).filter((word) => !FILE_NOUNS.has(word) && !DIRECTORY_NOUNS.has(word));
  const [last = '', verb = ''] = before.toReversed();
  if (POINTING.has(last) || HOLDING.has(after[0] ?? '')) return true;
  const isSpecific =
    path?.form === 'directory' || (path?.path.includes('/') && SOURCE_EXTENSIONS.has(extensionOf(path.path)));
  if (isSpecific && CONTAINING.has(last)) return true;
  return PLACES.has(last) && (LOCATING.has(verb) || POINTING.has(verb) || before.includes(WORD.found));
}

export function readFiles({ document, leaveAlone }: Reading): FileClaim[] {
  const { claimed, passedOver, inFence } = mentionsOf(document);
  for (const { token, path, name, rule } of passedOver) if (path || name) leaveAlone(token, rule);
  const homes = new Set(claimed.map((mention, at) => mention.name && homeOf(claimed, at)?.file));
  return claimed.flatMap((mention): FileClaim[] => {
    const { path, sentence, index, scope } = mention;
    if (!path) return [];
    const firm = homes.has(mention) || !!path.member || isPointedAt(mention) || linesOf(mention) !== undefined;
    // A file that a code block names, or that only labels one, is being shown to the reader to make.
    const isLabel = sentence.tokens.every((token) => token === mention.token || token.kind === 'mark');
    if (
      !firm &&
      (inFence(baseNameOf(path.path)) || (isLabel && sentence.block.kind !== 'item' && !sentence.block.cells))
    )
      return [];
    if (!path.path.includes('/') && !path.lines && !homes.has(mention) && inFence(path.path)) return [];
    // `.npmrc` may as well be the reader's, or a kind of file.
    if (!firm && /^\.\w+$/.test(path.path)) return [];
    // In plain words, "hapi.js" is as likely a product as a file.
    if (!firm && mention.token.kind === 'word' && /^\w+\.js$/.test(path.path)) return [];
    const beside = [...wordsBefore(sentence.tokens, index, 1), ...wordsAfter(sentence.tokens, index, 1)];
    const form = path.form === 'unsure' && hasAny(beside, DIRECTORY_NOUNS) ? 'directory' : path.form;
    return [
      { path: path.path, form, firm, ownWork: scope === 'changed', ...claimAt('file', document, path, 'asserted') },
    ];
  });
}
