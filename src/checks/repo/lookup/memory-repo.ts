import { ConfigError } from '../../../model/errors.js';
import type { RepoIndex, RepoSnapshot } from '../../../model/repo.js';
import { LazyIndex } from './lazy-index.js';
import { directoriesOf, normalizePath } from './paths.js';
import { type Content, plainText } from './store.js';

const USAGE = 'memoryRepo() takes { "path/to/file": "text" }, or the result of repo.snapshot().';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.prototype.toString.call(value) === '[object Object]';

function contentsOf(files: unknown): Map<string, Content> {
  if (!isRecord(files)) throw new ConfigError(USAGE);
  const contents = new Map<string, Content>();
  for (const [name, text] of Object.entries(files)) {
    const path = normalizePath(name);
    if (!path)
      throw new ConfigError(
        `${JSON.stringify(name)} is not a file inside the repository. Give its path from the root.`,
      );
    if (typeof text !== 'string' && text !== null)
      throw new ConfigError(`The content of ${JSON.stringify(name)} is not a string. ${USAGE}`);
    contents.set(path, text === null ? 'unread' : { text: plainText(text) });
  }
  return contents;
}

/** A repository held in memory, for tests and for runtimes with no file system. It has no parsers. */
export function memoryRepo(source: RepoSnapshot | Readonly<Record<string, string>>): RepoIndex {
  if (!isRecord(source)) throw new ConfigError(USAGE);
  const given: Record<string, unknown> = source;
  const isSnapshot = typeof given.version === 'number';
  if (isSnapshot && given.version !== 1)
    throw new ConfigError(
      `This repo snapshot has version ${given.version}, and claimlint reads version 1. Make it again with repo.snapshot().`,
    );
  const contents = contentsOf(isSnapshot ? given.files : source);
  const files = { paths: [...contents.keys()].sort(), complete: !isSnapshot || given.complete !== false };
  const directories = directoriesOf(files.paths).add('');
  const load = (path: string) => contents.get(path) ?? 'missing';
  return new LazyIndex({
    budget: Number.POSITIVE_INFINITY,
    list: async () => files,
    kindOf: (path) => (contents.has(path) ? 'file' : directories.has(path) ? 'directory' : undefined),
    held: load,
    load,
    dropChanged: () => false,
  });
}
