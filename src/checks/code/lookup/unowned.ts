import type { Located } from '../../repo/lookup/definitions.js';
import { isProductCode } from '../../repo/lookup/file-kinds.js';
import { useOf } from '../../repo/lookup/occurrences.js';
import type { Link } from '../read/chains.js';
import { isCompound } from '../read/names.js';
import { arityFault } from './arity.js';
import { isIntroduced } from './introduced.js';
import { dependenciesMention } from './mentions.js';
import { fileRef } from './module.js';
import type { Observation } from './observation.js';
import type { Project } from './project.js';
import type { Scope } from './scope.js';
import { isStandardName } from './standard/names.js';
import { definitionsOf } from './types.js';

/** `weak`: the name may well belong to something that can't be read, so not finding it is no alarm. */
export interface Seeking {
  readonly member: boolean;
  readonly weak: boolean;
}

/** With the owner unknown, a call is at fault only if it fits nothing of that name. */
async function arityByName(
  scope: Scope,
  project: Project,
  link: Link,
  member: boolean,
): Promise<Observation | undefined> {
  if (link.count === undefined || !isCompound(link.text) || scope.snippet.claim.origin === 'inline') return undefined;
  const { family } = scope;
  const { found, complete } = await definitionsOf(project, family, link.text);
  const callsOwnMethods = family === 'java' || family === 'csharp' || family === 'ruby';
  const isMeant = ({ kind, path }: Located) =>
    isProductCode(path) && (kind === 'method' ? member || callsOwnMethods : kind === 'function' && !member);
  if (!complete || !found.some(isMeant)) return undefined;
  // Elsewhere a field may hold a function, of any arity.
  const callable = family === 'java' || family === 'rust' ? found.filter(({ kind }) => kind !== 'field') : found;
  const fault = arityFault(link, callable, family === 'rust' && scope.snippet.claim.source[link.start - 1] === ':');
  return fault && !(await dependenciesMention(project, scope.family, link.text))
    ? { ...fault, topic: 'code-call', reason: fault.reason === 'wrong-arity' ? 'unlike-definitions' : 'few-arguments' }
    : undefined;
}

/** Seeks a called name whose owner is not known, as a word, in the repo and then in its dependencies. */
export async function seek(scope: Scope, link: Link, { member, weak }: Seeking): Promise<Observation[]> {
  const { project, family, context } = scope;
  const name = link.text.replace(/[?!]$/, '');
  if (!project || isStandardName(link.text, family) || isIntroduced(link.text, context) || scope.isStandIn(name))
    return [];
  const use = await useOf(project.repo, name);
  if (use.found) {
    const evidence = [fileRef(use.found.path, use.found.line)];
    const fault = weak ? undefined : await arityByName(scope, project, link, member);
    if (fault) return [fault];
    return [
      member
        ? { topic: 'api-member', reason: 'declared', name: link, evidence }
        : { topic: 'code-call', reason: 'defined', name: link, evidence },
    ];
  }
  if (!use.complete) return [{ topic: 'code-call', reason: 'partial', name: link }];
  if (await dependenciesMention(project, family, name)) return [];
  const details = {
    name: link,

    suggestion: (await project.repo.similar(name))?.name,
  };
  // A name that the repo's comments or documents use confirms nothing, but the model did not invent it.
  const isAlarm = !weak && !use.mentioned && (await project.repo.mentions(name, 'text')).paths.length === 0;
  return [
    member
      ? { ...details, topic: 'api-member', reason: isAlarm ? 'not-found' : 'unconfirmed' }
      : { ...details, topic: 'code-call', reason: isAlarm ? 'undefined' : 'unconfirmed' },
  ];
}
