import { nearest } from '../../../../text/nearest.js';
import { baseNameOf, directoryOf } from '../../../repo/read/file-names.js';
import { declaredIn, NONE, type Resolution, STANDARD, UNKNOWN } from '../module.js';
import { joinPath } from '../project.js';
import { RUBY_LIBRARIES } from '../standard/modules.js';
import type { Request } from './request.js';

const MANIFESTS = /(?:^|\/)Gemfile(?:\.lock)?$|\.gemspec$/;

const squashed = (name: string) => name.toLowerCase().replace(/[-_/]/g, '');
const gemsIn = (text: string) =>
  [...text.matchAll(/(?:\bgem|_dependency)[ (]+['"]([\w-]+)|^ {4}([\w-]+) \(/gm)].map((match) =>
    squashed(match[1] ?? match[2] ?? ''),
  );

export async function resolveRuby({ project, specifier, from, placed }: Request): Promise<Resolution> {
  if (specifier[0] === '/') return NONE;
  const file = `${specifier.replace(/\.rb$/, '')}.rb`;
  if (specifier[0] === '.' && placed) {
    const paths = [joinPath(directoryOf(from ?? ''), file), joinPath('', file)];
    const existing = await project.firstFile(paths.filter((path) => path !== undefined));
    return existing ? declaredIn(existing) : paths[0] === undefined ? UNKNOWN : { kind: 'missing' };
  }
  const tail = file.replace(/^(?:\.\.?\/)+/, '');
  const [own] = project.endingIn(tail);
  if (own) return declaredIn(own);
  if (specifier[0] === '.') return { kind: 'not-found' };
  const segments = specifier.split('/');
  if (RUBY_LIBRARIES.has(segments[0] ?? '')) return STANDARD;
  const folders = project.endingIn(`lib/${segments[0]}`);
  const prefixes = segments.map((_, index) => squashed(segments.slice(0, index + 1).join('/')));
  const gems = folders.length > 0 ? prefixes.slice(1) : prefixes;
  const manifests = await project.matching(MANIFESTS);
  const declaring = manifests.find(({ text }) => gemsIn(text).some((gem) => gems.includes(gem)));
  if (declaring) return declaredIn(declaring.path);
  const siblings = project.endingIn(directoryOf(tail)).flatMap((folder) => project.list(folder));
  const guess = nearest(baseNameOf(tail), siblings)?.replace(/\.rb$/, '');
  const suggestion = guess && `${directoryOf(specifier)}/${guess}`;
  return manifests.length > 0 || folders.length > 0 ? { kind: 'unlisted', suggestion } : UNKNOWN;
}
