import type { Context } from '../../../model/check.js';
import { words } from '../../../text/lexicon/words.js';
import { isProductCode } from '../../repo/lookup/file-kinds.js';
import { directoryOf } from '../../repo/read/file-names.js';
import type { Import } from '../read/import.js';
import type { Family } from '../read/languages.js';
import { isMiss, lookUp } from './lookup.js';
import type { Module, Resolution } from './module.js';
import type { Project } from './project.js';
import { goFiles } from './resolve/go.js';
import { inManifest, type Scope } from './scope.js';
import { isCode, snippetOf } from './snippet.js';
import { repoTypes } from './types.js';
import { type Value, valueIn } from './value.js';

interface Binding {
  readonly statement: Import;
  /** An export's name, or `*` for the module itself. */
  readonly name: string;
  readonly family: Family;
}

/** Modules that code is taken to mean by these names, when it shows no import. */
const USUAL: Partial<Record<Family, ReadonlyMap<string, string>>> = {
  script: new Map([
    ['z', 'zod'],
    ['_', 'lodash'],
    ['React', 'react'],
    ...[...words('fs os path util process')].map((name) => [name, `node:${name}`] as const),
  ]),
  python: new Map([
    ['np', 'numpy'],
    ['pd', 'pandas'],
    ...[...words('os sys re json math shutil subprocess asyncio itertools functools hashlib logging')].map(
      (name) => [name, name] as const,
    ),
  ]),
};

export function bindingsOf(imports: readonly Import[], family: Family): Map<string, Binding> {
  const bindings = new Map<string, Binding>();
  for (const statement of imports.filter(({ reexport }) => !reexport)) {
    if (statement.local) bindings.set(statement.local, { statement, name: '*', family });
    if (statement.defaultLocal) bindings.set(statement.defaultLocal, { statement, name: 'default', family });
    for (const { local, text } of statement.names) bindings.set(local, { statement, name: text, family });
  }
  return bindings;
}

/** A fence often leans on the imports of another in the same reply. */
export function bindingsInReply(context: Context): Map<string, Binding> {
  const shown = context.claims('code').filter((claim) => isCode(claim) && claim.at.pointer === undefined);
  return new Map(shown.map(snippetOf).flatMap(({ imports, family }) => [...bindingsOf(imports, family)]));
}

async function exportOf({ project }: Scope, module: Module, name: string): Promise<Value | undefined> {
  const lookup = project && name !== '*' && !module.listed ? await lookUp(project, module, name) : undefined;
  if (lookup && !isMiss(lookup)) return valueIn(module, lookup);
  // The default export of a CommonJS module is the module.
  if (name === '*' || (name === 'default' && lookup?.kind !== 'absent')) return { kind: 'module', module };
  const ref = module.listed?.ref;
  return ref ? valueIn(module, { kind: 'listed', ref }) : undefined;
}

async function fromResolution(scope: Scope, resolution: Resolution, name: string): Promise<Value | undefined> {
  if (resolution.kind !== 'module') return undefined;
  const { module } = resolution;
  const value = await exportOf(scope, module, name);
  const isTyped =
    module.family === 'script' &&
    module.library &&
    !module.library.standard &&
    /\.[cm]?ts$/.test(module.files[0] ?? '');
  return value && isTyped ? { ...value, trail: { specifier: module.name, name, links: [] } } : value;
}

export async function importedValue(scope: Scope, local: string, { statement, name, family }: Binding) {
  const specifier = (name === '*' && statement.bound) || statement.module.text;
  const resolution = await scope.resolve(statement, specifier, family);
  const byAlias = resolution.kind === 'module' ? undefined : inManifest(local, family, scope.context);
  return fromResolution(scope, byAlias ?? resolution, byAlias ? '*' : name);
}

async function goPackage(project: Project, name: string): Promise<Value | undefined> {
  const { paths } = await project.repo.mentions(`package ${name}`);
  const folders = new Set(paths.filter((path) => path.endsWith('.go') && isProductCode(path)).map(directoryOf));
  const files = [...folders].flatMap((folder) => goFiles(project, folder));
  return files.length > 0 ? { kind: 'module', module: { family: 'go', name, files } } : undefined;
}

/** What a name that the code neither imports nor defines would mean to someone who knows the project. */
export async function impliedValue(scope: Scope, name: string, family: Family): Promise<Value | undefined> {
  const { project, context } = scope;
  const usual = USUAL[family]?.get(name);
  const listed = inManifest(name, family, context) ?? (usual ? inManifest(usual, family, context) : undefined);
  if (listed || !project) return listed && fromResolution(scope, listed, '*');
  if (/^[A-Z]/.test(name) && !usual) {
    const [entity, namesake] = await repoTypes(project, family, name);
    return namesake ? { kind: 'derived', home: { family } } : entity && { kind: 'entity', entity, instance: false };
  }
  if (family === 'go') return goPackage(project, name);
  if (family !== 'script' && family !== 'python') return undefined;
  const isDependency =
    family === 'script' && (await project.repo.packages()).some(({ dependencies }) => dependencies.includes(name));
  const isPackage =
    family === 'python' &&
    [`${name}/__init__.py`, `src/${name}/__init__.py`].some((path) => project.endingIn(path).includes(path));
  const isInstalled = family === 'python' && project.list(project.libraries?.python().packages ?? '\0').includes(name);
  if (!usual && !isDependency && !isPackage && !isInstalled) return undefined;
  const value = await fromResolution(scope, await scope.resolve({ optional: true }, usual ?? name, family), '*');
  // A variable is often named after its package, so only a name that the package never mentions is held against it.
  return value?.kind === 'module' && !usual ? { ...value, module: { ...value.module, open: true } } : value;
}
