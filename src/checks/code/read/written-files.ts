import { isRecord } from '../../../model/json.js';

/** Text that a tool call puts in a file. */
export interface WrittenFile {
  readonly path: string;
  readonly text: string;
  readonly whole: boolean;
  /** From the call's input. */
  readonly pointer: string;
}

const PATH_KEY = /^(?:(?:target|relative|absolute)_?)?(?:file_?)?(?:path|file|filename|file_name)$/i;
const WHOLE_KEY = /^(?:(?:file|new)_?)?(?:contents?|code|source|body)$|^(?:file_?)?text$/i;
const PART_KEY = /^(?:new(?:_?(?:str|string|text))?|replace(?:ment)?|insert_?text|code_?edit)$/i;
const PARTIAL_TOOL = /append|insert|edit|patch|replace|update/i;
const READING_TOOL = /search|grep|find|comment|review/i;
const PATCH_HEADER = /^\*\*\* (Add|Update) File: (.+)$/;
const DEEPEST = 3;

function inPatch(patch: string, pointer: string): WrittenFile[] {
  const files: { path: string; whole: boolean; lines: string[] }[] = [];
  for (const line of patch.split(/\r?\n/)) {
    const header = PATCH_HEADER.exec(line);
    if (header) files.push({ path: (header[2] as string).trim(), whole: header[1] === 'Add', lines: [] });
    else if (line[0] === '+' || line[0] === ' ') files.at(-1)?.lines.push(line.slice(1));
  }
  return files.map(({ path, whole, lines }) => ({ path, whole, text: lines.join('\n'), pointer }));
}

function search(value: unknown, pointer: string, outer: string | undefined, depth: number): WrittenFile[] {
  if (typeof value === 'string') return value.startsWith('*** Begin Patch') ? inPatch(value, pointer) : [];
  if (depth > DEEPEST || !(isRecord(value) || Array.isArray(value))) return [];
  const entries = Object.entries(value);
  const named = entries.find(([key, each]) => typeof each === 'string' && PATH_KEY.test(key));
  const path = (named?.[1] as string | undefined) ?? outer;
  const placed = entries.some(([key]) => /^old|line|append|offset/i.test(key));
  return entries.flatMap(([key, text]) => {
    const inner = `${pointer}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
    if (path === undefined || typeof text !== 'string') return search(text, inner, path, depth + 1);
    const whole = WHOLE_KEY.test(key);
    return whole || PART_KEY.test(key) ? [{ path, text, whole: whole && !placed, pointer: inner }] : [];
  });
}

/** The files that a call writes, going by the names that tools commonly give their arguments. */
export function writtenFiles({ name, input }: { readonly name: string; readonly input: unknown }): WrittenFile[] {
  if (READING_TOOL.test(name) && !PARTIAL_TOOL.test(name)) return [];
  const files = search(input, '', undefined, 0);
  if (!PARTIAL_TOOL.test(name) || /create|write|apply_patch|editor|tool/i.test(name)) return files;
  return files.map((file) => ({ ...file, whole: false }));
}
