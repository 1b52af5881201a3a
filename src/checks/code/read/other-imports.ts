import { type Cursor, joined, type Name } from './cursor.js';
import { type Import, imported } from './import.js';

const DEEPEST_USE = 8;

export function goImports(code: Cursor, index: number): Import[] {
  if (code.text(index) !== 'import' || code.at(index).depth > 0) return [];
  const last = code.text(index + 1) === '(' ? code.at(index + 1).pair : index + 2;
  const imports: Import[] = [];
  for (let at = index + 1; at <= last; at++) {
    const module = code.string(at);
    if (!module) continue;
    const alias = at - 1 > index && !code.at(at).opensLine ? code.text(at - 1).replace(/[(;]/, '') : '';
    const name = module.text.replace(/[./]v\d+$/, '').split('/');
    imports.push({ module, names: [], local: alias || name.at(-1)?.replace(/^go-/, ''), wildcard: alias === '.' });
  }
  return imports;
}

/** A path's last name is the thing imported, and the rest is its module. */
function leaf(path: readonly Name[], separator: string, alias?: string): Import {
  const last = path.at(-1) as Name;
  if (path.length === 1) return { module: last, names: [], local: alias ?? last.text };
  return { module: joined(path.slice(0, -1), separator), names: [imported(last, alias)] };
}

function useTree(code: Cursor, index: number, prefix: readonly Name[], depth: number): Import[] {
  const start = code.text(index) === '::' ? index + 1 : index;
  const own = code.path(start, '::');
  const path = [...prefix, ...own.filter(({ text }, at) => text !== 'self' || at + prefix.length === 0)];
  const next = start + own.length * 2;
  const goesOn = own.length === 0 || code.text(next - 1) === '::';
  if (goesOn && code.text(next) === '{' && depth < DEEPEST_USE)
    return code.items(next).flatMap((item) => useTree(code, item, path, depth + 1));
  if (path.length === 0) return [];
  if (goesOn) return [{ module: joined(path, '::'), names: [], wildcard: true }];
  return [leaf(path, '::', code.text(next - 1) === 'as' ? code.text(next) : undefined)];
}

export function rustImports(code: Cursor, index: number): Import[] {
  if (code.text(index) === 'use') return useTree(code, index + 1, [], 0);
  const isCrate = code.text(index) === 'extern' && code.text(index + 1) === 'crate' && code.isWord(index + 2);
  return isCrate ? useTree(code, index + 2, [], 0) : [];
}

export function javaImports(code: Cursor, index: number): Import[] {
  if (code.text(index) !== 'import' || !code.startsStatement(index)) return [];
  const start = index + (code.text(index + 1) === 'static' ? 2 : 1);
  const path = code.path(start);
  if (path.length < 2) return [];
  const wildcard = code.text(start + path.length * 2) === '*';
  return [wildcard ? { module: joined(path), names: [], wildcard } : leaf(path, '.')];
}

export function csharpImports(code: Cursor, index: number): Import[] {
  if (code.text(index) !== 'using') return [];
  const isStatic = code.text(index + 1) === 'static';
  const alias = code.text(index + 2) === '=' ? code.text(index + 1) : undefined;
  const start = index + (alias ? 3 : isStatic ? 2 : 1);
  const path = code.path(start);
  if (path.length === 0 || code.text(start + path.length * 2 - 1) !== ';') return [];
  if (isStatic || alias) return [{ ...leaf(path, '.', alias), wildcard: isStatic }];
  return [{ module: joined(path), names: [], wildcard: true }];
}

export function rubyImports(code: Cursor, index: number): Import[] {
  const word = code.text(index);
  if ((word !== 'require' && word !== 'require_relative') || !code.startsStatement(index)) return [];
  const module = code.string(index + (code.text(index + 1) === '(' ? 2 : 1));
  if (!module || module.text.includes('#{')) return [];
  const text = word === 'require_relative' && !module.text.startsWith('.') ? `./${module.text}` : module.text;
  return [{ module: { ...module, text }, names: [], wildcard: true, optional: code.text(index - 1) === 'begin' }];
}
