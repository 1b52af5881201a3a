import { keysOf } from '../../repo/lookup/packages.js';
import type { Family } from '../read/languages.js';
import type { Library } from './module.js';
import type { Project } from './project.js';
import { manifestAt, typesPackageOf } from './resolve/npm.js';

const MOST_LIBRARIES = 200;
const PYTHON_TOOLING = /^(?:pip|setuptools|wheel|pkg_resources|_.*)$|\.(?:dist-info|egg-info|pth|libs|so|pyd|txt)$/;

function npmFolders(project: Project, names: readonly string[], from: string): readonly string[] {
  if (names.length === 0) return [];
  return project.libraries?.npmPackages([...names, ...names.map(typesPackageOf)], from) ?? [];
}

/** A package's types are often those of the packages that it builds on. */
async function withItsDependencies(project: Project, folder: string): Promise<string[]> {
  const manifest = await manifestAt(project, folder);
  return [
    folder,
    ...npmFolders(project, [...keysOf(manifest?.dependencies), ...keysOf(manifest?.peerDependencies)], folder),
  ];
}

/** Whether a library's code holds a word at all. Undefined when it can't all be read. */
export async function libraryMentions(project: Project, library: Library, family: Family, word: string) {
  const { libraries } = project;
  if (!libraries) return undefined;
  if (library.standard && family === 'python') return libraries.pythonBinaryMentions(word);
  if (library.standard) return library.folder ? libraries.mentions(library.folder, word) : /^[A-Z]/.test(word);
  const own = libraries.mentions(library.folder, word);
  if (own !== false) return own;
  if (family === 'python')
    return libraries.list(library.folder)?.some((name) => /\.(?:so|pyd)$/.test(name)) ? undefined : false;
  return (await withItsDependencies(project, library.folder)).some((folder) => libraries.mentions(folder, word));
}

async function dependencyFolders(project: Project, family: Family): Promise<string[]> {
  if (family === 'python') {
    const { packages, standard } = project.libraries?.python() ?? {};
    const installed = packages === undefined ? [] : project.list(packages).filter((name) => !PYTHON_TOOLING.test(name));
    return [...(standard ? [standard] : []), ...installed.map((name) => `${packages}/${name}`)];
  }
  if (family !== 'script') return [];
  const direct = (await project.repo.packages()).flatMap(({ dependencies, directory }) =>
    npmFolders(project, dependencies, directory),
  );
  const typed = direct.filter((folder) => folder.includes('/@types/'));
  const behindTypes = await Promise.all(typed.map((folder) => withItsDependencies(project, folder)));
  return [...new Set([...direct, ...behindTypes.flat()])];
}

/** Whether any dependency that can be read holds a word. */
export async function dependenciesMention(project: Project, family: Family, word: string): Promise<boolean> {
  const folders = await project.once(`dependencies ${family}`, () => dependencyFolders(project, family));
  return (
    folders.slice(0, MOST_LIBRARIES).some((folder) => project.libraries?.mentions(folder, word)) ||
    (family === 'python' && project.libraries?.pythonBinaryMentions(word) === true)
  );
}
