import { nearest } from '../../../../text/nearest.js';
import { indexOfWord } from '../../../repo/lookup/word-search.js';
import { directoryOf } from '../../../repo/read/file-names.js';
import { declaredIn, found, NONE, type Resolution, STANDARD, UNKNOWN } from '../module.js';
import { type Outline, type Project, within } from '../project.js';
import { RUST_CRATES, RUST_MODULES } from '../standard/modules.js';
import { manifestWords, type Request } from './request.js';

const PASSES_ON_ALL = /^[ \t]*pub(?:\(\w+\))? use [\w:]+\*|^\w+! ?[({]/m;

const anywhere = (name: string) => found({ family: 'rust', name, files: [], open: true });

/** A path can lead through an inline module, a name that the file imports, or a type. */
const declares = ({ text, imports }: Outline, name: string) =>
  indexOfWord(text, /^[A-Z]/.test(name) ? name : `mod ${name}`) >= 0 ||
  imports.some(({ local, names }) => local === name || names.some((each) => each.local === name));

async function descend(project: Project, root: string, segments: readonly string[], name: string): Promise<Resolution> {
  let [file, folder] = [root, directoryOf(root)];
  for (const segment of segments) {
    const inner = await project.firstFile([within(folder, `${segment}.rs`), within(folder, `${segment}/mod.rs`)]);
    if (!inner) {
      const outline = await project.outline(file);
      if (!outline || declares(outline, segment)) return anywhere(name);
      const { text } = outline;
      if (PASSES_ON_ALL.test(text) && (await project.repo.mentions(segment)).paths.length > 0) return anywhere(name);
      const guess = nearest(
        segment,
        project.list(folder).map((entry) => entry.replace(/\.rs$/, '')),
      );
      return { kind: 'missing', suggestion: guess && name.replace(`::${segment}`, `::${guess}`) };
    }
    [file, folder] = [inner, within(folder, segment)];
  }
  return found({ family: 'rust', name, files: [file], open: PASSES_ON_ALL.test((await project.read(file)) ?? '') });
}

async function firstFound(project: Project, roots: readonly string[], segments: readonly string[], name: string) {
  const all = await Promise.all(roots.map((root) => descend(project, root, segments, name)));
  const modules = all.flatMap((each) => (each.kind === 'module' ? each.module : []));
  if (modules.length === 0) return all[0] ?? UNKNOWN;
  const files = modules.flatMap((module) => module.files);
  return found({ family: 'rust', name, files, open: modules.some(({ open }) => open) });
}

const rootsUnder = (project: Project, folder: string) =>
  [...project.endingIn('lib.rs'), ...project.endingIn('main.rs')].filter((path) => path.startsWith(within(folder, '')));

export async function resolveRust({ project, specifier, from, placed }: Request): Promise<Resolution> {
  const [top = '', ...rest] = specifier.split('::');
  if (RUST_CRATES.has(top)) {
    const isUnheardOf = top === 'std' && rest[0] !== undefined && /^[a-z]/.test(rest[0]) && !RUST_MODULES.has(rest[0]);
    return isUnheardOf ? { kind: 'not-found' } : STANDARD;
  }
  // A file can hold modules of its own, so where `self` and `super` point is not plain from its path.
  if (top === 'self' || top === 'super') return anywhere(specifier);
  if (/^[A-Z$]/.test(top)) return NONE;
  if (top === 'crate') {
    if (placed && /(?:^|\/)(?:tests|examples|benches|bin)\//.test(from ?? '')) return anywhere(specifier);
    const roots = rootsUnder(project, '');
    const above = roots.filter((root) => placed && from?.startsWith(within(directoryOf(root), '')));
    return firstFound(project, above.length > 0 ? above : roots, rest, specifier);
  }
  const manifests = await project.matching(/(?:^|\/)Cargo\.toml$/);
  for (const { path, text } of manifests) {
    const names = [...text.matchAll(/^\[(?:package|lib)\](?:(?!^\[)[\s\S]){0,2000}?^name *= *"([^"]+)"/gm)];
    const library = within(directoryOf(path), 'src/lib.rs');
    if (names.some((match) => match[1]?.replaceAll('-', '_') === top))
      return (await project.isFile(library)) ? descend(project, library, rest, specifier) : anywhere(specifier);
  }
  const keys = (text: string) => manifestWords(text.match(/^\[.*|^[\w-]+/gm)?.join(' ') ?? '');
  const declaring = manifests.find(({ path, text }) => project.once(`keys ${path}`, () => keys(text)).includes(top));
  if (declaring) return declaredIn(declaring.path);
  if (project.endingIn(`${top}.rs`).length > 0 || project.endingIn(`${top}/mod.rs`).length > 0)
    return anywhere(specifier);
  return manifests.length > 0 ? { kind: 'undeclared' } : UNKNOWN;
}
