import { perObject } from '../../../text/cache.js';
import type { CodeClaim } from '../claims.js';
import type { Cursor } from '../read/cursor.js';
import type { Import } from '../read/import.js';
import { type Family, familyOf, WORD_LEVEL } from '../read/languages.js';
import { cursorOver, readImports, readUsage, type Usage } from '../read/scan.js';

/** A claim's code, read once for all checks and only as far as they ask. */
export class Snippet {
  readonly family: Family;
  readonly code: Cursor;
  #imports: readonly Import[] | undefined;
  #usage: Usage | undefined;

  constructor(readonly claim: CodeClaim) {
    this.family = familyOf(claim.language);
    this.code = cursorOver(claim.source, claim.label ? this.family : 'script');
  }

  get imports(): readonly Import[] {
    this.#imports ??= readImports(this.code, this.family);
    return this.#imports;
  }

  get usage(): Usage {
    this.#usage ??= readUsage(this.code, this.family);
    return this.#usage;
  }
}

export const snippetOf = perObject((claim: CodeClaim) => new Snippet(claim));

/** As against data, a shell session or a program's output. */
export const isCode = ({ language, label, origin }: CodeClaim): boolean =>
  language !== undefined || origin === 'inline' || WORD_LEVEL.has(label);
