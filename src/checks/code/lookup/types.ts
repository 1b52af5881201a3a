import type { Located } from '../../repo/lookup/definitions.js';
import { isProductCode } from '../../repo/lookup/file-kinds.js';
import { isDynamic, PLAIN_BASES } from '../../repo/lookup/object-model.js';
import { type Family, familyOf, languageOfPath } from '../read/languages.js';
import { type Entity, lookUpInFile } from './lookup.js';
import type { Project } from './project.js';

const MOST_FILES_PARSED = 30;
const MOST_ANCESTORS = 24;

export async function definitionsIn(project: Project, path: string, name: string): Promise<Located[]> {
  const all = (await project.definitions(path))?.definitions ?? [];
  return all.filter((each) => each.name === name && !each.local).map((each) => ({ ...each, path }));
}

function notOnlyAsMember(name: string): RegExp {
  const word = name.replace(/[$?]/g, '\\$&');
  return new RegExp(`(?:[^.\\w]|^|self\\.)${word}(?!\\w)|\\.${word} *=[^=]`);
}

/** The repo's definitions of a name. `hint` picks out the files that could hold one, so that few are parsed. */
export function definitionsOf(project: Project, family: Family, name: string, hint = notOnlyAsMember(name)) {
  return project.once(`definitions ${family} ${name} ${hint}`, async () => {
    const mentioning = await project.repo.mentions(name);
    const found: Located[] = [];
    let [complete, parsed] = [mentioning.complete, 0];
    for (const path of mentioning.paths) {
      if (familyOf(languageOfPath(path)) !== family || !hint.test((await project.read(path)) ?? '')) continue;
      if (++parsed > MOST_FILES_PARSED) return { found, complete: false };
      complete &&= Boolean((await project.definitions(path))?.clean);
      found.push(...(await definitionsIn(project, path, name)));
    }
    return { found, complete };
  });
}

/** The types that the repo ships under this name. */
export async function repoTypes(project: Project, family: Family, name: string): Promise<Entity[]> {
  const hint = new RegExp(
    `\\b(?:class|interface|struct|enum|trait|type|record|module) (?:\\w+::)*${name.replace(/\W/g, '')}\\b`,
  );
  const { found } = await definitionsOf(project, family, name, hint);
  const types = found.filter(({ kind, path }) => (kind === 'type' || kind === 'module') && isProductCode(path));
  const paths = [...new Set(types.map(({ path }) => path))];
  const reopens = family === 'ruby' || family === 'csharp';
  return (reopens ? paths.slice(0, 1) : paths).map((path) => ({ kind: 'entity', family, path, name }));
}

const sole = <T>(all: readonly T[]) => (all.length === 1 ? all[0] : undefined);

/** A type and what it inherits from. It is `closed` when those are all the members that it can have. */
async function ancestry(project: Project, type: Entity): Promise<{ types: Entity[]; closed: boolean }> {
  const types = [type];
  let closed = true;
  for (const each of types) {
    const own = (await definitionsIn(project, each.path, each.name)).filter(({ kind }) => kind !== 'method');
    closed &&= own.length > 0 && own.every(({ kind }) => kind === 'type');
    closed &&=
      Boolean((await project.definitions(each.path))?.clean) && !isDynamic((await project.read(each.path)) ?? '');
    for (const base of own.flatMap(({ bases }) => bases ?? []).filter((name) => !PLAIN_BASES.has(name))) {
      const byName = !each.library && each.family !== 'script' && each.family !== 'python';
      const parent =
        base === '?' || base === each.name
          ? undefined
          : ((await lookUpInFile(project, each, each.path, base)) ??
            (byName ? sole(await repoTypes(project, each.family, base)) : undefined));
      if (!parent || types.length >= MOST_ANCESTORS) closed = false;
      else if (!types.some(({ path, name }) => path === parent.path && name === parent.name)) types.push(parent);
    }
  }
  return { types, closed };
}

export interface Members {
  /** Its overloads, and those that it overrides. */
  readonly found: readonly Located[];
  readonly closed: boolean;
  /** The other members, for a suggestion. */
  readonly names: readonly string[];
}

export async function membersOf(project: Project, type: Entity, name: string): Promise<Members> {
  const { types, closed } = await project.once(`ancestry ${type.path} ${type.name}`, () => ancestry(project, type));
  const members: Located[] = [];
  for (const { path, name: owner } of types)
    for (const each of (await project.definitions(path))?.definitions ?? [])
      if (each.container === owner) members.push({ ...each, path });
  const names = members.map((each) => each.name);
  const found = members.filter((each) => each.name === name);
  const isScattered = !type.library && type.family !== 'python' && type.family !== 'java';
  if (!isScattered || (found.length > 0 && type.family !== 'csharp' && type.family !== 'rust'))
    return { found, closed, names };
  // Methods may stand in other files than their type.
  const elsewhere = await definitionsOf(project, type.family, name);
  const scattered = elsewhere.found.filter(({ container }) => types.some((each) => each.name === container));
  return { found: [...found, ...scattered], closed: closed && elsewhere.complete, names };
}
