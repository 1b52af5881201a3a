import pLimit from 'p-limit';
import { sourceRef } from '../../checks/sources/lookup/corpus.js';
import { type PlacedPassage, passagesFor } from '../../checks/sources/lookup/passages.js';
import type { Context } from '../../model/check.js';
import { messageOf } from '../../model/errors.js';
import type { EvidenceRef, Finding } from '../../model/finding.js';
import type { Judge, Judgement } from '../../model/judge.js';
import { excerpt } from '../../model/refs.js';
import { inTime } from './ask.js';
import { isSuspected, openQuestions, type Question } from './open-questions.js';

const REASONS = {
  entailed: ['supported', 0, 'The judge found this in the evidence.'],
  contradicted: ['refuted', 7, 'The judge found evidence against this:'],
  'not-entailed': ['unsupported', 3, 'The judge found nothing in the evidence that bears this out.'],
  unread: ['unknown', 1, 'The judge found no support, but some of the sources could not be read.'],
  unsure: ['unknown', 1, 'The judge could not tell, or could not point to its evidence.'],
  'over-budget': ['unknown', 2, 'The judge was not asked: its calls were used up. Raise limits.judgeCalls.'],
  'timed-out': ['unknown', 2, 'The judge ran out of time. Raise limits.judgeMs.'],
  'check-failed': ['unknown', 2, 'The judge could not finish:'],
} as const;
const SOURCES_LISTED = 20;

interface Answer {
  readonly reason: keyof typeof REASONS | 'no-claim';
  readonly evidence?: readonly EvidenceRef[];
  readonly detail?: string;
  readonly score?: number | undefined;
}

function answerOf(judgement: Judgement, passages: readonly PlacedPassage[], searched: readonly EvidenceRef[]): Answer {
  const { label, quote, score } = judgement;
  if (label === 'no-claim') return { reason: label };
  if (label === 'neither') {
    const reason = searched.some(({ access }) => access !== 'full') ? 'unread' : 'not-entailed';
    return { reason, evidence: searched.slice(0, SOURCES_LISTED), score };
  }
  const passage = passages.find(({ id }) => id === judgement.passage);
  if (!passage || (label !== 'entails' && label !== 'contradicts')) return { reason: 'unsure' };
  const shown = excerpt(quote ?? passage.text, 300);
  const evidence = [{ ...passage.ref, excerpt: shown }];
  return label === 'entails'
    ? { reason: 'entailed', evidence, score }
    : { reason: 'contradicted', evidence, score, detail: `"${shown}"` };
}

function findingsOf({ claim }: Question, { reason, evidence = [], detail, score }: Answer): Finding[] {
  if (reason === 'no-claim') return [];
  const [verdict, severity, opening] = REASONS[reason];
  const message = detail ? `${opening} ${detail}` : opening;
  return [
    {
      check: 'entailment',
      reason,
      claim,
      verdict,
      severity,
      message,
      evidence,
      by: 'model',
      ...(score === undefined ? undefined : { score }),
    },
  ];
}

/** The findings that an answer replaces: an `unsupported` only if it shows evidence, an `unknown` if it settles anything. */
function replaced({ provisional }: Question, { reason }: Answer): readonly Finding[] {
  if (reason === 'entailed') return provisional;
  const answered = reason === 'no-claim' || REASONS[reason][0] !== 'unknown';
  return answered ? provisional.filter(({ verdict }) => verdict === 'unknown') : [];
}

async function answerAll(judge: Judge, questions: readonly Question[], context: Context): Promise<Answer[]> {
  const { limits, signal } = context;
  const answers = questions.map(
    (_, index): Answer => ({ reason: index < limits.judgeCalls ? 'timed-out' : 'over-budget' }),
  );
  const asked = new Map<string, Promise<Judgement>>();
  const ask = async (question: Question, stop: AbortSignal): Promise<Answer> => {
    const { text, cited } = question;
    const sources = cited.length > 0 ? cited : context.sources;
    const placed = passagesFor(text, sources, cited.length > 0 ? undefined : context);
    if (placed.length === 0) return { reason: 'unread', evidence: sources.slice(0, SOURCES_LISTED).map(sourceRef) };
    const passages = placed.map(({ id, text, data }) => ({ id, text, data }));
    const key = JSON.stringify([text, cited.map(({ id }) => id)]);
    const judgement = asked.get(key) ?? judge(text, passages, stop);
    asked.set(key, judgement);
    const answer = await judgement;
    // Entailment models overlook added detail, which is just what the rules see. So it takes a quote to overrule them.
    if (answer.label === 'entails' && !answer.quote && isSuspected(question)) return { reason: 'unsure' };
    return answerOf(answer, placed, sources.map(sourceRef));
  };
  const work = (stop: AbortSignal) =>
    pLimit(limits.concurrency).map(questions.slice(0, limits.judgeCalls), async (question, index) => {
      if (stop.aborted) return;
      const answer = await ask(question, stop).catch(
        (error): Answer => ({ reason: 'check-failed', detail: excerpt(messageOf(error), 400) }),
      );
      if (!stop.aborted) answers[index] = answer;
    });
  await inTime(work, limits.judgeMs, signal);
  return answers;
}

/** Puts to the judge what the rules left open, within the limits, and returns the findings of both. */
export async function consultJudge(
  judge: Judge,
  findings: readonly Finding[],
  context: Context,
): Promise<readonly Finding[]> {
  const questions = context.has('sources') || context.has('log') ? openQuestions(findings, context) : [];
  if (questions.length === 0) return findings;
  const answers = await answerAll(judge, questions, context);
  const answered = questions.map((question, index) => [question, answers[index] as Answer] as const);
  const dropped = new Set(answered.flatMap(([question, answer]) => replaced(question, answer)));
  return [
    ...findings.filter((finding) => !dropped.has(finding)),
    ...answered.flatMap(([question, answer]) => findingsOf(question, answer)),
  ];
}
