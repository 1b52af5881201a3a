import { isRecord } from '../../../../model/json.js';
import type { RepoPackage } from '../../../../model/repo.js';
import { nearest } from '../../../../text/nearest.js';
import { directoryOf } from '../../../repo/read/file-names.js';
import { declaredIn, found, type Library, type Resolution, UNKNOWN } from '../module.js';
import { joinPath, type Project, within } from '../project.js';
import type { Request } from './request.js';
import { entriesOf, parseLoosely, probe, splitSpecifier } from './script-files.js';

const BUILD_FOLDER = /^(?:\.\/)?(?:dist|build|lib|out)\/(?:(?:types|esm|cjs|es|src)\/)?/;
const TYPED = /\.[cm]?tsx?$/;

export const typesPackageOf = (name: string): string => `@types/${name.replace('@', '').replace('/', '__')}`;

export function manifestAt(project: Project, folder: string): Promise<Record<string, unknown> | undefined> {
  return project.once(`manifest ${folder}`, async () => parseLoosely(await project.read(`${folder}/package.json`)));
}

function notExported(manifest: Readonly<Record<string, unknown>>, specifier: string): Resolution {
  const offered = isRecord(manifest.exports) ? Object.keys(manifest.exports).map((key) => key.slice(2)) : [];
  const { name, subpath } = splitSpecifier(specifier);
  const guess = nearest(subpath.slice(2), offered);
  return { kind: 'missing', suggestion: guess && `${name}/${guess}` };
}

/** A package of the repo's own. Its entries name build output, so the source behind them is read where it is found. */
export async function inWorkspace({ project, specifier }: Request, own: RepoPackage): Promise<Resolution> {
  const { directory, manifest = {} } = own;
  const { subpath } = splitSpecifier(specifier);
  const entries = entriesOf(manifest, subpath);
  if (!entries?.length) return notExported(manifest, specifier);
  const sources = entries.map((entry) => entry.replace(BUILD_FOLDER, 'src/').replace(/(?:\.d)?\.[cm]?[jt]s$/, ''));
  const files = new Set<string>();
  // A package that is published from its build folder names no such folder.
  for (const entry of [...sources, ...entries, ...(subpath === '.' ? [] : [`src/${subpath}`])]) {
    const file = await probe(project, joinPath(directory, entry));
    if (file) files.add(file);
  }
  if (files.size > 0) return found({ family: 'script', name: specifier, files: [...files] });
  const isBuilt = subpath === '.' || entries.some((entry) => BUILD_FOLDER.test(entry));
  return isBuilt ? declaredIn(within(directory, 'package.json')) : { kind: 'missing' };
}

async function inFolder({ project, specifier }: Request, folder: string): Promise<Resolution> {
  const manifest = await manifestAt(project, folder);
  if (!manifest) return UNKNOWN;
  const library: Library = { label: `${manifest.name}@${manifest.version}`, folder };
  const { subpath } = splitSpecifier(specifier);
  const files: string[] = [];
  for (const entry of entriesOf(manifest, subpath) ?? []) {
    const file = await probe(project, joinPath(folder, entry));
    if (file) files.push(file);
  }
  const file = files.find((each) => TYPED.test(each)) ?? files[0];
  if (file) return found({ family: 'script', name: specifier, files: [file], library });
  const isNested = !manifest.exports && project.list(joinPath(folder, subpath) ?? folder).length > 0;
  return subpath === '.' || isNested ? declaredIn(`${folder}/package.json`) : notExported(manifest, specifier);
}

/** An installed package, by its own declarations or else by those in `@types`. Undefined when it is not installed. */
export async function inInstalled(request: Request, folders: readonly string[]): Promise<Resolution | undefined> {
  const { project, specifier } = request;
  const { name } = splitSpecifier(specifier);
  let untyped: Resolution | undefined;
  for (const candidate of [name, typesPackageOf(name)]) {
    const folder = folders.map((from) => project.libraries?.npmPackage(candidate, from)).find(Boolean);
    const resolution = folder === undefined ? undefined : await inFolder(request, folder);
    if (resolution?.kind === 'module' && TYPED.test(resolution.module.files[0] ?? '')) return resolution;
    untyped ??= resolution;
  }
  return untyped;
}

/** The folders to look for an installed package from: the importing file's, or those that declare it. */
export async function foldersFor(project: Project, name: string, from: string | undefined): Promise<string[]> {
  const declaring = (await project.repo.packages()).filter(({ dependencies }) => dependencies.includes(name));
  return [...(from === undefined ? [] : [directoryOf(from)]), ...declaring.map(({ directory }) => directory), ''];
}
