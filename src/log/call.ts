import { type Parsed, parseData, parsePlain, parseResult } from '../data/parse.js';
import { stringify } from '../data/stringify.js';
import type { Call, CallOutcome, Effect, ToolCall, ToolSpec } from '../model/evidence.js';
import type { Json } from '../model/json.js';
import { perObject } from '../text/cache.js';
import { type Purpose, purposeOf } from './effect.js';
import type { CallEntry, ResultEntry } from './forms/entry.js';
import type { Recall } from './recall.js';
import { scalarsIn } from './result/fields.js';
import { type Listing, listingOf } from './result/listing.js';
import { LONGEST_PARSED, readResult } from './result/read.js';
import { because, failure, type Reading, type Request, type State } from './result/reading.js';
import { mcpContent } from './result/unwrap.js';
import { fold } from './result/wording.js';

const MOST_ARGUMENTS = 60;
const LONGEST_ARGUMENT = 300;

const CALL_OUTCOMES: Record<State, CallOutcome> = {
  done: 'ok',
  partial: 'ok',
  unreadable: 'ok',
  pending: 'pending',
  failed: 'error',
  interrupted: 'error',
  denied: 'denied',
  unchanged: 'unchanged',
  timeout: 'timeout',
};
const stateOf = (outcome: CallOutcome): State => (outcome === 'ok' ? 'done' : outcome === 'error' ? 'failed' : outcome);

export function toolCallOf(entry: CallEntry, id: string): ToolCall {
  const { name, input } = entry;
  if (typeof input !== 'string' || entry.freeform) return { id, name, input: input as Json };
  try {
    return { id, name, input: input.trim() === '' ? {} : JSON.parse(input) };
  } catch {
    return { id, name, input: null, unparsed: input };
  }
}

const membersOf = (value: unknown): unknown[] =>
  typeof value === 'object' && value !== null && !ArrayBuffer.isView(value) ? Object.values(value) : [];

/** The readings of a call and its result, each made on first use. */
class Body {
  #data: Parsed | null | undefined;
  #content: Json | undefined;
  #plain: Json | undefined;
  /** As read for a tool that writes, and for one that only reads. */
  readonly readings: (Reading | undefined)[] = [];
  listing: Listing | undefined;
  /** Of arguments that came as text. */
  parsed: ToolCall | undefined;
  /** The arguments as text, once the body is kept beyond its conversation. */
  input: string | undefined;

  constructor(
    readonly text: string,
    /** The call that it was first read for. */
    readonly call?: LoggedCall,
  ) {}

  get data(): Json {
    if (this.#data === undefined) this.#data = parseData(this.text) ?? null;
    return this.#data ? this.#data.value : this.text;
  }

  /** The data, out of the envelope in which an MCP server sends it. */
  get content(): Json {
    if (this.#content !== undefined) return this.#content;
    const inner = (mcpContent(this.data)?.content ?? this.data) as Json;
    this.#content = typeof inner === 'string' && inner !== this.data ? parseResult(inner) : inner;
    return this.#content;
  }

  get plain(): Json {
    this.#plain ??= parsePlain(this.text);
    return this.#plain;
  }
}

/** Shared by the calls of a transcript, and filled in once its length is known. */
export interface Memory {
  recall?: Recall;
}

interface Held {
  readonly body: Body;
  /** The caller's arguments and result, and the members of that result, when the body was made. */
  readonly given: readonly unknown[];
}

/** Keyed by the caller's own objects, so it lives no longer than their conversation and cannot mix two of them. */
const bodies = new WeakMap<object, Held>();
const NO_RESULT = new Body('');

const textOf = (value: unknown): string => (typeof value === 'string' ? value : stringify(value));

/** The schema aside, which no reading of a result uses. */
function areSameTools(one: Partial<ToolSpec> = {}, other: Partial<ToolSpec> = {}): boolean {
  const keys = one === other ? [] : (Object.keys({ ...one, ...other }) as (keyof ToolSpec)[]);
  return keys.every((key) => key === 'input' || one[key] === other[key]);
}

/** A call in the log. Most are never looked at, so arguments and results are parsed on first use. */
export class LoggedCall implements Call {
  readonly name: string;
  #entry: CallEntry;
  #parsed: ToolCall | undefined;
  /** Dropped once the body is found, so that a body which is kept does not keep the conversation. */
  #unread: { readonly result: ResultEntry; readonly memory: Memory } | undefined;
  #found = NO_RESULT;
  #reading: Reading | undefined;
  #known: Purpose | undefined;
  #stated: CallOutcome | undefined;
  #tool: Partial<ToolSpec> | undefined;

  constructor(
    entry: CallEntry,
    readonly id: string,
    readonly turn: number,
    readonly position: number,
    /** The number of results before the call. Calls that were made side by side share it. */
    readonly step: number,
    tool: Partial<ToolSpec> | undefined,
  ) {
    this.name = entry.name;
    this.#entry = entry;
    this.#tool = tool;
  }

  answer(result: ResultEntry, memory: Memory): void {
    this.#unread = { result, memory };
    this.#stated = result.outcome;
  }

  get answered(): boolean {
    return this.#unread !== undefined || this.#found !== NO_RESULT;
  }

  get input(): Json {
    if (!this.#parsed) {
      const body = this.answered && typeof this.#entry.input === 'string' ? this.#body : undefined;
      this.#parsed = body?.parsed ?? toolCallOf(this.#entry, this.id);
      if (body) body.parsed = this.#parsed;
    }
    return this.#parsed.unparsed ?? this.#parsed.input;
  }

  get text(): string {
    return this.#body.text;
  }

  get result(): Json {
    return this.#body.plain;
  }

  get data(): Json {
    return this.#body.content;
  }

  get cacheKey(): object {
    return this.answered ? this.#body : this;
  }

  get #purpose(): Purpose {
    this.#known ??= purposeOf(this.name, this.#tool, () => this.input);
    return this.#known;
  }

  get effect(): Effect {
    return this.#purpose.effect;
  }

  get outcome(): CallOutcome {
    return this.reading.outcome ?? CALL_OUTCOMES[this.reading.state];
  }

  get reading(): Reading {
    this.#reading ??= this.#read();
    return this.#reading;
  }

  get listing(): Listing {
    this.#body.listing ??= listingOf(this.text, () =>
      this.text.length > LONGEST_PARSED ? this.text : this.#body.data,
    );
    return this.#body.listing;
  }

  /** Whether a lookup of a job or a request says that the work is finished. */
  get showsWorkDone(): boolean {
    const { state, rule = '' } = this.readingOfWork;
    return state === 'done' && /success|exit-code/.test(rule);
  }

  /** What a lookup of a job or a request says of that work, read as if the write itself had answered. */
  get readingOfWork(): Reading {
    return this.#readResult(false);
  }

  get #body(): Body {
    if (this.#unread) this.#found = this.#findBody(this.#unread.result, this.#unread.memory.recall);
    this.#unread = undefined;
    return this.#found;
  }

  #findBody({ holder, value }: ResultEntry, recall: Recall | undefined): Body {
    // A job's record may turn from pending to failed in place. Looking deeper would cost as much as reading again.
    const given = [this.#entry.input, value, ...membersOf(value)];
    const held = bodies.get(holder);
    const isUnchanged = held?.given.length === given.length && given.every((one, at) => Object.is(one, held.given[at]));
    if (held && isUnchanged && this.#standsAs(held.body.call)) return held.body;
    let body = new Body(textOf(value), this);
    if (recall) {
      const [{ text }, input] = [body, textOf(this.#entry.input)];
      body.input = input;
      const isSame = (kept: Body) => kept.text === text && kept.input === input && this.#standsAs(kept.call);
      body = recall.intern(`call ${this.step} ${this.id} ${text.length}`, body, text.length + input.length, isSame);
    }
    bodies.set(holder, { body, given });
    return body;
  }

  /** Whether all is equal that a reading can see of a call, its arguments and result aside. */
  #standsAs(other: LoggedCall | undefined): boolean {
    return (
      other?.id === this.id &&
      other.name === this.name &&
      other.turn === this.turn &&
      other.position === this.position &&
      other.step === this.step &&
      other.#stated === this.#stated &&
      other.#entry.freeform === this.#entry.freeform &&
      typeof other.#entry.input === typeof this.#entry.input &&
      areSameTools(other.#tool, this.#tool)
    );
  }

  #read(): Reading {
    if (!this.answered) return { state: 'pending', rule: 'no-result' };
    const stated = this.#stated;
    if (stated === 'ok') return { state: 'done', rule: 'stated-outcome' };
    if (stated && stated !== 'error') return { ...because(stateOf(stated), this.text), rule: 'stated-outcome' };
    if (this.#tool?.failed && !stated)
      return {
        ...(this.#tool.failed(this.result) ? because('failed', this.text) : { state: 'done' }),
        rule: 'failed-hint',
      };
    const read = this.#readResult(this.effect === 'read');
    if (!stated) return read;
    // A framework marks every throw alike. The text may still say that the call timed out or was denied.
    if (read.state === 'timeout' || read.state === 'denied' || read.state === 'interrupted') return read;
    const isTold = read.state === 'failed' || read.state === 'partial';
    return isTold ? { ...read, outcome: 'error' } : { ...failure(this.text), rule: 'marked-as-error' };
  }

  #readResult(reads: boolean): Reading {
    let given: Set<string> | undefined;
    const request: Request = {
      ...this.#purpose,
      reads,
      input: () => this.input,
      given: () => {
        given ??= new Set(
          scalarsIn(this.input, MOST_ARGUMENTS)
            .filter(({ length }) => length <= LONGEST_ARGUMENT)
            .map(fold),
        );
        return given;
      },
    };
    const { readings } = this.#body;
    const reading = readings[Number(reads)] ?? readResult(this.text, () => this.#body.data, request);
    readings[Number(reads)] = reading;
    return reading;
  }
}

/** Works something out once per call, for as long as the caller keeps that call's messages. */
export const perCall = <T>(compute: (call: Call) => T): ((call: Call) => T) => perObject(compute);
