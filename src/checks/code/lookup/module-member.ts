import type { EvidenceRef } from '../../../model/finding.js';
import { nearest } from '../../../text/nearest.js';
import { findInCode, useOf } from '../../repo/lookup/occurrences.js';
import { indexOfWord } from '../../repo/lookup/word-search.js';
import { isCompound } from '../read/names.js';
import { isIntroduced } from './introduced.js';
import { isMiss, isTopLevel, type Lookup, lookUp } from './lookup.js';
import { libraryMentions } from './mentions.js';
import { fileRef, type Module } from './module.js';
import type { Project } from './project.js';
import type { Scope } from './scope.js';
import { isStandardName } from './standard/names.js';

export type ModuleMember =
  | { readonly reason: 'found'; readonly lookup: Lookup; readonly evidence: readonly EvidenceRef[] }
  | {
      readonly reason: 'missing' | 'never-mentioned' | 'unlistable';
      readonly evidence: readonly EvidenceRef[];
      readonly suggestion?: string | undefined;
      /** What the module does have, when that is short enough to say. */
      readonly offered?: string;
    };

const MOST_OFFERED = 10;
const MOST_FILES_FOR_SUGGESTION = 8;

async function refOf(project: Project | undefined, lookup: Lookup, module: Module): Promise<EvidenceRef> {
  if (lookup.kind === 'listed') return lookup.ref;
  if (lookup.kind !== 'entity') return fileRef(module.files[0] ?? module.name);
  return fileRef(lookup.path, findInCode(lookup.path, (await project?.read(lookup.path)) ?? '', lookup.name));
}

async function suggest(project: Project | undefined, module: Module, name: string, names: readonly string[]) {
  const listed = nearest(name, names);
  if (listed || !project || module.family === 'script') return listed;
  const parsed = await Promise.all(
    module.files.slice(0, MOST_FILES_FOR_SUGGESTION).map((path) => project.definitions(path)),
  );
  return nearest(
    name,
    parsed.flatMap((file) => file?.definitions.filter(isTopLevel).map((each) => each.name) ?? []),
  );
}

async function isMentioned(project: Project | undefined, { library, family, listed, files }: Module, name: string) {
  if (!project || (listed && !library)) return false;
  for (const path of library?.standard ? files : [])
    if (indexOfWord((await project.read(path)) ?? '', name) >= 0) return true;
  if (library)
    return (library.standard && isStandardName(name, family)) || libraryMentions(project, library, family, name);
  const use = await useOf(project.repo, name);
  if (use.found || !use.complete) return true;
  // A module can make a name from a string. A short word in some comment says nothing.
  for (const quoted of use.mentioned && !isCompound(name) ? [`"${name}"`, `'${name}'`, `.${name}`] : [])
    if ((await project.repo.mentions(quoted)).paths.length > 0) return true;
  return use.mentioned !== undefined && isCompound(name);
}

function inList({ listed }: Module, name: string): Lookup {
  const names = listed?.names ?? [];
  return listed && names.includes(name)
    ? { kind: 'listed', ref: listed.ref }
    : { kind: listed?.sure ? 'absent' : 'open', names };
}

/** Whether a module has a name. Undefined when the name is the output's own, or a stand-in. */
export async function moduleMember(scope: Scope, module: Module, name: string): Promise<ModuleMember | undefined> {
  const { project, context } = scope;
  const lookup = project ? await lookUp(project, module, name) : inList(module, name);
  if (!isMiss(lookup)) return { reason: 'found', lookup, evidence: [await refOf(project, lookup, module)] };
  if (lookup.kind === 'open' && module.library) context.noteRead('partialLibraries', module.library.label);
  const isOwn = !module.library && !module.listed;
  if (/^__\w+__$/.test(name) || (isOwn && (scope.isStandIn(name) || isIntroduced(name, context)))) return undefined;
  const evidence = [module.listed?.ref ?? fileRef(module.files[0] ?? module.name)];
  const offered = [...new Set(lookup.names)];
  // Another release of the language may have it.
  const isSure = lookup.kind === 'absent' && !module.library?.standard;
  if (lookup.kind === 'open' && (await isMentioned(project, module, name)) !== false)
    return { reason: 'unlistable', evidence };
  return {
    reason: isSure ? 'missing' : 'never-mentioned',
    evidence,
    suggestion: await suggest(project, module, name, lookup.names),
    offered:
      module.family === 'script' && offered.length > 0 && offered.length <= MOST_OFFERED
        ? `It has ${offered.join(', ')}.`
        : '',
  };
}

/** A module's name, with the installed version where there is one. */
export function titleOf({ name, library }: Module): string {
  if (!library || library.label === 'node') return name;
  return library.label.startsWith(`${name}@`) ? library.label : `${name} (${library.label})`;
}
