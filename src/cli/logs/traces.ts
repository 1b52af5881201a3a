import { describe } from '../../log/forms/describe.js';
import { readMessage } from '../../log/forms/message.js';
import { isRecord } from '../../model/json.js';
import type { Conversation } from './conversation.js';
import { Repeats } from './repeats.js';
import { finishedCall } from './session-messages.js';
import type { Span } from './spans.js';
import { fromText, repliesIn, requestIn } from './wrappers.js';

/** Of traces that have shown no model call yet. */
const MOST_HELD = 5000;
const MOST_REMEMBERED = 200_000;

type Placed = Span & { readonly line: number };

/** What tracers write in place of content that they hide or drop. */
const PLACEHOLDER =
  /^\s*(?:__REDACTED__|[<[](?:fully )?(?:redacted|masked|hidden|omitted|truncated)\b[^\n>\]]*[>\]])\s*$/i;

const isGiven = (value: unknown) =>
  value != null &&
  value !== '' &&
  !(Array.isArray(value) && value.length === 0) &&
  !(typeof value === 'string' && PLACEHOLDER.test(value));
/** Collectors cut an attribute at a set length. */
const isCutShort = (value: unknown) =>
  typeof value === 'string' &&
  /^\s*[[{]/.test(value) &&
  /"(?:role|messages|choices)"\s*:/.test(value) &&
  fromText(value) === value;
const isWhole = (value: unknown) => isGiven(value) && !isCutShort(value);
/** LangSmith hides inputs as an empty object. */
const isPrompt = (value: unknown) => isWhole(value) && !(isRecord(value) && Object.keys(value).length === 0);
const hasCall = (message: unknown) => readMessage(message)?.some(({ type }) => type === 'call');
const hasResult = (message: unknown) => readMessage(message)?.some(({ type }) => type === 'result');
const isModels = (message: unknown) =>
  readMessage(message)?.some((entry) => entry.type === 'call' || (entry.type === 'text' && entry.role === 'assistant'));

/** Turns spans into conversations. Exports come in any order, and every level of a trace repeats the same reply. */
export class Traces {
  private readonly repeats = new Repeats();
  private readonly withModelCall = new Set<unknown>();
  private readonly held = new Map<unknown, Placed[]>();

  constructor(private readonly complain: (line: number, message: string) => void) {}

  add(span: Placed): Conversation[] {
    const key = span.trace ?? '';
    const read = span.kind === 'model' ? this.conversationOf(span) : [];
    if (read.length > 0) {
      if (this.withModelCall.size >= MOST_REMEMBERED) this.withModelCall.clear();
      this.withModelCall.add(key);
      this.held.delete(key);
    }
    if (span.kind === 'model' || this.withModelCall.has(key) || !span.outputs.some(isGiven)) return read;
    const spans = this.held.get(key) ?? [];
    spans.push(span);
    this.held.set(key, spans);
    return this.held.size > MOST_HELD ? this.release(this.held.keys().next().value) : [];
  }

  finish(): Conversation[] {
    return [...this.held.keys()].flatMap((key) => this.release(key));
  }

  /** A trace with no model call in the export is read from its fullest span, with what its tools' spans show. */
  private release(key: unknown): Conversation[] {
    const spans = this.held.get(key) ?? [];
    this.held.delete(key);
    const calls = spans
      .filter(({ kind }) => kind === 'tool')
      .map(({ name, inputs, outputs, failed }, at) =>
        finishedCall(`span_${at + 1}`, name, fromText(inputs.find(isGiven)), outputs.find(isGiven), failed),
      );
    const outer = spans
      .filter(({ kind }) => kind === 'outer')
      .map((span) => ({ span, size: this.messagesOf(span).length }));
    const most = outer.reduce((largest, { size }) => Math.max(largest, size), 1);
    // Spans with no trace's id can't be told to belong together.
    const chosen = key === '' ? outer : outer.filter(({ size }) => size === most).slice(0, 1);
    return chosen.flatMap(({ span }) => this.conversationOf(span, key === '' ? [] : calls));
  }

  private partsOf({ inputs, outputs, kind }: Span) {
    const requests = inputs.filter(isPrompt).map((input) => requestIn(fromText(input)));
    const request = requests.find((one) => one.isConversation) ?? requests.find((one) => one.messages.length > 0);
    const replies =
      outputs
        .filter(isWhole)
        .map((output) => repliesIn(output))
        .find((list) => list.some(isModels)) ?? [];
    // A graph returns its input's messages again.
    const returnsAll =
      kind === 'outer' &&
      replies.some((message) => readMessage(message)?.some((entry) => entry.type === 'text' && entry.role === 'user'));
    return { request, prompt: returnsAll ? [] : (request?.messages ?? []), replies };
  }

  private messagesOf(span: Span): unknown[] {
    const { prompt, replies } = this.partsOf(span);
    return replies.length > 0 ? [...prompt, ...replies] : [];
  }

  private conversationOf(span: Placed, calls: readonly object[] = []): Conversation[] {
    const { request, prompt, replies } = this.partsOf(span);
    const { kind, line, system, tools, trace, failed, outputs } = span;
    if (replies.length === 0) {
      const output = outputs.find(isGiven);
      const why =
        output === undefined
          ? 'was not recorded'
          : isCutShort(output)
            ? 'is cut short'
            : `is in an unknown form: ${describe(output)}`;
      const isBlank = outputs.filter(isWhole).some((one) => repliesIn(one).length > 0);
      if (kind === 'model' && !failed && !isBlank) this.complain(line, `the reply of a model call ${why}`);
      return [];
    }
    const opening = isGiven(system) && !isRecord(system) ? [{ role: 'system', content: system }] : [];
    const showsCalls = prompt.some(hasCall) || replies.some(hasCall);
    const messages = [...opening, ...prompt, ...(showsCalls ? [] : calls), ...replies].map((message) => ({
      message,
      line,
    }));
    // Some tracers keep a tool's result and drop the call that it answers.
    const lacksCalls = !showsCalls && calls.length === 0 && (kind === 'outer' || prompt.some(hasResult));
    const isPartial = !request || lacksCalls;
    const evidence = {
      ...(Array.isArray(tools) && tools.length > 0 && { tools }),
      ...request?.evidence,
      ...(isPartial && { incomplete: ['log' as const] }),
    };
    return [{ evidence, messages: this.repeats.markInTrace(messages, replies.length, trace) }];
  }
}
