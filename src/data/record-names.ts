import { remember } from '../text/cache.js';
import { type Passage, perPassage } from './passages.js';
import { type DataRecord, sheetOf } from './records.js';

/** Most names are those of one record, which then needs no list. */
type Names = Map<string, DataRecord | DataRecord[]>;

/** About how many lookups in a passage cost as much as merging one of its names. */
const LOOKUPS_PER_NAME = 8;

function file(names: Names, name: string, record: DataRecord): void {
  const known = names.get(name);
  if (Array.isArray(known)) known.push(record);
  else names.set(name, known ? [known, record] : record);
}

const namesIn = perPassage((passage) => {
  const names: Names = new Map();
  let opening = '';
  for (const record of sheetOf(passage).records) {
    for (const name of record.names) {
      file(names, name, record);
      if (opening && name.startsWith(opening)) continue;
      opening = name.slice(0, name.indexOf(' ') + 1);
      if (opening && !names.has(opening.trim())) names.set(opening.trim(), []);
    }
  }
  return names;
});

/**
 * Records of results and sources by name. The first word of a longer name is there too, with no records. Each passage's names
 * last from turn to turn, and are merged only for a reply long enough to repay that.
 */
export class RecordNames {
  private parts: Names[];
  private lookupsLeft: number;
  private readonly found = new Map<string, readonly DataRecord[] | undefined>();

  constructor(passages: readonly Passage[]) {
    this.parts = passages
      .flatMap((passage) => (passage.origin.kind !== 'message' ? namesIn(passage) : []))
      .filter(({ size }) => size > 0);
    this.lookupsLeft = LOOKUPS_PER_NAME * this.parts.reduce((total, { size }) => total + size, 0);
  }

  get isEmpty(): boolean {
    return this.parts.length === 0;
  }

  has(name: string): boolean {
    return this.find(name) !== undefined;
  }

  get(name: string): readonly DataRecord[] {
    return this.find(name) ?? [];
  }

  private find(name: string): readonly DataRecord[] | undefined {
    return remember(this.found, name, () => {
      const holders = this.searched().filter((names) => names.has(name));
      return holders.length > 0 ? holders.flatMap((names) => names.get(name) ?? []) : undefined;
    });
  }

  private searched(): readonly Names[] {
    this.lookupsLeft -= this.parts.length;
    if (this.lookupsLeft < 0 && this.parts.length > 1) {
      const merged = new Map<string, DataRecord[]>();
      for (const names of this.parts)
        for (const [name, records] of names) {
          const all = remember(merged, name, () => []);
          for (const record of [records].flat()) all.push(record);
        }
      this.parts = [merged];
    }
    return this.parts;
  }
}
