import type { ClaimKind, ClaimKinds } from '../checks/claims.js';
import { allReaders, readers } from '../checks/readers.js';
import { hasExplored } from '../checks/repo/lookup/conversation.js';
import { loadStatementTools } from '../checks/sources/on-demand.js';
import type { Context } from '../model/check.js';
import type { Range } from '../model/document.js';
import type { Facts, Output } from '../model/evidence.js';
import { perObject, remember } from '../text/cache.js';
import { readDocument } from '../text/document.js';
import type { Settings } from './settings.js';

type Memo = Map<unknown, unknown>;

const memoOf = perObject((_: Facts): Memo => new Map());

export interface Run {
  readonly context: Context;
  /** What checks noted as read, by topic. */
  readonly read: ReadonlyMap<string, ReadonlySet<string>>;
  /** The words that a named rule passed over. */
  readonly leftAlone: readonly { readonly range: Range; readonly rule: string }[];
}

/** Reads the output once, and gives checks their shared view of it and of the evidence. */
export async function startRun(
  output: Output,
  facts: Facts,
  settings: Settings,
  signal: AbortSignal | undefined,
): Promise<Run> {
  const vocabulary = await settings.languages.of(output.text, facts.messages);
  const document = readDocument(output.text, vocabulary, output.value !== undefined || facts.schema != null);
  const memo: Memo = new Map();
  const evidenceMemo = memoOf(facts);
  // No built-in check can judge a claim about a repo without one, or a log in which the agent looked at one.
  const readsRepo =
    settings.readsEveryKind || facts.has('repo') || remember(evidenceMemo, hasExplored, () => hasExplored(facts));
  const claimReaders = readsRepo ? await allReaders() : readers;
  const read = new Map<string, Set<string>>();
  const leftAlone: Run['leftAlone'][number][] = [];
  // A spread followed by more fields takes V8's slow path, at several times the cost.
  const context: Context = Object.assign({}, facts, {
    document,
    output,
    vocabulary,
    limits: settings.limits,
    signal,
    claims: <Kind extends ClaimKind>(kind: Kind) =>
      remember(memo, kind, () => claimReaders[kind](context)) as readonly ClaimKinds[Kind][],
    once: <T>(compute: (context: Context) => T) => remember(memo, compute, () => compute(context)) as T,
    fromEvidence: <T>(compute: (facts: Facts) => T) => remember(evidenceMemo, compute, () => compute(facts)) as T,
    leaveAlone: (range: Range, rule: string) => void leftAlone.push({ range, rule }),
    noteRead: (topic: string, item: string) => void read.set(topic, (read.get(topic) ?? new Set()).add(item)),
  });
  const loading = loadStatementTools(context, settings.readsEveryKind || settings.judge !== undefined);
  if (loading) await loading;
  return { context, read, leftAlone };
}
