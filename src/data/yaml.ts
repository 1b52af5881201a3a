import { CORE_SCHEMA, defineScalarTag, loadAll, NOT_RESOLVED } from 'js-yaml';
import type { Json } from '../model/json.js';
import { cellValue } from './cell.js';
import { stringify } from './stringify.js';

const KEY =
  /^(?:- +)*(?:'[^'\n]{0,200}'|"[^"\n]{0,200}"|[\p{L}\p{N}_][\p{L}\p{N}_.@/-]{0,80}(?: [\p{L}\p{N}_.'-]{1,40}){0,3}):(?: |$)/u;
const LABELLED = /^(?:[-*] )?\**(\p{L}[\p{L}\p{N}_.()/-]{0,40}(?: [\p{L}\p{N}_.()'/-]{1,40}){0,3})\**:\**(?: +(.*))?$/u;
/** Stands in for the `#` of "order #12", which YAML would drop as a comment. */
const HASH = '\ue023';

/** Ids such as `007`, `0x1F` and `1e5` must keep their spelling. */
const numberTag = (name: string) =>
  defineScalarTag(`tag:yaml.org,2002:${name}`, {
    implicit: true,
    resolve: (text) => (typeof cellValue(text) === 'number' ? Number(text) : NOT_RESOLVED),
    identify: () => false,
  });
const OPTIONS = { schema: CORE_SCHEMA.withTags(numberTag('int'), numberTag('float')), maxAliases: 20 };

/** Undefined unless the whole text is a list, or a map of several lines: "Error: not found" is prose. */
export function parseYaml(text: string): Json | undefined {
  const opening = /^(?!#|---|%YAML) *(\S.{0,300})/m.exec(text.slice(0, 2000))?.[1] ?? '';
  if (!opening.startsWith('- ') && !(KEY.test(opening) && text.trim().includes('\n'))) return undefined;
  try {
    const documents = loadAll(text.replace(/(?<=\S )#(?=\S)/g, HASH), OPTIONS).filter((one) => one !== null);
    if (!documents.every((one) => typeof one === 'object')) return undefined;
    return JSON.parse(stringify(documents.length === 1 ? documents[0] : documents).replaceAll(HASH, '#'));
  } catch {
    return undefined;
  }
}

/** Lines of `Label: value` that are not valid YAML. A blank line or a rule starts the next record. */
export function parseLabelled(text: string): Json | undefined {
  if (!LABELLED.test(text.slice(0, 300).split('\n', 1)[0] ?? '')) return undefined;
  const records: Json[] = [];
  for (const block of text.split(/\n[ \t]*(?:-{3,}[ \t]*)?\n|\n-{3,}\n/)) {
    const fields = new Map<string, Json>();
    for (const line of block.trim().split('\n')) {
      const [, label, value = ''] = LABELLED.exec(line.trim()) ?? [];
      // A label that repeats marks lines of prose, one of which would be lost.
      if (label === undefined || fields.has(label)) return undefined;
      fields.set(label, cellValue(value));
    }
    if (fields.size < 2) return undefined;
    records.push(Object.fromEntries(fields));
  }
  return records.length === 1 ? records[0] : records;
}

/** One map or list that is YAML but for its values, as in `Subject: Re: lunch` or `- [x] milk`. */
export function parseLooseYaml(text: string): Json | undefined {
  const lines = text.split('\n');
  if (lines.every((line) => line.startsWith('- '))) return lines.map((line) => line.slice(2).trim());
  return lines.every((line) => KEY.test(line) && !line.startsWith('- ')) ? parseLabelled(text) : undefined;
}
