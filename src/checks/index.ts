import type { Check } from '../model/check.js';
import { actionChecks } from './actions/index.js';
import { codeChecks } from './code/index.js';
import { jsonChecks } from './json/index.js';
import { repoChecks } from './repo/index.js';
import { resultChecks } from './results/index.js';
import { runChecks } from './runs/index.js';
import { sourceChecks } from './sources/index.js';
import { toolChecks } from './tools/index.js';
import { valueChecks } from './values/index.js';
import { verificationChecks } from './verification/index.js';

/** The checks that run by default. */
export const checks: readonly Check[] = Object.freeze([
  ...toolChecks,
  ...actionChecks,
  ...runChecks,
  ...verificationChecks,
  ...valueChecks,
  ...resultChecks,
  ...jsonChecks,
  ...sourceChecks,
  ...repoChecks,
  ...codeChecks,
]);
