import { isRecord } from '../../../../model/json.js';
import { nearest } from '../../../../text/nearest.js';
import { baseNameOf, directoryOf } from '../../../repo/read/file-names.js';
import { declaredIn, found, NONE, type Resolution, STANDARD, UNKNOWN } from '../module.js';
import { joinPath, type Project, within } from '../project.js';
import { NODE_MODULES, PREFIXED_NODE_MODULES } from '../standard/modules.js';
import { foldersFor, inInstalled, inWorkspace, typesPackageOf } from './npm.js';
import type { Request } from './request.js';
import { mapped, parseLoosely, probe, spellingsOf, splitSpecifier } from './script-files.js';

const GENERATED = /(?:^|\/)(?:dist|build|out|pkg|node_modules|_*generated_*|gen|\.\w[\w-]*|[$+]types)(?:\/|$)|\.gen\b/;
const ASSET = /\.(?:s?css|less|sass|styl|svg|png|jpe?g|gif|webp|avif|wasm|html|mdx?|txt|json|ya?ml|node|vue|svelte)$/;
const MOST_CANDIDATES = 12;

const isAbove = (folder: string, path: string | undefined) => path === undefined || path.startsWith(within(folder, ''));

function missingFile({ project, specifier }: Request, path: string): Resolution {
  const stem = (name: string) => name.replace(/\.\w+$/, '');
  const wanted = stem(baseNameOf(specifier));
  const guess = nearest(wanted, project.list(directoryOf(path)).map(stem));
  const suggestion = guess && within(directoryOf(specifier), baseNameOf(specifier).replace(wanted, guess));
  return { kind: 'missing', suggestion };
}

async function relative(request: Request & { readonly isResource: boolean }): Promise<Resolution> {
  const { project, specifier, from, placed, library } = request;
  const path = from === undefined ? undefined : joinPath(directoryOf(from), specifier);
  const file = await probe(project, path);
  if (file) return found({ family: 'script', name: specifier, files: [file], library });
  if (path !== undefined && project.list(path).includes('package.json'))
    return declaredIn(within(path, 'package.json'));
  if (GENERATED.test(specifier)) return NONE;
  if (placed) {
    const isHidden = path === undefined || (await project.repo.kindOf(path)) === 'unknown';
    return isHidden ? UNKNOWN : missingFile(request, path);
  }
  const tail = specifier.replace(/^(?:\.\.?(?:\/+|$))+/, '').replace(/\/$/, '');
  if (!tail) return NONE;
  const files = spellingsOf(tail).flatMap((each) => project.endingIn(each).filter((at) => !project.list(at).length));
  const open = files.length > MOST_CANDIDATES;
  if (files.length > 0)
    return found({
      family: 'script',
      name: specifier,
      files: files.slice(0, MOST_CANDIDATES),
      open,
      ambiguous: files.length > 1,
    });
  if (ASSET.test(specifier) || request.isResource) return NONE;
  const folder = project.endingIn(directoryOf(tail))[0] ?? '';
  return { ...missingFile(request, within(folder, baseNameOf(tail))), kind: 'not-found' };
}

async function aliasTargets(project: Project, path: string, specifier: string, depth = 0) {
  const config = await project.once(`config ${path}`, async () => parseLoosely(await project.read(path)));
  const { paths, baseUrl } = isRecord(config?.compilerOptions)
    ? config.compilerOptions
    : ({} as Record<string, unknown>);
  const base = joinPath(directoryOf(path), typeof baseUrl === 'string' ? baseUrl : '.') ?? '';
  const targets = (mapped(paths, specifier) ?? []).map((target) => ({ path: joinPath(base, target), aliased: true }));
  if (typeof baseUrl === 'string') targets.push({ path: joinPath(base, specifier), aliased: false });
  for (const parent of depth < 3 ? [config?.extends].flat().slice(0, 4) : []) {
    const file = typeof parent === 'string' && parent[0] === '.' && joinPath(directoryOf(path), parent);
    if (file)
      targets.push(...(await aliasTargets(project, file.replace(/(?:\.json)?$/, '.json'), specifier, depth + 1)));
  }
  return targets;
}

/** `#imports`, and the `paths` and `baseUrl` of a tsconfig. Undefined when none of them speaks of the specifier. */
async function aliased(request: Request): Promise<Resolution | undefined> {
  const { project, specifier } = request;
  const from = request.placed ? request.from : undefined;
  const targets: { path: string | undefined; aliased: boolean }[] = [];
  for (const { directory, manifest } of specifier[0] === '#' ? await project.repo.packages() : []) {
    for (const target of (isAbove(directory, from) && mapped(manifest?.imports, specifier)) || []) {
      if (target[0] !== '.') return declaredIn(within(directory, 'package.json'));
      targets.push({ path: joinPath(directory, target), aliased: true });
    }
  }
  for (const { path } of await project.matching(/(?:^|\/)[jt]sconfig[\w.-]*\.json$/))
    if (isAbove(directoryOf(path), from)) targets.push(...(await aliasTargets(project, path, specifier)));
  for (const { path } of targets) {
    const file = await probe(project, path);
    if (file) return found({ family: 'script', name: specifier, files: [file] });
  }
  const path = targets.find((target) => target.aliased)?.path;
  return path === undefined ? undefined : GENERATED.test(path) ? NONE : missingFile(request, path);
}

function builtIn({ project, specifier }: Request): Resolution | undefined {
  const name = specifier.replace(/^node:/, '');
  if (!NODE_MODULES.has(name) && !(name !== specifier && PREFIXED_NODE_MODULES.has(name)))
    return name === specifier
      ? undefined
      : {
          kind: 'missing',
          suggestion: nearest(
            specifier,
            [...NODE_MODULES].map((each) => `node:${each}`),
          ),
        };
  const names = project.libraries?.nodeMembers(`node:${name}`);
  if (!names) return STANDARD;
  const folder = project.libraries?.npmPackage('@types/node', '') ?? '';
  const listed = { names, ref: { kind: 'rule', id: `node:${name}` }, sure: false } as const;
  return found({
    family: 'script',
    name: specifier,
    files: [],
    listed,
    library: { label: 'node', folder, standard: true },
  });
}

export async function resolveScript(given: Request): Promise<Resolution> {
  const request = {
    ...given,
    specifier: given.specifier.replace(/(?<=.)[?#].*/, ''),
    isResource: given.specifier.includes('?'),
  };
  const { project, specifier, from, library } = request;
  if (/^\.\.?(?:\/|$)/.test(specifier)) return relative(request);
  const standard = builtIn(request);
  if (standard) return standard;
  if (/^\/|:|^$/.test(specifier)) return NONE;
  if (library) return (await inInstalled(request, [directoryOf(from ?? '')])) ?? UNKNOWN;
  const alias = await aliased(request);
  if (alias?.kind === 'module') return alias;
  const { name } = splitSpecifier(specifier);
  const packages = await project.repo.packages();
  const own = packages.find((each) => each.name === name);
  if (own) return inWorkspace(request, own);
  const installed = await inInstalled(request, await foldersFor(project, name, from));
  if (installed) return installed;
  const declaring = packages.find(
    ({ dependencies }) => dependencies.includes(name) || dependencies.includes(typesPackageOf(name)),
  );
  if (declaring) return declaredIn(within(declaring.directory, 'package.json'));
  if (alias) return alias;
  if (specifier[0] === '#' && packages.some(({ manifest }) => manifest?.imports)) return { kind: 'missing' };
  // A bundler's alias, or a module that the platform supplies.
  const isAlias =
    !/^(?:@\w[\w.-]*\/)?[A-Za-z\d]/.test(specifier) ||
    /^(?:bun|vscode|k6)$/.test(name) ||
    project.list(name).length > 0;
  if (isAlias || packages.length === 0 || packages.some(({ manifest }) => !manifest)) return UNKNOWN;
  return {
    kind: 'undeclared',
    suggestion: nearest(
      name,
      packages.flatMap(({ dependencies }) => dependencies),
    ),
  };
}
