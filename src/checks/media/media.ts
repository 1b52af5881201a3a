import { type Check, defineCheck } from '../../model/check.js';
import { ConfigError } from '../../model/errors.js';
import { type MediaEvidence, MODALITIES, type Modality } from '../../model/media.js';
import { excerpt } from '../../model/refs.js';
import type { MediaScore, MediaScorer } from './scorer.js';
import { statementsOf } from './statements.js';
import { captionScorer, metadataScorer } from './text-scorer.js';

export interface MediaOptions {
  /** Media of any other modality is a `ConfigError`. */
  readonly modalities: readonly Modality[];
  /** The modalities on which you have measured the backend. On the others a high score is only `unknown`. */
  readonly benchmarked?: readonly Modality[];
  readonly backend?: MediaScorer;
  /** These can only lower the backend's score. The defaults look for a figure that conflicts. */
  readonly caption?: MediaScorer;
  readonly metadata?: MediaScorer;
  /** The score from which a claim is supported. Default 0.8. */
  readonly calibrated?: number;
  /** The score under which it is refuted. Default 0.3. */
  readonly noGo?: number;
}

const reasons = {
  shown: { verdict: 'supported', message: 'The {modality} "{id}" bears this out.' },
  contradicted: { verdict: 'refuted', severity: 7, message: 'The {modality} "{id}" does not bear this out. {seen}' },
  uncertain: {
    verdict: 'unknown',
    severity: 2,
    message: 'It is not clear whether the {modality} "{id}" bears this out.',
  },
  unbenchmarked: {
    verdict: 'unknown',
    severity: 2,
    message: 'The backend scored this well, but is not declared as benchmarked on {modality}.',
  },
  'no-backend': { verdict: 'unknown', severity: 2, message: 'No backend was given to read the {modality} "{id}".' },
} as const;

/** A sentence needs only one medium to bear it out, so the best outcome stands. */
const BEST_FIRST = ['shown', 'unbenchmarked', 'uncertain', 'no-backend', 'contradicted'] as const;

function assertOptions({ modalities, benchmarked = [], backend, caption, metadata }: MediaOptions): void {
  if (!Array.isArray(modalities) || modalities.length === 0 || !modalities.every((one) => MODALITIES.includes(one)))
    throw new ConfigError(`mediaCheck needs "modalities", a list of one or more of ${MODALITIES.join(', ')}.`);
  if (!Array.isArray(benchmarked) || !benchmarked.every((one) => modalities.includes(one)))
    throw new ConfigError(`"benchmarked" may list only the enabled modalities: ${modalities.join(', ')}.`);
  if (![backend, caption, metadata].every((scorer) => scorer === undefined || typeof scorer === 'function'))
    throw new ConfigError('"backend", "caption" and "metadata" must be functions of (sentence, media, signal).');
}

function valid(result: MediaScore | undefined): MediaScore | undefined {
  if (result === undefined || (typeof result?.score === 'number' && result.score >= 0 && result.score <= 1))
    return result;
  throw new TypeError('a scorer must return { score } from 0 to 1, or undefined.');
}

/** Scores each sentence of a reply against the images and recordings in `evidence.media`. */
export function mediaCheck(options: MediaOptions): Check & { readonly modalities: readonly Modality[] } {
  assertOptions(options ?? {});
  const { modalities, benchmarked = [], backend, caption = captionScorer, metadata = metadataScorer } = options;
  const { calibrated = 0.8, noGo = 0.3 } = options;
  if (!(noGo >= 0 && noGo <= calibrated && calibrated <= 1))
    throw new ConfigError(`mediaCheck needs 0 <= noGo <= calibrated <= 1, but they are ${noGo} and ${calibrated}.`);

  async function judge(sentence: string, media: MediaEvidence, signal: AbortSignal) {
    const { id, modality } = media;
    const scorers = [backend, media.caption === undefined ? undefined : caption, media.metadata && metadata];
    const [own, ...others] = (await Promise.all(scorers.map((scorer) => scorer?.(sentence, media, signal)))).map(valid);
    const lowest = [own, ...others].filter((result) => result !== undefined).sort((a, b) => a.score - b.score)[0];
    const seen = lowest?.excerpt && excerpt(lowest.excerpt);
    const details = {
      data: { id, modality, seen: seen ? `It has: ${seen}` : '' },
      evidence: [{ kind: 'media', id, ...(seen && { excerpt: seen }) }],
    } as const;
    // Without the backend's word, a caption or metadata can count against a sentence and never for it.
    if (!lowest || (!own && lowest.score >= calibrated))
      return backend ? [] : [{ ...details, reason: 'no-backend' } as const];
    const high = benchmarked.includes(modality) ? 'shown' : 'unbenchmarked';
    const reason = lowest.score < noGo ? 'contradicted' : lowest.score < calibrated ? 'uncertain' : high;
    return [{ ...details, reason, score: lowest.score } as const];
  }

  const check = defineCheck({
    id: 'media',
    description: 'What the reply says of an image or a recording is borne out by it.',
    claim: 'sentence',
    extract: statementsOf,
    needs: ['media'],
    reasons,
    async run({ text, said = text }, { media = [], signal, limits }) {
      const stop = AbortSignal.any([AbortSignal.timeout(limits.checkMs), ...(signal ? [signal] : [])]);
      const outcomes = await Promise.all(media.map((item) => judge(said, item, stop)));
      return outcomes.flat().sort((a, b) => BEST_FIRST.indexOf(a.reason) - BEST_FIRST.indexOf(b.reason))[0];
    },
  });
  return { ...check, modalities };
}
