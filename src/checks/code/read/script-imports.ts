import type { Cursor } from './cursor.js';
import { type Import, type ImportedName, imported } from './import.js';

/** The names in `{ a, b as c }` or, for a destructured `require`, `{ a, b: c }`. */
export function namesInBraces(code: Cursor, opener: number): ImportedName[] {
  return code.items(opener).flatMap((start) => {
    const at =
      code.text(start) === 'type' && code.isWord(start + 1) && code.text(start + 1) !== 'as' ? start + 1 : start;
    const renamed = code.text(at + 1) === 'as' || code.text(at + 1) === ':';
    return code.isWord(at) ? [imported(code.at(at), code.text(renamed ? at + 2 : at))] : [];
  });
}

function declaration(code: Cursor, index: number): Import | undefined {
  const reexport = code.text(index) === 'export';
  let at = index + 1;
  const bare = code.string(at);
  if (bare) return reexport ? undefined : { module: bare, names: [] };
  if (code.text(at) === 'type' && code.text(at + 1) !== 'from') at++;
  const defaultLocal = !reexport && code.isWord(at) ? code.text(at++) : undefined;
  if (code.text(at) === ',') at++;
  const [star, opener] = [code.text(at) === '*', code.text(at) === '{' ? at : undefined];
  const local = star && code.text(at + 1) === 'as' ? code.text(at + 2) : undefined;
  if (star) at += local ? 3 : 1;
  else if (opener !== undefined) at = code.at(at).pair + 1;
  const module = code.text(at) === 'from' ? code.string(at + 1) : undefined;
  if (!module) return undefined;
  const names = opener === undefined ? [] : namesInBraces(code, opener);
  return { module, names, local, defaultLocal, reexport, wildcard: star && !local };
}

function call(code: Cursor, index: number): Import | undefined {
  const module = code.text(index + 3) === ')' ? code.string(index + 2) : undefined;
  if (!module || module.text.includes('${')) return undefined;
  const awaited = code.text(index - 1) === 'await';
  const equals = index - (awaited ? 2 : 1);
  // Loading on demand is how code copes with a module that may be absent.
  const optional = code.at(equals - 1).depth > 0 || code.text(index) === 'import';
  const isModule = (awaited || code.text(index) === 'require') && !/^[.([]$/.test(code.text(index + 4));
  if (code.text(equals) !== '=' || !isModule) return { module, names: [], optional };
  if (code.text(equals - 1) === '}') return { module, names: namesInBraces(code, code.at(equals - 1).pair), optional };
  const declared = /^(?:const|let|var|import)$/.test(code.text(equals - 2));
  return { module, names: [], local: declared ? code.text(equals - 1) : undefined, optional };
}

export function scriptImports(code: Cursor, index: number): Import[] {
  const word = code.text(index);
  if ((word !== 'import' && word !== 'export' && word !== 'require') || code.text(index - 1) === '.') return [];
  const found = code.text(index + 1) === '(' ? call(code, index) : word !== 'require' && declaration(code, index);
  return found ? [found] : [];
}
