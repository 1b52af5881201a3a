import type { RepoIndex, RepoPackage } from '../../../model/repo.js';
import type { ScriptClaim } from '../claims.js';
import { baseNameOf, directoryOf } from '../read/file-names.js';
import { packageOf } from './packages.js';
import { normalizePath } from './paths.js';

/** A package.json or a Makefile, as a list of things to run. */
export interface ScriptFile {
  readonly path: string;
  readonly names: readonly string[];
  /** False if it may offer more: it is unreadable, or it computes or includes targets. */
  readonly complete: boolean;
  /** Make's pattern rules, such as `build-%`. */
  readonly patterns?: readonly string[];
}

const MAKEFILE = /^(?:[Mm]akefile|GNUmakefile)$|\.mk$/;
const RULE = /^([^\s#:=][^#:=]{0,500})::?(?![:=])/;

function makefileOf(path: string, text: string | undefined, included: ReadonlySet<string>): ScriptFile {
  const lines = (text ?? '').replaceAll('\\\n', ' ').split('\n');
  const names = lines.flatMap((line) => RULE.exec(line)?.[1]?.trim().split(/\s+/) ?? []);
  const includesUnknown = lines.some(
    (line) => /^[-s]?include /.test(line) && !included.has(baseNameOf(line.trim().split(' ').at(-1) ?? '')),
  );
  // `$(TARGETS):` stands for the words of that variable, so any word that the file assigns may be a target.
  const assigned = names.some((name) => name.includes('$'))
    ? lines.flatMap((line) => /^\w+ *[:?+]?=(.*)/.exec(line)?.[1]?.split(/\s+/) ?? [])
    : [];
  return {
    path,
    names: [...names.filter((name) => !/^\.|[$%]/.test(name)), ...assigned],
    patterns: names.filter((name) => name.includes('%')),
    complete: text !== undefined && !includesUnknown && !text.includes('$(eval'),
  };
}

async function makefilesOf(repo: RepoIndex): Promise<ScriptFile[]> {
  const paths = (await repo.files()).paths.filter((path) => MAKEFILE.test(baseNameOf(path)));
  const included = new Set(paths.map(baseNameOf));
  return Promise.all(paths.map(async (path) => makefileOf(path, await repo.read(path), included)));
}

const manifestIn = (directory: string) => (directory ? `${directory}/package.json` : 'package.json');

/** The first package that had the script is read again, in case the script has gone since. */
async function packagesNow(repo: RepoIndex, name: string): Promise<readonly RepoPackage[]> {
  const packages = await repo.packages();
  const at = packages.findIndex(({ scripts }) => scripts.includes(name));
  const path = manifestIn(packages[at]?.directory ?? '');
  return at < 0 ? packages : packages.with(at, packageOf(path, await repo.read(path)));
}

export function offers({ names, patterns = [] }: ScriptFile, name: string): boolean {
  return (
    names.includes(name) ||
    patterns.some(
      (pattern) => name.startsWith(pattern.split('%')[0] ?? '') && name.endsWith(pattern.split('%')[1] ?? ''),
    )
  );
}

/** The files that the command may read its script from. Undefined when it runs in a folder that is not here. */
export async function scriptFilesFor(
  { runner, name, within }: ScriptClaim,
  repo: RepoIndex,
): Promise<ScriptFile[] | undefined> {
  const packages = runner === 'make' ? [] : await packagesNow(repo, name);
  const all =
    runner === 'make'
      ? await makefilesOf(repo)
      : packages.map(({ directory, scripts, manifest }) => ({
          path: manifestIn(directory),
          names: scripts,
          complete: !!manifest,
        }));
  const folder = within === undefined ? undefined : normalizePath(within);
  if (within === undefined || /[*.^[{]{2}|\*/.test(within)) return all;
  const picked = all.filter(
    ({ path }, index) => packages[index]?.name === within || directoryOf(path) === folder || path.endsWith('.mk'),
  );
  if (picked.length > 0) return picked;
  return folder !== undefined && (await repo.kindOf(folder)) === 'directory' ? all : undefined;
}

/** pnpm, yarn and bun also run a dependency's program by its name. */
export async function isProgram(name: string, repo: RepoIndex): Promise<boolean> {
  if ((await repo.kindOf(`node_modules/.bin/${name}`)) !== undefined) return true;
  const programs = name === 'tsc' ? ['typescript'] : [name, `${name}s`, `${name}-cli`];
  return (await repo.packages()).some(({ dependencies }) =>
    dependencies.some((dependency) =>
      dependency
        .replace('@', '')
        .split('/')
        .some((part) => programs.includes(part)),
    ),
  );
}
