import { nearest } from '../../../text/nearest.js';
import { lacksMember } from '../../repo/lookup/lacked-member.js';
import { INTERFACE_MEMBERS, UNIVERSAL_MEMBERS } from '../../repo/lookup/object-model.js';
import { useOf } from '../../repo/lookup/occurrences.js';
import type { Link } from '../read/chains.js';
import { isCompound } from '../read/names.js';
import { arityFault } from './arity.js';
import { isIntroduced } from './introduced.js';
import type { Entity, Home } from './lookup.js';
import { dependenciesMention, libraryMentions } from './mentions.js';
import { fileRef } from './module.js';
import { moduleMember, titleOf } from './module-member.js';
import type { Observation } from './observation.js';
import { mayBeForeign } from './receivers.js';
import { returnedBy } from './returned.js';
import type { Scope } from './scope.js';
import { isStandardName } from './standard/names.js';
import { definitionsIn, membersOf } from './types.js';
import { seek } from './unowned.js';
import { type Value, valueIn } from './value.js';

/** One link of a chain: what was learnt of it, and the value that the next link is a member of. */
export interface Step {
  readonly value?: Value | undefined;
  readonly observations: readonly (Observation | undefined)[];
}

const topic = 'api-member';
const CONSTRUCTORS: Readonly<Record<string, string>> = {
  script: 'constructor',
  python: '__init__',
  ruby: 'initialize',
};

const derived = (home: Home): Value | undefined => (home.library?.standard ? undefined : { kind: 'derived', home });
const hasDoubt = ({ observations }: Step) =>
  observations.some((each) => each && !/^(?:declared|defined)$/.test(each.reason));

/** The result of calling what a link names, if the link is a call. */
export async function call(scope: Scope, value: Value | undefined, link: Link): Promise<Step> {
  const { project } = scope;
  if (!link.called && !link.constructs) return { value, observations: [] };
  if (value?.kind === 'module')
    return { value: value.module.listed ? undefined : derived(value.module), observations: [] };
  if (value?.kind !== 'entity' || !project) return { value, observations: [] };
  const { entity } = value;
  const definitions = await definitionsIn(project, entity.path, entity.name);
  if (!definitions.some(({ kind }) => kind === 'type')) {
    const own = definitions.filter(({ container }) => container === undefined || entity.family === 'java');
    return {
      value: (await returnedBy(project, entity, own, link)) ?? derived(entity),
      observations: [entity.library?.standard ? undefined : arityFault(link, own)],
    };
  }
  const { found, closed } = await membersOf(project, entity, CONSTRUCTORS[entity.family] ?? entity.name);
  const isPlain =
    closed && entity.family !== 'go' && !entity.library?.standard && found.every(({ kind }) => kind === 'method');
  return {
    value: { kind: 'entity', entity, instance: true },
    observations: [isPlain ? arityFault(link, found) : undefined],
  };
}

async function ofLibraryValue(scope: Scope, value: Value, home: Home, link: Link): Promise<Step> {
  const { project, context } = scope;
  const { library, family } = home;
  const name = link.text;
  if (!project || !library) return { observations: [] };
  if (isStandardName(name, family) || isIntroduced(name, context))
    return { value: value.trail && derived(home), observations: [] };
  const isUsed = Boolean((await useOf(project.repo, name)).found);
  const isMentioned = (await libraryMentions(project, library, family, name)) !== false;
  const lacking = value.trail && scope.checker.typeLacking(value.trail, link);
  const about = { topic, name: link, data: { owner: lacking ?? `this value from ${library.label}` } } as const;
  const next = derived(home);
  if (lacking === null && isMentioned)
    return {
      value: next,
      observations: [{ ...about, reason: 'declared', evidence: [{ kind: 'rule', id: library.label }] }],
    };
  const isNowhere = !isUsed && !isMentioned && !(await dependenciesMention(project, family, name));
  if (lacking) {
    // With blank arguments TypeScript may have picked another overload than the code would, and plug-ins add members.
    const isExact = !isUsed && value.trail?.links.every(({ called, count }) => !called || count === 0);
    return { observations: [{ ...about, reason: isNowhere ? 'missing' : isExact ? 'not-declared' : 'unlistable' }] };
  }
  const isChained =
    lacking === undefined &&
    value.trail?.links.some(({ called, end }) => called && end <= link.start && scope.continues(end, link));
  if (isChained) return { observations: [{ ...about, reason: 'no-checker' }] };
  if (!isNowhere) return { value: next, observations: [{ ...about, reason: 'unlistable' }] };
  return {
    observations: [
      { ...about, reason: scope.isStandIn(name) || !isCompound(name) ? 'unconfirmed' : 'never-mentioned' },
    ],
  };
}

async function ofUnknownType(scope: Scope, value: Value, home: Home, link: Link): Promise<Step> {
  // A Ruby error class is named and never called.
  const isError = home.family === 'ruby' && /^[A-Z]\w+(?:Error|Exception)$/.test(link.text);
  if (!link.called && !isError) return { value: derived(home), observations: [] };
  if (home.library) return ofLibraryValue(scope, value, home, link);
  const observations = await seek(scope, link, { member: true, weak: !isCompound(link.text) });
  const step = { value: derived(home), observations };
  return observations.length === 0 || hasDoubt(step) ? { observations } : step;
}

async function ofEntity(scope: Scope, value: Value & { kind: 'entity' }, entity: Entity, link: Link): Promise<Step> {
  const { project, context } = scope;
  if (!project) return { observations: [] };
  const { family } = entity;
  const isNew = link.text === 'new' && (family === 'ruby' || family === 'rust');
  const {
    found: named,
    closed,
    names,
  } = await membersOf(project, entity, isNew && family === 'ruby' ? 'initialize' : link.text);
  // A field of Java's can't be called.
  const found = family === 'java' && link.called ? named.filter(({ kind }) => kind !== 'field') : named;
  const [first] = found;
  const instance: Value = { kind: 'entity', entity, instance: true };
  if (first) {
    const isRedefined =
      !entity.library && isIntroduced(link.text, context) && !scope.snippet.usage.values.has(link.text);
    const unbound = !value.instance && family !== 'script' && family !== 'java' && family !== 'ruby';
    const mayOverload = !closed && (family === 'java' || family === 'script');
    const fault =
      isRedefined || entity.library?.standard || (mayOverload && isStandardName(link.text, family))
        ? undefined
        : arityFault(link, found, unbound);
    const isType = first.kind === 'type' || first.kind === 'module';
    const nested: Value = {
      kind: 'entity',
      entity: { ...entity, path: first.path, name: first.name },
      instance: Boolean(link.constructs),
    };
    return {
      value: isNew ? instance : isType ? nested : ((await returnedBy(project, entity, found, link)) ?? derived(entity)),
      observations: [{ topic, name: link, reason: 'declared', evidence: [fileRef(first.path, first.line)] }, fault],
    };
  }
  if (isNew) return { value: instance, observations: [] };
  const isExcused = UNIVERSAL_MEMBERS.has(link.text) || /^__\w+__$/.test(link.text);
  const isOfInterface = family === 'java' && INTERFACE_MEMBERS.has(link.text);
  if (isExcused || isOfInterface || isIntroduced(link.text, context) || scope.isStandIn(link.text))
    return { observations: [] };
  const name = link.text.replace(/[?!]$/, '');
  // A member may be attached from outside its class, so only one that nothing uses is surely absent.
  const isUsed = Boolean((await useOf(project.repo, name)).found);
  const mayBeElsewhere = isUsed && (!link.called || (value.returned && family !== 'go' && family !== 'java'));
  const isListed = closed && !mayBeElsewhere && (link.called ? !entity.library?.standard : !entity.library);
  if (!isListed) {
    const step = await ofUnknownType(scope, value, entity, link);
    const isAlarm = step.observations.some((each) => each?.reason === 'not-found');
    // A Ruby module is most often a namespace, which other gems add to.
    const mayLack = !entity.library && (family === 'rust' || (link.called && (value.instance || family !== 'ruby')));
    if (isAlarm || !mayLack || !(await lacksMember(project.repo, entity.name, name))) return step;
  }
  const data = { owner: entity.name };
  const suggestion = nearest(link.text, names);
  return {
    observations: [
      {
        topic,
        name: link,
        data,
        suggestion,
        reason: isUsed || !isListed ? 'not-declared' : 'missing',
        evidence: [fileRef(entity.path)],
      },
    ],
  };
}

async function ofModule(scope: Scope, value: Value & { kind: 'module' | 'listed' }, link: Link): Promise<Step> {
  const { module } = value;
  if (
    value.kind === 'listed' &&
    (!link.called || isStandardName(link.text, 'script') || isIntroduced(link.text, scope.context))
  )
    return { observations: [] };
  const member = await moduleMember(scope, module, link.text);
  if (!member) return { observations: [] };
  const about = { topic, name: link, data: { owner: titleOf(module) }, evidence: member.evidence } as const;
  if (member.reason === 'found') {
    const result = await call(scope, valueIn(module, member.lookup), link);
    const next = value.kind === 'listed' ? undefined : result.value;
    return { value: next, observations: [{ ...about, reason: 'declared' }, ...result.observations] };
  }
  if (member.reason === 'unlistable' && value.trail) return ofUnknownType(scope, value, module, link);
  const isProbed = !link.called && (isIntroduced(link.text, scope.context) || module.library?.standard || module.open);
  return { observations: isProbed ? [] : [{ ...about, ...member }] };
}

async function ofUntyped(scope: Scope, receiver: string | undefined, link: Link): Promise<Step> {
  const untyped: Value = { kind: 'untyped', name: link.called ? receiver : link.text };
  if (!link.called) return { value: untyped, observations: [] };
  // A dotted call in prose that belongs to no library is judged by the `symbol` check.
  if (scope.snippet.claim.origin === 'inline' || !isCompound(link.text)) return { observations: [] };
  const observations = await seek(scope, link, { member: true, weak: await mayBeForeign(scope, receiver) });
  return { value: observations[0]?.reason === 'declared' ? untyped : undefined, observations };
}

export async function member(scope: Scope, value: Value, link: Link): Promise<Step> {
  if (value.kind === 'module' || value.kind === 'listed') return ofModule(scope, value, link);
  if (value.kind === 'entity') return ofEntity(scope, value, value.entity, link);
  return value.kind === 'derived' ? ofUnknownType(scope, value, value.home, link) : ofUntyped(scope, value.name, link);
}
