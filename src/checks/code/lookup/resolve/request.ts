import type { Library } from '../module.js';
import type { Project } from '../project.js';

export interface Request {
  readonly project: Project;
  readonly specifier: string;
  /** The importing file, when it is known. */
  readonly from: string | undefined;
  /** False when `from` is only what a reply's wording suggests. */
  readonly placed: boolean;
  /** The library that `from` is part of. */
  readonly library?: Library | undefined;
}

/** The words of a manifest, spelt as code would import them. */
export const manifestWords = (text: string): string[] => text.toLowerCase().replaceAll('-', '_').match(/\w+/g) ?? [];
