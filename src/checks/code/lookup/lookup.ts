import type { Definition } from '../../../model/code.js';
import type { EvidenceRef } from '../../../model/finding.js';
import { findInCode } from '../../repo/lookup/occurrences.js';
import { indexOfWord } from '../../repo/lookup/word-search.js';
import { baseNameOf } from '../../repo/read/file-names.js';
import type { Import } from '../read/import.js';
import type { Family } from '../read/languages.js';
import { fileRef, type Library, type Module } from './module.js';
import type { Project } from './project.js';
import { resolve } from './resolve/index.js';
import { submodule } from './resolve/python.js';

export interface Home {
  readonly family: Family;
  readonly library?: Library | undefined;
}

/** A name that a file defines. The file may call it something other than its importers do. */
export interface Entity extends Home {
  readonly kind: 'entity';
  readonly path: string;
  readonly name: string;
}

/** `open`: the module has names that could not be listed. */
export type Lookup =
  | Entity
  | { readonly kind: 'module'; readonly module: Module }
  | { readonly kind: 'listed'; readonly ref: EvidenceRef }
  | { readonly kind: 'absent' | 'open'; readonly names: readonly string[] };

const MOST_FILES = 400;
const MAKES_NAMES =
  /^def __getattr__|\b(?:globals|locals|vars)\(\)[[.]|= globals\(\)|sys\.modules\[__name__|^[ \t]*exec\(|_convert_\(|global_enum/m;

export const isMiss = (lookup: Lookup): lookup is Extract<Lookup, { names: unknown }> => 'names' in lookup;

export const isTopLevel = ({ container, local }: Definition): boolean => container === undefined && !local;

/** One search for a name, through barrels and star imports, which may form cycles. */
class Search {
  readonly names: string[] = [];
  open = false;
  readonly #seen = new Set<string>();

  constructor(private readonly project: Project) {}

  async inModule(module: Module, name: string): Promise<Lookup | undefined> {
    this.open ||= Boolean(module.open);
    if (module.listed)
      return module.listed.names.includes(name) ? { kind: 'listed', ref: module.listed.ref } : this.#listed(module);
    const files =
      module.family === 'java' ? module.files.filter((file) => baseNameOf(file).split('.')[0] === name) : [];
    for (const path of files.length > 0 ? files : module.files) {
      const key = `${path} ${name}`;
      if (this.#seen.has(key)) continue;
      this.#seen.add(key);
      if (this.#seen.size > MOST_FILES) return this.#giveUp();
      const result = await this.#inFile(module, path, name);
      if (result) return result;
    }
    const inner = module.family === 'python' ? submodule(this.project, module, name) : undefined;
    return inner && { kind: 'module', module: inner };
  }

  /** Follows a name that a file imports. */
  async imported(home: Home, path: string, imports: readonly Import[], local: string): Promise<Lookup | undefined> {
    for (const statement of imports) {
      const name =
        statement.defaultLocal === local ? 'default' : statement.names.find((each) => each.local === local)?.text;
      if (name === undefined && statement.local !== local) continue;
      const module = await this.#target(home, path, statement);
      if (module && name === undefined) return { kind: 'module', module };
      const result = module && name !== undefined && (await this.inModule(module, name));
      return result || { kind: 'listed', ref: fileRef(path) };
    }
    return undefined;
  }

  #giveUp(): undefined {
    this.open = true;
  }

  #listed({ listed }: Module): undefined {
    for (const name of listed?.names ?? []) this.names.push(name);
    this.open ||= !listed?.sure;
  }

  async #target({ family, library }: Home, from: string, statement: Import): Promise<Module | undefined> {
    const specifier = statement.bound ?? statement.module.text;
    const resolution = await resolve(family, { project: this.project, specifier, from, placed: true, library });
    return resolution.kind === 'module' ? resolution.module : undefined;
  }

  async #inFile(module: Module, path: string, name: string): Promise<Lookup | undefined> {
    const { family, library } = module;
    const entity = (local: string): Entity => ({ kind: 'entity', family, library, path, name: local });
    if (family !== 'script' && family !== 'python')
      return (await this.#holds(module, path, name)) ? entity(name) : undefined;
    const outline = await this.project.outline(path);
    if (!outline) return this.#giveUp();
    const { exports, text } = outline;
    const passedOn = exports ? outline.imports.filter(({ reexport }) => reexport) : outline.imports;
    const local = exports?.names.get(name);
    if (local !== undefined) {
      const own = outline.imports.filter(({ reexport }) => !reexport);
      return (await this.imported(module, path, own, local)) ?? entity(local);
    }
    if (!exports && (await this.#holds(module, path, name))) return entity(name);
    const followed = await this.imported(module, path, passedOn, name);
    if (followed) return followed;
    this.open ||= exports
      ? exports.open
      : (MAKES_NAMES.test(text) && !module.files.includes(`${path}i`)) ||
        new RegExp(`\\b(?:global|as|for) ${name.replace(/\W/g, '')}\\b`).test(text);
    for (const each of exports?.names.keys() ?? []) this.names.push(each);
    for (const statement of passedOn) {
      for (const each of statement.names) this.names.push(each.local);
      if (!statement.wildcard || name === 'default') continue;
      const target = await this.#target(module, path, statement);
      const result = target ? await this.inModule(target, name) : this.#giveUp();
      if (result) return result;
    }
    return undefined;
  }

  async #holds({ family, folder }: Module, path: string, name: string): Promise<boolean> {
    if (family === 'java' && folder !== undefined) this.names.push(baseNameOf(path).split('.')[0] as string);
    const text = await this.project.read(path);
    if (text === undefined) this.open = true;
    if (text === undefined || indexOfWord(text, name) < 0) return false;
    if (family === 'rust' || family === 'csharp' || (family === 'java' && folder === undefined))
      return findInCode(path, text, name) !== undefined;
    const parsed = await this.project.definitions(path);
    this.open ||= !parsed?.clean;
    return Boolean(parsed?.definitions.some((each) => each.name === name && isTopLevel(each)));
  }
}

export async function lookUp(project: Project, module: Module, name: string): Promise<Lookup> {
  const search = new Search(project);
  return (await search.inModule(module, name)) ?? { kind: search.open ? 'open' : 'absent', names: search.names };
}

/** What a name stands for inside a file: its own definition, or what the file imports under that name. */
export async function lookUpInFile(
  project: Project,
  home: Home,
  path: string,
  name: string,
): Promise<Entity | undefined> {
  const definitions = (await project.definitions(path))?.definitions ?? [];
  if (definitions.some((each) => each.name === name && each.kind === 'type'))
    return { ...home, kind: 'entity', path, name };
  const imports = (await project.outline(path))?.imports ?? [];
  const result = await new Search(project).imported(home, path, imports, name);
  return result && !isMiss(result) && result.kind === 'entity' ? result : undefined;
}
