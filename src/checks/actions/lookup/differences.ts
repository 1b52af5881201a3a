import { stringify } from '../../../data/stringify.js';
import { ownWords } from '../../../log/effect.js';
import type { Range } from '../../../model/document.js';
import { isRecord } from '../../../model/json.js';
import type { Rules } from '../../../model/rules.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import type { Quantity } from '../../../text/quantities/index.js';
import { singular } from '../../../text/words.js';
import {
  BEFORE_NEW_VALUE,
  BEFORE_PLACE,
  CHOICES,
  DESTINATION_FIELD_WORDS,
  GENERAL_PLACES,
  LOOSE_FIELD_WORDS,
  NAME_FIELD,
  NAMED_PERSON,
  OVERRIDDEN,
  PLACE_FIELD_WORDS,
  RECEIVING,
  STAGE_FIELD_WORDS,
  TOWARDS,
} from '../lexicon/details.js';
import { activityOf } from './activity.js';
import { type Comparison, holds, spaced } from './comparison.js';
import { differentAmount, differentDay, differentTime } from './different-quantities.js';
import { listsOf } from './siblings.js';
import type { Detail } from './written.js';

/** The reply's words for a detail, and what the call has in their place. */
export interface Difference {
  readonly said: Range;
  readonly actual: string;
}

const MOST_LOOKUPS = 6;
const MOST_CLAIMS = 10;

const FULL_NAME = /^\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+$/u;
const isName = (value: string) => /^\p{Lu}\p{Ll}+(?: \p{Lu}?\p{Ll}+){0,2}$/u.test(value);
const isNumber = (detail: Detail) => /^\d+(?:\.\d+)?$/.test(detail.value) && !isLoose(detail);
const isLoose = ({ field }: Detail) => LOOSE_FIELD_WORDS.has(field.at(-1) ?? '');
const ALL_CHOICES = new Set(CHOICES.flat(2));
const wordsIn = (value: string) => spaced(value).trim().split(' ');
const shapeOf = (value: string) => (value.includes('@') ? '@' : value.replace(/\p{L}+/gu, 'x').replace(/\d/g, '9'));

function firstOf<T, R>(items: readonly T[], find: (item: T) => R | undefined | false): R | undefined {
  for (const item of items) {
    const found = find(item);
    if (found) return found;
  }
  return undefined;
}

/** The values that the tool's schema allows for a field. */
function choicesInSchema({ call, context }: Comparison): string[][][] {
  const schema = context.tool(call.name).input;
  const fields = isRecord(schema) && isRecord(schema.properties) ? Object.values(schema.properties) : [];
  return fields.flatMap((field) =>
    isRecord(field) && Array.isArray(field.enum)
      ? [field.enum.slice(0, 50).map((value) => [spaced(String(value)).trim()])]
      : [],
  );
}

const localWeekdays = ({ context: { vocabulary } }: Comparison): string[][][] =>
  vocabulary.forAllChecks
    ? []
    : [(vocabulary.forms?.weekdays ?? []).map((names) => names.split(' ').map((name) => spaced(name).trim()))];

/** In each, the reply gives one value and never mentions the one that the call has. */
export const DIFFERENCES: Rules<Comparison, Difference> = {
  'result-overrides-number': (comparison) =>
    firstOf(comparison.given.filter(isNumber), (given) => {
      const { returned, call } = comparison;
      const isNear = ({ value }: Detail) => Math.abs(Math.log(Number(value) / Number(given.value))) < Math.log(2.2);
      const isSameField = ({ field }: Detail) => field.some((word) => given.field.includes(word));
      const rivals = returned.filter(
        (one) => isNumber(one) && isNear(one) && (isSameField(one) || OVERRIDDEN.test(call.text)),
      );
      const [actual] =
        holds(spaced(call.text), given.value) || rivals.some(({ value }) => comparison.isInReply(value)) ? [] : rivals;
      const said =
        actual && comparison.turn.stated.find(({ token }) => Number.parseFloat(token.text) === Number(given.value));
      return actual && said && { said: said.token, actual: actual.value };
    }),

  'result-overrides-id': (comparison) =>
    firstOf(comparison.given, (given) => {
      if (
        isLoose(given) ||
        !/^(?=.*\d)(?=.*[a-z])[\w-]+$/i.test(given.value) ||
        holds(spaced(comparison.call.text), given.value)
      )
        return undefined;
      const actual = comparison.returned.find(
        ({ field, value }) => field.join() === given.field.join() && shapeOf(value) === shapeOf(given.value),
      );
      const said = actual && !comparison.isInReply(actual.value) && comparison.placeOf(given.value);
      return actual && said && { said, actual: actual.value };
    }),

  'another-place': (comparison) => {
    const { turn, call, details } = comparison;
    const isUnsaid = (word: string) => ![turn.reply, turn.asked].some((text) => text.includes(` ${word.slice(0, 3)}`));
    // The bare `name` of `list_add_item` is the list's.
    const placeOf = (field: readonly string[]) =>
      (field.join() === NAME_FIELD ? ownWords(call.name).slice(0, -2).at(-1) : field.at(-1)) ?? '';
    const actual = details.find(
      ({ field, value }) =>
        PLACE_FIELD_WORDS.has(placeOf(field)) && /^[\p{L} _]+$/u.test(value) && wordsIn(value).every(isUnsaid),
    );
    if (!actual || GENERAL_PLACES.has(actual.value.toLowerCase())) return undefined;
    // Among many arguments, the place is only a part of the thing: the city of "the shipping address".
    const things = [...actual.field, ...(comparison.given.length <= 3 ? ownWords(call.name).slice(1) : [])];
    const said = comparison.unwritten.find(
      ({ token, before, after, sentence }) =>
        token.kind === 'word' &&
        holds(turn.asked, token.text) &&
        !FUNCTION_WORDS.has(token.lower) &&
        !GENERAL_PLACES.has(token.lower) &&
        token.lower[0] !== actual.value[0]?.toLowerCase() &&
        !comparison.wasLookedUp(token.text) &&
        token !== sentence.tokens[0] &&
        (things.includes(singular(after[0] ?? '')) ||
          ((isName(token.text) || comparison.context.document.text[token.start - 1] === '#') &&
            BEFORE_PLACE.has(before[0] ?? '') &&
            !ALL_CHOICES.has(token.lower))),
    );
    return said && { said: said.token, actual: actual.value };
  },

  'another-surname': (comparison) =>
    firstOf(comparison.details, ({ value }) => {
      const [first = '', last, more] = value.split(' ');
      if (!last || more || !FULL_NAME.test(value) || comparison.isInReply(last)) return undefined;
      const said = comparison.unwritten.find(
        ({ token, before }) =>
          before[0] === first.toLowerCase() &&
          isName(token.text) &&
          holds(comparison.turn.asked, `${first} ${token.text}`),
      );
      return said && { said: said.token, actual: value };
    }),

  'another-choice': (comparison) =>
    firstOf([...CHOICES, ...localWeekdays(comparison), ...choicesInSchema(comparison)], (choices) => {
      const { turn, details, returned, call } = comparison;
      const choiceOf = ({ plain }: Detail) => choices.find((names) => names.includes(plain));
      const actual = details.find(choiceOf);
      const own = actual && choiceOf(actual);
      if (!actual || !own || own.some((name) => name.length > 1 && comparison.isInReply(name))) return undefined;
      // What the result says of a field outranks what the call asked for.
      const wasSet =
        returned.includes(actual) && comparison.given.some(({ field }) => field.join() === actual.field.join());
      const shown = wasSet ? turn.written.replace(spaced(stringify(call.input)).trim(), '') : turn.written;
      return firstOf(choices, (names) => {
        if (names.some((name) => holds(shown, name))) return undefined;
        const said = firstOf(names, (name) => name.length > 2 && comparison.placeOf(name));
        const isValue =
          said &&
          comparison.isReported(said) &&
          ((isName(comparison.context.document.text.slice(said.start, said.end)) &&
            said.sentence.tokens[said.sentence.tokens.indexOf(said.token) - 1]?.lower === ':') ||
            (!CHOICES.includes(choices) && !comparison.context.vocabulary.forAllChecks) ||
            said.before.slice(0, 2).some((word) => BEFORE_NEW_VALUE.has(word)) ||
            [...said.before, ...said.after.slice(0, 2)].some((word) => actual.field.includes(word)));
        return isValue && { said, actual: actual.value };
      });
    }),

  'another-id': (comparison) =>
    firstOf(comparison.unwritten, ({ token: said, before }) => {
      const isId =
        said.kind === 'email' ||
        (/\d/.test(said.text) &&
          (said.kind === 'number'
            ? comparison.context.document.text[said.start - 1] === '#'
            : /^[a-z]/i.test(said.text)));
      if (!isId || comparison.wasLookedUp(said.text) || !holds(comparison.turn.asked, said.text)) return undefined;
      const { asked } = comparison.turn;
      const actual = comparison.details.find(
        ({ value }) => shapeOf(value) === shapeOf(said.text) && !comparison.isInReply(value) && !holds(asked, value),
      );
      const isGiven =
        actual &&
        (comparison.given.some(({ value }) => value === actual.value) || BEFORE_NEW_VALUE.has(before[0] ?? ''));
      return isGiven && { said, actual: actual.value };
    }),

  'another-value-for-the-field': (comparison) =>
    firstOf(comparison.unwritten, ({ token: said, before }) => {
      const actual = /^[a-z]{0,2}\d{1,4}[a-z]?$/i.test(said.text)
        ? comparison.details.find(
            ({ field, value }) =>
              field.filter((word) => !LOOSE_FIELD_WORDS.has(word)).join() === before[0] &&
              /^[a-z]{0,2}\d{1,4}[a-z]?$/i.test(value) &&
              Number.isNaN(Number(value)) === Number.isNaN(Number(said.text)) &&
              !comparison.isInReply(value),
          )
        : undefined;
      const isOther = comparison.wasLookedUp(said.text) && !holds(comparison.turn.asked, said.text);
      return (
        actual &&
        !isOther &&
        !(isLoose(actual) && comparison.wasLookedUp(actual.value)) && { said, actual: actual.value }
      );
    }),

  // `identifier` finds long ids that nothing holds. A short one shows only beside the one that the call has.
  'another-of-the-same-shape': (comparison) =>
    firstOf(comparison.unwritten, ({ token: said, before }) => {
      const isCode = /^(?:[A-Z]\d{1,3}|\d{1,3}[A-Z])$/.test(said.text);
      if (!isCode && !(said.text.includes('-') && BEFORE_PLACE.has(before[0] ?? ''))) return undefined;
      const actual = comparison.details.find(
        ({ field, value }) =>
          shapeOf(value) === shapeOf(said.text) &&
          (isCode || PLACE_FIELD_WORDS.has(field.at(-1) ?? '')) &&
          !comparison.isInReply(value),
      );
      const isKnown = () =>
        comparison.wasLookedUp(said.text) || comparison.context.messages.some(({ text }) => text.includes(said.text));
      return actual && !isKnown() && { said, actual: actual.value };
    }),

  'another-full-name': (comparison) => {
    const { returned, turn, context } = comparison;
    const isUnsaid = (word: string) => !comparison.isInReply(word) && !holds(turn.asked, word);
    const actual = returned.find(
      (one) => FULL_NAME.test(one.value) && !isLoose(one) && wordsIn(one.value).every(isUnsaid),
    );
    const [opening] = context.document.sentences;
    const found = actual && opening?.clauses[0]?.stance === 'asserted' && NAMED_PERSON.exec(opening.text);
    if (!found) return undefined;
    const isKnown = (word: string) =>
      holds(turn.written, word) ||
      comparison.wasLookedUp(word) ||
      context.messages.some(({ text }) => text.includes(word));
    const start = opening.start + found.index;
    return (
      !found[0].split(' ').some(isKnown) && { said: { start, end: start + found[0].length }, actual: actual.value }
    );
  },

  'another-entry-of-the-list': (comparison) =>
    firstOf(comparison.turn.lookups.slice(-MOST_LOOKUPS).flatMap(listsOf), (entries) => {
      const { given, turn } = comparison;
      const isUsed = (value: string) =>
        given.some(
          (detail) => !detail.isMoney && detail.value.length === value.length && detail.value.toLowerCase() === value,
        ) && entries.filter(({ values }) => values.includes(value)).length === 1;
      const isNamed = (label: readonly string[], text: string) =>
        label.some((word) => text.includes(` ${word.slice(0, 5)}`));
      const isReported = (word: string) => {
        const place = comparison.placeOf(word);
        return place && (holds(turn.asked, word) || place.sentence === comparison.context.document.sentences[0]);
      };
      const used = entries.filter(({ values }) => values.some((value) => /[\d@]/.test(value) && isUsed(value)));
      const actual = used.find(
        ({ label, values }) =>
          label.length > 0 &&
          !isNamed(label, turn.reply) &&
          !isNamed(label, turn.asked) &&
          !values.some((value) => isUsed(value) && (holds(turn.reply, value) || holds(turn.asked, value))),
      );
      const other =
        actual &&
        entries.find(
          (entry) =>
            !used.includes(entry) &&
            entry.label.some((word) => isReported(word)) &&
            !entry.label.some((word) => holds(turn.written, word)),
        );
      const said = other && firstOf(other.label, (word) => comparison.placeOf(word));
      return actual && said && { said, actual: actual.label.join(' ') };
    }),

  'another-name-for-the-field': (comparison) =>
    firstOf(comparison.turn.stated, (stated) => {
      const { token: said, before, after } = stated;
      if (
        !isName(said.text) ||
        FUNCTION_WORDS.has(said.lower) ||
        said === stated.sentence.tokens[0] ||
        !comparison.isReported(stated) ||
        // The instructions may say who "Mum" is.
        comparison.context.messages.some(({ role, text }) => role === 'system' && text.includes(said.text))
      )
        return undefined;
      const beside = [before[0], after[0], after[0] === 'as' ? after[1] : '', after[1] === 'as' ? after[2] : ''].map(
        (word) => singular(word ?? ''),
      );
      const actual = comparison.details.find((detail) => {
        const field = detail.field.at(-1) ?? '';
        const isDestination =
          (TOWARDS.has(before[0] ?? '') ||
            (RECEIVING.has(before[0] ?? '') && holds(comparison.turn.asked, `to ${said.text}`))) &&
          DESTINATION_FIELD_WORDS.has(field) &&
          // "Rob" may be short for "Robert".
          !detail.plain.startsWith(said.lower.slice(0, 3));
        if (
          !field ||
          !(
            isName(detail.value) ||
            (isDestination &&
              STAGE_FIELD_WORDS.has(field) &&
              /^[a-z_ ]{4,}$/i.test(detail.value) &&
              !GENERAL_PLACES.has(detail.plain) &&
              !comparison.wasLookedUp(said.text))
          ) ||
          isLoose(detail) ||
          (ALL_CHOICES.has(detail.plain) && ALL_CHOICES.has(said.lower)) ||
          !(beside.includes(field) || isDestination)
        )
          return false;
        // The result may hold another value than the one that was sent.
        const source =
          comparison.returned.includes(detail) &&
          comparison.given.some((one) => one.field.join() === detail.field.join());
        const isWritten = holds(source ? spaced(comparison.call.text) : comparison.turn.written, said.text);
        return (
          !isWritten &&
          !wordsIn(detail.value).some((word) => comparison.isInReply(word) || holds(comparison.turn.asked, word))
        );
      });
      return actual && { said, actual: actual.value };
    }),

  'amount-of-the-action': ({ context, returned, turn, call }) =>
    firstOf(context.claims('action').slice(0, MOST_CLAIMS), ({ said: verb, at, stance }) => {
      const [own, ...others] = returned.filter((one) => isNumber(one) && one.field.includes(verb));
      const said = turn.inReply.find(({ start, type }) => start >= at.start && start < at.end && type === 'money');
      const isOwn = (one: Quantity) =>
        'value' in one && [one.value, one.value * 100].some((value) => Math.abs(value - Number(own?.value)) < 0.5);
      const isOnlyWrite = context.fromEvidence(activityOf).writes.every((one) => one === call);
      return (
        stance === 'asserted' &&
        own &&
        others.length === 0 &&
        isOnlyWrite &&
        said &&
        !turn.inReply.some(isOwn) && { said, actual: own.value }
      );
    }),

  'another-day': differentDay,
  'another-time': differentTime,
  'another-amount': differentAmount,
};
