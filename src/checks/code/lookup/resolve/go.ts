import { nearest } from '../../../../text/nearest.js';
import { baseNameOf, directoryOf } from '../../../repo/read/file-names.js';
import { declaredIn, found, type Resolution, STANDARD, UNKNOWN } from '../module.js';
import { joinPath, type Project, within } from '../project.js';
import { GO_PACKAGES } from '../standard/modules.js';
import type { Request } from './request.js';

const holds = (module: string, path: string) => path === module || path.startsWith(`${module}/`);

export const goFiles = (project: Project, folder: string): string[] =>
  project.list(folder).flatMap((name) => (name.endsWith('.go') ? within(folder, name) : []));

export async function resolveGo({ project, specifier }: Request): Promise<Resolution> {
  if (GO_PACKAGES.has(specifier)) return STANDARD;
  const manifests = await project.matching(/(?:^|\/)go\.mod$/);
  const modules = manifests.flatMap(({ path, text }) => {
    const own = /^module[ \t]+"?([^\s"]+)/m.exec(text)?.[1];
    const required = [...text.matchAll(/^[ \t]*(?:require[ \t]+)?(\S+)[ \t]+v\d/gm)].map((match) => match[1] as string);
    return [...(own ? [own] : []), ...required].map((name) => ({ name, path, isOwn: name === own }));
  });
  const [module] = modules
    .filter(({ name }) => holds(name, specifier))
    .sort((a, b) => b.name.length - a.name.length || Number(b.isOwn) - Number(a.isOwn));
  if (!module) {
    if (GO_PACKAGES.has(specifier.split('/')[0] ?? ''))
      return { kind: 'not-found', suggestion: nearest(specifier, GO_PACKAGES) };
    return manifests.length > 0 ? { kind: 'undeclared' } : UNKNOWN;
  }
  if (!module.isOwn) return declaredIn(module.path);
  const folder = joinPath(directoryOf(module.path), `.${specifier.slice(module.name.length)}`);
  if (folder === undefined) return UNKNOWN;
  const files = goFiles(project, folder);
  if (files.length > 0) return found({ family: 'go', name: specifier, files });
  if (project.list(folder).length === 0 && (await project.repo.kindOf(folder))) return UNKNOWN;
  const guess = nearest(baseNameOf(folder), project.list(directoryOf(folder)));
  return { kind: 'missing', suggestion: guess && `${directoryOf(specifier)}/${guess}` };
}
