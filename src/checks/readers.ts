import type { Readers } from '../text/claim.js';
import { actionReaders } from './actions/read/index.js';
import type { ClaimKinds } from './claims.js';
import { codeReaders } from './code/read/index.js';
import { generalReaders } from './general/read.js';
import type { RepoClaims } from './repo/claims.js';
import { runReaders } from './runs/read/index.js';
import { sourceReaders } from './sources/read/index.js';
import { valueReaders } from './values/read/index.js';

const noRepoClaims: Readers<RepoClaims> = {
  file: () => [],
  'line-range': () => [],
  symbol: () => [],
  script: () => [],
  setting: () => [],
  dependency: () => [],
};

/** Every kind of claim, though those about a repo are not read. */
export const readers: Readers<ClaimKinds> = {
  ...generalReaders,
  ...actionReaders,
  ...runReaders,
  ...valueReaders,
  ...sourceReaders,
  ...noRepoClaims,
  ...codeReaders,
};

let all: Readers<ClaimKinds> | undefined;

const unloaded = (error: unknown) => () => {
  throw error;
};

/** The same with the readers of claims about a repo, which are loaded on first use. */
export async function allReaders(): Promise<Readers<ClaimKinds>> {
  try {
    all ??= { ...readers, ...(await import('./repo/read/index.js')).repoReaders };
    return all;
  } catch (error) {
    // A chunk may be missing from a deployment. The checks that need it then fail, and the others go on.
    return { ...readers, ...Object.fromEntries(Object.keys(noRepoClaims).map((kind) => [kind, unloaded(error)])) };
  }
}
