import { defineCheck } from '../../model/check.js';
import { outcomesOf } from './lookup/observe.js';

export const importName = defineCheck({
  id: 'import-name',
  description: 'An imported name is one that its module has, at the installed version.',
  claim: 'code',
  needs: [['repo', 'apiManifest', 'log']],
  reasons: {
    exported: { verdict: 'supported', message: '{module} has "{name}".' },
    missing: { verdict: 'refuted', message: '{module} has no "{name}" to import. {offered}' },
    'never-mentioned': {
      verdict: 'unsupported',
      severity: 4,
      message: 'No "{name}" was found in {module}.',
    },
    unlistable: { verdict: 'unknown', beyondEvidence: true, message: 'The names in {module} could not be listed.' },
  },
  run: (claim, context) => outcomesOf('import-name', claim, context),
});
