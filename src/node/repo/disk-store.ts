import { lstatSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';

import { type Content, plainText, type Store } from '../../checks/repo/lookup/store.js';
import { directoryOf } from '../../checks/repo/read/file-names.js';
import type { FileSet } from '../../model/repo.js';
import { statOf } from '../disk.js';
import { listFiles } from './list-files.js';
import { ListingWatch, settledStamp, stampOf } from './stamps.js';

/** Past one of these, what was not read gives `unknown`. */
export interface RepoBudgets {
  /** Files listed. Default: 100,000. */
  readonly maxFiles: number;
  /** Bytes in one file. Default: 2 MB. */
  readonly maxFileBytes: number;
  /** Bytes of text searched. Default: 128 MB. */
  readonly maxBytes: number;
}

const BINARY_PROBE = 8_000;

function decode(bytes: Buffer): Content {
  const mark = bytes.length < 2 ? 0 : bytes.readUInt16BE();
  if (mark === 0xfffe || mark === 0xfeff) {
    const even = bytes.subarray(0, bytes.length & ~1);
    return { text: plainText((mark === 0xfeff ? even.swap16() : even).toString('utf16le')) };
  }
  return bytes.subarray(0, BINARY_PROBE).includes(0) ? 'binary' : { text: plainText(bytes.toString()) };
}

/** Reads are synchronous: for thousands of small files that is several times faster than the thread pool. */
export class DiskStore implements Store {
  readonly budget: number;
  readonly #prefix: string;
  readonly #held = new Map<string, { readonly full: string; readonly stamp: number; readonly content: Content }>();
  readonly #plainDirectories = new Map<string, boolean>();
  #listing: { readonly files: FileSet; readonly watch: ListingWatch } | undefined;
  #changed = false;

  constructor(
    readonly root: string,
    private readonly budgets: RepoBudgets,
  ) {
    this.budget = budgets.maxBytes;
    this.#prefix = root.endsWith(sep) ? root : root + sep;
  }

  async list(): Promise<FileSet> {
    const before = this.#listing;
    if (before && !before.watch.hasChanged()) return before.files;
    const startedAt = Date.now();
    const listing = await listFiles(this.root, this.budgets.maxFiles, (path) => {
      const content = this.load(path);
      return typeof content === 'string' ? undefined : content.text;
    });
    const { paths, complete } = listing;
    const same = before?.files.complete === complete && before.files.paths.join('\0') === paths.join('\0');
    const files = same ? before.files : { paths, complete };
    this.#listing = { files, watch: new ListingWatch(this.#prefix, paths, startedAt) };
    return files;
  }

  kindOf(path: string): ReturnType<Store['kindOf']> {
    try {
      // A missing path is absent only if the part of it that does exist stays inside the root.
      let reached = '';
      for (const segment of path.split('/')) {
        const next = reached ? `${reached}/${segment}` : segment;
        const entry = lstatSync(this.#prefix + next, { throwIfNoEntry: false });
        if (!entry) break;
        reached = next;
        const isLink = entry.isSymbolicLink();
        if (isLink && !this.#isInside(realpathSync.native(this.#prefix + reached))) return 'unknown';
        const stats = isLink ? statSync(this.#prefix + reached) : entry;
        if (!stats.isDirectory()) return reached === path ? 'file' : undefined;
      }
      return reached === path ? 'directory' : undefined;
    } catch {
      return 'unknown';
    }
  }

  held(path: string): Content {
    return this.#held.get(path)?.content ?? this.#read(path, true);
  }

  load(path: string): Content {
    const held = this.#held.get(path);
    if (held && held.stamp === stampOf(statOf(this.#prefix + path))) return held.content;
    this.#changed ||= held !== undefined;
    return this.#read(path, false);
  }

  dropChanged(): boolean {
    let changed = this.#changed;
    for (const [path, { full, stamp }] of this.#held)
      if (stampOf(statOf(full)) !== stamp) changed = this.#held.delete(path);
    this.#changed = false;
    this.#plainDirectories.clear();
    return changed;
  }

  pause(): Promise<void> {
    this.#plainDirectories.clear();
    return setImmediate();
  }

  #isInside(real: string): boolean {
    return real === this.root || real.startsWith(this.#prefix);
  }

  /** In a sweep over many files, each folder's real path is resolved once. */
  #staysInside(path: string, stats: Stats, sweep: boolean): boolean {
    if (!sweep || stats.isSymbolicLink()) return this.#isInside(realpathSync.native(this.#prefix + path));
    const directory = directoryOf(path);
    const inside =
      this.#plainDirectories.get(directory) ?? this.#isInside(realpathSync.native(this.#prefix + directory));
    this.#plainDirectories.set(directory, inside);
    return inside;
  }

  #read(path: string, sweep: boolean): Content {
    const full = this.#prefix + path;
    const readAt = Date.now();
    let stats: Stats | undefined;
    let content: Content = 'missing';
    try {
      const entry = lstatSync(full, { throwIfNoEntry: false });
      stats = entry?.isSymbolicLink() ? statOf(full) : entry;
      if (entry && stats?.isFile() && this.#staysInside(path, entry, sweep))
        content = stats.size > this.budgets.maxFileBytes ? 'unread' : decode(readFileSync(full));
    } catch {
      content = 'unread';
    }
    // Paths that a reply made up are not kept, or they would pile up in a long-lived process.
    if (stats || sweep) this.#held.set(path, { full, stamp: settledStamp(stats, readAt), content });
    else this.#held.delete(path);
    return content;
  }
}
