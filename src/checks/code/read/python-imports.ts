import { type Cursor, joined } from './cursor.js';
import { type Import, type ImportedName, imported } from './import.js';

/** An indented import sits under a `try`, a version test or a function, and may never run. */
function isIndented({ lexed: { source, lexemes } }: Cursor, start: number): boolean {
  const column = (offset: number) => /[ \t]*$/.exec(source.slice(Math.max(0, offset - 40), offset))?.[0].length ?? 0;
  return column(start) > column(lexemes[0]?.start ?? 0);
}

function plain(code: Cursor, index: number, optional: boolean): Import[] {
  const imports: Import[] = [];
  for (let at = index; at === index || code.text(at) === ','; ) {
    const path = code.path(at + 1);
    if (path.length === 0) break;
    at += path.length * 2;
    const alias = code.text(at) === 'as' ? code.text(at + 1) : undefined;
    if (alias) at += 2;
    const top = path[0]?.text;
    imports.push({ module: joined(path), names: [], local: alias ?? top, bound: alias ? undefined : top, optional });
  }
  return imports;
}

function from(code: Cursor, index: number, optional: boolean): Import[] {
  let at = index + 1;
  let dots = '';
  while (code.text(at).startsWith('.')) dots += code.text(at++);
  const path = code.text(at) === 'import' ? [] : code.path(at);
  at += Math.max(0, path.length * 2 - 1);
  if (code.text(at) !== 'import') return [];
  const module = { text: dots + joined(path).text, start: code.at(index + 1).start, end: code.at(at - 1).end };
  const wildcard = code.text(at + 1) === '*';
  const names: ImportedName[] = [];
  const bracketed = code.text(at + 1) === '(';
  for (at += bracketed ? 2 : 1; ; at++) {
    if (code.text(at) === '\\') at++;
    if (!code.isWord(at) || code.text(at) === 'from') break;
    const renamed = code.text(at + 1) === 'as';
    names.push(imported(code.at(at), code.text(renamed ? at + 2 : at)));
    at += renamed ? 3 : 1;
    if (code.text(at) !== ',') break;
  }
  return [{ module, names, wildcard, optional }];
}

export function pythonImports(code: Cursor, index: number): Import[] {
  const word = code.text(index);
  if ((word !== 'import' && word !== 'from') || !code.startsStatement(index) || code.at(index).depth > 0) return [];
  return (word === 'from' ? from : plain)(code, index, isIndented(code, code.at(index).start));
}
