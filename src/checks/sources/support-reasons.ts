export const SUPPORT_REASONS = {
  stated: { verdict: 'supported', message: 'The passage states this, in much the same words.' },
  'polarity-flipped': { verdict: 'refuted', severity: 7, message: '{source} says the opposite: "{passage}"' },
  'number-differs': { verdict: 'refuted', severity: 7, message: '{source} gives another figure for this: "{passage}"' },
  'name-differs': {
    verdict: 'refuted',
    severity: 7,
    message: '{source} says this of someone or something else: "{passage}"',
  },
  'field-differs': { verdict: 'refuted', severity: 7, message: '{source} records otherwise: {passage}' },
  'field-empty': { verdict: 'unsupported', message: '{source} records neither yes nor no: {passage}' },
  'number-absent': { verdict: 'unsupported', message: 'The figure {text} is not in {scope}.' },
  'name-absent': { verdict: 'unsupported', message: '"{text}" is not named in {scope}.' },
  'not-stated': { verdict: 'unsupported', message: 'Nothing in {scope} speaks of: {text}.' },
  reworded: { verdict: 'unknown', message: 'The wording is too far from {scope} for rules to confirm. A judge can.' },
  unread: { verdict: 'unknown', message: 'Some of {scope} could not be read, and the rest does not settle this.' },
} as const;
