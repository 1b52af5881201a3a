import type { Context } from '../../../model/check.js';
import { remember } from '../../../text/cache.js';
import { isProductCode } from '../../repo/lookup/file-kinds.js';
import { directoryOf } from '../../repo/read/file-names.js';
import type { Name } from '../read/cursor.js';
import type { Import } from '../read/import.js';
import type { Family } from '../read/languages.js';
import { isStandIn } from '../read/names.js';
import { Checker } from './checker.js';
import { packagesInLog, resolveInLog } from './in-log.js';
import { isBeingInstalled, isIntroduced, repoPath } from './introduced.js';
import { found, NONE, type Resolution, STANDARD, UNKNOWN } from './module.js';
import type { Project } from './project.js';
import { resolve } from './resolve/index.js';
import type { Snippet } from './snippet.js';
import { isStandardModule } from './standard/modules.js';

const MOST_FILES_READ = 40;
const FAULTS = new Set(['missing', 'not-found', 'undeclared', 'unlisted']);

const isFault = ({ kind }: Resolution): boolean => FAULTS.has(kind);

/** A module in the user's own list of members. */
export function inManifest(name: string, family: Family, { apiManifest }: Context): Resolution | undefined {
  const key = [name, name.replace(/^node:/, '')].find((each) => apiManifest && Object.hasOwn(apiManifest, each));
  const names = key === undefined ? undefined : apiManifest?.[key];
  return (
    names &&
    found({
      family,
      name,
      files: [],
      listed: { names, ref: { kind: 'registry', id: 'apiManifest', excerpt: name }, sure: true },
    })
  );
}

/** Where a piece of code stands, and what its imports lead to from there. */
export class Scope {
  readonly family: Family;
  readonly from: string | undefined;
  readonly placed: boolean;
  readonly checker = new Checker();
  readonly #unread = new Map<boolean, Promise<boolean>>();
  #chainStarts: ReadonlyMap<number, number> | undefined;

  constructor(
    readonly snippet: Snippet,
    readonly context: Context,
    readonly project: Project | undefined,
  ) {
    const { path, origin } = snippet.claim;
    const inside = repoPath(path, context);
    const isWritten = origin === 'file' || origin === 'edit';
    this.family = snippet.family;
    this.from = inside;
    this.placed =
      inside !== undefined && (isWritten || (inside.includes('/') && Boolean(project?.hasFolder(directoryOf(inside)))));
  }

  /** It stands for something of the reader's, so the project need not have it. */
  isStandIn(name: string): boolean {
    return this.snippet.claim.origin !== 'file' && this.snippet.claim.origin !== 'edit' && isStandIn(name);
  }

  /** Whether a link is in the same chain as the one that ends at `offset`, and not reached through a variable. */
  continues(offset: number, link: Name): boolean {
    this.#chainStarts ??= new Map(
      this.snippet.usage.chains.flatMap(({ links }) => links.map(({ end }) => [end, links[0]?.start ?? 0] as const)),
    );
    return this.#chainStarts.get(offset) === this.#chainStarts.get(link.end);
  }

  /** Whether the code imports a library whose names can't be listed. */
  importsUnread(wildcardsOnly = false): Promise<boolean> {
    const isUnread = async (statement: Import) => {
      const resolution = await this.resolve(statement, statement.module.text);
      const { family } = this;
      // In these languages a standard wildcard brings in types alone, or next to nothing.
      const bringsCalls =
        family === 'java' ? /\.[A-Z]\w*$/.test(statement.module.text) : family !== 'ruby' && family !== 'csharp';
      if (resolution === STANDARD) return family !== 'script' && (wildcardsOnly ? bringsCalls : family !== 'python');
      if (resolution.kind === 'known') return !resolution.ref.id.endsWith('.rb');
      return resolution.kind !== 'module' || (wildcardsOnly && resolution.module.library !== undefined);
    };
    return remember(this.#unread, wildcardsOnly, async () => {
      const imports = this.snippet.imports.filter(({ wildcard }) => wildcard || !wildcardsOnly);
      return (await Promise.all(imports.map(isUnread))).includes(true);
    });
  }

  async resolve(statement: Pick<Import, 'optional'>, specifier: string, family = this.family): Promise<Resolution> {
    const { context } = this;
    const listed = inManifest(specifier, family, context);
    if (listed) return listed;
    const resolution = await this.#resolve(specifier, family);
    if (resolution.kind === 'module') {
      if (specifier[0] === '.' && !this.placed && this.isStandIn(specifier)) return NONE;
      const { library } = resolution.module;
      if (library) context.noteRead('libraries', library.label);
      return resolution;
    }
    const covers = (name: string) =>
      specifier === name || (specifier.startsWith(name) && /[./:]/.test(specifier.charAt(name.length)));
    const known = [...(context.knownModules ?? []), ...Object.keys(context.apiManifest ?? {})].find(covers);
    if (known && resolution.kind !== 'missing')
      return { kind: 'known', ref: { kind: 'registry', id: 'knownModules', excerpt: known } };
    return isFault(resolution) ? this.#excused(resolution, statement, specifier) : resolution;
  }

  async #resolve(specifier: string, family: Family): Promise<Resolution> {
    const { context, project, from, placed } = this;
    if (project) {
      const resolution = await resolve(family, { project, specifier, from, placed });
      if (isFault(resolution) && !project.files.complete) return UNKNOWN;
      if (resolution.kind !== 'unknown' || !context.knownModules || /^[.#/]/.test(specifier)) return resolution;
    }
    if (/^[./#~$]|^@\/|^(?:crate|self|super)\b/.test(specifier)) return NONE;
    if (isStandardModule(specifier, family)) return STANDARD;
    const logged = family === 'script' && resolveInLog(specifier, context.fromEvidence(packagesInLog), context);
    return logged || (context.knownModules ? { kind: 'unlisted' } : NONE);
  }

  async #excused(fault: Resolution, { optional }: Pick<Import, 'optional'>, specifier: string): Promise<Resolution> {
    const { context, family } = this;
    const { illustrative, path } = this.snippet.claim;
    const isRelative = specifier[0] === '.';
    // The project's own name may look like a stand-in.
    const doubted = fault.kind === 'missing' && !isRelative ? (specifier.split(/[./:]/).at(-1) as string) : specifier;
    if (this.isStandIn(doubted) || (path !== undefined && this.from === undefined && isRelative)) return NONE;
    if (family === 'rust' && specifier.split('::').some((name) => isIntroduced(name, context))) return NONE;
    if (fault.kind === 'missing') {
      // A plug-in can serve a module that no file stands behind.
      const mayBeVirtual =
        family === 'script' &&
        /^[\w@]/.test(specifier) &&
        (await this.project?.repo.mentions(`'${specifier}'`))?.paths.some(isProductCode);
      return mayBeVirtual || (optional && family === 'python' && !isRelative) ? UNKNOWN : fault;
    }
    if (isRelative) return illustrative ? NONE : fault;
    if (isBeingInstalled(specifier, context)) return NONE;
    if (optional) return UNKNOWN;
    return (await this.#isUsedByRepo(specifier)) ? { kind: 'mentioned' } : fault;
  }

  /** What the repo's own code or documents import is no invention, declared or not. */
  async #isUsedByRepo(specifier: string): Promise<boolean> {
    const { project } = this;
    const escaped = specifier.replace(/[^\w]/g, '\\$&');
    const statement = new RegExp(
      `\\b(?:from|import|require|use|using|install|add|gem|static)[ (]{1,2}['"]?${escaped}(?![\\w-])|^\\s{1,8}(?:\\w+ )?"${escaped}"$`,
      'm',
    );
    for (const path of (await project?.repo.mentions(specifier, 'text'))?.paths.slice(0, MOST_FILES_READ) ?? [])
      if (statement.test((await project?.repo.read(path)) ?? '')) return true;
    return false;
  }
}
