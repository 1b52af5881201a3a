import type { Json } from '../model/json.js';
import { pythonToJson } from './python-repr.js';
import { parseTable } from './tables.js';
import { parseXml } from './xml.js';
import { parseLabelled, parseLooseYaml, parseYaml } from './yaml.js';

export type Format = 'json' | 'python' | 'xml' | 'yaml' | 'table';

export interface Parsed {
  readonly format: Format;
  /** A list with words around it is `{ caption, rows, footer }`, so that nothing in the text is lost. */
  readonly value: Json;
}

const LITERAL = /^(?:[{"]|\[\s*(?:[[\]{"'(\d-]|[a-zA-Z]\w*[(,\]])|[A-Z]\w*\(\w+=)/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminals colour their tables
const COLOUR = /\u001b\[[\d;]*m/g;
const FENCE = /^(`{3,}|~{3,})[\w-]*[ \t]*\n/;
const CAPTIONED_LIST = /^([^\n[{]{1,200})(?::\s*|\n\s*)(?=\[\s*[{\]])/;
const PRINTED_OBJECTS = /\n\}\s*\n\{/;
/** A stack trace or an error message can look like a map. */
const ERROR = /^(?!error: )[\w.]*(?:[Ee]rror|ERROR|[Ee]xception|[Ff]atal|FATAL)\b[^:\n]{0,200}: ./;

function parseJson(text: string | undefined): Json | undefined {
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parseJsonLines(text: string): Json | undefined {
  const rows: Json[] = [];
  // Objects printed one after another may each take several lines.
  for (const part of text.split(/\n(?=\{)/)) {
    const row = parseJson(part);
    if (row === undefined) return undefined;
    rows.push(row);
  }
  return rows;
}

const as = (format: Format, value: Json | undefined) => (value === undefined ? undefined : { format, value });

const parseLiteral = (text: string) =>
  as('json', parseJson(text) ?? parseJsonLines(text)) ?? as('python', parseJson(pythonToJson(text)));

function parseCaptioned(text: string): Parsed | undefined {
  const [lead, caption] = CAPTIONED_LIST.exec(text) ?? [];
  const list = lead && parseLiteral(text.slice(lead.length));
  return list ? { ...list, value: { caption: caption ?? '', rows: list.value } } : undefined;
}

function unfenced(text: string): string {
  const [opening, mark = ''] = FENCE.exec(text) ?? [];
  const end = text.trimEnd().length - mark.length - 1;
  const isWhole = opening && text.indexOf(`\n${mark}`) === end;
  return isWhole ? text.slice(opening.length, end) : text;
}

/** The data in a tool's result or a source, in whichever format it is written. Undefined for prose. */
export function parseData(text: string): Parsed | undefined {
  const json = /^[[{]/.test(text) ? as('json', parseJson(text)) : undefined;
  if (json) return json;
  // The first line keeps its indent, which places the columns of a table and the keys of a map.
  const lines = unfenced(
    text
      .replace(COLOUR, '')
      .replaceAll('\u00a0', ' ')
      .replace(/\r\n?/g, '\n')
      .replace(/^\ufeff?(?:[ \t]*\n)*/, ''),
  );
  const body = lines.trim();
  if (body.startsWith('<')) return as('xml', parseXml(body));
  const literal = LITERAL.test(body) ? parseLiteral(body) : undefined;
  if (literal || /^[[{]/.test(body) || ERROR.test(body)) return literal;
  return (
    parseCaptioned(body) ??
    as('yaml', parseYaml(lines)) ??
    as('table', parseTable(lines)) ??
    as('yaml', parseLabelled(body))
  );
}

/** A text as data, or the text itself when it is prose. */
export const parseResult = (text: string): Json => parseData(text)?.value ?? text;

/** What hints and custom checks are given. They are written against these formats alone, and expect any other as text. */
export function parsePlain(text: string): Json {
  const body = text.trim();
  if (LITERAL.test(body)) return (PRINTED_OBJECTS.test(body) ? parseJson(body) : parseLiteral(body)?.value) ?? text;
  const isOneDocument = !/^#|\n---\s/.test(body) && !ERROR.test(body);
  return (isOneDocument ? (parseYaml(body) ?? parseLooseYaml(body)) : undefined) ?? text;
}
