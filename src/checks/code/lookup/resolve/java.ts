import { nearest } from '../../../../text/nearest.js';
import { declaredIn, found, type Resolution, STANDARD, UNKNOWN } from '../module.js';
import { within } from '../project.js';
import { JAVA_PACKAGES } from '../standard/modules.js';
import type { Request } from './request.js';

const BUILD_FILES = /(?:^|\/)(?:pom\.xml|build\.gradle(?:\.kts)?|[\w.]*versions\.toml)$/;
/** These publish unrelated libraries under one name. */
const HOSTS_MANY = /^(?:com\.google|org\.apache|(?:com|io)\.github)\./;
const JVM_SOURCE = /\.(?:java|kt|scala|groovy)$/;

export async function resolveJava({ project, specifier }: Request): Promise<Resolution> {
  if (JAVA_PACKAGES.test(specifier)) return STANDARD;
  const segments = specifier.split('.');
  const firstType = segments.findIndex((segment) => /^[A-Z]/.test(segment));
  const packagePath = firstType < 0 ? segments : segments.slice(0, firstType);
  const sourcesIn = (path: readonly string[]) =>
    project
      .endingIn(path.join('/'))
      .flatMap((folder) => project.list(folder).flatMap((name) => (JVM_SOURCE.test(name) ? within(folder, name) : [])));
  const files = sourcesIn(packagePath);
  if (files.length > 0) {
    const open = files.some((file) => !file.endsWith('.java'));
    if (firstType < 0) return found({ family: 'java', name: specifier, files, open, folder: packagePath.join('/') });
    const own = files.filter((file) => file.endsWith(`/${segments[firstType]}.java`));
    // A class inherits static members and nested types.
    return own.length > 0 || open
      ? found({ family: 'java', name: specifier, files: own, open: true })
      : { kind: 'not-found' };
  }
  const builds = await project.matching(BUILD_FILES);
  for (let length = packagePath.length - 1; length >= 2; length--) {
    const parent = packagePath.slice(0, length);
    if (sourcesIn(parent).length === 0) continue;
    const guess = nearest(
      segments[length] ?? '',
      project.endingIn(parent.join('/')).flatMap((folder) => project.list(folder)),
    );
    return { kind: 'unlisted', suggestion: guess && [...parent, guess].join('.') };
  }
  // A package's name only resembles its artifact's, and dependencies bring their own.
  const publisher = packagePath.slice(0, HOSTS_MANY.test(specifier) ? 3 : 2);
  const spellings = [
    publisher.join('.').replace('google.common', 'google.guava'),
    `>${publisher.at(-1)}`,
    `:${publisher.at(-1)}`,
  ];
  const declaring = builds.find(({ text }) => spellings.some((spelling) => text.includes(spelling)));
  return declaring ? declaredIn(declaring.path) : builds.length > 0 ? { kind: 'unlisted' } : UNKNOWN;
}
