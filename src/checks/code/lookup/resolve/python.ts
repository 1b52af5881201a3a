import { nearest } from '../../../../text/nearest.js';
import { indexOfWord } from '../../../repo/lookup/word-search.js';
import { directoryOf } from '../../../repo/read/file-names.js';
import { declaredIn, found, type Library, type Module, NONE, type Resolution, STANDARD, UNKNOWN } from '../module.js';
import { joinPath, type Project, within } from '../project.js';
import { PYTHON_DISTRIBUTIONS, PYTHON_MODULES } from '../standard/modules.js';
import { manifestWords, type Request } from './request.js';

const MANIFESTS =
  /(?:^|\/)(?:pyproject\.toml|setup\.(?:py|cfg)|Pipfile|environment\.ya?ml|(?:uv|poetry|pdm|Pipfile)\.lock)$|requirements[\w./-]*\.(?:txt|in)$/;
const GENERATED = /_pb2|^_?version$/;
const MOST_ROOTS = 12;

const isPackage = (project: Project, folder: string) =>
  project.list(folder).some((name) => /^__init__\.pyi?$/.test(name));

function moduleAt(project: Project, folder: string, name: string, library: Library | undefined): Module {
  const files = ['__init__.pyi', '__init__.py'].filter((file) => project.list(folder).includes(file));
  return { family: 'python', name, files: files.map((file) => within(folder, file)), folder, library };
}

/** The module or package called `name` in a folder. */
export function submodule(
  project: Project,
  parent: Pick<Module, 'folder' | 'library' | 'name'>,
  name: string,
): Module | undefined {
  const { folder, library } = parent;
  if (folder === undefined) return undefined;
  const full = parent.name ? `${parent.name}.${name}`.replace(/^(\.+)\./, '$1') : name;
  const entries = project.list(folder).filter((entry) => entry === name || entry.startsWith(`${name}.`));
  const files = entries.filter((entry) => entry === `${name}.py` || entry === `${name}.pyi`);
  const inner = within(folder, name);
  if (files.length > 0 && !isPackage(project, inner))
    return { family: 'python', name: full, files: files.map((file) => within(folder, file)), library };
  if (project.list(inner).some((entry) => /\.(?:pyi?|so|pyd)$|^\w+$/.test(entry)))
    return moduleAt(project, inner, full, library);
  const isCompiled = entries.some((entry) => /\.(?:so|pyd|pyx)$/.test(entry));
  return isCompiled ? { family: 'python', name: full, files: [], library, open: true } : undefined;
}

async function descend(project: Project, top: Module, segments: readonly string[]): Promise<Resolution> {
  let module = top;
  for (const segment of segments) {
    const inner = submodule(project, module, segment);
    if (!inner) {
      // `os.path` and its like are put in place by their parent's code.
      const text = (await project.read(module.files.at(-1) ?? '')) ?? '';
      const isMade =
        /sys\.(?:modules|meta_path)|__path__/.test(text) && (indexOfWord(text, segment) >= 0 || !module.folder);
      if (isMade || module.open || GENERATED.test(segment)) return module.library?.standard ? STANDARD : UNKNOWN;
      const siblings = project.list(module.folder ?? '').map((entry) => entry.replace(/\.pyi?$/, ''));
      const guess = module.folder === undefined ? undefined : nearest(segment, siblings);
      const kind = module.files.length === 0 || module.library?.standard ? 'not-found' : 'missing';
      return { kind, suggestion: guess && `${module.name}.${guess}`.replace(/^(\.+)\./, '$1') };
    }
    module = inner;
  }
  return found(module);
}

async function best(
  project: Project,
  tops: readonly Module[],
  rest: readonly string[],
): Promise<Resolution | undefined> {
  const all = await Promise.all(tops.slice(0, MOST_ROOTS).map((top) => descend(project, top, rest)));
  const modules = all.flatMap((each) => (each.kind === 'module' ? each.module : []));
  const [first] = modules;
  if (!first) return all[0];
  return found({
    ...first,
    files: modules.flatMap(({ files }) => files),
    open: first.open || modules.length > 1,
    ambiguous: modules.length > 1,
  });
}

const parentsOf = (project: Project, name: string) => [
  ...new Set([name, `${name}.py`, `${name}.pyi`].flatMap((tail) => project.endingIn(tail).map(directoryOf))),
];

async function relative({ project, specifier, from, placed, library }: Request): Promise<Resolution> {
  const dots = /^\.+/.exec(specifier)?.[0] ?? '';
  const segments = specifier.slice(dots.length).split('.').filter(Boolean);
  const folder = from === undefined ? undefined : joinPath(directoryOf(from), '../'.repeat(dots.length - 1));
  const here =
    folder === undefined ? undefined : await descend(project, moduleAt(project, folder, dots, library), segments);
  if (placed) return here?.kind === 'not-found' ? { ...here, kind: 'missing' } : (here ?? UNKNOWN);
  if (!segments[0]) return NONE;
  if (here?.kind === 'module') return here;
  const parents = parentsOf(project, segments[0]).map((parent) => moduleAt(project, parent, dots, undefined));
  return (await best(project, parents, segments)) ?? { kind: 'not-found' };
}

function installedPython(project: Project, top: string): Module | undefined {
  const folder = project.libraries?.python().packages;
  const module = submodule(project, { folder, name: '' }, top);
  if (!module || folder === undefined) return undefined;
  const wanted = [top.toLowerCase(), `py${top.toLowerCase()}`, PYTHON_DISTRIBUTIONS.get(top.toLowerCase())];
  const record = project
    .list(folder)
    .find((entry) => entry.endsWith('.dist-info') && wanted.includes(entry.toLowerCase().split('-')[0]));
  const label = record?.replace('.dist-info', '').replace('-', '@') ?? top;
  return { ...module, library: { label, folder: module.folder ?? module.files[0] ?? folder } };
}

async function standard(project: Project, top: string, rest: readonly string[]): Promise<Resolution> {
  const folder = project.libraries?.python().standard;
  if (folder === undefined || top[0] === '_') return STANDARD;
  const library = { label: `python@${/3\.\d+t?$/.exec(folder)?.[0] ?? 3}`, folder, standard: true } as const;
  const module = submodule(
    project,
    { folder, library, name: '' },
    top === 'os' && rest[0] === 'path' ? 'posixpath' : top,
  );
  if (module && top === 'os' && rest[0] === 'path') return found({ ...module, name: 'os.path', open: true });
  if (module) return descend(project, module, rest);
  const isCompiled = /^(?:sys|math|time|itertools|gc|builtins)$/.test(top) && rest.length === 0;
  return isCompiled ? found({ family: 'python', name: top, files: [], library, open: true }) : STANDARD;
}

async function declared(project: Project, top: string): Promise<Resolution> {
  const manifests = await project.matching(MANIFESTS);
  const name = top.toLowerCase();
  const spellings = [name, `py${name}`, `${name}py`, PYTHON_DISTRIBUTIONS.get(name) ?? name];
  for (const { path, text } of manifests) {
    const listed = project.once(`words ${path}`, () => `_${[...new Set(manifestWords(text))].join('_')}_`);
    if (spellings.some((spelling) => listed.includes(`_${spelling}_`))) return declaredIn(path);
  }
  return manifests.length > 0 || project.libraries?.python().packages ? { kind: 'unlisted' } : UNKNOWN;
}

export async function resolvePython(request: Request): Promise<Resolution> {
  const { project, specifier, from, library } = request;
  if (specifier[0] === '.') return relative(request);
  const [top = '', ...rest] = specifier.split('.');
  const isStandard = PYTHON_MODULES.has(top) || top[0] === '_';
  const beside = from === undefined ? undefined : directoryOf(from);
  const roots = library
    ? []
    : parentsOf(project, top).filter((root) => !isPackage(project, root) || (root === beside && !isStandard));
  const isMain = (root: string | undefined) => root === '' || root === 'src';
  const own = roots.flatMap((folder) => submodule(project, { folder, name: '' }, top) ?? []);
  const main = own.filter(({ files, folder }) => files.length > 0 && isMain(directoryOf(folder ?? files[0] ?? '')));
  if (isStandard && (top[0] !== '_' || own.length === 0))
    return main.length > 0 ? UNKNOWN : standard(project, top, rest);
  const installed = installedPython(project, top);
  const resolution = await best(project, main.length > 0 ? main : installed ? [installed] : own, rest);
  if (resolution && (main.length > 0 || installed)) return resolution;
  // A folder deep in the repo may only share its name with a dependency.
  const dependency = await declared(project, top);
  const isOwnPackage = own.some(({ files, folder }) => folder && files.length > 0);
  return dependency.kind === 'known' && !isOwnPackage ? dependency : (resolution ?? dependency);
}
