import type { ActionClaims } from './actions/claims.js';
import type { CodeClaims } from './code/claims.js';
import type { GeneralClaims } from './general/claims.js';
import type { RepoClaims } from './repo/claims.js';
import type { RunClaims } from './runs/claims.js';
import type { SourceClaims } from './sources/claims.js';
import type { ValueClaims } from './values/claims.js';

/** The built-in kinds of claim, by name. */
export type ClaimKinds = GeneralClaims &
  ActionClaims &
  RunClaims &
  ValueClaims &
  SourceClaims &
  RepoClaims &
  CodeClaims;

export type ClaimKind = keyof ClaimKinds;
