import { describe } from '../../log/forms/describe.js';
import { unknownItem } from '../../log/forms/responses.js';
import { ConfigError } from '../../model/errors.js';
import { isRecord } from '../../model/json.js';
import { type JsonRecord, type OnProblem, recordsOf } from '../files/records.js';
import { nameOf } from '../files/text.js';
import { ClaudeCodeLog } from './claude-code.js';
import { CodexLog } from './codex.js';
import type { Addition, Conversation, Logged } from './conversation.js';
import { GeminiLog } from './gemini-cli.js';
import { Repeats } from './repeats.js';
import { spansIn } from './spans.js';
import { Threads } from './threads.js';
import { Traces } from './traces.js';
import { conversationsIn, isMessage } from './wrappers.js';

/** The file is JSON, and holds no conversation in a form that is known. */
export class UnknownFormat extends ConfigError {}

/** Records of an unknown kind are held back until the file has shown itself to be a log. */
const MOST_STRANGERS = 1000;
const ID_KEYS = ['conversation', 'thread', 'chat', 'session'].flatMap((name) => [`${name}_id`, `${name}Id`]);

/** Gathers a file's records into conversations. */
class Assembler {
  recognised = false;
  private readonly claudeCode = new ClaudeCodeLog();
  private readonly codex = new CodexLog();
  private readonly gemini = new GeminiLog();
  private readonly traces: Traces;
  private readonly repeats = new Repeats();
  private readonly threads: Threads;
  private list = 0;
  private id: string | undefined;

  constructor(private readonly complain: (line: number, message: string) => void) {
    this.threads = new Threads(complain);
    this.traces = new Traces(complain);
  }

  /** The conversations that this record completes, or undefined if it is of no known kind. */
  add(record: JsonRecord): Conversation[] | undefined {
    const done = this.fromSession(record) ?? this.fromSpans(record) ?? this.fromMessages(record);
    this.recognised ||= done !== undefined;
    return done;
  }

  finish(): Conversation[] {
    return [...this.threads.finish(), ...this.gemini.finish(), ...this.traces.finish()];
  }

  private fromSession({ value, lineOf }: JsonRecord): Conversation[] | undefined {
    return isRecord(value) ? this.gemini.read(value, lineOf) : undefined;
  }

  private fromSpans({ value, lineOf }: JsonRecord): Conversation[] | undefined {
    const spans = spansIn(value);
    return spans.length > 0
      ? spans.flatMap((span) => this.traces.add({ ...span, line: lineOf(span.source) }))
      : undefined;
  }

  private fromMessages({ value, line, list, lineOf }: JsonRecord): Conversation[] | undefined {
    const addition = this.additionOf(value, list);
    if (addition) return this.extend(addition, line);
    const whole = conversationsIn(value).map(({ messages, evidence, replies, unread }) => {
      if (unread != null) this.complain(line, `the reply is in an unknown form: ${describe(unread)}`);
      const logged = messages.flatMap((message) => this.logged(message, lineOf(message)));
      return { evidence, messages: replies ? this.repeats.mark(logged, replies) : logged };
    });
    if (whole.length > 0) return [...this.threads.finish(), ...whole];
    // Among the messages of a list, an item of a new kind is left out, and named in the report's coverage.
    return list > 0 && list === this.list && unknownItem(value)
      ? this.extend({ messages: [value], id: this.id }, line)
      : undefined;
  }

  private additionOf(value: unknown, list: number): Addition | undefined {
    const fields = isRecord(value) ? value : {};
    const native = this.claudeCode.read(fields) ?? this.codex.read(fields);
    if (native) return native;
    if (Array.isArray(fields.messages)) return undefined;
    const id = ID_KEYS.map((key) => fields[key]).find((one) => one != null);
    // A table of chat history has the message in one column and its conversation in another.
    const isRow = id !== undefined && isMessage(fields.message);
    if (!(isRow || isMessage(value) || 'role' in fields)) return undefined;
    const starts = list !== this.list;
    this.list = list;
    if (id !== undefined) this.id = String(id);
    return { messages: [isRow ? fields.message : value], starts, id: this.id };
  }

  private logged(message: unknown, line: number): Logged[] {
    if (isMessage(message) || unknownItem(message)) return [{ message, line }];
    this.complain(line, `not a message: ${describe(message)}`);
    return [];
  }

  private extend(addition: Addition, line: number): Conversation[] {
    const { starts, rewindsTo, messages = [] } = addition;
    const done = starts ? this.threads.finish() : rewindsTo ? this.threads.rewind(rewindsTo) : [];
    const logged = messages.flatMap((message) => this.logged(message, line));
    return [...done, ...logged.flatMap((one) => this.threads.add(one, addition))];
  }
}

export async function* conversationsOf(
  records: AsyncIterable<JsonRecord> | Iterable<JsonRecord>,
  file: string,
  onProblem: OnProblem,
): AsyncGenerator<Conversation> {
  const complain = (line: number, message: string) => onProblem({ file, line, message });
  const assembler = new Assembler(complain);
  const strangers: [number, string][] = [];
  for await (const record of records) {
    const done = assembler.add(record);
    if (!done) strangers.push([record.line, `not a message or a conversation: ${describe(record.value)}`]);
    if (assembler.recognised) for (const [line, message] of strangers.splice(0)) complain(line, message);
    if (strangers.length > MOST_STRANGERS) break;
    yield* done ?? [];
  }
  if (!assembler.recognised) {
    throw new UnknownFormat(
      `${file} is in an unknown format: it holds no messages. ` +
        'Give messages of a provider or a framework, exported traces, or a session of Claude Code, Codex or Gemini CLI.',
    );
  }
  yield* assembler.finish();
}

/** Streams the conversations of a saved log, in any supported form. */
export async function* readLog(path: string, onProblem: OnProblem): AsyncGenerator<Conversation> {
  const broken: number[] = [];
  const records = recordsOf(path, (problem) => {
    if (problem.line !== undefined) broken.push(problem.line);
    onProblem(problem);
  });
  for await (const conversation of conversationsOf(records, nameOf(path), onProblem)) {
    const start = conversation.messages[0]?.line ?? 0;
    yield { ...conversation, brokenAt: broken[broken.findLastIndex((line) => line <= start) + 1] };
  }
}
