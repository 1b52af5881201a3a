import type { Range } from '../../model/document.js';

/** What the page's script knows of one flag. It is written into the flag's `data-flag` attribute. */
export interface Flag {
  /** The same in every replay of this log, so that marks outlive the page. */
  readonly id: string;
  readonly check: string;
  readonly reason: string;
  readonly tool?: string | undefined;
  readonly severity: number;
  /** The claim's text. */
  readonly value: string;
  readonly span?: Range | undefined;
  /** The number of the conversation in the page, and the index of the reply in it. */
  readonly log: number;
  readonly at: number;
}

/** A conversation as the page holds it, up to its last flagged turn. */
export interface HeldLog {
  readonly id: string;
  readonly messages: readonly unknown[];
  /** By index: a reply as it was checked, where the log holds it in another form. */
  readonly outputs: Readonly<Record<number, unknown>>;
}

/** `silenced` is wrong, along with every flag of the same check, reason and tool. */
export type Mark = 'right' | 'wrong' | 'silenced';
