import { passageRef } from '../../data/passages.js';
import { type Context, defineCheck } from '../../model/check.js';
import { excerpt } from '../../model/refs.js';
import { figureOfTheField } from './fields/figures.js';
import { yesOrNoField } from './fields/flags.js';
import type { Comparison } from './fields/labels.js';
import { nameFromNowhere, valueOfAnotherField, valueOfAnotherRecord } from './fields/names.js';
import { otherValueOnItsScale } from './fields/states.js';
import { misreadIn } from './fields/units.js';
import { isSaidOf, subjectOf } from './lookup/subject.js';
import { nameOf, show } from './lookup/tables.js';
import { turnOf } from './lookup/turn.js';
import { isSureOf, partOf, reportsOf } from './read/statements.js';
import { wordsIn } from './read/words.js';

const MOST_TABLES = 12;

/** Each is tried, since a sentence may get one field right and another wrong. */
const FIELD_RULES = Object.entries({
  'yes-or-no-field': yesOrNoField,
  'value-of-another-record': valueOfAnotherRecord,
  'value-of-another-field': valueOfAnotherField,
  'name-from-nowhere': nameFromNowhere,
  'other-value-on-its-scale': otherValueOnItsScale,
  'figure-of-the-field': figureOfTheField,
});

function detailsOf({ cell, range }: Comparison, context: Context, expected?: string) {
  const { passage, rows } = cell.row.table;
  const claim = partOf(range, context);
  const subject = rows.length > 1 ? ` for ${excerpt(nameOf(cell.row), 60)}` : '';
  const tool = passage.call?.name;
  const data = {
    said: excerpt(claim.text, 80),
    tool: tool ?? 'a source',
    subject,
    returned: excerpt(show(cell)),
    expected,
  };
  return { data, claim, tool, evidence: [passageRef(passage, show(cell))] };
}

export const recordField = defineCheck({
  id: 'record-field',
  description: "What the reply says of a record agrees with that record's fields.",
  claim: 'report',
  extract: reportsOf,
  needs: [['log', 'sources']],
  prose: true,
  multilingual: true,
  reasons: {
    agrees: { verdict: 'supported', message: '{tool} returned {returned}.' },
    differs: {
      verdict: 'refuted',
      severity: 5,
      message: 'The reply says "{said}", but {tool} returned {returned}{subject}.',
    },
    'at-odds': { verdict: 'unsupported', message: 'The reply says "{said}", but {tool} returned {returned}{subject}.' },
    'minor-units': {
      verdict: 'refuted',
      severity: 5,
      message: '{tool} counts in hundredths, so {returned} is {expected}, not {said}.',
    },
    'time-zone': {
      verdict: 'refuted',
      severity: 5,
      message: '{tool} returned {returned}, which is {expected}, not {said}.',
    },
  },
  run({ sentence }, context) {
    const turn = context.once(turnOf);
    if (turn.tables.length === 0) return undefined;
    const misread = misreadIn(sentence, turn);
    if (misread) return { reason: misread.reason, ...detailsOf(misread, context, misread.expected) };
    const words = wordsIn(sentence.text, sentence.start);
    const rows = turn.tables.slice(-MOST_TABLES).flatMap((table) => subjectOf(sentence, table, turn) ?? []);
    const found = rows.flatMap((row) =>
      FIELD_RULES.flatMap(([rule, compare]) => {
        const result = compare({ sentence, words, row, rows, turn });
        return result && isSaidOf(row, result.range, sentence, turn) ? { rule, ...result } : [];
      }),
    );
    // Of two lookups of one record, either may be what the reply reports.
    const agreed = found.filter(({ agrees }) => agrees);
    const isBorneOut = ({ cell, range }: Comparison) =>
      agreed.some((one) => one.cell.key === cell.key || one.range.start === range.start);
    const decided = found.find((one) => !one.agrees && !isBorneOut(one)) ?? agreed[0];
    if (!decided) return undefined;
    // A table's header says which field is meant.
    const fault = sentence.block.cells || isSureOf(sentence, context) ? 'differs' : 'at-odds';
    return { reason: decided.agrees ? 'agrees' : fault, rule: decided.rule, ...detailsOf(decided, context) };
  },
});
