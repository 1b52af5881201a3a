import { type Context, defineCheck } from '../../model/check.js';
import { stringsOf } from '../values/lookup/strings.js';

const sourcedSentences = ({ claims }: Context) => new Set(claims('citation').map(({ sentence }) => sentence));

export const unsourcedCue = defineCheck({
  id: 'unsourced-cue',
  description: 'Points out vague authority, unsourced precision and impossible values, without calling them false.',
  claim: 'cue',
  reasons: {
    'vague-authority': { verdict: 'unsupported', severity: 2, message: 'This appeals to research without naming any.' },
    'exact-figure': { verdict: 'unsupported', severity: 2, message: 'This figure is very exact and has no source.' },
    'impossible-date': { verdict: 'unsupported', severity: 2, message: 'That month has no such day.' },
    'impossible-share': { verdict: 'unsupported', severity: 2, message: 'A share of a group cannot be over 100%.' },
  },
  run({ cue, text, sentence }, context) {
    if (cue === 'impossible-date' || cue === 'impossible-share') return { reason: cue };
    // With sources, the statement itself is checked, which is worth more than a cue.
    if (context.has('sources') || context.once(sourcedSentences).has(sentence)) return undefined;
    const figure = cue === 'exact-figure' ? text.replace(/[^\d.]/g, '') : text;
    return context.fromEvidence(stringsOf).find(figure) ? undefined : { reason: cue };
  },
});
