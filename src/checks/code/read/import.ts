import type { Name } from './cursor.js';

export interface ImportedName extends Name {
  /** What the code calls it. */
  readonly local: string;
}

export interface Import {
  readonly module: Name;
  readonly names: readonly ImportedName[];
  /** What the code calls the module itself. */
  readonly local?: string | undefined;
  /** The module that `local` stands for, where it differs: `import os.path` binds `os`. */
  readonly bound?: string | undefined;
  /** What the code calls the default export. */
  readonly defaultLocal?: string | undefined;
  /** It brings in every name of the module. */
  readonly wildcard?: boolean;
  /** It passes the names on, as `export … from` does. */
  readonly reexport?: boolean;
  /** The code is ready for it to be missing. */
  readonly optional?: boolean;
}

export const imported = ({ text, start, end }: Name, local = text): ImportedName => ({ text, start, end, local });
