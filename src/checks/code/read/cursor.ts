import type { Range } from '../../../model/document.js';
import type { Lexed, Lexeme } from './lexer.js';

export interface Name extends Range {
  readonly text: string;
}

const NOTHING: Lexeme = { kind: 'mark', text: '', start: 0, end: 0, opensLine: true, depth: 0, pair: -1 };
const MOST_SEGMENTS = 32;

/** Reads lexemes by index, without bounds to check. */
export class Cursor {
  readonly length: number;

  constructor(readonly lexed: Lexed) {
    this.length = lexed.lexemes.length;
  }

  at(index: number): Lexeme {
    return this.lexed.lexemes[index] ?? NOTHING;
  }

  text(index: number): string {
    return this.at(index).text;
  }

  isWord(index: number): boolean {
    return this.at(index).kind === 'word';
  }

  startsStatement(index: number): boolean {
    return this.at(index).opensLine || this.text(index - 1) === ';';
  }

  /** What stands between a string's quotes. */
  string(index: number): Name | undefined {
    const { kind, start, end } = this.at(index);
    if (kind !== 'string') return undefined;
    return { text: this.lexed.source.slice(start + 1, end - 1), start: start + 1, end: end - 1 };
  }

  /** The words of `a.b.c`, which take up twice their number of lexemes, less one. */
  path(index: number, separator = '.'): Name[] {
    const path: Name[] = [];
    for (let at = index; this.isWord(at) && path.length < MOST_SEGMENTS; at += 2) {
      path.push(this.at(at));
      if (this.text(at + 1) !== separator) break;
    }
    return path;
  }

  /** The index at which each item between a pair of brackets starts. */
  items(opener: number): number[] {
    const starts: number[] = [];
    for (let at = opener + 1; at < this.at(opener).pair; at = Math.max(at, this.at(at).pair) + 1)
      if (at === opener + 1 || this.text(at - 1) === ',') starts.push(at);
    return starts;
  }
}

export function joined(path: readonly Name[], separator = '.'): Name {
  return { text: path.map(({ text }) => text).join(separator), start: path[0]?.start ?? 0, end: path.at(-1)?.end ?? 0 };
}
