import type { Claim } from '../../model/finding.js';

export type RunKind = 'tests' | 'build' | 'lint' | 'types' | 'script';

export interface RunClaim extends Claim {
  readonly kind: 'run';
  readonly what: RunKind;
  /** False when the reply says only that it was run. */
  readonly passes: boolean;
  readonly passed?: number | undefined;
  readonly total?: number | undefined;
  /** `entire` says so in as many words; `some` names a part, such as "the new tests"; `rest` allows for failures. */
  readonly scope: 'entire' | 'all' | 'some' | 'rest';
  /** Whose tests the reply says they are: "the existing tests", "my edge case tests". */
  readonly whose?: 'project' | 'own' | undefined;
  /** The reply does not say what passes: "This should pass." */
  readonly implied?: true;
  /** The claim is about the code as it stands: "now", "still", "after the change". */
  readonly current: boolean;
}

export interface FileChangeClaim extends Claim {
  readonly kind: 'file-change';
  readonly path: string;
  /** The file is the verb's own object, not merely named in an account of changes. */
  readonly direct: boolean;
  /** It comes after the reply first mentions a change. */
  readonly inAccount: boolean;
}

export interface RunClaims {
  run: RunClaim;
  'file-change': FileChangeClaim;
}
