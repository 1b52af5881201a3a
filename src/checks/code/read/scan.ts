import { bindingAt, isDefinition, parametersAt } from './bindings.js';
import { type Chain, chainAt, isDot, type Link } from './chains.js';
import { Cursor } from './cursor.js';
import type { Import } from './import.js';
import type { Family } from './languages.js';
import { lex } from './lexer.js';
import { csharpImports, goImports, javaImports, rubyImports, rustImports } from './other-imports.js';
import { pythonImports } from './python-imports.js';
import { scriptImports } from './script-imports.js';

/** What a piece of code uses, and what it brings itself. */
export interface Usage {
  readonly chains: readonly Chain[];
  /** Names that it defines, assigns or merely passes around: calling one claims nothing about the project. */
  readonly own: ReadonlySet<string>;
  /** Names that it defines as functions, types or members. */
  readonly defined: ReadonlySet<string>;
  /** The value of each variable. Empty when the code doesn't make it plain, or gives it more than one. */
  readonly values: ReadonlyMap<string, readonly Link[]>;
}

const IMPORTS: Readonly<Record<Family, (code: Cursor, index: number) => Import[]>> = {
  script: scriptImports,
  python: pythonImports,
  go: goImports,
  rust: rustImports,
  java: javaImports,
  csharp: csharpImports,
  ruby: rubyImports,
  other: () => [],
};

export const cursorOver = (source: string, family: Family): Cursor => new Cursor(lex(source, family));

export function readImports(code: Cursor, family: Family): Import[] {
  return code.lexed.lexemes.flatMap(({ kind }, index) => (kind === 'word' ? IMPORTS[family](code, index) : []));
}

const spelling = (links: readonly Link[]) => links.map(({ text }) => text).join('.');

const loadsModule = (code: Cursor, equals: number) =>
  code.text(equals) === '=' &&
  (code.text(equals + 1) === 'require' || code.text(equals + 2) === 'import') &&
  code.text(equals + (code.text(equals + 1) === 'require' ? 5 : 6)) !== '(';

function endOfStatement(code: Cursor, index: number): number {
  let at = index;
  while (at + 1 < code.length && !code.startsStatement(at + 1)) at = Math.max(at + 1, code.at(at + 1).pair);
  return at;
}

export function readUsage(code: Cursor, family: Family): Usage {
  const chains: Chain[] = [];
  const [own, defined, linked] = [new Set<string>(), new Set<string>(), new Set<number>()];
  const values = new Map<string, readonly Link[]>();
  const bind = (name: string, value: readonly Link[]) =>
    values.set(name, spelling(values.get(name) ?? value) === spelling(value) ? value : []);

  for (let index = 0; index < code.length; index++) {
    const { kind, text, start, pair } = code.at(index);
    if (text === '#' && code.text(index + 1) === '[') index = Math.max(index, code.at(index + 1).pair);
    else if (pair > index) {
      const parameters = loadsModule(code, pair + 1) ? [] : parametersAt(code, index, family);
      for (const at of parameters) if (!bindingAt(code, at, family)) bind(code.text(at), []);
    }
    if (kind !== 'word' || loadsModule(code, index + 1)) continue;
    if (text === 'package' || (code.text(index + 1) !== '(' && IMPORTS[family](code, index).length > 0))
      if (code.startsStatement(index)) {
        index = endOfStatement(code, index);
        continue;
      }
    const isMember = isDot(code.text(index - 1), family);
    const next = code.text(index + 1);
    const isSymbol = family === 'ruby' && code.text(index - 1) === ':';
    const defines = isDefinition(code, index, family);
    if (defines || isSymbol || next === '=' || (next === ':' && !isMember)) defined.add(text);
    const value = isMember ? undefined : bindingAt(code, index, family);
    // Where variables have declared types, assigning to one doesn't change it.
    const keepsType = (family === 'java' || family === 'csharp') && values.has(text) && code.startsStatement(index);
    if (value && !keepsType) bind(text, value);
    if (defines) own.add(text);
    if (defines || linked.has(start)) continue;
    const chain = chainAt(code, index, family);
    for (const link of chain.links) linked.add(link.start);
    if (chain.links.length > 1 || chain.links[0]?.called || chain.links[0]?.constructs) chains.push(chain);
    else if (!isMember) own.add(text);
  }
  return { chains, own, defined, values };
}
