import type { Claim } from '../../model/finding.js';

interface NameClaim extends Claim {
  /** The reply says outright that the thing is here, or where it is, and does not just use its name. */
  readonly firm: boolean;
  /** The reply reports this as its own work, which the log alone is not asked to show. */
  readonly ownWork: boolean;
}

export interface FileClaim extends NameClaim {
  readonly kind: 'file';
  /** With forward slashes. It may be absolute, or only the tail of a path. */
  readonly path: string;
  /** `unsure` has slashes and no extension, like a branch, a package or a media type. */
  readonly form: 'file' | 'directory' | 'unsure';
}

export interface LineRangeClaim extends Claim {
  readonly kind: 'line-range';
  readonly path: string;
  readonly from: number;
  readonly to: number;
  /** What the lines are said to hold. */
  readonly symbol: { readonly name: string; readonly defined: boolean } | undefined;
}

export interface SymbolClaim extends NameClaim {
  readonly kind: 'symbol';
  readonly name: string;
  /** What stands before the name: `['os', 'path']` in `os.path.join()`. */
  readonly owners: readonly string[];
  /** `bare` has neither parentheses nor a word like "function" to show that it names code. */
  readonly form: 'call' | 'named' | 'bare';
  /** The reply says that this is what does some work: "retries are handled by `retry()`". Advice to use it does not. */
  readonly reported: boolean;
  /** The file that it is said to be in, or to be defined in. */
  readonly home: { readonly path: string; readonly defined: boolean } | undefined;
  /** The module or product that it is said to come from, which may not be this repository's. */
  readonly module?: string;
  /** The number of arguments that it is shown with, or said to take. */
  readonly argumentCount: number | undefined;
}

export interface ScriptClaim extends Claim {
  readonly kind: 'script';
  readonly runner: 'npm' | 'pnpm' | 'yarn' | 'bun' | 'make';
  readonly name: string;
  /** The workspace package or the folder that the command picks. */
  readonly within: string | undefined;
}

export interface SettingClaim extends Claim {
  readonly kind: 'setting';
  readonly sort: 'flag' | 'variable' | 'key' | 'route';
  readonly name: string;
  /** For a flag shown in a command, the program. */
  readonly program: string | undefined;
}

/** A package that the project is said to have already. */
export interface DependencyClaim extends Claim {
  readonly kind: 'dependency';
  readonly name: string;
}

export interface RepoClaims {
  file: FileClaim;
  'line-range': LineRangeClaim;
  symbol: SymbolClaim;
  script: ScriptClaim;
  setting: SettingClaim;
  dependency: DependencyClaim;
}
