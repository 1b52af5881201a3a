import { defineCheck } from '../../model/check.js';
import { outcomesOf } from './lookup/observe.js';

const ARITY = '"{name}" is called with {count} argument(s), but {signature} in {file} takes {expected}.';

export const codeCall = defineCheck({
  id: 'code-call',
  description: 'A function that code calls exists, and takes as many arguments as it is given.',
  claim: 'code',
  needs: ['repo'],
  reasons: {
    defined: { verdict: 'supported', message: '"{name}" occurs in the code of the repo.' },
    undefined: {
      verdict: 'unsupported',
      message: '"{name}" is called, but is not imported, defined here or found in the repo.',
    },
    unconfirmed: {
      verdict: 'unsupported',
      severity: 2,
      message: '"{name}" was not found. It may be a stand-in, or belong to code that could not be read.',
    },
    'wrong-arity': { verdict: 'refuted', message: ARITY },
    'unlike-definitions': { verdict: 'unsupported', message: ARITY },
    'few-arguments': { verdict: 'unsupported', severity: 2, message: ARITY },
    partial: { verdict: 'unknown', message: 'A budget ran out before "{name}" could be sought everywhere.' },
  },
  run: (claim, context) => outcomesOf('code-call', claim, context),
});
