const lines = (rows, join) => [Object.keys(rows[0]), ...rows.map(Object.values)].map(join);
const headed = (rows) =>
  rows.map((row) =>
    Object.fromEntries(
      Object.entries(row).map(([key, value]) => [
        key.replaceAll('_', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase()),
        typeof value === 'boolean' ? (value ? 'Yes' : 'No') : value,
      ]),
    ),
  );
const pairs = (row, write) => Object.entries(row).map(([key, value]) => write(key, value));
const python = (value) =>
  ({ true: 'True', false: 'False' })[value] ?? (typeof value === 'string' ? `'${value}'` : value);

/** Flat records, written as each kind of program writes them. */
export const FORMATS = {
  json: (rows) => JSON.stringify(rows),
  'json lines': (rows) => rows.map((row) => JSON.stringify(row)).join('\n'),
  'fenced json': (rows) => `\`\`\`json\n${JSON.stringify({ items: rows }, null, 2)}\n\`\`\``,
  'columns and rows': (rows) => JSON.stringify({ columns: Object.keys(rows[0]), rows: rows.map(Object.values) }),
  yaml: (rows) => rows.map((row) => `- ${pairs(row, (key, value) => `${key}: ${value}`).join('\n  ')}`).join('\n'),
  labels: (rows) =>
    headed(rows)
      .map((row) => pairs(row, (key, value) => `${key}: ${value}`).join('\n'))
      .join('\n\n'),
  repr: (rows) =>
    `[${rows.map((row) => `{${pairs(row, (key, value) => `'${key}': ${python(value)}`).join(', ')}}`).join(', ')}]`,
  csv: (rows) => lines(rows, (cells) => cells.join(',')).join('\n'),
  spreadsheet: (rows) => `\ufeff${lines(headed(rows), (cells) => `"${cells.join('";"')}"`).join('\r\n')}\r\n`,
  tsv: (rows) => lines(rows, (cells) => cells.join('\t')).join('\n'),
  markdown: (rows) =>
    lines(headed(rows), (cells) => `| ${cells.join(' | ')} |`)
      .toSpliced(1, 0, '|---|---|---|')
      .join('\n'),
  psql: (rows) =>
    `${lines(rows, (cells) => ` ${cells.join(' | ')}`)
      .toSpliced(1, 0, '---+---+---')
      .join('\n')}\n(${rows.length} rows)`,
  xml: (rows) =>
    `<list>${rows.map((row) => `<item>${pairs(row, (key, value) => `<${key}>${value}</${key}>`).join('')}</item>`).join('')}</list>`,
};
