import type { Json } from '../model/json.js';
import { pythonToJson } from './python-repr.js';
import { parseYaml } from './yaml.js';

function parseJson(text: string | undefined): Json | undefined {
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parseJsonLines(text: string): Json | undefined {
  const rows: Json[] = [];
  for (const line of text.split('\n')) {
    if (!line.trim()) continue;
    const row = line.startsWith('{') ? parseJson(line) : undefined;
    if (row === undefined) return undefined;
    rows.push(row);
  }
  return rows;
}

/** A tool's text as data: JSON, JSON Lines, Python's `repr` or block YAML. Prose stays a string. */
export function parseResult(text: string): Json {
  const body = text.trim();
  if (/^(?:[{"]|\[\s*(?:[[\]{"'(\d-]|[a-zA-Z]\w*[(,\]])|[A-Z]\w*\(\w+=)/.test(body))
    return parseJson(body) ?? parseJson(pythonToJson(body)) ?? parseJsonLines(body) ?? text;
  return parseYaml(body) ?? text;
}
