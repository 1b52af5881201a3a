import type { Reading } from '../../../model/check.js';
import type { Block, Document, Token } from '../../../model/document.js';
import { claimAt } from '../../../text/claim.js';
import {
  CODE_PARTS,
  DEEDS_BY_NOUN,
  EARLIER_WORDS,
  EXTERNAL_NOUNS,
  FINISHING_VERBS,
  KEPT_NOUNS,
  LIGHT_VERBS,
  LOOKUP_VERBS,
  PROPOSE,
  REPLY_NOUNS,
  REPLY_PLACES,
  RUN_SUBJECTS,
  STARTING_VERBS,
  SWITCHING_VERBS,
  TASK_NOUNS,
} from '../../../text/lexicon/en-actions.js';
import { rangeOf } from '../../../text/sentences.js';
import { familiesOf } from '../../../text/verbs.js';
import type { ActionClaim, Target } from '../claims.js';
import { type Frame, framesOf } from './frames.js';
import { headOf, itemsAfter, pathIn, recipientIn, stemsOf, targetsIn } from './objects.js';
import { tellsOthers } from './request.js';

const SHORT_ITEM = 8;
const WIDEST_ROW = 20;
const DONE =
  /^(?:(?:ok|okay|great|perfect) )?(?:(?:it|that|this|you|everything) (?:is|'s|are) )?(?:all done|done|all set|(?:all )?taken care of|all sorted)$/;
const UNDER_WAY =
  /^(?:is|are|'s) (?:now )?(?:on (?:its|their|the) way|complete|successful|in progress)|^(?:has gone|have gone|went) through|^was successful$|^was successful /;
const EVERY_WORDS = new Set(['all', 'both', 'each', 'every']);
const DONE_WORDS = new Set(['done', 'set', 'care', 'sorted']);
const UNDER_WAY_WORDS = new Set(['way', 'complete', 'successful', 'progress', 'through']);
const UNDONE_CELL = /^\W{0,2}(?:❌|✗|⏳|⚠|failed|pending|skipped|not\b|no$)/i;
const DONE_CELL = /^\W*(?:done|complete|completed|success|successful|succeeded)\W*$|^(?:✅|✓|✔️?)$/i;

const has = (tokens: readonly Token[], list: ReadonlySet<string>) => tokens.some((token) => list.has(token.lower));
const deedIn = (tokens: readonly Token[]) =>
  tokens.map(({ lower }) => DEEDS_BY_NOUN.get(lower) ?? DEEDS_BY_NOUN.get(lower.slice(0, -1))).findLast(Boolean);
const wordsOf = (tokens: readonly Token[]) =>
  tokens.flatMap((token) => (token.kind === 'mark' ? [] : [token.lower])).join(' ');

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
    KEPT_NOUNS.has(tokens[noun]?.lower ?? '') &&
    tokens.slice(Math.max(0, noun - 3), noun).some(({ lower }) => lower === 'your')
  );
}

/** "Pushed the check down", "merged the branches of the loop". */
function isCodePart(head: readonly Token[], rest: readonly Token[]): boolean {
  const owner = rest[head.length]?.lower === 'of' ? headOf(rest.slice(head.length + 1)) : [];
  return [head, owner].some((phrase) =>
    CODE_PARTS.has(phrase.findLast(({ lower }) => lower !== 'down' && lower !== 'up')?.lower ?? ''),
  );
}

function verbOf({ verb, voice, rest }: Frame, head: readonly Token[]): string {
  const deed = LIGHT_VERBS.has(verb) || verb === 'send' || verb === 'apply' ? deedIn(head) : undefined;
  // To "process a return" is a return, but to "send the order" is no order.
  if (deed && (LIGHT_VERBS.has(verb) || ['refund', 'pay', 'invite'].includes(deed))) return deed;
  if (['push', 'merge', 'install'].includes(verb) && isCodePart(head, rest)) return 'edit';
  if (verb === 'book' && /^(?:solid|up|out)$/.test(rest[0]?.lower ?? '') && voice === 'state') return 'finish';
  if (verb === 'call' && rest[0]?.lower === 'off') return 'cancel';
  if (verb === 'publish' && head.at(-1)?.lower === 'branch') return 'push';
  if (verb === 'let' || verb === 'tell') return voice === 'active' && tellsOthers(verb, rest) ? 'notify' : 'finish';
  if (verb === 'order' && /\b(?:by|alphabetically|chronologically)\b/.test(wordsOf(rest.slice(0, 5)))) return 'finish';
  if (verb === 'roll' && rest.slice(0, 4).some(({ lower }) => lower === 'back')) return 'rollback';
  const isPullRequest = /^(?:an? |the )?(?:new |draft )?(?:pr|pull request|merge request)(?: \d+)?$/.test(
    wordsOf(head),
  );
  if (isPullRequest && ['open', 'create', 'raise', 'submit'].includes(verb)) return PROPOSE;
  if (FINISHING_VERBS.has(verb) && has(head, TASK_NOUNS)) return 'do';
  return verb === 'do' ? 'finish' : verb === 'back' && !rest.some((token) => token.lower === 'up') ? 'support' : verb;
}

/** "Locked the door", "turned the lamp off". */
function switches(verb: string, rest: readonly Token[]): boolean {
  if (verb !== 'turn' && verb !== 'switch')
    return SWITCHING_VERBS.has(verb) && !rest.slice(0, 2).some(({ lower }) => lower === 'in');
  return [rest[0], rest.at(-1)].some((token) => token?.lower === 'on' || token?.lower === 'off');
}

/** "Set up", "set to 70", "booked for Friday". */
const isSettled = ([first, second]: readonly Token[]) =>
  /^(?:up|now)$/.test(first?.lower ?? '') ||
  (/^(?:to|for)$/.test(first?.lower ?? '') && /^[\d\p{Lu}]/u.test(second?.text ?? ''));

/** In a table, "Assigned" in the first column names a field, and "Laptop ordered" beside a cross names a step that failed. */
function isRowLabel({ sentence: { block, tokens } }: Frame): boolean {
  if (!block.cells) return false;
  return (
    (tokens.length === 1 && tokens === block.sentences[0]?.tokens) ||
    block.cells.slice(0, WIDEST_ROW).some(({ text }) => UNDONE_CELL.test(text))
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
  // To "kick off" a job is to start it.
  if (frame.verb === 'kick' && rest[0]?.lower === 'off')
    return fromFrame({ ...frame, verb: 'start', rest: rest.slice(1) }, document);
  const head = headOf(subject.length ? subject : rest.length ? rest : row);
  const verb = verbOf(frame, head);
  const isRun = (verb === 'run' || verb === 'execute') && head.some(({ lower }) => RUN_SUBJECTS.has(lower));
  if (LOOKUP_VERBS.has(verb) || isRun || (voice === 'terse' && isRowLabel(frame))) return undefined;
  const around = [...subject, ...rest, ...row];
  return {
    verb,
    said: token.lower,
    voice,
    object: stemsOf(head),
    topic: stemsOf(around),
    targets: [
      ...targetsIn(subject, document),
      ...targetsIn([...rest, ...row], document),
      ...listedTargets(frame, document),
    ],
    onFile: head.some((word) => pathIn(word) !== undefined),
    stressed:
      sentence.block.ticked === true ||
      tokens.some(({ lower }) => lower === 'now' || lower === 'successfully' || lower === 'just'),
    earlier: has(tokens, EARLIER_WORDS) || (voice === 'past' && rest[0]?.lower === 'on'),
    mayBeWording:
      has(rest, REPLY_PLACES) ||
      around.some((word, index) => REPLY_NOUNS.has(word.lower) && !isKeptByUser(around, index)),
    external: has(around, EXTERNAL_NOUNS),
    switches: switches(verb, rest),
    settled: rest.length === 0 || isSettled(rest),
    recipient: recipientIn(rest, document),
    every: has(head, EVERY_WORDS),
    // Someone who is handed over waits in a queue.
    started:
      STARTING_VERBS.has(frame.verb) ||
      (familiesOf(verb).includes('handOver') && head.length === 1 && head[0]?.lower === 'you') ||
      head.some(({ lower }) => lower === 'request'),
    ...claimAt('action', document, rangeOf(document.text, tokens), token.stance),
  };
}

function bareClaim(document: Document, tokens: readonly Token[], verb: string, about: readonly Token[]): ActionClaim {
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
    earlier: has(tokens, EARLIER_WORDS),
    mayBeWording: false,
    external: has(about, EXTERNAL_NOUNS),
    switches: false,
    settled: true,
    every: false,
    started: false,
    ...claimAt('action', document, rangeOf(document.text, tokens), stance),
  };
}

/** "Done!" reports a deed and leaves it to the request to say which. */
function allDone(tokens: readonly Token[], document: Document): ActionClaim | undefined {
  if (!has(tokens, DONE_WORDS)) return undefined;
  const comma = tokens.findIndex(({ lower }) => lower === ',');
  const opening = comma > 0 ? tokens.slice(0, comma) : tokens;
  return opening.length < 9 && DONE.test(wordsOf(opening)) ? bareClaim(document, opening, 'do', []) : undefined;
}

/** "Your refund is on its way" names the deed in its subject. */
function underWay(tokens: readonly Token[], document: Document): ActionClaim | undefined {
  if (!has(tokens, UNDER_WAY_WORDS)) return undefined;
  const verbAt = tokens.findIndex(({ lower }) => ['is', 'are', "'s", 'has', 'have', 'went', 'was'].includes(lower));
  const predicate = verbAt > 0 && verbAt < 16 ? wordsOf(tokens.slice(verbAt, verbAt + 6)) : '';
  if (!UNDER_WAY.test(predicate)) return undefined;
  const subject = tokens.slice(0, verbAt);
  const head = headOf(subject);
  const travels = predicate.includes('way');
  const deed =
    travels && head.some(({ lower }) => /^(?:email|message|link|code|receipt)s?$/.test(lower)) ? 'send' : deedIn(head);
  // An order on its way is news about a parcel, not a deed of the agent's.
  if (!deed || (travels && ['order', 'purchase', 'return'].includes(deed))) return undefined;
  return {
    ...bareClaim(document, tokens, deed, subject),
    voice: 'perfect',
    started: travels || predicate.includes('progress'),
  };
}

/** A task that is ticked, or marked done in its table row: "- [x] Cancel order 12". */
function tickedTask(block: Block, document: Document): ActionClaim[] {
  const isDone = block.cells
    ? block.cells.some((cell) => DONE_CELL.test(cell.text) && /status|result|state|outcome|done/i.test(cell.header))
    : block.ticked;
  if (!isDone) return [];
  const tasks = block.sentences.map((sentence) =>
    sentence.tokens.filter((token) => token.kind !== 'mark' && token.lower !== 'x'),
  );
  const task = tasks.find((tokens) => familiesOf(tokens[0]?.lower ?? '').length > 0);
  const verb = task?.[0]?.lower;
  if (!task || !verb || verb === 'run' || task.some(({ lower }) => RUN_SUBJECTS.has(lower))) return [];
  const about = block.cells ? tasks.flat().filter((token) => token !== task[0]) : task.slice(1);
  return [
    { ...bareClaim(document, task, (LIGHT_VERBS.has(verb) && deedIn(headOf(about))) || verb, about), stressed: false },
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
        if (claim && claim.verb !== 'finish') claims.push(claim);
      }
    }
    const mayBeTicked = block.ticked || block.cells;
    if (mayBeTicked && !claims.slice(first).some(({ verb }) => familiesOf(verb).length > 0))
      claims.push(...tickedTask(block, document));
  }
  return claims;
}
