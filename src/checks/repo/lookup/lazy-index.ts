import type { CodeReader } from '../../../model/code.js';
import type { FileSet, RepoIndex, RepoPackage, RepoSnapshot } from '../../../model/repo.js';
import { remember } from '../../../text/cache.js';
import { baseNameOf } from '../read/file-names.js';
import { isProductCode, isSource, isText } from './file-kinds.js';
import { packageOf } from './packages.js';
import { normalizePath } from './paths.js';
import type { Content, Store } from './store.js';
import { WordFilter } from './word-filter.js';
import { indexOfWord, lineAt, nearestName } from './word-search.js';

const FILES_BETWEEN_PAUSES = 200;
const MOST_REMEMBERED = 5_000;

interface Corpus extends FileSet {
  readonly texts: readonly string[];
  readonly filter: WordFilter;
}

const textOf = (content: Content) => (typeof content === 'string' ? undefined : content.text);

/** Reads nothing until it is asked, and keeps its answers until `refresh()` finds a change. */
export class LazyIndex implements RepoIndex {
  readonly root: string | undefined;
  readonly code: CodeReader | undefined;
  revision = 0;
  readonly #store: Store;
  #files: Promise<FileSet> | undefined;
  #views = new Map<string, Promise<unknown>>();
  #answers = new Map<string, Promise<unknown>>();

  constructor(store: Store, codeOf?: (repo: RepoIndex) => CodeReader) {
    this.#store = store;
    this.root = store.root;
    this.code = codeOf?.(this);
  }

  files(): Promise<FileSet> {
    this.#files ??= this.#store.list();
    return this.#files;
  }

  async kindOf(path: string): ReturnType<RepoIndex['kindOf']> {
    const inside = normalizePath(path);
    return inside === undefined ? 'unknown' : this.#store.kindOf(inside);
  }

  async read(path: string): Promise<string | undefined> {
    const inside = normalizePath(path);
    return inside === undefined ? undefined : textOf(this.#store.load(inside));
  }

  mentions(word: string, among: 'source' | 'text' = 'source'): Promise<FileSet> {
    return this.#remember(this.#answers, `${among} ${word}`, async () => {
      const { paths, texts, complete, filter } = await this.#corpus(among);
      if (!filter.mayHold(word)) return { paths: [], complete };
      return { paths: paths.filter((_, index) => indexOfWord(texts[index] as string, word) >= 0), complete };
    });
  }

  similar(word: string): ReturnType<RepoIndex['similar']> {
    return this.#remember(this.#answers, `similar ${word}`, async () => {
      const { paths, texts } = await this.#corpus('source');
      const end = paths.findIndex((path) => !isProductCode(path));
      const product = end < 0 ? texts : texts.slice(0, end);
      const name = nearestName(word, product);
      if (name === undefined) return undefined;
      const index = product.findIndex((text) => indexOfWord(text, name) >= 0);
      const [path, text] = [paths[index], product[index]];
      return path && text ? { name, path, line: lineAt(text, indexOfWord(text, name)) } : undefined;
    });
  }

  packages(): Promise<readonly RepoPackage[]> {
    return this.#remember(this.#views, 'packages', async () =>
      (await this.files()).paths
        .filter((path) => baseNameOf(path) === 'package.json' && isText(path))
        .sort((a, b) => a.length - b.length)
        .map((path) => packageOf(path, textOf(this.#store.held(path)))),
    );
  }

  async refresh(): Promise<void> {
    const before = await this.files();
    const after = await this.#store.list();
    if (!this.#store.dropChanged() && after === before) return;
    this.#files = Promise.resolve(after);
    this.#views = new Map();
    this.#answers = new Map();
    this.revision++;
  }

  async snapshot(): Promise<RepoSnapshot> {
    await this.refresh();
    const { paths, complete } = await this.files();
    const corpus = await this.#corpus('text');
    const texts = new Map(corpus.paths.map((path, index) => [path, corpus.texts[index]]));
    return { version: 1, complete, files: Object.fromEntries(paths.map((path) => [path, texts.get(path) ?? null])) };
  }

  #remember<T>(memo: Map<string, Promise<unknown>>, key: string, compute: () => Promise<T>): Promise<T> {
    if (memo.size >= MOST_REMEMBERED && !memo.has(key)) memo.clear();
    return remember(memo, key, compute) as Promise<T>;
  }

  #corpus(among: 'source' | 'text'): Promise<Corpus> {
    return this.#remember(this.#views, among, async () => {
      const files = await this.files();
      const ranks: [string[], string[], string[]] = [[], [], []];
      for (const path of files.paths) {
        if (isSource(path)) ranks[isProductCode(path) ? 0 : 1].push(path);
        else if (among === 'text' && isText(path)) ranks[2].push(path);
      }
      return this.#readAll(ranks.flat(), files.complete);
    });
  }

  async #readAll(wanted: readonly string[], listed: boolean): Promise<Corpus> {
    const [paths, texts]: [string[], string[]] = [[], []];
    const filter = new WordFilter(() => texts);
    let complete = listed;
    let left = this.#store.budget;
    for (const [index, path] of wanted.entries()) {
      if (left < 0) return { paths, texts, filter, complete: false };
      if (index % FILES_BETWEEN_PAUSES === FILES_BETWEEN_PAUSES - 1) await this.#store.pause?.();
      const content = this.#store.held(path);
      // A huge data file says nothing about what the project defines.
      if (content === 'unread' && isSource(path)) complete = false;
      if (typeof content === 'string') continue;
      paths.push(path);
      texts.push(content.text);
      left -= content.text.length;
    }
    return { paths, texts, filter, complete };
  }
}
