import type { Located } from '../../repo/lookup/definitions.js';
import type { Link } from '../read/chains.js';
import { arityFault } from './arity.js';
import { type Entity, lookUpInFile } from './lookup.js';
import type { Project } from './project.js';
import { repoTypes } from './types.js';
import type { Value } from './value.js';

async function typeNamed(
  project: Project,
  { family }: Entity,
  path: string,
  name: string,
): Promise<Entity | undefined> {
  const seen = await lookUpInFile(project, { family }, path, name);
  if (seen || family === 'script' || family === 'python') return seen?.library ? undefined : seen;
  // What a file imports and the repo does not supply may share its name with one of the repo's types.
  const { imports = [] } = (await project.outline(path)) ?? {};
  if (imports.some(({ names, wildcard }) => wildcard || names.some(({ local }) => local === name))) return undefined;
  const [type, namesake] = await repoTypes(project, family, name);
  return namesake ? undefined : type;
}

/** The result of a call to one of the repo's functions, if every overload that fits is declared to return one of its types. */
export async function returnedBy(
  project: Project,
  owner: Entity,
  overloads: readonly Located[],
  link: Link,
): Promise<Value | undefined> {
  if (owner.library || !link.called) return undefined;
  const [first, ...others] = overloads.filter((overload) => !arityFault(link, [overload]));
  const name = first?.returns;
  if (!name || others.some(({ container, returns }) => container === first.container && returns !== name))
    return undefined;
  const entity = name === 'Self' ? owner : await typeNamed(project, owner, first.path, name);
  return entity && { kind: 'entity', entity, instance: true, returned: true };
}
