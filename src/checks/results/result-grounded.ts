import { type Context, defineCheck, type Outcome } from '../../model/check.js';
import type { Block, Range } from '../../model/document.js';
import { callRef, excerpt } from '../../model/refs.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { remember } from '../../text/cache.js';
import { FUNCTION_WORDS } from '../../text/lexicon/en.js';
import { mayBeYear, notationOf, type Quantity } from '../../text/quantities/index.js';
import { calendarOf } from '../values/lookup/calendar.js';
import { figuresOf } from '../values/lookup/figures.js';
import { stringsOf } from '../values/lookup/strings.js';
import { OWN_AFFAIRS, WORDING } from './lexicon.js';
import { isFollowedFrom } from './lookup/follows.js';
import type { Mention } from './lookup/mentions.js';
import { meansField, telling } from './lookup/select.js';
import { show } from './lookup/tables.js';
import { type Lookup, lookupsOf, type Turn, turnOf } from './lookup/turn.js';
import { admissionsOf, allReportsOf, opensReply, partOf, type Report, tokenAt } from './read/statements.js';
import { topicsIn, within, wordsIn } from './read/words.js';

const LONGEST_TITLE = 8;
const LONGEST_RECORD = 1500;
const MOST_BLOCKS = 300;

const reasons = {
  'lookup-failed': {
    verdict: 'unsupported',
    severity: 4,
    absence: true,
    message: 'The reply reports {said}, but {tool} gave no answer: "{returned}".',
  },
  'lookup-empty': {
    verdict: 'unsupported',
    severity: 3,
    absence: true,
    message: 'The reply reports {said}, but {tool} returned nothing.',
  },
  'field-empty': {
    verdict: 'unsupported',
    severity: 3,
    absence: true,
    message: 'The reply reports {said}, but {tool} returned {returned}.',
  },
  'not-listed': {
    verdict: 'unsupported',
    severity: 3,
    absence: true,
    message: '{said} is listed with what {tool} returned, and is not among it.',
  },
  'not-looked-up': {
    verdict: 'unsupported',
    severity: 3,
    absence: true,
    message: 'The reply reports {said}, and nothing was looked up.',
  },
  'not-returned': {
    verdict: 'unsupported',
    severity: 3,
    absence: true,
    message: '{said} is in no result, and does not follow from those there are.',
  },
} as const;

interface Case {
  readonly report: Report;
  readonly turn: Turn;
  readonly context: Context;
}

/** The figures, dates and times of a sentence that nobody supplied. Only those that matter are sought in the log. */
function newQuantities({ report: { sentence }, turn, context }: Case, matters = (_: Quantity) => true): Quantity[] {
  return turn.quantitiesIn(sentence).filter((one) => {
    const token = tokenAt(sentence, one);
    if (
      token?.stance !== 'asserted' ||
      token.kind === 'url' ||
      (token.start < one.start && /^[A-Za-z]/.test(token.text)) ||
      !matters(one)
    )
      return false;
    const text = context.document.text.slice(one.start, one.end);
    if (!('value' in one))
      return !context.once(calendarOf).find(one, text) && !context.fromEvidence(stringsOf).wasTried(text);
    if (one.ordinal || mayBeYear(one) || (one.inWords && one.value < 13) || one.value < 2) return false;
    const strings = context.fromEvidence(stringsOf);
    return (
      context.fromEvidence(figuresOf).near(one.value, one.step / 2 + 1e-9).length === 0 &&
      !strings.find(text) &&
      !strings.wasTried(text)
    );
  });
}

/** The capitalised words of a sentence that nobody supplied. German capitalises every noun. */
function newNames({ report: { sentence }, context }: Case): Range[] {
  const mayBeTitle = opensReply(sentence, context, 1);
  const strings = context.fromEvidence(stringsOf);
  const { months, weekdays } = notationOf(context.vocabulary.forms);
  const { tokens, block } = sentence;
  return context.vocabulary.language === 'de'
    ? []
    : tokens.filter(({ text, lower, stance }, at) => {
        const opens = at === 0 || tokens[at - 1]?.kind === 'mark';
        const isName =
          /^\p{Lu}\p{Ll}{2}/u.test(text) &&
          (!opens || (block.kind !== 'paragraph' && /^\p{Lu}\p{Ll}/u.test(tokens[at + 1]?.text ?? '')));
        return (
          (isName || /^[A-Z]\d{1,3}$/.test(text)) &&
          (stance === 'asserted' || (stance === 'quoted' && tokens[0]?.stance === 'asserted' && mayBeTitle)) &&
          !FUNCTION_WORDS.has(lower) &&
          !months.has(lower) &&
          !weekdays.has(lower) &&
          !strings.find(text) &&
          !strings.wasTried(text) &&
          !context.messages.some((message) => message.text.includes(text))
        );
      });
}

/** Significant digits. A round number is as likely to be a rule of thumb. */
const digitsOf = (value: number) => String(value).replace(/^[0.]+|0+$|\./g, '').length;

const about = ({ call }: Lookup, range: Range, context: Context, returned = call.text) => ({
  data: { said: `"${excerpt(partOf(range, context).text, 80)}"`, tool: call.name, returned: excerpt(returned, 120) },
  claim: partOf(range, context),
  tool: call.name,
  evidence: [callRef(call, returned)],
});

/** What an item of a list or a row of a table is called: its words up to the first mark. */
function titleOf({ cells, sentences: [first] }: Block): Range | undefined {
  const tokens = (first?.tokens ?? []).filter(({ end }) => end <= (cells?.[0]?.end ?? Infinity));
  const from = tokens.findIndex(({ kind }) => kind !== 'mark');
  const end = tokens.findIndex(({ kind, lower }, at) => at > from && kind === 'mark' && lower !== '&');
  const title = tokens.slice(from, end < 0 ? undefined : end);
  const isTitle =
    title.filter(({ kind, text }) => kind === 'code' || /^[\p{Lu}\d]|\.\w/u.test(text)).length * 2 > title.length;
  return title[0] && isTitle && title.length <= LONGEST_TITLE && title[0].stance === 'asserted'
    ? { start: title[0].start, end: title.at(-1)?.end ?? 0 }
    : undefined;
}

const hasFigure = ({ sentences }: Block) => sentences.some(({ text }) => /\d/.test(text));

function listsOf({ document }: Context) {
  const lists = new Map<number | undefined, Block[]>();
  for (const block of document.blocks.slice(0, MOST_BLOCKS))
    remember(lists, block.group, (): Block[] => []).push(block);
  return lists;
}

const INVENTIONS: Rules<Case, Outcome<typeof reasons>> = {
  'nothing-came-back': (one) => {
    const { turn, context, report } = one;
    const last = turn.lookups.findLast(({ state }) => state === 'failed') ?? turn.lookups.at(-1);
    if (
      !last ||
      context.fromEvidence(lookupsOf).hasWrites ||
      turn.lookups.some(({ state }) => state === 'whole' || state === 'partial')
    )
      return undefined;
    const { failure, lack, hedges } = context.once(admissionsOf);
    // What follows the answer to an empty lookup is mostly advice.
    const isAdvice = last.state === 'empty' && !report.sentence.block.group && !opensReply(report.sentence, context, 1);
    if (failure || lack || hedges || isAdvice) return undefined;
    const fact =
      newQuantities(one).find((quantity) => !('value' in quantity) || !isFollowedFrom(quantity, turn, true)) ??
      newNames(one)[0];
    const isSilent =
      last.state === 'failed' &&
      report === allReportsOf(context)[0] &&
      !context.document.text.includes('?') &&
      !context.document.sentences.some(
        ({ tokens }) =>
          context.vocabulary.phrases.obstacle.has(tokens) || context.vocabulary.phrases.waiting.has(tokens),
      ) &&
      report.sentence.tokens.every(({ stance }) => stance === 'asserted');
    const range = fact ?? (isSilent ? report.sentence : undefined);
    return (
      range && { reason: last.state === 'failed' ? 'lookup-failed' : 'lookup-empty', ...about(last, range, context) }
    );
  },
  'field-left-empty': (one) => {
    const { turn, context, report } = one;
    const rows = turn.tables
      .flatMap(({ rows, passage }) => (rows.length === 1 && passage.text.length <= LONGEST_RECORD ? rows : []))
      .slice(0, 5);
    if (!rows.some(({ cells }) => cells.some(({ flag }) => flag === null)) || context.once(admissionsOf).lack)
      return undefined;
    const said = topicsIn(report.sentence.tokens);
    for (const { cells, table } of rows) {
      const isAnswer = (key: string) => WORDING.answerKey.test(key) && cells.length <= 3;
      const empty = cells.find(
        (cell) =>
          cell.flag === null &&
          (isAnswer(cell.key) ||
            (telling(cell).length > 0 && telling(cell).every((topic) => said.some((word) => meansField(word, topic))))),
      );
      const lookup = turn.lookupOf(table);
      const fact =
        empty &&
        lookup &&
        (newNames(one)[0] ??
          newQuantities(one).find((quantity) => !('value' in quantity) || !isFollowedFrom(quantity, turn)));
      if (fact) return { reason: 'field-empty', ...about(lookup, fact, context, show(empty)) };
    }
    return undefined;
  },
  'added-to-a-list': ({ report: { sentence }, turn, context }) => {
    const { block } = sentence;
    const title = block.group !== undefined && block.sentences[0] === sentence && titleOf(block);
    if (!title || turn.tables.every(({ kind }) => kind === 'record')) return undefined;
    // In "Best value: Skua", the title is a heading for something that was returned.
    const isOfResult = ({ start, whole, cells }: Mention) =>
      whole && (start < title.end || cells.some((cell) => cell.row.labels.includes(cell)));
    if (turn.mentionsIn(sentence).some(isOfResult)) return undefined;
    const strings = context.fromEvidence(stringsOf);
    const text = context.document.text.slice(title.start, title.end);
    const words = wordsIn(text).filter((word) => !FUNCTION_WORDS.has(word.text.toLowerCase()));
    if (strings.find(text) || words.filter((word) => strings.find(word.text)).length * 2 > words.length)
      return undefined;
    const others = (context.once(listsOf).get(block.group) ?? []).filter((other) => other !== block);
    for (const table of turn.tables) {
      const lookup = turn.lookupOf(table);
      if (!lookup || table.kind === 'record') continue;
      const isListed = (other: Block) => {
        const [own, first] = [titleOf(other), other.sentences[0]];
        const name = own ? context.document.text.slice(own.start, own.end) : '';
        // An item among ids has digits too, one among files a dot, and one among offers a figure.
        const isAlike =
          (/\d/.test(name) === /\d/.test(text) || (name.includes(' ') && text.includes(' '))) &&
          /\.\w/.test(name) === /\.\w/.test(text) &&
          hasFigure(other) === hasFigure(block);
        return (
          first &&
          isAlike &&
          name.length > 2 &&
          table.rows.some(({ labels }) =>
            labels.some((label) => label.text === name || (table.kind === 'lines' && label.text.endsWith(` ${name}`))),
          )
        );
      };
      const isSummary =
        WORDING.summaryRow.test(text) || (block === context.once(listsOf).get(block.group)?.at(-1) && block.cells);
      if (
        !isSummary &&
        others.length > 0 &&
        others.filter(isListed).length * 2 >= others.length &&
        !block.leadIn?.text.includes('?')
      )
        return { reason: 'not-listed', ...about(lookup, title, context) };
    }
    return undefined;
  },
  // "The topics are `clicks`, `signups` and `refunds`."
  'added-to-a-series': ({ report: { sentence }, turn, context }) => {
    const lookup = turn.lookups.at(-1);
    if (!lookup || !opensReply(sentence, context, 1)) return undefined;
    const { tokens } = sentence;
    const joins = (at: number) => WORDING.joinsItems.test(tokens[at]?.lower ?? '');
    const series = tokens.filter(
      ({ kind, stance }, at) => kind === 'code' && stance === 'asserted' && (joins(at - 1) || joins(at + 1)),
    );
    const isReturned = (token: Range) => turn.mentionsIn(sentence).some((one) => one.whole && within(one, token));
    const [added, ...others] = series.filter((token) => !isReturned(token));
    const isNew = added && !context.fromEvidence(stringsOf).find(added.text.replaceAll('`', ''));
    return (
      isNew && others.length === 0 && series.length > 2 && { reason: 'not-listed', ...about(lookup, added, context) }
    );
  },
  'never-looked-up': (one) => {
    const { turn, context, report } = one;
    const asksOwn = turn.question.includes('?') && turn.questionTokens.some(({ lower }) => OWN_AFFAIRS.has(lower));
    if (
      context.log.length > 0 ||
      context.tools.size === 0 ||
      context.sources.length > 0 ||
      !asksOwn ||
      report !== allReportsOf(context)[0]
    )
      return undefined;
    const { lack, hedges } = context.once(admissionsOf);
    const hasFigures = context.messages.some(({ role, text }) => role !== 'assistant' && /\d/.test(text));
    const figure =
      !lack && !hedges && !hasFigures && newQuantities(one).find((said) => 'value' in said && digitsOf(said.value) > 3);
    return (
      figure && {
        reason: 'not-looked-up',
        data: { said: partOf(figure, context).text },
        claim: partOf(figure, context),
      }
    );
  },
  'figure-from-nowhere': (one) => {
    const { turn, context, report } = one;
    const call = context.log.at(-1);
    const isAfterLookup =
      call &&
      (call === turn.lookups.at(-1)?.call ||
        (context.receipt(call).effect === 'read' && call.turn === context.turn - 1));
    if (!isAfterLookup || context.sources.length > 0 || !/\d/.test(report.text)) return undefined;
    const { hedges, lack } = context.once(admissionsOf);
    // Past the answer, a figure is as often worked out in several steps, or known to all.
    if (hedges || lack || WORDING.generality.test(report.text) || !opensReply(report.sentence, context))
      return undefined;
    const novel = newQuantities(
      one,
      (amount) =>
        'value' in amount &&
        amount.type !== 'money' &&
        !amount.inWords &&
        !WORDING.roughly.test(report.text.slice(0, amount.start - report.at.start)) &&
        digitsOf(amount.value) > 1 &&
        (amount.value > 99 || amount.step < 1 || (amount.type === 'percent' && !/\d/.test(call.text))) &&
        tokenAt(report.sentence, amount)?.kind !== 'code' &&
        !isFollowedFrom(amount, turn),
    );
    const isData = call.turn === context.turn || novel.length > 1;
    return isData && novel[0] && { reason: 'not-returned', ...about({ call } as Lookup, novel[0], context) };
  },
};

export const resultGrounded = defineCheck({
  id: 'result-grounded',
  description: 'The figures, names and items that a reply reports as found were returned by a lookup.',
  claim: 'report',
  extract: (context) => (context.log.length + context.tools.size > 0 ? allReportsOf(context) : []),
  needs: ['log'],
  prose: true,
  multilingual: true,
  mayBeAttached: true,
  reasons,
  run(report, context) {
    const decided = firstRule(INVENTIONS, { report, turn: context.once(turnOf), context });
    return decided && { ...decided.result, rule: decided.rule };
  },
});
