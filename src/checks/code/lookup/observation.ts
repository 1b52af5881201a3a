import type { OutcomeDetails } from '../../../model/check.js';
import type { Name } from '../read/cursor.js';

/** The reasons that each check can give. */
export interface Topics {
  'import-path':
    | 'resolved'
    | 'missing'
    | 'not-found'
    | 'undeclared'
    | 'unlisted'
    | 'mentioned'
    | 'for-reader'
    | 'unknown';
  'import-name': 'exported' | 'missing' | 'never-mentioned' | 'unlistable';
  'api-member':
    | 'declared'
    | 'missing'
    | 'not-declared'
    | 'never-mentioned'
    | 'not-found'
    | 'unconfirmed'
    | 'unlistable'
    | 'no-checker';
  'code-call':
    | 'defined'
    | 'undefined'
    | 'unconfirmed'
    | 'wrong-arity'
    | 'unlike-definitions'
    | 'few-arguments'
    | 'partial';
}

/** What was learnt about one name in a piece of code. */
export type Observation = {
  [Topic in keyof Topics]: Pick<OutcomeDetails, 'data' | 'evidence' | 'suggestion'> & {
    readonly topic: Topic;
    readonly reason: Topics[Topic];
    readonly name: Name;
  };
}[keyof Topics];
