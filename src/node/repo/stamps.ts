import type { Stats } from 'node:fs';
import { directoriesOf } from '../../checks/repo/lookup/paths.js';
import { entriesOf, statOf } from '../disk.js';
import { NEVER_LISTED } from './list-files.js';

/** A file system's clock ticks coarsely: a second change this soon after the first may leave the same stamp. */
const TICK_MS = 20;
/** Equal to no stamp, itself included. */
const UNSETTLED = Number.NaN;
const ABSENT = -1;

export const stampOf = (stats: Stats | undefined): number => (stats ? stats.ctimeMs + stats.size : ABSENT);

/** The stamp to keep for something that was read at `readAt`. */
export const settledStamp = (stats: Stats | undefined, readAt: number): number =>
  stats && readAt - stats.ctimeMs < TICK_MS ? UNSETTLED : stampOf(stats);

/** Tells whether a list of files may be out of date. A folder's stamp changes when an entry comes or goes. */
export class ListingWatch {
  #stamps: (readonly [string, number])[] | undefined;

  constructor(
    private readonly prefix: string,
    private readonly paths: readonly string[],
    private readonly listedAt: number,
  ) {}

  hasChanged(): boolean {
    if (this.#stamps) return this.#stamps.some(([path, stamp]) => stampOf(statOf(path)) !== stamp);
    this.#stamps = this.#watched().map((path) => [path, settledStamp(statOf(path), this.listedAt)]);
    return this.#stamps.some(([, stamp]) => stamp === ABSENT || Number.isNaN(stamp));
  }

  /** Folders with no listed file are watched too, since a first one may appear. Ignored trees are not entered far. */
  #watched(): string[] {
    const listed = directoriesOf(this.paths).add('');
    const folders = new Set(listed);
    for (const folder of folders) {
      const entries = entriesOf(this.prefix + folder);
      if (!listed.has(folder) && entries.some((entry) => entry.isFile())) continue;
      for (const entry of entries)
        if (entry.isDirectory() && !NEVER_LISTED.has(entry.name))
          folders.add(folder ? `${folder}/${entry.name}` : entry.name);
    }
    return [...folders, ...this.paths.filter((path) => path.endsWith('.gitignore'))].map((path) => this.prefix + path);
  }
}
