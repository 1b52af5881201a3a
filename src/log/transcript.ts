import { ConfigError } from '../model/errors.js';
import type { LogEntry, Message, Source, ToolHints } from '../model/evidence.js';
import { isRecord } from '../model/json.js';
import { LoggedCall, type Memory } from './call.js';
import { Extent } from './extent.js';
import { describe } from './forms/describe.js';
import { type CallEntry, type Entry, NO_INPUT, type ResultEntry, type TextEntry } from './forms/entry.js';
import { isSummary } from './forms/gaps.js';
import { carriesAttachment, readMessage } from './forms/message.js';
import { unknownItem } from './forms/responses.js';
import type { Recall } from './recall.js';

const MOST_PARALLEL_CALLS = 64;
const LONGEST_KIND = 60;
/** The provider shows the model what these found, and keeps most of it from us. */
const HOSTED_SEARCH = /(?:web|file|google|x)_?search|url_?context/i;
/** A framework may keep the first few calls ahead of its summary, but not this many. */
const KEPT_HISTORY = 10;

/** All that a reading can see of a message. */
interface TextKey extends Omit<Message, 'cacheKey'> {
  readonly index: number;
}

const areSame = (one: TextKey, other: TextKey) =>
  one.index === other.index && one.turn === other.turn && one.role === other.role && one.text === other.text;

/** Gives a message's text one identity for as long as the caller keeps the message. */
const textKeys = new WeakMap<object, TextKey>();

function cacheKeyOf(holder: object, key: TextKey): TextKey {
  const known = textKeys.get(holder);
  if (known && areSame(known, key)) return known;
  textKeys.set(holder, key);
  return key;
}

/** Rebuilds the conversation and its execution log from messages. */
export class Transcript {
  readonly messages: (Message & { cacheKey: TextKey })[] = [];
  readonly log: LoggedCall[] = [];
  readonly sources: Source[] = [];
  turn = 0;
  readonly extent = new Extent();
  hasAttachments = false;
  /** Tools that the messages themselves define. */
  readonly tools: unknown[] = [];
  /** The kinds of item and part that were not read. */
  readonly skipped = new Set<string>();
  /** The number of calls before the last place where messages were summarised, or are kept by the provider. */
  lastGap: number | undefined;
  private results = 0;
  private readonly memory: Memory = {};
  private readonly latestById = new Map<string, LoggedCall>();
  private unanswered: LoggedCall[] = [];

  constructor(private readonly hintsFor: (tool: string) => ToolHints | undefined) {}

  addMessages(messages: unknown): void {
    if (!Array.isArray(messages))
      throw new ConfigError(`"messages" must be a list of messages, but it is ${describe(messages)}.`);
    for (let index = 0; index < messages.length; index++) {
      const entries = readMessage(messages[index]) ?? unknownItem(messages[index]);
      if (!entries) {
        throw new ConfigError(
          `messages[${index}] is not a message: ${describe(messages[index])}. ` +
            'Give an OpenAI, Anthropic, AI SDK or LangChain message, such as { role: "user", content: "Hello" }.',
        );
      }
      this.addEntries(entries, messages[index]);
      this.hasAttachments ||= carriesAttachment(messages[index]);
    }
  }

  addEntries(entries: readonly Entry[], holder: object): void {
    // Anthropic returns tool results in a user message; text beside them starts no new turn.
    let startsTurn = entries.length === 1 || !entries.some((entry) => entry.type === 'result');
    for (const entry of entries) {
      if (entry.type === 'call') this.addCall(entry, this.turn);
      else if (entry.type === 'result') this.addResult(entry);
      else if (entry.type === 'source') this.sources.push(entry.source);
      else if (entry.type === 'gap') this.lastGap = this.log.length;
      else if (entry.type === 'tools') for (const tool of entry.tools) this.tools.push(tool);
      else if (entry.type === 'skipped') this.skipped.add(entry.kind.slice(0, LONGEST_KIND));
      else {
        if (entry.role === 'user' && startsTurn) {
          this.turn++;
          this.unanswered = [];
          startsTurn = false;
        }
        this.addText(entry, holder);
      }
    }
  }

  addLog(log: unknown): void {
    if (!Array.isArray(log)) throw new ConfigError(`"log" must be a list of calls, but it is ${describe(log)}.`);
    const fromMessages = new Map(this.latestById);
    log.forEach((raw: unknown, index) => {
      if (!isRecord(raw) || typeof raw.name !== 'string') {
        throw new ConfigError(`log[${index}] is not a call: ${describe(raw)}. Give { name, input, result }.`);
      }
      const { id, name, input = NO_INPUT, result, outcome, turn = this.turn } = raw as unknown as LogEntry;
      const known = id === undefined ? undefined : fromMessages.get(id);
      const call = known ?? this.addCall({ type: 'call', id, name, input }, turn);
      if ('result' in raw || outcome)
        call.answer({ type: 'result', id, value: result ?? '', outcome, holder: raw }, this.memory);
      this.results++;
      this.extent.add(result);
    });
  }

  /** Takes up what was read of the same messages and calls in an earlier request. */
  resume(recall: Recall): void {
    if (!recall.suits(this.extent.size)) return;
    this.memory.recall = recall;
    for (const message of this.messages) {
      const { cacheKey: key, text } = message;
      const place = `text ${key.index} ${text.length} ${text.charCodeAt(text.length >> 1)}`;
      message.cacheKey = recall.intern(place, key, text.length, (kept) => areSame(kept, key));
    }
  }

  private addText({ role, text }: TextEntry, holder: object): void {
    if (!text) return;
    this.extent.add(text);
    // A session's log may keep the messages that a summary replaced.
    const keepsHistory = 'repeatsHistory' in holder || this.log.length >= KEPT_HISTORY;
    if (!keepsHistory && isSummary(role, text)) this.lastGap = this.log.length;
    const { turn } = this;
    const cacheKey = cacheKeyOf(holder, { role, text, turn, index: this.messages.length });
    this.messages.push({ role, text, turn, cacheKey });
  }

  private addCall(entry: CallEntry, turn: number): LoggedCall {
    const id = entry.id ?? `call_${this.log.length + 1}`;
    const call = new LoggedCall(entry, id, turn, this.messages.length, this.results, this.hintsFor(entry.name));
    this.log.push(call);
    this.hasAttachments ||= entry.byProvider === true && HOSTED_SEARCH.test(entry.name);
    this.latestById.set(id, call);
    this.unanswered.push(call);
    return call;
  }

  private addResult(entry: ResultEntry): void {
    const call =
      this.callFor(entry) ??
      this.addCall({ type: 'call', id: entry.id, name: entry.name ?? 'unknown', input: NO_INPUT }, this.turn);
    call.answer(entry, this.memory);
    this.results++;
    while (this.unanswered.at(-1)?.answered) this.unanswered.pop();
    this.extent.add(entry.value);
  }

  /** Ids repeat in real logs, and some providers give none, so a result joins the nearest call that lacks one. */
  private callFor({ id, name }: ResultEntry): LoggedCall | undefined {
    const latest = id === undefined ? undefined : this.latestById.get(id);
    if (id !== undefined && !latest) return undefined;
    if (latest && this.unanswered.length <= 1) return latest;
    const fits = (call: LoggedCall) => (id === undefined ? name === undefined || call.name === name : call.id === id);
    const siblings = this.unanswered.slice(-MOST_PARALLEL_CALLS);
    const position = (latest ?? siblings.at(-1))?.position;
    return siblings.find((call) => !call.answered && call.position === position && fits(call)) ?? latest;
  }
}
