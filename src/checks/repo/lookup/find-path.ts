import type { Ignore } from 'ignore';
import type { FileSet, RepoIndex } from '../../../model/repo.js';
import { perObject, Recent } from '../../../text/cache.js';
import { groupBy } from '../../../text/group.js';
import { nearest } from '../../../text/nearest.js';
import { baseNameOf, directoryOf, extensionOf } from '../read/file-names.js';
import { directoriesOf, normalizePath } from './paths.js';

/** Folders that builds and tools fill, and that a fresh checkout lacks. */
const GENERATED =
  /(?:^|\/)(?:node_modules|site-packages|\.venv|venv|__pycache__|\.git|\.next|\.cache)(?:\/|$)|^(?:dist|build|out|target|coverage|tmp|vendor)(?:\/|$)/;
/** TypeScript's imports name the compiled file. */
const COMPILED = /\.([cm]?)js(x?)$/;

type ByName = ReadonlyMap<string, readonly string[]>;

const matchersOf = perObject((_: RepoIndex) => new Recent<Ignore>(1));
const MOST_GUESSES = 200;
const guessesFor = perObject((_: FileSet) => new Recent<string | undefined>(MOST_GUESSES));

/** Every file and folder by its last name. A folder's path ends in a slash. */
const byName = perObject((files: FileSet): ByName => {
  const folders = [...directoriesOf(files.paths)].map((directory) => `${directory}/`);
  return groupBy([...files.paths, ...folders], (path) => baseNameOf(path.replace(/\/$/, '')).normalize());
});

function endingIn(files: FileSet, tail: string): string[] {
  const wanted = `/${tail.normalize()}`;
  return (byName(files).get(baseNameOf(wanted)) ?? []).filter((path) =>
    `/${path.replace(/\/$/, '').normalize()}`.endsWith(wanted),
  );
}

/** The part of a written path that is to be sought in the repository, or undefined if it points elsewhere. */
export function tailOf(written: string, { root }: RepoIndex): string | undefined {
  const prefix = `${root?.replaceAll('\\', '/')}/`;
  return (
    normalizePath(written.startsWith(prefix) ? written.slice(prefix.length) : written.replace(/^(?:\.\.\/)+/, '')) ||
    undefined
  );
}

/** The files and folders that a path may mean, the one at that very path first. A folder's path ends in a slash. */
export async function findPath(repo: RepoIndex, tail: string): Promise<string[]> {
  const files = await repo.files();
  const spellings = [tail, tail.replace(COMPILED, '.$1ts$2')];
  // A path is often given from the folder above the root.
  const name = `${baseNameOf(repo.root?.replaceAll('\\', '/') ?? '')}/`;
  if (tail.startsWith(name)) spellings.push(tail.slice(name.length));
  const listed = [...new Set([tail, ...spellings.flatMap((spelling) => endingIn(files, spelling))])];
  const found: string[] = [];
  for (const path of listed.slice(0, 50)) {
    const kind = await repo.kindOf(path);
    if (kind === 'file' || kind === 'directory') found.push(kind === 'file' || path.endsWith('/') ? path : `${path}/`);
  }
  return [...new Set(found)];
}

/** A file whose path is `tail` with an extension added, as in an import. */
export async function findModule(repo: RepoIndex, tail: string): Promise<string | undefined> {
  const inner = `/${tail}.`;
  const opening = inner.slice(1);
  return (await repo.files()).paths.find((path) => path.includes(inner) || path.startsWith(opening));
}

/** Whether the path starts in a folder that the repository has: at its root, or anywhere for the whole folder part. */
export async function isAnchored(repo: RepoIndex, tail: string): Promise<boolean> {
  const [first = '', second] = tail.split('/');
  if (second === undefined) return false;
  return (await repo.kindOf(first)) === 'directory' || endingIn(await repo.files(), directoryOf(tail)).length > 0;
}

/** Whether the path is one that a build makes or git ignores. */
export async function isGenerated(repo: RepoIndex, tail: string): Promise<boolean> {
  if (GENERATED.test(tail)) return true;
  const rules = await repo.read('.gitignore');
  if (!rules) return false;
  const { default: ignore } = await import('ignore');
  const compiled = matchersOf(repo).get('.gitignore', rules, () => ignore().add(rules));
  // A matcher remembers every path that it is asked about, so each question gets a new one on the same rules.
  const matcher = ignore({ allowRelativePaths: true }).add(compiled);
  return matcher.ignores(tail) || matcher.ignores(`${tail}/`);
}

/** The file that a missing path was most likely meant to be: the same name elsewhere, or a near name. */
export async function nearestPath(repo: RepoIndex, tail: string): Promise<string | undefined> {
  const files = await repo.files();
  return guessesFor(files).get(tail, undefined, () => nearestIn(byName(files), tail));
}

function nearestIn(table: ByName, tail: string): string | undefined {
  const name = baseNameOf(tail);
  const extension = extensionOf(name);
  const stem = (file: string) => file.replace(/\.\w+$/, '');
  const names = [...table.keys()];
  const alike = names.filter((other) => extensionOf(other) === extension);
  const nearStem = table.has(name) ? stem(name) : nearest(stem(name), alike.map(stem));
  const guess =
    alike.find((other) => stem(other) === nearStem) ??
    names.find((other) => stem(other) === stem(name) && other.includes('.'));
  const paths = table.get(guess ?? '') ?? [];
  return nearest(tail, paths) ?? (paths.length === 1 ? paths[0] : undefined);
}

/** The readable files that a written path may mean. */
export async function filesAt(repo: RepoIndex, written: string): Promise<string[]> {
  const tail = tailOf(written, repo);
  const found = tail ? (await findPath(repo, tail)).filter((path) => !path.endsWith('/')) : [];
  return found[0] === tail && tail?.includes('/') ? [tail] : found;
}
