import { libraryOf } from '../../checks/sources/lookup/library.js';
import { bareClaim } from '../../checks/sources/read/bare-claim.js';
import { citationsBySentence } from '../../checks/sources/read/citations.js';
import { proseSentences } from '../../checks/sources/read/prose-sentences.js';
import { reportsAction } from '../../checks/sources/read/statements.js';
import type { Context } from '../../model/check.js';
import type { Sentence } from '../../model/document.js';
import type { Source } from '../../model/evidence.js';
import { type Claim, type Finding, FLAGGED_FROM } from '../../model/finding.js';
import { claimAt } from '../../text/claim.js';

/** Something that the rules left open and a judge may settle. */
export interface Question {
  readonly claim: Claim;
  /** The claim as the judge reads it. */
  readonly text: string;
  /** The sources that it cites, if any. It is then held to those alone. */
  readonly cited: readonly Source[];
  /** The rules' findings that rest on wording alone, which the judge's answer can replace. */
  readonly provisional: readonly Finding[];
}

const OVERCLAIMED = 4;
const BY_WORDING = new Set(['reworded', 'not-stated', 'name-absent', 'unread']);

const isOpen = ({ verdict }: Finding) => verdict === 'unsupported' || verdict === 'unknown';
const isProvisional = ({ check, reason }: Finding) =>
  (check === 'source-supports' || check === 'citation-supports') && BY_WORDING.has(reason);
/** No answer could lift this, so asking would only spend the budget. */
const isFinal = (finding: Finding) =>
  finding.verdict === 'refuted' || (finding.severity >= FLAGGED_FROM && !isProvisional(finding));

function bySentence(findings: readonly Finding[], sentences: readonly Sentence[]): Finding[][] {
  const grouped = sentences.map((): Finding[] => []);
  const inText = findings.filter(({ claim }) => claim.at.end > 0).sort((a, b) => a.claim.at.start - b.claim.at.start);
  let index = 0;
  for (const finding of inText) {
    while ((sentences[index]?.end ?? Infinity) <= finding.claim.at.start) index++;
    if ((sentences[index]?.start ?? Infinity) < finding.claim.at.end) grouped[index]?.push(finding);
  }
  return grouped;
}

function inText(findings: readonly Finding[], context: Context): Question[] {
  const { document } = context;
  const statements = new Set(context.claims('statement').map(({ sentence }) => sentence));
  const citations = citationsBySentence(context);
  const sentences = proseSentences(context);
  const grouped = bySentence(findings, sentences);
  const hasWords = ({ tokens }: Sentence) => tokens.some(({ kind }) => kind === 'word');
  const saysSomething = (sentence: Sentence) =>
    document.language === 'en' ? statements.has(sentence) || reportsAction(sentence) : hasWords(sentence);
  return sentences.flatMap((sentence, index) => {
    const own = grouped[index] ?? [];
    const isSettled = own.some(isFinal) || (own.length > 0 && !own.some(isOpen) && document.language === 'en');
    if (isSettled || !saysSomething(sentence)) return [];
    const marks = citations.get(sentence) ?? [];
    return {
      claim: claimAt('sentence', document, sentence, 'asserted'),
      text: bareClaim(sentence, marks),
      cited: [...new Set(marks.flatMap((mark) => context.fromEvidence(libraryOf).resolve(mark)))],
      provisional: own.filter(isProvisional),
    };
  });
}

/** An id that occurs nowhere, or a figure that differs, is no matter of wording. */
function inValue(findings: readonly Finding[]): Question[] {
  return findings
    .filter(
      (finding) =>
        finding.check === 'json-grounded' &&
        isOpen(finding) &&
        finding.severity < OVERCLAIMED &&
        /\p{L}/u.test(finding.claim.text),
    )
    .map((finding) => {
      const { claim } = finding;
      const key = claim.at.pointer
        ?.split('/')
        .slice(2)
        .findLast((step) => !/^\d*$/.test(step));
      return { claim, text: key ? `${key}: ${claim.text}` : claim.text, cited: [], provisional: [finding] };
    });
}

export const isSuspected = ({ provisional }: Question): boolean =>
  provisional.some(({ verdict }) => verdict === 'unsupported');

/** What the rules left open, with their suspicions first, in case the budget runs out. */
export function openQuestions(findings: readonly Finding[], context: Context): Question[] {
  const questions = [...inText(findings, context), ...inValue(findings)];
  return questions.sort((a, b) => Number(isSuspected(b)) - Number(isSuspected(a)));
}
