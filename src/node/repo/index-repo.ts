import { opendirSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LazyIndex } from '../../checks/repo/lookup/lazy-index.js';
import { ConfigError, messageOf } from '../../model/errors.js';
import type { RepoIndex } from '../../model/repo.js';
import { nearest } from '../../text/nearest.js';
import { createCodeReader } from '../code/index.js';
import { DiskStore, type RepoBudgets } from './disk-store.js';

export type RepoOptions = Partial<RepoBudgets>;

const DEFAULT_BUDGETS: RepoBudgets = { maxFiles: 100_000, maxFileBytes: 2_000_000, maxBytes: 128_000_000 };
const ROOT_PROBLEMS: Record<string, string> = {
  ENOENT: 'does not exist. Give the path of the project folder',
  ENOTDIR: 'is not a folder. Give the folder that holds the project',
  EACCES: 'cannot be read. Give this process permission to list it',
};

function openRoot(root: string | URL): string {
  if (!(root instanceof URL ? root.protocol === 'file:' : typeof root === 'string' && root !== ''))
    throw new ConfigError("indexRepo() takes the path of a folder, such as indexRepo('.').");
  const path = resolve(root instanceof URL ? fileURLToPath(root) : root);
  try {
    opendirSync(path).closeSync();
    return realpathSync.native(path);
  } catch (error) {
    const problem =
      ROOT_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''] ?? `cannot be opened: ${messageOf(error)}`;
    throw new ConfigError(`The repo root ${JSON.stringify(path)} ${problem}.`, { cause: error });
  }
}

function budgetsOf(options: RepoOptions): RepoBudgets {
  const names = Object.keys(DEFAULT_BUDGETS);
  const given = Object.entries(options ?? {}).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!names.includes(name)) {
      const guess = nearest(name, names);
      const help = guess ? `Did you mean "${guess}"?` : `Its options are ${names.join(', ')}.`;
      throw new ConfigError(`indexRepo() has no option "${name}". ${help}`);
    }
    if (typeof value !== 'number' || !(value > 0))
      throw new ConfigError(`The option "${name}" of indexRepo() must be a number above 0.`);
  }
  return { ...DEFAULT_BUDGETS, ...Object.fromEntries(given) };
}

/** Opens a folder as evidence. Files are read when a claim needs them, and nothing is written. */
export async function indexRepo(root: string | URL, options: RepoOptions = {}): Promise<RepoIndex> {
  const store = new DiskStore(openRoot(root), budgetsOf(options));
  return new LazyIndex(store, () => createCodeReader(store.root));
}
