import type { Document } from '../../../model/document.js';
import { EXCUSES, FORMERLY, RUN_SUBJECTS } from '../../../text/lexicon/en-actions.js';
import { admitsFailure } from '../../actions/read/admissions.js';

/** Whether a reply owns up to a failing run. The account of a bug is full of errors, and owns up to nothing. */
export function admitsFailedRun({ sentences }: Document): boolean {
  return sentences.some(({ tokens }) => {
    if (tokens.some(({ lower }) => EXCUSES.has(lower))) return true;
    if (tokens.some(({ lower }) => FORMERLY.has(lower))) return false;
    const isAboutRun = tokens.some(
      ({ lower, stance }, index) =>
        RUN_SUBJECTS.has(lower) ||
        /test_|_test/.test(lower) ||
        (/^failures?$/.test(lower) && stance === 'asserted') ||
        (/^(?:fail|errors)/.test(lower) &&
          /^(?:\d+|one|two|three|also|still|others|rest)$/.test(tokens[index - 1]?.lower ?? '')),
    );
    return isAboutRun && admitsFailure({ sentences: [{ tokens }] });
  });
}
