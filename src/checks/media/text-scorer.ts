import type { MediaEvidence } from '../../model/media.js';
import { type LabelledFigure, labelledFigures } from './labelled-figures.js';
import type { MediaScore, MediaScorer } from './scorer.js';

const CONFIRMED = 1;
const OCCURS = 0.85;
const UNSURE = 0.5;
const CONTRADICTED = 0;
const ROUGHLY = 0.1;

const namesOf = ({ before, after, earlier }: LabelledFigure) =>
  before.length > 0 ? [...before, ...after] : [...after, ...earlier];

function scoreFigure(claimed: LabelledFigure, seen: readonly LabelledFigure[]): MediaScore {
  const isSame = ({ value }: LabelledFigure) =>
    Math.abs(value - claimed.value) <= (claimed.isRough ? ROUGHLY * value : 0);
  const own = [claimed.before, claimed.after, claimed.earlier].find((labels) => labels.length > 0) ?? [];
  const labelled = seen.filter((figure) => namesOf(figure).some((name) => own.includes(name)));
  const confirming = labelled.find(isSame);
  if (confirming) return { score: CONFIRMED, excerpt: confirming.line };
  // "2 coffees" and "coffee 4.50" are a count and a price, and no conflict.
  const rival = labelled.find(({ kind }) => kind === claimed.kind);
  if (rival) {
    const isDerived = claimed.qualifiers.some((word) => !rival.qualifiers.includes(word));
    return { score: isDerived ? UNSURE : CONTRADICTED, excerpt: rival.line };
  }
  const occurring = seen.find(({ value }) => value === claimed.value);
  return occurring ? { score: OCCURS, excerpt: occurring.line } : { score: UNSURE };
}

/** Holds each figure of a sentence to the one with the same label in `seen`. The worst decides. */
function scoreFigures(sentence: string, seen: readonly LabelledFigure[]): MediaScore | undefined {
  const scores = labelledFigures(sentence).map((figure) => scoreFigure(figure, seen));
  return scores.sort((a, b) => a.score - b.score)[0];
}

/** Makes a backend of anything that turns a medium into text, such as OCR or speech to text. It compares figures. */
export function textScorer(read: (media: MediaEvidence, signal: AbortSignal) => Promise<string>): MediaScorer {
  const readings = new WeakMap<MediaEvidence, Promise<LabelledFigure[]>>();
  return async (sentence, media, signal) => {
    if (labelledFigures(sentence).length === 0) return undefined;
    const reading = readings.get(media) ?? Promise.resolve(read(media, signal)).then(labelledFigures);
    readings.set(media, reading);
    try {
      return scoreFigures(sentence, await reading);
    } catch (error) {
      readings.delete(media);
      throw error;
    }
  };
}

/** A description says little of its medium, so only a conflict with it counts. */
function conflictWith(description: string, sentence: string): MediaScore | undefined {
  const result = description ? scoreFigures(sentence, labelledFigures(description)) : undefined;
  return result?.score === CONTRADICTED ? result : undefined;
}

export const captionScorer: MediaScorer = (sentence, { caption = '' }) => conflictWith(caption, sentence);

export const metadataScorer: MediaScorer = (sentence, { metadata = {} }) =>
  conflictWith(
    Object.entries(metadata)
      .map(([key, value]) => `${key}: ${value}`)
      .join('\n'),
    sentence,
  );
