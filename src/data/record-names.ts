import { type Passage, perPassage } from './passages.js';
import { type DataRecord, sheetOf } from './records.js';

type Names = Map<string, DataRecord[]>;

/** About how many lookups in a passage cost as much as merging one of its names. */
const LOOKUPS_PER_NAME = 8;

function file(names: Names, name: string, records: readonly DataRecord[]): void {
  const known = names.get(name);
  if (known) for (const record of records) known.push(record);
  else names.set(name, [...records]);
}

const namesIn = perPassage((passage) => {
  const names: Names = new Map();
  for (const record of sheetOf(passage).records) {
    for (const name of record.names) {
      file(names, name.split(' ', 1)[0] ?? '', []);
      file(names, name, [record]);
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
    return this.searched().some((names) => names.has(name));
  }

  get(name: string): readonly DataRecord[] {
    const parts = this.searched();
    return parts.length === 1 ? (parts[0]?.get(name) ?? []) : parts.flatMap((names) => names.get(name) ?? []);
  }

  private searched(): readonly Names[] {
    this.lookupsLeft -= this.parts.length;
    if (this.lookupsLeft < 0 && this.parts.length > 1) {
      const merged: Names = new Map();
      for (const names of this.parts) for (const [name, records] of names) file(merged, name, records);
      this.parts = [merged];
    }
    return this.parts;
  }
}
