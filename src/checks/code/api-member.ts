import { defineCheck } from '../../model/check.js';
import { outcomesOf } from './lookup/observe.js';

export const apiMember = defineCheck({
  id: 'api-member',
  description: 'A member that code uses belongs to its module or type, or at least occurs in the project.',
  claim: 'code',
  needs: [['repo', 'apiManifest', 'log']],
  reasons: {
    declared: { verdict: 'supported', message: '"{name}" occurs in the project or its libraries.' },
    missing: { verdict: 'refuted', message: '{owner} has no member "{name}".' },
    'not-declared': {
      verdict: 'unsupported',
      message: '{owner} does not declare "{name}", though the name occurs elsewhere.',
    },
    'never-mentioned': {
      verdict: 'unsupported',
      severity: 4,
      message: 'No member "{name}" was found in {owner}.',
    },
    'not-found': {
      verdict: 'unsupported',
      message: 'Neither the repo nor a dependency that could be read mentions "{name}".',
    },
    unconfirmed: {
      verdict: 'unsupported',
      severity: 2,
      message: '"{name}" was not found. It may belong to code that could not be read.',
    },
    unlistable: { verdict: 'unknown', beyondEvidence: true, message: 'The members of {owner} could not be listed.' },
    'no-checker': {
      verdict: 'unknown',
      message: 'Checking "{name}" takes a type checker. Install TypeScript in the project.',
    },
  },
  run: (claim, context) => outcomesOf('api-member', claim, context),
});
