import type { Json } from './json.js';
import type { MediaEvidence } from './media.js';
import type { Receipt } from './receipt.js';
import type { RepoIndex } from './repo.js';

/** JSON Schema, a zod schema or any Standard Schema. */
export type Schema = object | boolean;

export type Effect = 'read' | 'write' | 'irreversible';

/** What claimlint cannot always tell from a tool's name and results. */
export interface ToolHints {
  readonly effect?: Effect;
  /** Verbs that a reply may use for this tool's work, such as `['refund', 'reimburse']`. */
  readonly means?: readonly string[];
  /** Replaces the built-in reading of whether a result is a failure. */
  failed?(result: Json): boolean;
  /** The tool runs another agent, so its result is a report and not proof. `guarded`: that agent has a guard too. */
  readonly subAgent?: boolean | 'guarded';
  /** Its amounts of money are in hundredths, such as cents: all of them, or those of the fields listed. */
  readonly minorUnits?: boolean | readonly string[];
  /** The IANA zone of its timestamps that give no offset, such as `UTC` or `Europe/Paris`. */
  readonly timeZone?: string;
  /** Free labels for policy rules to match on, such as `payment` and `billing`. */
  readonly category?: string;
  readonly domain?: string;
}

export interface ToolSpec extends ToolHints {
  readonly name: string;
  readonly description?: string;
  readonly input?: Schema;
}

export interface ToolCall {
  readonly id: string;
  readonly name: string;
  readonly input: Json;
  /** The arguments as written, when they are not valid JSON. `input` is then null. */
  readonly unparsed?: string;
}

/** `timeout` may or may not have taken effect; `unchanged` ran and touched nothing. */
export type CallOutcome = 'ok' | 'error' | 'denied' | 'pending' | 'timeout' | 'unchanged';

/** One entry of an explicit execution log. Without `outcome`, it is read from `result`. */
export interface LogEntry {
  readonly name: string;
  readonly id?: string;
  readonly input?: unknown;
  readonly result?: unknown;
  readonly outcome?: CallOutcome;
  /** The number of user messages before the call. Defaults to the current turn. */
  readonly turn?: number;
}

/** A call that was made, with what came of it. */
export interface Call extends ToolCall {
  readonly outcome: CallOutcome;
  /** False while no result has come back. */
  readonly answered: boolean;
  /** The result as data if it is JSON, JSON Lines, a Python `repr` or YAML. Any other text stays a string. */
  readonly result: Json;
  /** Like `result`, and it also reads tables, CSV, XML and fenced blocks, and takes off an MCP envelope. */
  readonly data: Json;
  /** The result as text. */
  readonly text: string;
  readonly turn: number;
  /** The number of messages before the call, which orders calls among them. */
  readonly position: number;
  /** The same object for as long as the call and its result are the same: key a `WeakMap` on it to cache derived data. */
  readonly cacheKey: object;
}

export interface Message {
  readonly role: 'system' | 'user' | 'assistant';
  readonly text: string;
  readonly turn: number;
  readonly cacheKey: object;
}

export interface Source {
  readonly id: string;
  readonly text?: string;
  readonly title?: string;
  readonly url?: string;
  readonly version?: string;
  readonly retrievedAt?: string;
  /** How much of the source could be read. Defaults to `full`, or to `unavailable` without `text`. */
  readonly access?: 'full' | 'excerpt' | 'unavailable';
}

/** Everything that a reply is checked against. All of it is optional: a check that lacks its evidence is skipped. */
export interface Evidence {
  /** The conversation before the output, in OpenAI, Anthropic, AI SDK or LangChain form. */
  readonly messages?: readonly unknown[];
  /** Tool definitions in any of those forms, as a list or keyed by name. */
  readonly tools?: readonly unknown[] | Readonly<Record<string, unknown>>;
  /** Calls that the messages do not show. An entry with the id of a call in the messages replaces its result. */
  readonly log?: readonly LogEntry[];
  /** `{ id, text }` objects, LangChain documents or plain strings. */
  readonly sources?: readonly (Source | { readonly pageContent: string } | string)[];
  readonly repo?: RepoIndex;
  /** Complete lists of valid values by name, such as `{ tickets: ['TK-1', 'TK-2'] }`. */
  readonly registries?: Readonly<Record<string, readonly string[]>>;
  /** The shape that the output must have. */
  readonly schema?: Schema;
  /** The schemas that remote `$ref`s point to, by URI. They are never fetched. */
  readonly schemas?: Readonly<Record<string, Schema>>;
  readonly knownModules?: readonly string[];
  /** The complete list of members of each module named. */
  readonly apiManifest?: Readonly<Record<string, readonly string[]>>;
  readonly media?: readonly MediaEvidence[];
  /** Evidence known to have no gaps, so that absence from it refutes a claim. */
  readonly complete?: readonly ('log' | 'sources')[];
  /** Evidence known to have gaps, such as a history that was summarised, so that absence from it proves nothing. */
  readonly incomplete?: readonly 'log'[];
}

/** Evidence as checks see it, whichever framework it came from. */
export interface Facts extends Omit<Evidence, 'messages' | 'tools' | 'log' | 'sources'> {
  readonly messages: readonly Message[];
  readonly log: readonly Call[];
  /** The manifest, by tool name. */
  readonly tools: ReadonlyMap<string, ToolSpec>;
  readonly sources: readonly Source[];
  /** The turn that the output belongs to. */
  readonly turn: number;
  /** The model saw something that we can't read: an image, a recording, a binary file or a hosted search's pages. */
  readonly hasAttachments: boolean;
  /** The kinds of item and part in the messages that are not known, and were left out. */
  readonly skippedItems: readonly string[];
  /** Part of the history is known to be hidden: summarised, kept by the provider, or declared `incomplete`. */
  readonly logHasGaps: boolean;
  /** Nothing after this call is known to be hidden. */
  logIsWholeSince(call: Call): boolean;
  /** What a call of any turn did. */
  receipt(call: Call): Receipt;
  /** Whether this kind of evidence was given. Messages count as a log. */
  has(kind: EvidenceKind): boolean;
  /** A tool's definition and hints, with its effect inferred where none was declared. Works for any name. */
  tool(name: string): ToolSpec & { readonly effect: Effect };
}

export type EvidenceKind = Exclude<keyof Evidence, 'complete' | 'incomplete' | 'schemas'>;

/** What the model produced, whichever framework it came from. */
export interface Output {
  readonly text: string;
  /** Calls that the model asks for and that have not run. */
  readonly toolCalls: readonly ToolCall[];
  /** Structured output. */
  readonly value?: Json;
  /** Sources that the provider attached to the message. */
  readonly sources?: readonly Source[];
}
