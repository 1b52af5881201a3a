import type { RepoIndex } from '../../../model/repo.js';
import { nearest } from '../../../text/nearest.js';
import { definitionsOf, type Located } from './definitions.js';
import { isProductCode } from './file-kinds.js';
import { isDynamic, PLAIN_BASES } from './object-model.js';
import { offsetInCode } from './occurrences.js';
import { indexOfWord } from './word-search.js';

const MOST_ANCESTORS = 12;

export interface Family {
  /** The type's own definitions and those of all that it inherits from. */
  readonly types: readonly Located[];
  /** Every ancestor is in the repository and was read. */
  readonly closed: boolean;
  /** As `closed`, but true of Ruby classes too, which any file can reopen. */
  readonly traced: boolean;
}

const isType = ({ kind, local }: Located) => (kind === 'type' || kind === 'module') && !local;

async function basesOf(repo: RepoIndex, { path, bases = [] }: Located): Promise<string[]> {
  const text = (await repo.read(path)) ?? '';
  // The parser gives every Rust type the unknown base `?`, for its traits. `isMixedIn` deals with those by member.
  const isOpenByRule = (base: string) => base === '?' && path.endsWith('.rs') && !text.includes('Deref');
  const unaliased = (base: string) => {
    const at = indexOfWord(text, `as ${base}`);
    return (at > 0 && /\w+$/.exec(text.slice(Math.max(0, at - 80), at - 1))?.[0]) || base;
  };
  return bases.filter((base) => !PLAIN_BASES.has(base) && !isOpenByRule(base)).map(unaliased);
}

/** A type that the repository defines, with its ancestors. Tests and examples count only if nothing else has it. */
export async function familyOf(repo: RepoIndex, type: string): Promise<Family> {
  const names = new Set([type]);
  const types: Located[] = [];
  let closed = true;
  let traced = true;
  for (const name of names) {
    if (names.size > MOST_ANCESTORS) return { types, closed: false, traced: false };
    const found = name === '?' ? [] : (await definitionsOf(repo, name)).all.filter(isType);
    const shipped = found.filter(({ path }) => isProductCode(path));
    closed &&= found.length > 0;
    traced &&= found.length > 0 || (name === '?' && types.every(({ path }) => path.endsWith('.rb')));
    for (const definition of shipped.length ? shipped : found) {
      types.push(definition);
      for (const base of await basesOf(repo, definition)) names.add(base);
    }
  }
  return { types, closed, traced };
}

export interface Membership {
  readonly found: readonly Located[];
  /** The name is defined on other types only, and nothing suggests that this one gets it some other way. */
  readonly elsewhere: Located | undefined;
}

/** A use on something else, as in `other.name`, gives the type no such member. */
function mayHold(path: string, body: string, name: string): boolean {
  return offsetInCode(path, body.replace(/(?<!self|this|cls)\.\w+/g, ''), name) >= 0 || body.includes(`"${name}"`);
}

/** The methods of a trait, a mixin or an extension reach types that never name them. */
async function isMixedIn(repo: RepoIndex, { path, container }: Located): Promise<boolean> {
  return /\.(?:rb|cs)$/.test(path) || (await repo.mentions(`trait ${container}`)).paths.length > 0;
}

/** Whether a name that the repository uses somewhere is a member of this family of types. */
export async function memberOf(repo: RepoIndex, { types, closed }: Family, name: string): Promise<Membership> {
  const paths = new Set<string>();
  for (const type of types) for (const path of (await repo.mentions(type.name)).paths) paths.add(path);
  const near = (await repo.mentions(name)).paths.filter((path) => paths.has(path));
  const { all, complete } = await definitionsOf(repo, name, { within: near });
  const found = all.filter(({ container }) => types.some((type) => type.name === container));
  if (found.length > 0 || !closed) return { found, elsewhere: undefined };
  // Where a type's members all stand in its body, no other file can add one.
  const isScattered = types.some(({ path }) => /\.(?:go|rs|rb|cs)$/.test(path));
  if (isScattered && !complete) return { found, elsewhere: undefined };
  for (const { path, line, endLine } of types) {
    const lines = ((await repo.read(path)) ?? '').split('\n');
    const body = lines.slice(line - 1, endLine).join('\n');
    if (isDynamic(body) || /\bDeref\b/.test(body) || mayHold(path, body, name)) return { found, elsewhere: undefined };
  }
  const rivals = (await definitionsOf(repo, name)).all.filter(({ local }) => !local);
  for (const rival of rivals) if (await isMixedIn(repo, rival)) return { found, elsewhere: undefined };
  const isPatched = (await repo.mentions(`${types[0]?.name}.${name} =`)).paths.length > 0;
  return { found, elsewhere: isPatched ? undefined : rivals[0] };
}

/** The member that a missing one was most likely meant to be. */
export async function nearestMember(repo: RepoIndex, { types }: Family, name: string): Promise<Located | undefined> {
  const members: Located[] = [];
  for (const { path, name: type } of types) {
    const parsed = await repo.code?.definitions(path, (await repo.read(path)) ?? '');
    for (const member of parsed?.definitions ?? []) if (member.container === type) members.push({ ...member, path });
  }
  const guess = nearest(
    name,
    members.map((member) => member.name),
  );
  return members.find((member) => member.name === guess);
}
