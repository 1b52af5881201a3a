import type { Reading } from '../../../model/check.js';
import type { Block, Document, Token } from '../../../model/document.js';
import { hasWord } from '../../../text/around.js';
import { claimAt } from '../../../text/claim.js';
import { WORD } from '../../../text/lexicon/en.js';
import {
  ACTIONS_BY_NOUN,
  FINISHING_VERBS,
  LIGHT_VERBS,
  LOOKUP_VERBS,
  RUN_SUBJECTS,
} from '../../../text/lexicon/en-actions.js';
import { rangeOf } from '../../../text/sentences.js';
import { familiesOf } from '../../../text/verbs.js';
import { singular } from '../../../text/words.js';
import type { ActionClaim, Target } from '../claims.js';
import * as en from '../lexicon/claims.js';
import { type Frame, framesOf } from './frames.js';
import { headOf, itemsAfter, pathIn, recipientIn, stemsOf, targetsIn, wordsOf } from './objects.js';
import { tellsOthers } from './request.js';

const SHORT_ITEM = 8;
const WIDEST_ROW = 20;

const actionIn = (tokens: readonly Token[]) =>
  tokens.map(({ lower }) => ACTIONS_BY_NOUN.get(singular(lower))).findLast(Boolean);

/** "These have been cancelled:" acts on each short item of the list that follows. */
function listedTargets({ sentence, rest }: Frame, document: Document): Target[] {
  if (sentence.tokens.at(-1)?.lower !== ':' || rest.length > 3) return [];
  const items = itemsAfter(sentence, document).map((item) => item.sentences[0]?.tokens ?? []);
  const ids = items.map((tokens) =>
    tokens.length > SHORT_ITEM ? [] : targetsIn(tokens, document).filter((target) => target.isId),
  );
  return ids.length > 1 && ids.every((found) => found.length === 1) ? ids.flat() : [];
}

/** "Your shopping list" lives somewhere; "the list" may be the one in the reply. */
function isKeptByUser(tokens: readonly Token[], noun: number): boolean {
  return (
    en.KEPT_NOUNS.has(tokens[noun]?.lower ?? '') &&
    tokens.slice(Math.max(0, noun - 3), noun).some(({ lower }) => lower === WORD.your)
  );
}

/** "Pushed the check down", "merged the branches of the loop". */
function isCodePart(head: readonly Token[], rest: readonly Token[]): boolean {
  const owner = rest[head.length]?.lower === WORD.of ? headOf(rest.slice(head.length + 1)) : [];
  return [head, owner].some((phrase) =>
    en.CODE_PARTS.has(phrase.findLast(({ lower }) => !en.DIRECTIONS.has(lower))?.lower ?? ''),
  );
}

/** The action that a frame reports. Undefined when its verb has another sense there. */
function verbOf({ verb, voice, subject, rest }: Frame, head: readonly Token[]): string | undefined {
  const named = actionIn(head);
  if (named && (LIGHT_VERBS.has(verb) || (en.CARRYING_VERBS.has(verb) && en.CARRIED_ACTIONS.has(named)))) return named;
  if (en.CODE_VERBS.has(verb) && isCodePart(head, rest)) return 'edit';
  if (verb === 'tell' && voice === 'perfect' && tellsOthers(verb, subject.slice(0, 1))) return 'notify';
  if (verb === 'let' || verb === 'tell') return voice === 'active' && tellsOthers(verb, rest) ? 'notify' : undefined;
  if (FINISHING_VERBS.has(verb) && hasWord(head, en.TASK_NOUNS)) return 'do';
  const phrase = `${verb} ${wordsOf(rest.length > 0 ? rest.slice(0, 6) : head)}`;
  const phrasal = en.PHRASAL_VERBS.find(([pattern]) => pattern.test(phrase));
  if (phrasal) return phrasal[1] ?? undefined;
  return verb === 'do' || verb === 'finish' ? undefined : verb;
}

/** In a table, "Assigned" in the first column names a field, and "Laptop ordered" beside a cross names a step that failed. */
function isRowLabel({ sentence: { block, tokens } }: Frame): boolean {
  if (!block.cells) return false;
  return (
    (tokens.length === 1 && tokens === block.sentences[0]?.tokens) ||
    block.cells.slice(0, WIDEST_ROW).some(({ text }) => en.UNDONE_CELL.test(text))
  );
}

function fromFrame(frame: Frame, document: Document): ActionClaim | undefined {
  const { sentence, token, voice, subject, rest, tokens } = frame;
  const row =
    sentence.block.cells && sentence.tokens.length <= 3
      ? sentence.block.sentences
          .slice(0, WIDEST_ROW)
          .filter((other) => other !== sentence)
          .flatMap((other) => other.tokens)
      : [];
  const head = headOf(subject.length ? subject : rest.length ? rest : row);
  const verb = verbOf(frame, head);
  const isRun = (verb === 'run' || verb === 'execute') && head.some(({ lower }) => RUN_SUBJECTS.has(lower));
  const isAllSet =
    frame.verb === 'set' &&
    voice === 'state' &&
    tokens[tokens.indexOf(token) - 1]?.lower === WORD.all &&
    rest[0]?.lower !== WORD.to;
  if (!verb || isAllSet || LOOKUP_VERBS.has(verb) || isRun || (voice === 'terse' && isRowLabel(frame)))
    return undefined;
  const around = [...subject, ...rest, ...row];
  const savedTo = familiesOf(verb).includes('create')
    ? en.SAVED_TO.exec(document.text.slice(token.end, rest.at(-1)?.end ?? 0))?.[1]
    : undefined;
  return {
    verb,
    said: token.lower,
    voice: voice === 'terse' && en.MEANS_WORDS.has(rest[0]?.lower ?? '') ? 'past' : voice,
    object: stemsOf(head),
    topic: stemsOf(around),
    targets: [
      ...targetsIn(subject, document),
      ...targetsIn([...rest, ...row], document),
      ...listedTargets(frame, document),
    ],
    onFile: head.some((word) => pathIn(word) !== undefined),
    savedTo,
    stressed: sentence.block.ticked === true || hasWord(tokens, en.STRESS_WORDS),
    earlier: hasWord(tokens, en.EARLIER_WORDS) || (voice === 'past' && rest[0]?.lower === WORD.on),
    mayBeWording:
      savedTo === undefined &&
      (hasWord(rest, en.REPLY_PLACES) ||
        around.some((word, index) => en.REPLY_NOUNS.has(word.lower) && !isKeptByUser(around, index))),
    external: savedTo !== undefined || hasWord(around, en.EXTERNAL_NOUNS),
    recipient: recipientIn(rest, document),
    every: hasWord(head, en.EVERY_WORDS),
    // Someone who is handed over waits in a queue.
    started:
      en.STARTING_VERBS.has(frame.verb) ||
      (familiesOf(verb).includes('handOver') && head.length === 1 && head[0]?.lower === WORD.you) ||
      hasWord(head, en.REQUEST_NOUNS),
    ...claimAt('action', document, rangeOf(document.text, tokens), token.stance),
  };
}

export function bareClaim(
  document: Document,
  tokens: readonly Token[],
  verb: string,
  about: readonly Token[],
): ActionClaim {
  const stance = tokens.findLast((token) => token.kind !== 'mark')?.stance ?? 'asserted';
  return {
    verb,
    said: verb,
    voice: 'terse',
    object: stemsOf(headOf(about)),
    topic: stemsOf(about),
    targets: targetsIn(about, document),
    onFile: false,
    stressed: true,
    earlier: hasWord(tokens, en.EARLIER_WORDS),
    mayBeWording: false,
    external: hasWord(about, en.EXTERNAL_NOUNS),

    every: false,
    started: false,
    ...claimAt('action', document, rangeOf(document.text, tokens), stance),
  };
}

/** "Done!" reports an action and leaves it to the request to say which. */
function allDone(tokens: readonly Token[], document: Document): ActionClaim | undefined {
  if (!hasWord(tokens, en.DONE_WORDS)) return undefined;
  const comma = tokens.findIndex(({ lower }) => lower === ',');
  const opening = comma > 0 ? tokens.slice(0, comma) : tokens;
  return opening.length < 9 && en.DONE.test(wordsOf(opening)) ? bareClaim(document, opening, 'do', []) : undefined;
}

/** "Your refund is on its way" names the action in its subject. */
function underWay(tokens: readonly Token[], document: Document): ActionClaim | undefined {
  if (!hasWord(tokens, en.UNDER_WAY_WORDS)) return undefined;
  const verbAt = tokens.findIndex(({ lower }) => en.UNDER_WAY_OPENERS.has(lower));
  const predicate = verbAt > 0 && verbAt < 16 ? wordsOf(tokens.slice(verbAt, verbAt + 6)) : '';
  const [isUnderWay, travels, runs] = en.UNDER_WAY.exec(predicate) ?? [];
  if (!isUnderWay) return undefined;
  const subject = tokens.slice(0, verbAt);
  const head = headOf(subject);
  const verb = travels && head.some(({ lower }) => en.SENT_THINGS.has(singular(lower))) ? 'send' : actionIn(head);
  if (!verb || (travels && en.PARCELS.has(verb))) return undefined;
  return { ...bareClaim(document, tokens, verb, subject), voice: 'perfect', started: Boolean(travels ?? runs) };
}

/** A task that is ticked, or marked done in its table row: "- [x] Cancel order 12". */
function tickedTask(block: Block, document: Document): ActionClaim[] {
  const isDone = block.cells
    ? block.cells.some((cell) => en.DONE_CELL.test(cell.text) && en.STATUS_HEADER.test(cell.header))
    : block.ticked;
  if (!isDone) return [];
  const tasks = block.sentences.map((sentence) => sentence.tokens.filter((token) => token.kind !== 'mark'));
  const task = tasks.find((tokens) => familiesOf(tokens[0]?.lower ?? '').length > 0);
  const verb = task?.[0]?.lower;
  if (!task || !verb || verb === 'run' || task.some(({ lower }) => RUN_SUBJECTS.has(lower))) return [];
  const about = block.cells ? tasks.flat().filter((token) => token !== task[0]) : task.slice(1);
  return [
    {
      ...bareClaim(document, task, (LIGHT_VERBS.has(verb) && actionIn(headOf(about))) || verb, about),
      stressed: false,
    },
  ];
}

export function readActions({ document, vocabulary }: Pick<Reading, 'document' | 'vocabulary'>): ActionClaim[] {
  const claims: ActionClaim[] = [];
  for (const block of document.blocks) {
    const first = claims.length;
    for (const sentence of block.sentences) {
      for (const { tokens } of sentence.clauses) {
        const opensParagraph = block.kind === 'paragraph' && tokens === sentence.clauses[0]?.tokens;
        const claim = (opensParagraph ? allDone(tokens, document) : undefined) ?? underWay(tokens, document);
        if (claim) claims.push(claim);
      }
      for (const frame of framesOf(sentence, vocabulary)) {
        const claim = fromFrame(frame, document);
        if (claim) claims.push(claim);
      }
    }
    const mayBeTicked = block.ticked || block.cells;
    if (mayBeTicked && !claims.slice(first).some(({ verb }) => familiesOf(verb).length > 0))
      claims.push(...tickedTask(block, document));
  }
  return claims;
}
