import type { EvidenceRef } from '../../../model/finding.js';
import type { Family } from '../read/languages.js';

export interface Library {
  /** `name@version`. */
  readonly label: string;
  readonly folder: string;
  /** It is the language's own, and the one at hand may not be the release that the project runs on. */
  readonly standard?: true;
}

/** Something importable whose names can be looked up. */
export interface Module {
  readonly family: Family;
  readonly name: string;
  /** A name in any of them counts. Paths in the repo are from its root, and those in a library are absolute. */
  readonly files: readonly string[];
  /** Where a Python package keeps its submodules. */
  readonly folder?: string | undefined;
  readonly library?: Library | undefined;
  /** The importing file is unknown, and each of `files` could be the one meant. */
  readonly ambiguous?: boolean | undefined;
  /** Its files may not be the whole of it. */
  readonly open?: boolean | undefined;
  /** All its names, where they come from a list and not from files. */
  readonly listed?: { readonly names: readonly string[]; readonly ref: EvidenceRef; readonly sure: boolean };
}

/** What an import's path leads to. `known` exists and cannot be read; `none` was no claim about this project. */
export type Resolution =
  | { readonly kind: 'module'; readonly module: Module; readonly ref: EvidenceRef }
  | { readonly kind: 'known'; readonly ref: EvidenceRef }
  | { readonly kind: 'missing' | 'not-found' | 'undeclared' | 'unlisted'; readonly suggestion?: string | undefined }
  | { readonly kind: 'mentioned' | 'unknown' | 'none' };

export const NONE: Resolution = { kind: 'none' };
export const UNKNOWN: Resolution = { kind: 'unknown' };
export const STANDARD: Resolution = { kind: 'known', ref: { kind: 'rule', id: 'standard library' } };

/** Findings name a library's file from its package down, never by where it is on this disk. */
export function fileRef(path: string, line?: number): EvidenceRef {
  const id = /^(?:\/|\w:)/.test(path)
    ? path.replace(/^.*\/(?=node_modules\/|site-packages\/|python3[\d.]*\/|Lib\/)/, '')
    : path;
  return { kind: 'file', id, ...(line === undefined ? undefined : { line }) };
}

export const declaredIn = (path: string): Resolution => ({ kind: 'known', ref: fileRef(path) });

export const found = (module: Module): Resolution => ({
  kind: 'module',
  module,
  ref: module.listed?.ref ?? fileRef(module.files[0] ?? module.folder ?? module.name),
});
