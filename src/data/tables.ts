import { isRecord, type Json } from '../model/json.js';

const RULE = /^[\s|+:=-]*$/;

const rowOf = (headers: readonly Json[], cells: readonly Json[]): Json =>
  Object.fromEntries(cells.map((cell, column) => [String(headers[column] ?? column), cell]));

function cellsOf(line: string, separator: string): string[] {
  const inner = separator === '|' ? line.trim().replace(/^\|/, '').replace(/\|$/, '') : line;
  return inner.split(separator).map((cell) => cell.trim());
}

/** A Markdown, psql, CSV or TSV table with a row of headers, as a list of records. */
export function parseTable(text: string): Json | undefined {
  const opening = text.slice(0, 500).replace(/^[+-]+\r?\n/, '');
  const header = opening.slice(0, Math.max(0, opening.indexOf('\n')));
  const separator = ['|', '\t', ','].find((mark) => header.includes(mark));
  if (!separator) return undefined;
  const headers = cellsOf(header, separator);
  if (!headers.every((name) => /^\p{L}[\p{L}\d_ ()%$*-]{0,30}$/u.test(name))) return undefined;
  const lines = text.split('\n').filter((line) => !RULE.test(line) && !/^\(\d+ rows?\)/.test(line));
  const rows = lines.slice(1).map((line) => cellsOf(line, separator));
  return rows.length > 0 && rows.every((cells) => cells.length === headers.length)
    ? rows.map((cells) => rowOf(headers, cells))
    : undefined;
}

/** Database drivers give `{ columns, rows }`, with each row a list. */
export function withNamedColumns(data: Record<string, unknown>): Record<string, unknown> {
  const { columns, rows } = data;
  if (!Array.isArray(columns) || !Array.isArray(rows) || !rows.every(Array.isArray)) return data;
  const headers = columns.map((column) => (isRecord(column) ? column.name : column));
  return { ...data, rows: rows.map((cells) => rowOf(headers, cells)) };
}
