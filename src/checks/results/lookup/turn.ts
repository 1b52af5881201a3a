import { parseData } from '../../../data/parse.js';
import { passageOf, passageOfSource } from '../../../data/passages.js';
import { stringify } from '../../../data/stringify.js';
import type { LoggedCall } from '../../../log/call.js';
import { callsOfTurn } from '../../../log/receipts.js';
import type { Context } from '../../../model/check.js';
import type { Sentence, Token } from '../../../model/document.js';
import type { Call, Facts } from '../../../model/evidence.js';
import { isRecord } from '../../../model/json.js';
import type { Receipt } from '../../../model/receipt.js';
import { remember } from '../../../text/cache.js';
import { type Quantity, readQuantities } from '../../../text/quantities/index.js';
import { tokenize } from '../../../text/tokens.js';
import { familiesOf } from '../../../text/verbs.js';
import { nameWords } from '../../../text/words.js';
import { asksForWrite } from '../../actions/lookup/asked.js';
import { NO_SERVICE, OUT_OF_ORDER, RUNNING_WORDS, SAYS_NONE, WORDING } from '../lexicon.js';
import { topicsOf } from '../read/words.js';
import { type Mention, ValueIndex } from './mentions.js';
import { type Cell, type Row, type Table, tableAcross, tablesIn } from './tables.js';

const MOST_CALLS = 20;
const SHORT = 150;
export const MOST_SENTENCES = 300;
const MOST_QUANTITIES = 1000;
const FEW_CALLS = 4;
const MOST_RANKED = 100;
const LONGEST_RESULT = 200_000;
const LONGEST_QUESTION = 1000;
export const LONGEST_SENTENCE = 600;

export interface Lookup {
  readonly call: Call;
  readonly receipt: Receipt;
  /** `failed` is any lookup that gave no answer: an error, a timeout, a job that is still running. */
  readonly state: 'failed' | 'empty' | 'partial' | 'whole';
  /** The stems of its name and arguments. */
  readonly topics: ReadonlySet<string>;
  /** Those of a free-text search. */
  readonly sought: ReadonlySet<string>;
}

/** `{ "Events": [] }`. */
const isHollow = (result: unknown) =>
  isRecord(result) && Object.values(result).every((value) => Array.isArray(value) && value.length === 0);

/** `{ provider: "offline" }` or `{ sources_unavailable: 2 }`. */
const isOutOfOrder = (result: unknown) =>
  Object.entries(isRecord(result) ? result : {}).some(([key, value]) =>
    OUT_OF_ORDER.test(
      value === true || (typeof value === 'number' && value > 0) ? `${nameWords(key).at(-1)}` : `${value}`,
    ),
  );

/** A shell or a report runner is taken for a write. In answer to a question that asks for none, it looked something up. */
const isLookup = (call: Call, facts: Facts, isQuestion: boolean) => {
  const { effect } = facts.receipt(call);
  const acts = (word: string) => !RUNNING_WORDS.has(word) && familiesOf(word).length > 0;
  return effect === 'read' || (effect === 'write' && isQuestion && !nameWords(call.name).slice(0, 1).some(acts));
};

function lookupOf(call: Call, receipt: Receipt): Lookup {
  const isAnswered =
    receipt.outcome === 'done' ||
    receipt.outcome === 'partial' ||
    (receipt.outcome === 'unknown' && call.outcome === 'ok');
  const isEmpty =
    receipt.count === 0 ||
    /^\s*(?:null|None|\{\}|"")?\s*$/.test(call.text.slice(0, 20)) ||
    SAYS_NONE.test(call.text.slice(0, 200).trim()) ||
    isHollow(call.data);
  // `grep` and `test` answer "none" with an exit code of 1 and no complaint.
  const isSilent =
    receipt.outcome === 'failed' &&
    ((isRecord(call.data) && call.data.stderr === '') || WORDING.silentExit.test(call.text.slice(0, SHORT)));
  const isDown = call.text.length < SHORT && (NO_SERVICE.test(call.text) || (isEmpty && isOutOfOrder(call.data)));
  const state =
    (!isAnswered && !isSilent) || isDown
      ? 'failed'
      : receipt.more || receipt.cut
        ? 'partial'
        : isEmpty
          ? 'empty'
          : 'whole';
  const query = isRecord(call.input) ? String(call.input.query ?? call.input.q ?? '').slice(0, LONGEST_QUESTION) : '';
  const sought = new Set(/\bselect\b/i.test(query) ? [] : topicsOf(query));
  return {
    call,
    receipt,
    state,
    sought,
    topics: new Set(topicsOf(`${call.name} ${stringify(call.input).slice(0, LONGEST_QUESTION)}`)),
  };
}

/** What this turn looked up, and what the user asked. Get it with `context.fromEvidence(lookupsOf)`. */
export function lookupsOf(facts: Facts) {
  const calls = callsOfTurn(facts).slice(-MOST_CALLS);
  const question = facts.messages.findLast(({ role }) => role === 'user')?.text.slice(-LONGEST_QUESTION) ?? '';
  const mayWrite = calls.some((call) => facts.receipt(call).effect === 'write');
  const isQuestion =
    mayWrite &&
    calls.length <= FEW_CALLS &&
    (/[?？]/.test(question) || calls.every((call) => (call as LoggedCall).listing?.count)) &&
    !asksForWrite(facts);
  const writes = calls.filter((call) => !isLookup(call, facts, isQuestion));
  // A later change may have overtaken a lookup. Its own result shows the record as it now is.
  const lastWrite = calls.findLastIndex((call) => writes.includes(call) && call.outcome === 'ok');
  const fresh = calls.slice(Math.max(0, lastWrite)).map((call) =>
    lookupOf(call, {
      ...(!writes.includes(call) && call.outcome === 'ok' && (call as LoggedCall).listing),
      ...facts.receipt(call),
    }),
  );
  return {
    fresh,
    lookups: fresh.filter(({ call }) => !writes.includes(call)),
    hasWrites: writes.length > 0,
    /** Among many calls, a line of text may be about anything. */
    isShort: calls.length <= FEW_CALLS,
    question,
    asked: new Set(topicsOf(question)),
  };
}

/** Tables are costly, so all of a turn's results together get the room of one long result. */
function latestThatFit(lookups: readonly Lookup[]): Lookup[] {
  let room = LONGEST_RESULT;
  const fits = ({ call: { text } }: Lookup) => {
    if (text.length > room) return false;
    room -= text.length;
    return true;
  };
  return lookups.toReversed().filter(fits).reverse();
}

/** The reply beside the records of this turn and of the sources. Get it with `context.once(turnOf)`. */
export class Turn {
  readonly tables: readonly Table[];
  /** The tables whose rows can be compared with each other. */
  readonly ranked: readonly Table[];
  readonly lookups: readonly Lookup[];
  readonly question: string;
  readonly asked: ReadonlySet<string>;
  readonly #mentions = new Map<Sentence, Mention[]>();
  readonly #quantities = new Map<Sentence, Quantity[]>();
  #all: Quantity[] | undefined;
  #index: ValueIndex | undefined;
  #mentioned: Set<Cell> | undefined;
  #inQuestion: Mention[] | undefined;
  #questionTokens: Token[] | undefined;

  constructor(readonly context: Context) {
    const { fresh, lookups, question, asked, isShort } = context.fromEvidence(lookupsOf);
    [this.lookups, this.question, this.asked] = [lookups, question, asked];
    const results = latestThatFit(fresh.filter(({ state }) => state !== 'failed'));
    const sources = context.sources
      .slice(0, MOST_CALLS)
      .filter(({ text = '' }) => text.length <= LONGEST_RESULT && parseData(text));
    const all = [...results.map(({ call }) => passageOf(call)), ...sources.map(passageOfSource)]
      .flatMap(tablesIn)
      .filter(({ kind }) => isShort || kind !== 'lines');
    const records = all.filter(({ kind, passage }) => kind === 'record' && passage.call);
    const tools = [...new Set(records.map(({ passage }) => passage.call?.name))];
    const across = tools.flatMap((tool) => tableAcross(records.filter(({ passage }) => passage.call?.name === tool)));
    this.tables = all.filter(({ kind }) => kind !== 'figures');
    this.ranked = [...across, ...all].filter(
      ({ rows, kind }) => rows.length > 1 && rows.length <= MOST_RANKED && kind !== 'record',
    );
  }

  get #values(): ValueIndex {
    this.#index ??= new ValueIndex([...new Set([...this.tables, ...this.ranked])], this.context.vocabulary.forms);
    return this.#index;
  }

  get questionTokens(): readonly Token[] {
    this.#questionTokens ??= tokenize(this.question);
    return this.#questionTokens;
  }

  get inQuestion(): readonly Mention[] {
    this.#inQuestion ??= this.#values.find(this.question);
    return this.#inQuestion;
  }

  lookupOf({ passage }: Table): Lookup | undefined {
    return this.lookups.find(({ call }) => call.cacheKey === passage.cacheKey);
  }

  /** Whether the question has a number that the call did not, and which the reply may have filtered by. */
  hasLimitBeyond(table: Table): boolean {
    const given = stringify(this.lookupOf(table)?.call.input ?? '').slice(0, LONGEST_QUESTION);
    return (this.question.match(/(?<![A-Za-z\d#-])\d+/g) ?? []).some((number) => !given.includes(number));
  }

  mentionsIn(sentence: Sentence): readonly Mention[] {
    return remember(this.#mentions, sentence, () =>
      this.#values.find(sentence.text.slice(0, LONGEST_SENTENCE), sentence.start),
    );
  }

  /** With those written in words. */
  quantitiesIn(sentence: Sentence): readonly Quantity[] {
    const options = { offset: sentence.start, forms: this.context.vocabulary.forms, prose: true };
    return remember(this.#quantities, sentence, () =>
      readQuantities(sentence.text.slice(0, LONGEST_SENTENCE), options).filter(
        (one) => !('value' in one) || one.inWords !== 'implied',
      ),
    );
  }

  /** Those of the whole reply. */
  get quantities(): readonly Quantity[] {
    this.#all ??= this.context.document.sentences
      .slice(0, MOST_SENTENCES)
      .flatMap((one) => this.quantitiesIn(one))
      .slice(0, MOST_QUANTITIES);
    return this.#all;
  }

  /** Whether the reply gives a cell's text anywhere. */
  mentions(cell: Cell): boolean {
    this.#mentioned ??= new Set(
      this.context.document.sentences
        .slice(0, MOST_SENTENCES)
        .flatMap((one) => this.mentionsIn(one).flatMap(({ cells }) => cells)),
    );
    return this.#mentioned.has(cell);
  }
}

export const turnOf = (context: Context): Turn => new Turn(context);

/** The rows of a table that mentions call by name. A word that several rows share names none. */
export function rowsNamed(mentions: readonly Mention[], table: Table): (Mention & { readonly row: Row })[] {
  return mentions.flatMap((mention) => {
    const rows = new Set(
      mention.cells.flatMap((cell) => (cell.row.table === table && cell.row.labels.includes(cell) ? cell.row : [])),
    );
    const [row] = rows;
    return row && rows.size === 1 ? { ...mention, row } : [];
  });
}
