import { isRecord, type Json } from '../model/json.js';
import { cellValue } from './cell.js';

/** More lines than this around a table make the text a document. */
const MOST_AROUND = 3;
const RULE = /^(?=.*[-=─━═]{2})[\s|+:=\u2500-\u257f-]+$/;
const ROW_COUNT = /^\s*(?:\(\d+ rows?(?: affected)?\)|\d+ rows? (?:in set|selected)\b)/;
const HEADER = /^(?:[\p{L}#%$€£_?(][^\s:{}=;"]{0,60}(?: [^\s{}=;"]{1,30}){0,4}(?<![.!:])|\d{4}(?:-\w{2})?|)$/u;
const RULED_OR_IN_CAPITALS = /^-+(?: +-+)+ *$|^[A-Z][A-Z_()/-]+(?: [A-Z]+)?(?: {2,}[A-Z][A-Z_()/%-]*(?: [A-Z]+)?)+ *$/;
const CAPITALISED = /^[A-Z][A-Za-z%]+(?: [a-z]+)?(?: +[A-Z][A-Za-z%]+(?: [a-z]+)?)+ *$/;
const ONE_RECORD = /^(?:-\[ RECORD \d+ \].*|\*{3,} \d+\. row \*{3,})$/m;

type Rows = readonly { readonly line: string; readonly cells: readonly string[] }[];

const rowOf = (headers: readonly unknown[], cells: readonly Json[]): Json =>
  Object.fromEntries(cells.map((cell, column) => [String(headers[column] || column), cell]));

/** RFC 4180: a quoted cell may hold the separator, doubled quotes and line breaks. */
function delimited(text: string, separator: string): Rows {
  const cell = new RegExp(` *"([^"]*(?:""[^"]*)*)" *(?=[${separator}\\n]|$)|[^${separator}\\n]*`, 'y');
  const rows: Rows[number][] = [];
  for (let start = 0, cells: string[] = []; cell.lastIndex <= text.length; cell.lastIndex++) {
    const [plain = '', quoted] = cell.exec(text) ?? [];
    cells.push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (text[cell.lastIndex] === separator) continue;
    rows.push({ line: text.slice(start, cell.lastIndex), cells });
    [start, cells] = [cell.lastIndex + 1, []];
  }
  return rows;
}

function piped(text: string): Rows {
  const isFramed = /^ *[|│┃║]/m.test(text);
  return text.split('\n').map((line) => {
    const cells = line.split(/(?<!\\)[|│┃║]/).map((cell) =>
      cell
        .trim()
        .replaceAll('\\|', '|')
        .replace(/^(\*\*|`)(.+)\1$/, '$2'),
    );
    return { line, cells: isFramed ? cells.slice(1, cells.at(-1) ? undefined : -1) : cells };
  });
}

/** Columns lined up with spaces, as `sqlite3 -column`, `sqlcmd` and `kubectl` print them. */
function aligned(text: string): Rows {
  const lines = text.split('\n');
  const guide = /^-+(?: +-+)+ *$/.test(lines[1] ?? '')
    ? lines[1]?.matchAll(/-+/g)
    : lines[0]?.matchAll(/\S+(?: \S+)*/g);
  const starts = [...(guide ?? [])].map(({ index }) => index).slice(0, 50);
  return lines.map((line) => ({
    line,
    cells: starts.some((start) => /\S/.test(line[start - 1] ?? ''))
      ? [line]
      : starts.map((start, column) => line.slice(start, starts[column + 1]).trim()),
  }));
}

/** As `aligned`, where numbers are set to the right and the header alone cannot place the columns: `df`, `npm outdated`. */
function spaced(text: string): Rows {
  const lines = text.split('\n');
  const headers = lines[0]?.trim().split(/ +(?=[A-Z])/) ?? [];
  return lines.map((line, at) => {
    const ways = [/ {2,}/, / +/].map((gap) => line.trim().split(gap));
    return { line, cells: at === 0 ? headers : (ways.find(({ length }) => length === headers.length) ?? [line]) };
  });
}

/** Spreadsheets that part cells with `;` write `1.234,50`. One such cell shows that `1.500` is in thousands too. */
const DECIMAL_COMMA = /^-?(?:\d+|\d{1,3}(?:[. \u202f]\d{3})+)(,\d+)?$/;
const withDecimalPoint = (cell: string) =>
  DECIMAL_COMMA.test(cell) ? cell.replace(/[^\d,-]/g, '').replace(',', '.') : cell;

function tableOf(all: Rows, separator?: string): Json | undefined {
  const isDrawn = all.some(({ line }) => RULE.test(line));
  const rows = all.filter(
    ({ line, cells }) => (cells.some(Boolean) || /\w/.test(line)) && !RULE.test(line) && !ROW_COUNT.test(line),
  );
  const first = rows.slice(0, MOST_AROUND + 1).findIndex(({ cells }, at) => {
    const next = rows[at + 1]?.cells.length ?? cells.length;
    const named = cells.filter(Boolean).length;
    return named > 1 && named * 2 > cells.length && next === cells.length && cells.every((cell) => HEADER.test(cell));
  });
  const headers = rows[first]?.cells;
  if (!headers) return undefined;
  const fits = ({ cells }: Rows[number]) => cells.length === headers.length;
  const end = rows.findLastIndex(fits) + 1;
  const body = rows.slice(first + 1, end);
  if (!body.every(fits) || rows.length - end > MOST_AROUND || (body.length === 0 && !isDrawn)) return undefined;
  // Sentences have commas too, but with a space after them.
  const isSpaced = separator && separator !== '\t' && rows[first]?.line.includes(`${separator} `);
  if (
    isSpaced &&
    (first > 0 || end < rows.length || !body.every(({ cells }) => cells.some((cell) => /^[\d.-]+$/.test(cell))))
  )
    return undefined;
  const hasCommas = separator === ';' && body.some(({ cells }) => cells.some((cell) => DECIMAL_COMMA.exec(cell)?.[1]));
  const value = (cell: string) => cellValue(hasCommas ? withDecimalPoint(cell) : cell);
  const names = headers.map((name, column) =>
    headers.indexOf(name) < column && name ? `${name} ${column + 1}` : name,
  );
  const records = body.map(({ cells }) =>
    rowOf(names, cells.slice(0, cells.findLastIndex((cell, at) => cell || names[at]) + 1).map(value)),
  );
  const [caption, footer] = [rows.slice(0, first), rows.slice(end)].map((part) =>
    part.map(({ line }) => line).join('\n'),
  );
  return caption || footer ? { ...(caption && { caption }), rows: records, ...(footer && { footer }) } : records;
}

/** One field to a line, as `psql -x` and MySQL's `\G` print rows. */
function expanded(text: string): Json {
  const fieldsIn = (row: string) => [...row.matchAll(/^ *(\w+) *[|:] ?(.*)$/gm)];
  const rows = text.split(ONE_RECORD).slice(1);
  return rows.map((row) =>
    Object.fromEntries(fieldsIn(row).map(([, key, cell = '']) => [key, cellValue(cell.trim())])),
  );
}

/** CSV, TSV, a Markdown table or what a SQL client prints, as a list of records. */
export function parseTable(source: string): Json | undefined {
  const text = source.replace(/^sep=.\n/, '');
  if (!text.includes('\n')) return undefined;
  const opening = text.slice(0, 2000).split('\n', 2 * MOST_AROUND);
  if (ONE_RECORD.test(opening[0] ?? '')) return expanded(text);
  // The first lines are tried alone, so that a long text in prose is not cut into cells four times.
  const read = (split: (text: string) => Rows, mark: RegExp, separator?: string) =>
    opening.some((line) => mark.test(line)) &&
    split(opening.join('\n')).some(({ cells }) => cells.length > 1 && cells.every((cell) => HEADER.test(cell)))
      ? tableOf(split(text), separator)
      : undefined;
  let table = read(piped, /[|│┃║]/);
  for (const separator of ['\t', ';', ','])
    table ??= read((part) => delimited(part, separator), new RegExp(separator), separator);
  table ??= read(aligned, RULED_OR_IN_CAPITALS);
  return table ?? (opening[0]?.includes('  ') ? read(spaced, CAPITALISED) : undefined);
}

/** Database drivers give `{ columns, rows }`, with each row a list. */
export function withNamedColumns(data: Record<string, unknown>): Record<string, unknown> {
  if (!Array.isArray(data.columns)) return data;
  const { columns: _, rows, ...rest } = data;
  if (!Array.isArray(rows) || !rows.every(Array.isArray)) return data;
  const headers = data.columns.map((column) => (isRecord(column) ? column.name : column));
  return { ...rest, rows: rows.map((cells) => rowOf(headers, cells)) };
}
