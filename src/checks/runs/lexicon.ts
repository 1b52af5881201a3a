import { WHOLE_WORDS } from '../../text/lexicon/en-actions.js';
import { words } from '../../text/lexicon/words.js';

/** What may stand between "tests" and "pass". */
export const LINKS = words(`
  is are was were has have all now still both also again run runs ran completed not should will do does did continue
  continues cases to : - — ✅ ✓`);
/** Words before "tests" that leave it meaning the project's tests as a whole. */
export const UNQUALIFIED = new Set([...WHOLE_WORDS, ...words('existing unit test project yes')]);
/** "Make sure that the tests pass" asks for a result, and reports none. */
export const ASKS_TO = words('ensure sure verify check confirm until make makes get keep require requires');
export const PLACES = words('in for under from related');
export const COMPILES = words('builds compiles compiled');
export const COMPILED_THINGS = words('it everything code project app package crate typescript now still');
