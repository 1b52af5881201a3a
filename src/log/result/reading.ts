import type { CallOutcome } from '../../model/evidence.js';
import type { Purpose } from '../effect.js';
import { CONNECTION_LOST, DENIED, TIMED_OUT } from '../lexicon/en.js';

/** What came of a call, finely enough to give both a receipt's outcome and `Call.outcome`. */
export type State =
  | 'done'
  | 'partial'
  | 'pending'
  | 'failed'
  | 'denied'
  /** It ran and touched nothing. */
  | 'unchanged'
  | 'timeout'
  /** The connection broke, or a gateway gave up, so the work may have been done. */
  | 'interrupted'
  /** The result shows neither success nor trouble. */
  | 'unreadable';

export interface FailedItem {
  /** Safe to publish: an id, or a position such as `#2`. */
  readonly id: string;
  /** What a reply may call the item. */
  readonly names: readonly string[];
}

export interface Reading {
  readonly state: State;
  readonly rule?: string;
  /** The result's own words for what stood in the way. */
  readonly obstacle?: string;
  readonly failedItems?: readonly FailedItem[];
  readonly tally?: { readonly done: number; readonly failed: number };
  /** `Call.outcome`, where the state alone does not decide it. */
  readonly outcome?: CallOutcome;
}

/** The call whose result is read. */
export interface Request extends Purpose {
  /** The call only looks things up, so what it returns describes records and not the call. */
  readonly reads: boolean;
  /** The values among the arguments, folded. */
  given(): ReadonlySet<string>;
  input(): unknown;
}

/** An outcome is announced at once and briefly. What follows is content, which may well mention errors. */
export const HEAD = 300;

export const DONE: Reading = { state: 'done' };

export const because = (state: State, obstacle: string): Reading => ({ state, obstacle: obstacle.slice(0, HEAD) });

/** A failure, of the kind that its words tell. */
export function failure(said: string): Reading {
  const head = said.slice(0, HEAD);
  if (TIMED_OUT.test(head.replace(/\n[\s\S]*/, (rest) => rest.replace(/timeout/gi, ''))))
    return because('timeout', head);
  if (DENIED.test(head)) return because('denied', head);
  return because(CONNECTION_LOST.test(head) ? 'interrupted' : 'failed', head);
}

export function ofHttpStatus(code: number, said: string): Reading | undefined {
  if (code === 408 || code === 504) return because('timeout', said);
  if (code === 502) return because('interrupted', said);
  if (code >= 400 && code < 600) return because('failed', said);
  return undefined;
}

/** A batch in which something failed. */
export function batch(done: number, failed: number, obstacle: string, failedItems?: readonly FailedItem[]): Reading {
  return { ...because(done > 0 ? 'partial' : 'failed', obstacle), tally: { done, failed }, failedItems };
}
