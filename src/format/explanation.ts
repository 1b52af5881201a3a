import type { Range } from '../model/document.js';
import type { LeftAlone } from '../model/explanation.js';
import type { Finding } from '../model/finding.js';
import { oneLine } from './plain.js';
import { ruleOf, type Subject } from './wording.js';

const LONGEST_QUOTE = 160;

/** The engine's own reasons. A check's rules are named to be read as they are. */
const REASONS: Readonly<Record<string, string>> = {
  'no-claim': 'no rule reads a claim in it',
  'no-lexicon': 'its language has no lexicon',
  'no-evidence-applies': 'none of the evidence given bears on it',
  ignored: 'an "ignore" entry silences it',
  hedged: 'it is a guess',
  negated: 'it says that something is not so',
  planned: 'it is a plan or an offer',
  conditional: 'it depends on a condition',
  asked: 'it is a question',
  quoted: 'it is a quotation or a draft',
  introduced: 'the reply itself introduces it',
};

function decided(finding: Finding): string {
  const { claim, verdict, rule, by } = finding;
  const how = by === 'model' ? ', by a model' : rule === undefined ? '' : `, by rule ${rule}`;
  return `${claim.kind} "${oneLine(claim.text, LONGEST_QUOTE)}": ${verdict} (${ruleOf(finding)}${how})`;
}

/** Each sentence, and then the claims outside any, with a line for all that was read there. Empty without `explain`. */
export function explanationOf({ report, text }: Subject): { heading: string; lines: string[] }[] {
  if (!report.explanation) return [];
  const quote = ({ start, end }: Range) =>
    text === undefined ? `at ${start}-${end}` : `"${oneLine(text.slice(start, end), LONGEST_QUOTE)}"`;
  const passedOver = ({ at, claim, rule }: LeftAlone, sentence: Range) => {
    const words = at.start === sentence.start && at.end === sentence.end ? undefined : quote(at);
    const what = [claim, words].filter(Boolean).join(' ');
    return `${what && `${what}: `}left alone${Object.hasOwn(REASONS, rule) ? `, since ${REASONS[rule]}` : ` by rule ${rule}`}`;
  };
  const parts = report.explanation.map(({ at, findings, leftAlone }) => ({
    heading: `${at.line}:${at.column} ${quote(at)}`,
    lines: [
      ...findings.flatMap((index) => report.findings.slice(index, index + 1).map(decided)),
      ...leftAlone.map((one) => passedOver(one, at)),
    ],
  }));
  const inSentences = new Set(report.explanation.flatMap(({ findings }) => findings));
  const rest = report.findings.filter((_, index) => !inSentences.has(index)).map(decided);
  return rest.length > 0 ? [...parts, { heading: 'In calls, code or the output as a whole', lines: rest }] : parts;
}
