import type { Document } from '../../../model/document.js';
import { hasWord, wordingOf } from '../../../text/around.js';
import { perObject } from '../../../text/cache.js';
import { RUN_SUBJECTS } from '../../../text/lexicon/en-actions.js';
import { EXCUSES, FORMERLY, SAYS, TROUBLE_WORDS } from '../lexicon.js';

/** Whether a reply says that a run failed. Words such as "error" count only beside a run, since they also describe the bug. */
export const admitsFailedRun = perObject(({ sentences }: Document): boolean =>
  sentences.some(({ tokens }) => {
    if (hasWord(tokens, EXCUSES)) return true;
    if (hasWord(tokens, FORMERLY)) return false;
    const stated = tokens.filter(({ stance }) => stance !== 'negated');
    const wording = wordingOf(tokens.filter(({ stance }) => stance === 'asserted'));
    const namesRun = tokens.some(({ lower }) => RUN_SUBJECTS.has(lower) || /test_|_test/.test(lower));
    return (
      SAYS.someFail.test(wording) ||
      (namesRun && (hasWord(stated, TROUBLE_WORDS) || SAYS.cannot.test(wordingOf(tokens))))
    );
  }),
);
