import { firstOf, type Passage, passageRef, passagesOf, perPassage } from '../../../data/passages.js';
import { stringify } from '../../../data/stringify.js';
import { perCall } from '../../../log/call.js';
import type { Call, Facts, Message } from '../../../model/evidence.js';
import type { EvidenceRef } from '../../../model/finding.js';
import { remember } from '../../../text/cache.js';
import { nearest } from '../../../text/nearest.js';
import { familiesOf, idShape } from '../read/id-shape.js';
import { TextSearch } from './text-search.js';

const MOST_RELATIVES = 200;
const MOST_MESSAGES = 40;
const ID_LIKE = /(?<![\w-])(?=[A-Za-z_-]{0,40}\d)[A-Za-z0-9][\w-]{2,80}/g;

/** An object, so that it can key the readings of the arguments apart from those of the result. */
const inputOf = perCall(({ input }) => ({ text: typeof input === 'string' ? input : stringify(input) }));

const familiesIn = perPassage(({ text }) => {
  const families = new Map<string, string[]>();
  for (const id of new Set(text.replace(/\\[nrt]/g, ' ').match(ID_LIKE))) {
    if (!/[A-Za-z]/.test(id) || !idShape(id)) continue;
    for (const family of familiesOf(id)) {
      const members = remember(families, family, () => []);
      if (members.length < MOST_RELATIVES) members.push(id);
    }
  }
  return families;
});

/** Says whether a string was supplied by someone other than the model. Get it with `context.fromEvidence(stringsOf)`. */
export class Strings {
  readonly passages: readonly Passage[];
  private readonly search: TextSearch;
  private readonly found = new Map<string, EvidenceRef | undefined>();
  private readonly families = new Map<string, string[]>();

  private written: TextSearch | undefined;

  constructor(private readonly facts: Facts) {
    this.passages = passagesOf(facts);
    this.search = new TextSearch(this.passages);
  }

  /** Where `value` stands whole in a result, a user or system message, or a source. Case is ignored. */
  find(value: string): EvidenceRef | undefined {
    return remember(this.found, value, () => {
      const hit = this.search.find(value, ({ call }) => !call || !this.onlyEchoes(call, value));
      return hit && passageRef(hit.passage, hit.shown);
    });
  }

  /** As `find`, for an id, which is written with and without its separators: `A-1001`, `A1001`, `A 1001`. */
  findSpelling(id: string): EvidenceRef | undefined {
    const exact = this.find(id);
    if (exact) return exact;
    const spaced = id.replace(/(?<=[A-Za-z])[-_]?(?=\d)/, ' ');
    const joined = id.replace(/[-_]/g, '');
    const inFours = joined.replace(/.{4}(?=.)/g, '$& ');
    const spellings = [
      id.replace(/^#/, ''),
      joined,
      spaced,
      spaced.replace(' ', '-'),
      spaced.replace(' ', '_'),
      inFours,
    ];
    return spellings.reduce<EvidenceRef | undefined>((found, spelling) => found ?? this.find(spelling), undefined);
  }

  /** Whether the user gave only the number of an id, and the model put its prefix on: "and 314" for `PAY-314`. */
  completes(id: string): boolean {
    const digits = /^#?[A-Za-z]+[-_]?(\d{3,})$/.exec(id)?.[1];
    const isSaid = ({ role, text }: Message) => role === 'user' && new RegExp(`(?<![\\w$.-])${digits}\\b`).test(text);
    return (
      digits !== undefined && this.find(digits) !== undefined && this.facts.messages.slice(-MOST_MESSAGES).some(isSaid)
    );
  }

  /** The successful call whose arguments hold `value`: the model chose it, and a tool took it. */
  acceptedBy(value: string): Call | undefined {
    return this.arguments().find(value, ({ call }) => call?.outcome === 'ok' && !isEmpty(call))?.passage.call;
  }

  /** Whether the model passed `value` to any call, whatever came of it. */
  wasTried(value: string): boolean {
    return this.arguments().find(value) !== undefined;
  }

  /** Known ids that look as if the same system issued them. */
  relativesOf(id: string): string[] {
    const membersOf = (family: string) =>
      firstOf(this.passages, MOST_RELATIVES, (passage) => familiesIn(passage).get(family) ?? []);
    return familiesOf(id).flatMap((family) => remember(this.families, family, () => membersOf(family)));
  }

  /** The known id that `id` is most likely a slip for. */
  nearestTo(id: string): string | undefined {
    return nearest(id, this.relativesOf(id));
  }

  private arguments(): TextSearch {
    this.written ??= new TextSearch(
      this.facts.log.map((call) => ({
        text: inputOf(call).text,
        origin: { kind: 'call', id: call.id },
        cacheKey: inputOf(call),
        call,
      })),
    );
    return this.written;
  }

  /** "No order A-9" repeats the model's own argument, and does not show that A-9 exists. */
  private onlyEchoes(call: Call, value: string): boolean {
    return call.outcome !== 'ok' && inputOf(call).text.toLowerCase().includes(value.toLowerCase());
  }
}

const isEmpty = ({ text }: Call) => text === '[]' || text === '{}';

export const stringsOf = (facts: Facts): Strings => new Strings(facts);
