import type { Context } from '../../../model/check.js';
import type { FileDefinitions, Libraries } from '../../../model/code.js';
import type { FileSet, RepoIndex } from '../../../model/repo.js';
import { perObject, Recent, remember } from '../../../text/cache.js';
import { append } from '../../../text/group.js';
import { normalizePath } from '../../repo/lookup/paths.js';
import { baseNameOf, directoryOf } from '../../repo/read/file-names.js';
import type { Import } from '../read/import.js';
import { familyOf, languageOfPath } from '../read/languages.js';
import { cursorOver, readImports } from '../read/scan.js';
import { type Exports, readExports } from '../read/script-exports.js';
import { plannedFiles } from './introduced.js';

export interface Outline {
  readonly text: string;
  readonly imports: readonly Import[];
  readonly exports: Exports | undefined;
}

interface Layout {
  /** Files by their name and folders by theirs. */
  readonly byName: ReadonlyMap<string, readonly string[]>;
  readonly children: ReadonlyMap<string, readonly string[]>;
}

export const isInstalled = (path: string): boolean => /^(?:\/|[A-Za-z]:)/.test(path);

/** Undefined when the result would climb out of the root. */
export function joinPath(folder: string, ...rest: string[]): string | undefined {
  const top = /^(?:\/|[A-Za-z]:\/)/.exec(folder)?.[0] ?? '';
  const path = normalizePath([folder.slice(top.length) || '.', ...rest].join('/'));
  return path === undefined ? undefined : top + path;
}

export const within = (folder: string, name: string): string => (folder ? `${folder}/${name}` : name);

const layoutOf = perObject(({ paths }: FileSet): Layout => {
  const [byName, children] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (let path of paths) {
    for (let isNew = true; isNew && path; path = directoryOf(path)) {
      isNew = !children.has(directoryOf(path));
      append(byName, baseNameOf(path), path);
      append(children, directoryOf(path), baseNameOf(path));
    }
  }
  return { byName, children };
});

const outlinesOf = perObject((_: RepoIndex) => new Recent<Outline>(1_000));

/** The repo, its installed libraries and the files that the output is about to write, as one tree. */
export class Project {
  readonly libraries: Libraries | undefined;
  readonly #planned: ReadonlyMap<string, string | undefined>;
  readonly #layout: Layout;
  readonly #memo = new Map<string, unknown>();

  constructor(
    readonly context: Context,
    readonly repo: RepoIndex,
    readonly files: FileSet,
  ) {
    this.libraries = repo.code?.libraries;
    this.#planned = context.once(plannedFiles);
    this.#layout = layoutOf(files);
  }

  once<T>(key: string, compute: () => T): T {
    return remember(this.#memo, key, compute) as T;
  }

  read(path: string): Promise<string | undefined> {
    return this.once(`read ${path}`, async () =>
      isInstalled(path) ? this.libraries?.read(path) : (this.#planned.get(path) ?? this.repo.read(path)),
    );
  }

  async isFile(path: string): Promise<boolean> {
    if (!isInstalled(path)) return this.#planned.has(path) || (await this.repo.kindOf(path)) === 'file';
    return this.list(directoryOf(path)).includes(baseNameOf(path)) && this.list(path).length === 0;
  }

  async firstFile(paths: readonly string[]): Promise<string | undefined> {
    for (const path of paths) if (await this.isFile(path)) return path;
    return undefined;
  }

  hasFolder(path: string): boolean {
    return this.#layout.children.has(path);
  }

  /** The names in a folder. */
  list(folder: string): readonly string[] {
    return this.once(`list ${folder}`, () => {
      if (isInstalled(folder)) return this.libraries?.list(folder) ?? [];
      const prefix = within(folder, '');
      const planned = [...this.#planned.keys()].filter((path) => path.startsWith(prefix));
      const names = planned.map((path) => path.slice(prefix.length).split('/')[0] as string);
      return [...new Set([...(this.#layout.children.get(folder) ?? []), ...names])];
    });
  }

  /** The files and folders whose path is `tail` or ends in it, shallowest first. */
  endingIn(tail: string): string[] {
    const planned = [...this.#planned.keys()].flatMap((path) => [path, directoryOf(path)]);
    return [...new Set([...(this.#layout.byName.get(baseNameOf(tail)) ?? []), ...planned])]
      .filter((path) => path === tail || path.endsWith(`/${tail}`))
      .sort((a, b) => a.length - b.length);
  }

  /** The files whose path fits, with their text. */
  matching(pattern: RegExp): Promise<{ path: string; text: string }[]> {
    return this.once(`matching ${pattern}`, () => {
      const paths = [...new Set([...this.files.paths, ...this.#planned.keys()])].filter((path) => pattern.test(path));
      return Promise.all(paths.map(async (path) => ({ path, text: (await this.read(path)) ?? '' })));
    });
  }

  async outline(path: string): Promise<Outline | undefined> {
    const [text, language] = [await this.read(path), languageOfPath(path)];
    if (text === undefined || !language) return undefined;
    return outlinesOf(this.repo).get(path, text, () => {
      const family = familyOf(language);
      const code = cursorOver(text, family);
      const exports = family === 'script' ? readExports(code, /\.d\.[cm]?ts$/.test(path)) : undefined;
      return { text, imports: readImports(code, family), exports };
    });
  }

  async definitions(path: string): Promise<FileDefinitions | undefined> {
    const text = await this.read(path);
    return text === undefined ? undefined : this.repo.code?.definitions(path, text);
  }
}
