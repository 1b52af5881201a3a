import type { Readers } from '../text/claim.js';
import { actionReaders } from './actions/read/index.js';
import type { ClaimKinds } from './claims.js';
import { codeReaders } from './code/read/index.js';
import { generalReaders } from './general/read.js';
import { repoReaders } from './repo/read/index.js';
import { runReaders } from './runs/read/index.js';
import { sourceReaders } from './sources/read/index.js';
import { valueReaders } from './values/read/index.js';

export const readers: Readers<ClaimKinds> = {
  ...generalReaders,
  ...actionReaders,
  ...runReaders,
  ...valueReaders,
  ...sourceReaders,
  ...repoReaders,
  ...codeReaders,
};
