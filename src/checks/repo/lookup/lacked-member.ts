import type { RepoIndex } from '../../../model/repo.js';
import { words } from '../../../text/lexicon/words.js';
import { isStandardName } from '../../code/lookup/standard/names.js';
import { definitionsOf, type Located } from './definitions.js';
import { isProductCode } from './file-kinds.js';
import { familyOf } from './members.js';
import { ANSWERS_TO_ANYTHING, INTERFACE_MEMBERS, MAKES_MEMBERS, UNIVERSAL_MEMBERS } from './object-model.js';
import { offsetInCode, useOf } from './occurrences.js';

/** What Rust's plainest traits, Ruby and Rails add to any type. */
const ADDED_TO_ANY_TYPE = words(`
  new clone default from into try_from try_into from_str parse fmt eq ne lt le gt ge cmp partial_cmp min max clamp hash
  drop to_string to_owned clone_from borrow borrow_mut as_ref as_mut serialize deserialize source
  class dup freeze frozen nil inspect send public_send method methods tap then itself display extend include included
  name ancestors allocate superclass constants equal eql is_a kind_of instance_of respond_to object_id to_s to_json to_yaml
  singleton_class instance_eval instance_exec class_eval instance_methods instance_variables present blank presence try`);
const PLAIN_TRAITS = words(`
  Debug Display Clone Copy Default PartialEq Eq PartialOrd Ord Hash From Into TryFrom FromStr AsRef Drop Error Send Sync
  Serialize Deserialize`);
const PLAIN_ATTRIBUTE = /^#\[(?:derive|allow|cfg|repr|doc|serde|must_use|non_exhaustive)\b/;

const isDefinedHere = async (repo: RepoIndex, keyword: string, name: string) =>
  (await repo.mentions(`${keyword} ${name}`)).paths.length > 0;

/** The traits that a Rust type derives or implements. Undefined if a macro or an alias may hide some. */
async function traitsOf(repo: RepoIndex, { name, line }: Located, text: string): Promise<string[] | undefined> {
  const lines = text.split('\n', line);
  if (!/\b(?:struct|enum) /.test(lines.pop() ?? '')) return undefined;
  const above = lines.slice(lines.findLastIndex((each) => /^\s*$|[;{}]$/.test(each)) + 1).map((each) => each.trim());
  const attributes = above.filter((each) => !each.startsWith('//'));
  if (!attributes.every((each) => PLAIN_ATTRIBUTE.test(each))) return undefined;
  const traits = attributes.flatMap((each) => (each.startsWith('#[derive') ? (each.match(/[A-Z]\w*/g) ?? []) : []));
  const use = new RegExp(
    `^\\s*(?:unsafe )?impl\\b.{0,200}?(\\w+)(?:<.{0,200}>)? for .{0,20}\\b${name}\\b|^\\w+! ?[({].{0,200}\\b${name}\\b`,
  );
  for (const path of (await repo.mentions(name)).paths)
    for (const each of ((await repo.read(path)) ?? '').split('\n')) {
      const match = each.includes(name) ? use.exec(each.slice(0, 500)) : null;
      if (match && !match[1]) return undefined;
      if (match?.[1]) traits.push(match[1]);
    }
  return traits;
}

/** Whether a trait or a mixin from outside the repository gives the type members that can't be read. */
async function hasOutsideMixin(repo: RepoIndex, type: Located, text: string): Promise<boolean> {
  if (type.path.endsWith('.rs')) {
    for (const trait of (await traitsOf(repo, type, text)) ?? ['?'])
      if (!PLAIN_TRAITS.has(trait) && !(await isDefinedHere(repo, 'trait', trait))) return true;
  } else if (type.path.endsWith('.rb')) {
    for (const [, mixin = ''] of text.matchAll(/^[ \t]*(?:include|extend|prepend)[ (][\w:]{0,200}?(\w+)(?![\w:])/gm))
      if (!/^(?:self|Forwardable)$/.test(mixin) && !(await isDefinedHere(repo, 'module', mixin))) return true;
  }
  // Any library can extend a C# type.
  return type.path.endsWith('.cs');
}

async function isSomeMember(repo: RepoIndex, type: string, name: string): Promise<boolean> {
  const { found, complete } = await useOf(repo, name);
  if (!found) return !complete;
  for (const lead of ['.', ' :', '(:', '[:', `${type}::`])
    if ((await repo.mentions(lead + name)).paths.length > 0) return true;
  // A Rust variant stands in its own enum or nowhere.
  if (found.path.endsWith('.rs') && /^[A-Z][a-z]/.test(name)) return false;
  const definitions = await definitionsOf(repo, name);
  return !definitions.complete || definitions.all.some(({ local }) => !local);
}

/**
 * Whether a type of the repository surely has no such member. It settles short names such as `reset`, which a search
 * for the word can't: most of them stand in some comment, or name a local variable.
 */
export async function lacksMember(repo: RepoIndex, type: string, name: string): Promise<boolean> {
  const isCommon = [UNIVERSAL_MEMBERS, INTERFACE_MEMBERS, ADDED_TO_ANY_TYPE].some((list) => list.has(name));
  if (isCommon || name.startsWith('__') || (await isSomeMember(repo, type, name))) return false;
  const { types, traced } = await familyOf(repo, type);
  if (!traced || !types.every(({ kind, path }) => kind === 'type' || path.endsWith('.rb'))) return false;
  const isStandard = ['', '?', '!'].some((mark) => isStandardName(name + mark, 'ruby'));
  if (isStandard && types[0]?.path.endsWith('.rb')) return false;
  const isInProduct = (await repo.mentions(name)).paths.some(isProductCode);
  for (const each of types) {
    const text = (await repo.read(each.path)) ?? '';
    const mayMake =
      isInProduct && !/\.(?:go|rs|java)$/.test(each.path) && (MAKES_MEMBERS.test(text) || /\w\[\w+\] =/.test(text));
    if (mayMake || ANSWERS_TO_ANYTHING.test(text)) return false;
    const isQuoted = text.includes(`"${name}"`) || text.includes(`'${name}'`);
    if (isQuoted || offsetInCode(each.path, text, name) >= 0 || (await hasOutsideMixin(repo, each, text))) return false;
  }
  return true;
}

/** Whether `owner` is one of the repository's Go packages, and none of its files has the exported name. */
export async function goPackageLacks(repo: RepoIndex, owner: string, name: string): Promise<boolean> {
  if (!/^[A-Z]/.test(name) || !/^[a-z]\w*$/.test(owner)) return false;
  const { paths, complete } = await repo.mentions(`package ${owner}`);
  const files = new Set(paths.filter((path) => path.endsWith('.go')));
  // Code that spells it out may mean a variable, or a library's package of the same name.
  if (!complete || files.size === 0 || (await repo.mentions(`${owner}.${name}`)).paths.length > 0) return false;
  for (const path of (await repo.mentions(name)).paths)
    if (files.has(path) && offsetInCode(path, (await repo.read(path)) ?? '', name) >= 0) return false;
  return true;
}
