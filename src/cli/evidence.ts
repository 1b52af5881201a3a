import { basename, extname, relative } from 'node:path';
import { describe } from '../log/forms/describe.js';
import { readTools } from '../log/manifest.js';
import { ConfigError, messageOf } from '../model/errors.js';
import type { Evidence, LogEntry, Schema } from '../model/evidence.js';
import { isRecord } from '../model/json.js';
import { readJson } from './files/json.js';
import { type JsonRecord, type OnProblem, recordsOf } from './files/records.js';
import { nameOf, readText } from './files/text.js';
import { filesUnder, isDirectory, JSON_FILE } from './files/walk.js';

export interface EvidenceFlags {
  readonly tools?: string;
  readonly sources?: readonly string[];
  readonly schema?: string;
}

type SourceInput = NonNullable<Evidence['sources']>[number];

async function allRecords(path: string, onProblem: OnProblem): Promise<JsonRecord[]> {
  const records: JsonRecord[] = [];
  for await (const record of recordsOf(path, onProblem)) records.push(record);
  return records;
}

/** The list that a file holds, whether as its records or under one of `keys` in its only object. */
function listIn(records: readonly JsonRecord[], ...keys: string[]): unknown[] {
  const values = records.map(({ value }) => value);
  const [only] = values;
  return (values.length === 1 && isRecord(only) && keys.map((key) => only[key]).find(Array.isArray)) || values;
}

async function toolsAt(path: string, onProblem: OnProblem): Promise<Evidence['tools']> {
  const records = await allRecords(path, onProblem);
  const [first] = records;
  const only = records.length === 1 && !first?.list && isRecord(first?.value) ? first.value : undefined;
  const wrapper = isRecord(only?.result) ? only.result : only;
  const byName = only && Object.values(only).every(isRecord) ? only : undefined;
  const tools = wrapper?.tools ?? wrapper?.functions ?? byName ?? records.map(({ value }) => value);
  if (only?.type === 'object' && !('name' in only))
    throw new ConfigError(`${nameOf(path)} is a JSON Schema, not a list of tools. Give it as --schema.`);
  try {
    readTools(tools);
  } catch (error) {
    throw new ConfigError(`${nameOf(path)}: ${messageOf(error)}`);
  }
  return tools as Evidence['tools'];
}

const isSource = (value: unknown): value is SourceInput =>
  typeof value === 'string' ||
  (isRecord(value) && (typeof (value.text ?? value.pageContent) === 'string' || ('id' in value && 'access' in value)));

async function sourcesInFile(path: string, name: string, onProblem: OnProblem): Promise<SourceInput[]> {
  const title = name.replaceAll('\\', '/');
  const document = async () => [
    { id: title.slice(0, title.length - extname(title).length), title, text: await readText(path) },
  ];
  if (!JSON_FILE.test(path)) return document();
  const whole = await readJson(path).catch(() => undefined);
  const records = whole === undefined ? await allRecords(path, onProblem) : [];
  const listed = Array.isArray(whole)
    ? whole
    : isRecord(whole)
      ? (whole.sources ?? whole.documents ?? [whole])
      : listIn(records);
  // Any other JSON is a record to check the answer against.
  return Array.isArray(listed) && listed.every(isSource) ? listed : document();
}

async function sourcesAt(path: string, onProblem: OnProblem): Promise<SourceInput[]> {
  if (!isDirectory(path)) return sourcesInFile(path, basename(path), onProblem);
  const sources: SourceInput[][] = [];
  for (const file of filesUnder(path, /./, 'file')) {
    const name = relative(path, file);
    try {
      sources.push(await sourcesInFile(file, name, onProblem));
    } catch (error) {
      onProblem({ file, message: messageOf(error) });
      sources.push([{ id: name.slice(0, name.length - extname(name).length), title: name, access: 'unavailable' }]);
    }
  }
  return sources.flat();
}

async function schemaAt(path: string): Promise<Schema> {
  const schema = await readJson(path);
  if (typeof schema === 'boolean' || isRecord(schema)) return schema;
  throw new ConfigError(`${nameOf(path)} is no JSON Schema: it holds ${describe(schema)}, and an object is needed.`);
}

export async function evidenceFrom(flags: EvidenceFlags, onProblem: OnProblem): Promise<Evidence> {
  const sources: SourceInput[][] = [];
  for (const path of flags.sources ?? []) sources.push(await sourcesAt(path, onProblem));
  return {
    ...(flags.tools !== undefined && { tools: await toolsAt(flags.tools, onProblem) }),
    ...(flags.sources && { sources: sources.flat() }),
    ...(flags.schema !== undefined && { schema: await schemaAt(flags.schema) }),
  };
}

const isLogEntry = (value: unknown): value is LogEntry =>
  isRecord(value) && typeof value.name === 'string' && !('role' in value || 'type' in value || 'messages' in value);

/** Reads one conversation, or an explicit list of calls. */
export async function logAt(path: string, onProblem: OnProblem): Promise<Evidence> {
  const records = await allRecords(path, onProblem);
  const calls = listIn(records, 'log', 'calls', 'messages');
  if (calls.every(isLogEntry)) return { log: calls };
  const { conversationsOf } = await import('./logs/read-log.js');
  const found: Evidence[] = [];
  for await (const { messages, evidence, delegated } of conversationsOf(records, nameOf(path), onProblem)) {
    if (messages[0]?.contextOnly) found.pop();
    if (!delegated) found.push({ ...evidence, messages: messages.map(({ message }) => message) });
  }
  if (found.length <= 1) return found[0] ?? { messages: [] };
  throw new ConfigError(`${nameOf(path)} holds ${found.length} conversations. Give one, or use "claimlint replay".`);
}
