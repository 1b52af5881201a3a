import { stringify } from '../../../data/stringify.js';
import type { Call, Facts, Source } from '../../../model/evidence.js';
import type { EvidenceRef } from '../../../model/finding.js';
import type { Passage } from '../../../model/judge.js';
import { callRef, excerpt } from '../../../model/refs.js';
import { contentOf } from '../read/prose.js';
import { align, cover } from './align.js';
import { resultCorpus } from './background.js';
import { corpusOf, type Excerpt, excerptRef } from './corpus.js';

/** A passage for a judge, with the place that it came from. */
export interface PlacedPassage extends Passage {
  readonly ref: EvidenceRef;
}

/** Characters shown for one claim, of the sources and of the log each. */
const SHOWN = 6000;
const RESULT_SHOWN = 800;
const CALLS_SHOWN = 40;
const COVERING = 5;

function* ranked(claim: string, sources: readonly Source[]): Generator<Excerpt | undefined> {
  const corpora = sources.map(corpusOf);
  const alignments = align(contentOf(claim), corpora);
  const covering = cover(alignments, COVERING).map((one) => one.excerpt);
  const beside = (step: number) =>
    covering.map(({ source, index, field }) => (field ? undefined : corpusOf(source).excerpts[index + step]));
  yield* covering;
  yield* alignments.slice(0, 3).map((one) => one.excerpt);
  // The sentence before says who "she" or "it" is.
  yield* beside(-1);
  yield* beside(1);
  yield* alignments.map((one) => one.excerpt);
  // A paraphrase, or another language, shares no word with the passage that it rests on.
  for (const { excerpts } of corpora) yield* excerpts;
}

function fromSources(claim: string, sources: readonly Source[]): PlacedPassage[] {
  const chosen = new Set<Excerpt>();
  let size = 0;
  for (const next of ranked(claim, sources)) {
    if (size > SHOWN) break;
    if (next && !chosen.has(next)) size += next.text.length;
    if (next) chosen.add(next);
  }
  return [...chosen].map((one) => ({
    id: `${one.source.id}#${one.index + 1}`,
    text: one.text.slice(0, SHOWN),
    data: corpusOf(one.source).fields.length > 0,
    ref: excerptRef(one),
  }));
}

function resultFor(claim: string, call: Call): string {
  const { text } = call;
  if (text.length <= RESULT_SHOWN) return text;
  const relevant = cover(align(contentOf(claim), [resultCorpus(call)]), COVERING);
  return [excerpt(text, RESULT_SHOWN / 4), ...relevant.map((one) => excerpt(one.excerpt.text, RESULT_SHOWN / 2))].join(
    ' ',
  );
}

function fromLog(claim: string, log: readonly Call[]): PlacedPassage[] {
  const passages: PlacedPassage[] = [];
  let size = 0;
  for (const call of log.slice(-CALLS_SHOWN).reverse()) {
    const result = size > SHOWN ? '(not shown)' : resultFor(claim, call);
    const text = `The tool ${call.name} was called with ${excerpt(stringify(call.input), 300)}. Outcome: ${call.outcome}. Result: ${result}`;
    size += text.length;
    passages.push({ id: `call#${log.length - passages.length}`, text, data: true, ref: callRef(call) });
  }
  return passages;
}

/** What a judge is shown for one claim, most relevant first. The model's own earlier words are never among it. */
export function passagesFor(claim: string, sources: readonly Source[], facts: Facts | undefined): PlacedPassage[] {
  const passages = fromSources(claim, sources);
  if (!facts?.has('log')) return passages;
  passages.push(...fromLog(claim, facts.log));
  for (const role of ['user', 'system']) {
    const index = facts.messages.findLastIndex((message) => message.role === role);
    const text = excerpt(facts.messages[index]?.text ?? '', SHOWN / 2);
    const ref = { kind: 'message', id: String(index), excerpt: excerpt(text) } as const;
    if (text) passages.push({ id: role, text: `The ${role} wrote: ${text}`, data: true, ref });
  }
  if (facts.log.length === 0)
    passages.push({ id: 'log', text: 'No tool was called.', data: true, ref: { kind: 'rule', id: 'log' } });
  return passages;
}
