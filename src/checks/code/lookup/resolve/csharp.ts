import { declaredIn, found, type Resolution, STANDARD, UNKNOWN } from '../module.js';
import { DOTNET_NAMESPACES } from '../standard/modules.js';
import type { Request } from './request.js';

const PROJECT_FILES = /\.(?:csproj|props|targets)$|(?:^|\/)packages\.config$/;

export async function resolveCsharp({ project, specifier }: Request): Promise<Resolution> {
  if (DOTNET_NAMESPACES.test(specifier)) return STANDARD;
  const declaring = async (name: string) => (await project.repo.mentions(`namespace ${name}`)).paths;
  const files = await declaring(specifier);
  if (files.length > 0) return found({ family: 'csharp', name: specifier, files });
  const top = specifier.split('.')[0] as string;
  const isOwn = (await declaring(top)).length > 0;
  const projects = await project.matching(PROJECT_FILES);
  const wanted = `="${(isOwn ? specifier : top).toLowerCase()}`;
  const referring = projects.find(({ text }) => text.toLowerCase().includes(wanted));
  if (referring) return declaredIn(referring.path);
  return isOwn || projects.length > 0 ? { kind: 'unlisted' } : UNKNOWN;
}
