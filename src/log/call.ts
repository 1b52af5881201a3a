import { parseResult } from '../data/parse.js';
import { stringify } from '../data/stringify.js';
import type { Call, CallOutcome, ToolCall, ToolSpec } from '../model/evidence.js';
import type { Json } from '../model/json.js';
import { perObject } from '../text/cache.js';
import { inferEffect } from './effect.js';
import type { CallEntry, ResultEntry } from './forms/entry.js';
import { outcomeOf } from './outcome.js';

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
  #text: string | undefined;
  #data: Json | undefined;
  #members: readonly unknown[] = [];
  /** As read for a tool that writes, and for one that only reads. */
  readonly outcomes: (CallOutcome | undefined)[] = [];

  parsed: ToolCall | undefined;

  constructor(
    readonly value: unknown,
    readonly call?: CallEntry,
  ) {}

  get text(): string {
    if (this.#text === undefined) {
      this.#text = typeof this.value === 'string' ? this.value : stringify(this.value);
      this.#members = membersOf(this.value);
    }
    return this.#text;
  }

  /** A job's record may turn from pending to failed in place. Looking deeper would cost as much as reading again. */
  isReadingOf(value: unknown): boolean {
    if (this.value !== value) return false;
    if (this.#text === undefined || typeof value === 'string') return true;
    const members = membersOf(value);
    return (
      members.length === this.#members.length && members.every((member, at) => Object.is(member, this.#members[at]))
    );
  }

  get data(): Json {
    this.#data ??= parseResult(this.text);
    return this.#data;
  }
}

/** Keyed by the caller's own objects, so it lives no longer than their conversation and cannot mix two of them. */
const bodies = new WeakMap<object, Body>();
const NO_RESULT = new Body('');

function bodyOf({ holder, value }: ResultEntry, call: CallEntry): Body {
  const known = bodies.get(holder);
  if (known?.isReadingOf(value) && known.call?.name === call.name && known.call.input === call.input) return known;
  const body = new Body(value, call);
  bodies.set(holder, body);
  return body;
}

/** A call in the log. Most are never looked at, so arguments and results are parsed on first use. */
export class LoggedCall implements Call {
  readonly name: string;
  #entry: CallEntry;
  #parsed: ToolCall | undefined;
  #body = NO_RESULT;
  #outcome: CallOutcome | undefined;
  #stated: CallOutcome | undefined;
  #tool: Partial<ToolSpec> | undefined;

  constructor(
    entry: CallEntry,
    readonly id: string,
    readonly turn: number,
    readonly position: number,
    tool: Partial<ToolSpec> | undefined,
  ) {
    this.name = entry.name;
    this.#entry = entry;
    this.#tool = tool;
  }

  answer(result: ResultEntry): void {
    this.#body = bodyOf(result, this.#entry);
    this.#stated = result.outcome;
  }

  get answered(): boolean {
    return this.#body !== NO_RESULT;
  }

  get input(): Json {
    this.#parsed ??= this.#body.parsed ?? toolCallOf(this.#entry, this.id);
    if (this.answered) this.#body.parsed = this.#parsed;
    return this.#parsed.unparsed ?? this.#parsed.input;
  }

  get text(): string {
    return this.#body.text;
  }

  get result(): Json {
    return this.#body.data;
  }

  get cacheKey(): object {
    return this.answered ? this.#body : this;
  }

  get outcome(): CallOutcome {
    this.#outcome ??= this.#readOutcome();
    return this.#outcome;
  }

  #readOutcome(): CallOutcome {
    if (!this.answered) return 'pending';
    if (this.#stated && this.#stated !== 'error') return this.#stated;
    if (this.#tool?.failed && !this.#stated) return this.#tool.failed(this.result) ? 'error' : 'ok';
    const reads = (this.#tool?.effect ?? inferEffect(this.name, this.#tool?.description)) === 'read';
    const read = this.#body.outcomes[Number(reads)] ?? outcomeOf(this.text, () => this.result, reads);
    this.#body.outcomes[Number(reads)] = read;
    // A framework marks every throw alike; the text may still say that the call timed out or was denied.
    return this.#stated && read !== 'timeout' && read !== 'denied' ? this.#stated : read;
  }
}

/** Works something out once per call, for as long as the caller keeps that call's messages. */
export const perCall = <T>(compute: (call: Call) => T): ((call: Call) => T) => perObject(compute);
