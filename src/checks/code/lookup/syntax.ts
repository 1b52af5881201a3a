import type { CodeLanguage, CodeReader } from '../../../model/code.js';
import type { CodeClaim } from '../claims.js';
import type { Cursor } from '../read/cursor.js';
import type { Family } from '../read/languages.js';
import { cursorOver } from '../read/scan.js';
import { parseLoosely } from './resolve/script-files.js';
import type { Snippet } from './snippet.js';

/** What a fragment may have been cut out of. `§` is its place. */
const SURROUNDINGS: Readonly<Record<Family, readonly string[]>> = {
  script: ['class C {§}', '({§})', 'interface I {§}', '[§]', 'switch (x) {§}', 'type T = §', '<>§</>', '§ {}'],
  python: ['f(§)', '{§}', '§\n        pass', '§\ndef f(): pass', 'try: pass§', 'if x: pass§'],
  go: [
    'func f() {§}',
    'type T struct {§}',
    'type T interface {§}',
    'var x = T{§}',
    'var x = T{§,}',
    'func f() { switch {§} }',
    'import (§)',
  ],
  rust: ['fn f() {§}', 'fn f() { match x {§} }', 'struct S {§}', 'enum E {§}', '§;', 'fn f() { S {§} }'],
  java: ['class C {§}', '§;', 'class C {§;}', 'switch (x) {§}', 'x§;', '§ class C {}'],
  csharp: ['class C {§}', '§;', 'class C {§;}', 'switch (x) {§}', 'x§;', '§ class C {}'],
  ruby: ['f(§)', 'case x§end', 'begin§end'],
  other: [],
};
/** Valid TypeScript that the grammar rejects, each blanked or mended before a second try. */
const GRAMMAR_GAPS: readonly (readonly [RegExp, string])[] = [
  [/export type \*/g, 'export *'],
  [/\bimport\((['"])[^'"\n]{1,200}\1\)/g, 'T'],
  [/\b(?:in|out) (?=(?:out )?[A-Z]\w{0,40}(?:[,>]| extends| =))/g, ''],
  [/ (?:with|assert) \{[^}\n]{1,100}\}/g, ''],
];
/** The other grammars lag behind their languages often enough that a parse error alone is no proof. */
const RELIABLE = new Set<Family>(['python', 'go', 'java']);
const STANDS_FOR_CODE = /\.\.\.|…|^\/\*[^*\n]{1,80}\*\/$/;
const LONGEST_FRAGMENT = 20_000;
const PLACEHOLDER = /(?:^|[\s(=:,[])<[a-z][\w -]{0,40}>(?=[\s),;\]]|$)|\{\{ ?[\w.]{1,40} ?\}\}|^[ \t]*(?:\$ |%)/m;

/** Whether the code leaves something out on purpose, with `...` or a placeholder, or starts in mid-air. */
export function isElided(code: Cursor): boolean {
  const { source, comments, lexemes } = code.lexed;
  const isGap = (index: number) =>
    code.text(index) === '…' ||
    (code.text(index) === '..' && code.at(index).opensLine) ||
    (code.text(index) === '...' &&
      (code.at(index + 1).start !== code.at(index).end || /^[)\]},;.>]$/.test(code.text(index + 1))) &&
      !(code.isWord(index - 1) && code.at(index - 1).end === code.at(index).start));
  // A heading such as `func run() {` shows a signature and leaves its body out.
  const opensBlock = code.text(code.length - 1) === '{' && code.at(code.length - 1).depth === 0;
  const startsMidway = /^[.)\]}]$/.test(code.text(0));
  return (
    startsMidway ||
    opensBlock ||
    lexemes.some((_, index) => isGap(index)) ||
    comments.some(({ start, end }) => STANDS_FOR_CODE.test(source.slice(start, end))) ||
    (PLACEHOLDER.test(source) && !/<\/|\/>/.test(source))
  );
}

/** The grammar reads a call signature on a line of its own as part of the type before it. */
function withSemicolons(code: Cursor): string {
  const { source, lexemes } = code.lexed;
  const ends = lexemes.flatMap(({ text, opensLine }, index) =>
    opensLine && (text === '<' || text === '(') && (code.isWord(index - 1) || /^[>\])}]$/.test(code.text(index - 1)))
      ? code.at(index - 1).end
      : [],
  );
  return [0, ...ends].map((start, index) => source.slice(start, ends[index])).join(';');
}

function dedent(source: string): string {
  const indent = /^[ \t]*(?=\S)/m.exec(source.slice(0, 2_000))?.[0] ?? '';
  return indent ? source.replace(/^[ \t]+/gm, (own) => own.slice(indent.length)) : source;
}

function* otherReadings({ claim, family, code }: Snippet, language: CodeLanguage): Generator<[CodeLanguage, string]> {
  const source = dedent(claim.source);
  if (family === 'script') {
    const mended = GRAMMAR_GAPS.reduce((text, [gap, fix]) => text.replace(gap, fix), withSemicolons(code));
    const dialects: CodeLanguage[] = claim.origin === 'fence' ? ['tsx', 'typescript'] : [language];
    for (const dialect of dialects)
      yield* [
        [dialect, source],
        [dialect, mended],
      ] as [CodeLanguage, string][];
  }
  if (claim.origin !== 'fence' || source.length > LONGEST_FRAGMENT || /^.{2000}/m.test(source)) return;
  // Go's documentation shows a signature with its receiver in place of `func`.
  if (family === 'go') yield [language, `${source.replace(/^\w+\.(?=\w+\()/gm, 'func ')}\n`];
  // Rust's documentation hides a line behind `#`.
  const shown = family === 'rust' ? source.replace(/^#(?: |$)/gm, '') : source;
  for (const surrounding of ['§', ...SURROUNDINGS[family]]) {
    const [before, after] = surrounding.split('§');
    // Any text at all is valid between tags.
    if (before === '<>' && code.text(0) !== '<') continue;
    const gap = /^(?:,| \{\}$)/.test(after ?? '') ? '' : '\n';
    yield [family === 'script' ? 'tsx' : language, `${before}\n${shown.trimEnd()}${gap}${after}\n`];
  }
}

export async function syntaxError(reader: CodeReader, language: CodeLanguage, snippet: Snippet) {
  const first = await reader.syntax(language, `${snippet.claim.source}\n`);
  if (!first) return 'too-large';
  if (!first.error) return 'none';
  for (const [dialect, source] of otherReadings(snippet, language)) {
    const reading = await reader.syntax(dialect, source);
    if (!reading) return 'too-large';
    if (!reading.error) return 'none';
  }
  return { offset: first.error.start, sure: RELIABLE.has(snippet.family) || !snippet.code.lexed.balanced };
}

function offsetOfError(text: string): number | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    return Number(/position (\d+)/.exec(String(error))?.[1] ?? 0);
  }
}

/** The offset of a JSON error. Comments, several values in a row and members without their braces are fragments. */
export function jsonError({ source, origin, path }: CodeClaim): number | 'none' | 'fragment' {
  const offset = offsetOfError(source.replace(/^\uFEFF/, ' '));
  if (offset === undefined) return 'none';
  const code = cursorOver(source, 'script');
  const isLenient = code.lexed.comments.length > 0 || /config|rc\b|\.vscode|devcontainer/.test(path ?? '');
  if (isLenient && parseLoosely(`{"":${source}\n}`)) return 'fragment';
  if (origin !== 'fence') return offset;
  const { pair } = code.at(0);
  const isWhole = /^[{[]$/.test(code.text(0)) && (pair < 0 || pair === code.length - 1) && !isLenient;
  // A bare word where a value belongs sketches a shape, as in `{ "id": string }`.
  const isSketch = code.lexed.lexemes.some(
    ({ kind, text }, index) =>
      text === '|' ||
      text === '<' ||
      (kind === 'word' &&
        code.text(index + 1) !== ':' &&
        !/^(?:true|false|null|True|False|None|NaN|undefined)$/.test(text)),
  );
  return !isWhole || isSketch || isElided(code) ? 'fragment' : offset;
}
