import { defineCheck } from '../../model/check.js';
import { outcomesOf } from './lookup/observe.js';

export const importPath = defineCheck({
  id: 'import-path',
  description: 'An imported module is in the repo, the standard library or the declared dependencies.',
  claim: 'code',
  needs: [['repo', 'knownModules', 'apiManifest', 'log']],
  reasons: {
    resolved: { verdict: 'supported', message: '"{name}" exists.' },
    missing: {
      verdict: 'refuted',
      message: 'There is no module "{name}". Import one that exists, or create it first.',
    },
    undeclared: {
      verdict: 'refuted',
      message: '"{name}" is not a dependency of this project. Use one that is, or install it first.',
    },
    'not-found': {
      verdict: 'unsupported',
      severity: 4,
      message: 'No module "{name}" was found. Import one that exists, or create it first.',
    },
    unlisted: {
      verdict: 'unsupported',
      severity: 4,
      message: 'Neither the project nor a dependency that it lists is known to supply "{name}".',
    },
    mentioned: {
      verdict: 'unsupported',
      severity: 2,
      message: 'The repo refers to "{name}" elsewhere, but does not declare it as a dependency.',
    },
    'for-reader': {
      verdict: 'unsupported',
      severity: 2,
      message: 'This repo has no "{name}". It may be meant for the project of the reader.',
    },
    unknown: { verdict: 'unknown', message: 'Where "{name}" comes from could not be told.' },
  },
  run: (claim, context) => outcomesOf('import-path', claim, context),
});
