import type { CodeLanguage } from '../../model/code.js';
import type { Claim } from '../../model/finding.js';

/** A piece of code. Checks narrow their findings to a name inside it. */
export interface CodeClaim extends Claim {
  readonly kind: 'code';
  /** `file` and `edit` are a tool call's arguments: a whole file about to be written, or a part of one. */
  readonly origin: 'fence' | 'inline' | 'file' | 'edit';
  /** The fence's label or the file's extension. Empty for inline code that could be in any language. */
  readonly label: string;
  readonly language: CodeLanguage | undefined;
  /** `text` with prompts and diff or quote markers blanked out, so offsets carry over. */
  readonly source: string;
  /** The file that the code belongs in, as the reply or the call gives it. */
  readonly path: string | undefined;
  /** It is shown as an example, so names of its own making are stand-ins. */
  readonly illustrative: boolean;
  /** It makes no pretence of parsing: a diff, a session at a prompt, or code shown for its error. */
  readonly partial: boolean;
}

export interface CodeClaims {
  code: CodeClaim;
}
