import { type Passage, perPassage } from '../../../data/passages.js';
import { mayHold, unescaped } from '../../../data/sieve.js';
import { append } from '../../../text/group.js';
import { plainCharacters } from '../../../text/normalise.js';

/** Scanning is quickest for the few values of a usual reply. Past this many characters, passages are sifted first. */
const MOST_UNSIFTED = 2_000_000;
/** An index is made once the whole text has been scanned this many times over. */
const MOST_SCANS = 200;
/** What turning to a passage costs, in characters scanned. */
const PER_PASSAGE = 100;
const SHORT_HASH = 7;
const RUN = /[a-z0-9]+/g;

export interface Hit {
  readonly passage: Passage;
  /** The words around the match. */
  readonly shown: string;
}

const isAlphanumeric = (code: number) => (code >= 48 && code <= 57) || ((code | 32) >= 97 && (code | 32) <= 122);

const folded = perPassage(({ text }) => unescaped(text).toLowerCase());

/** A short hash may be the start of a long one, and a long id may lose its revision, as in `v2`; anything else must stand whole. */
function standsAlone(text: string, start: number, needle: string): boolean {
  if (isAlphanumeric(text.charCodeAt(start - 1)) && isAlphanumeric(needle.charCodeAt(0))) return false;
  if (!isAlphanumeric(text.charCodeAt(start + needle.length))) return true;
  const isRevised = /^v\d\d?\b/.test(text.slice(start + needle.length, start + needle.length + 4));
  return needle.length >= SHORT_HASH && (isRevised || /^[0-9a-f]{32}/.test(text.slice(start, start + 32)));
}

const hitAt = (passage: Passage, text: string, start: number, needle: string): Hit => ({
  passage,
  shown: text.slice(Math.max(0, start - 40), start + needle.length + 40),
});

function scan(
  passages: readonly Passage[],
  needle: string,
  textOf: (passage: Passage) => string,
  counts: (passage: Passage) => boolean,
) {
  for (const passage of passages) {
    const text = textOf(passage);
    let at = text.indexOf(needle);
    while (at >= 0 && !standsAlone(text, at, needle)) at = text.indexOf(needle, at + needle.length);
    if (at >= 0 && counts(passage)) return hitAt(passage, text, at, needle);
  }
  return undefined;
}

/** Finds whole values in passages, ignoring case. */
export class TextSearch {
  private readonly size: number;
  private scanned = 0;
  /** From each run of letters and digits to its places, as pairs of passage number and offset. */
  private index: Map<string, number[]> | undefined;

  constructor(private readonly passages: readonly Passage[]) {
    this.size = passages.reduce((size, { text }) => size + text.length + PER_PASSAGE, 0);
  }

  find(value: string, counts: (passage: Passage) => boolean = () => true): Hit | undefined {
    const needle = plainCharacters(value).toLowerCase();
    if (!needle) return undefined;
    if (this.scanned > MOST_SCANS * this.size && /[a-z0-9]/.test(needle)) return this.lookUp(needle, counts);
    const isLong = this.scanned + this.size > MOST_UNSIFTED;
    const passages = isLong ? this.passages.filter((passage) => mayHold(passage, value)) : this.passages;
    this.scanned += passages.reduce((size, { text }) => size + text.length, PER_PASSAGE * this.passages.length);
    return scan(passages, value, ({ text }) => text, counts) ?? scan(passages, needle, folded, counts);
  }

  private lookUp(needle: string, counts: (passage: Passage) => boolean): Hit | undefined {
    this.index ??= this.buildIndex();
    let rarest: { places: readonly number[]; offset: number } | undefined;
    for (const { 0: run, index: offset } of needle.matchAll(RUN)) {
      const places =
        this.index.get(run) ?? (/^[0-9a-f]{7,}$/.test(run) ? this.index.get(run.slice(0, SHORT_HASH)) : []);
      if (!rarest || (places ?? []).length < rarest.places.length) rarest = { places: places ?? [], offset };
    }
    const { places = [], offset = 0 } = rarest ?? {};
    for (let at = 0; at < places.length; at += 2) {
      const passage = this.passages[places[at] as number] as Passage;
      const [text, start] = [folded(passage), (places[at + 1] as number) - offset];
      if (text.startsWith(needle, start) && standsAlone(text, start, needle) && counts(passage))
        return hitAt(passage, text, start, needle);
    }
    return undefined;
  }

  private buildIndex(): Map<string, number[]> {
    const index = new Map<string, number[]>();
    this.passages.forEach((passage, number) => {
      for (const { 0: run, index: offset } of folded(passage).matchAll(RUN)) {
        append(index, run, number, offset);
        if (run.length >= 32) append(index, run.slice(0, SHORT_HASH), number, offset);
      }
    });
    return index;
  }
}
