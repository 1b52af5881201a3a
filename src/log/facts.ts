import type { Call, Evidence, EvidenceKind, Facts, ToolHints, ToolSpec } from '../model/evidence.js';
import { isRecord } from '../model/json.js';
import { inferEffect } from './effect.js';
import type { Extent } from './extent.js';
import { readTools } from './manifest.js';
import type { ReadOutput } from './output.js';
import type { Recall } from './recall.js';
import { receiptOf } from './receipts.js';
import { readSources } from './sources.js';
import { Transcript } from './transcript.js';

const LISTS = ['messages', 'log', 'sources', 'knownModules', 'media', 'complete', 'incomplete'] as const;

/** Joins standing evidence with one call's. Lists are concatenated; for anything else the call's own wins. */
export function joinEvidence(standing: Evidence | undefined, own: Evidence): Evidence {
  if (!standing) return own;
  const joined: Record<string, unknown> = { ...standing };
  for (const [kind, value] of Object.entries(own)) if (value != null) joined[kind] = value;
  for (const kind of LISTS) {
    const [first, second] = [standing[kind], own[kind]];
    if (Array.isArray(first) && Array.isArray(second)) joined[kind] = [...first, ...second];
  }
  if (standing.tools && own.tools) joined.tools = [...readTools(standing.tools), ...readTools(own.tools)];
  return joined;
}

const isNamed = (tool: unknown) => isRecord(tool) && typeof tool.name === 'string';

function manifestOf(evidence: Evidence, hints: ReadonlyMap<string, ToolHints>): Map<string, ToolSpec> {
  const tools = new Map<string, ToolSpec>();
  for (const tool of evidence.tools == null ? [] : readTools(evidence.tools)) {
    const earlier = tools.get(tool.name);
    const defined = earlier && Object.fromEntries(Object.entries(tool).filter(([, value]) => value !== undefined));
    const hinted = hints.get(tool.name);
    tools.set(tool.name, earlier || hinted ? { ...(earlier ?? tool), ...defined, ...hinted } : tool);
  }
  return tools;
}

export interface ReadEvidence {
  readonly facts: Facts;
  readonly extent: Extent;
}

/** Reads evidence of any framework. `own` is what the output's message itself adds: provider-run calls and sources. */
export function readEvidence(
  evidence: Evidence,
  hints: ReadonlyMap<string, ToolHints>,
  own?: ReadOutput,
  recall?: Recall,
): ReadEvidence {
  const tools = manifestOf(evidence, hints);
  const transcript = new Transcript((name) => tools.get(name) ?? hints.get(name));
  if (evidence.messages != null) transcript.addMessages(evidence.messages);
  if (own?.ran.length) transcript.addEntries(own.ran, own);
  if (evidence.log != null) transcript.addLog(evidence.log);
  if (recall) transcript.resume(recall);
  // Without a manifest of the application's, these few would make every other tool look made up.
  for (const tool of evidence.tools == null ? [] : readTools(transcript.tools.filter(isNamed)))
    if (!tools.has(tool.name)) tools.set(tool.name, { ...tool, ...hints.get(tool.name) });
  const sources = [...readSources(evidence.sources ?? []), ...transcript.sources, ...(own?.output.sources ?? [])];

  const described = new Map<string, ReturnType<Facts['tool']>>();
  const has = (kind: EvidenceKind) => {
    if (kind === 'log') return evidence.log != null || evidence.messages != null || transcript.log.length > 0;
    return kind === 'sources' ? sources.length > 0 : evidence[kind] != null;
  };
  const tool = (name: string) => {
    let spec = described.get(name);
    if (!spec) {
      const known: ToolSpec = tools.get(name) ?? { name, ...hints.get(name) };
      spec = Object.assign({}, known, { effect: known.effect ?? inferEffect(name, known.description) });
      described.set(name, spec);
    }
    return spec;
  };
  const { messages, log, turn, hasAttachments, extent } = transcript;
  const lastGap = evidence.incomplete?.includes('log') ? log.length : transcript.lastGap;
  for (const { text = '' } of sources) extent.add(text);
  return {
    facts: Object.assign({}, evidence, {
      messages,
      log,
      tools,
      sources,
      turn,
      hasAttachments,
      skippedItems: [...transcript.skipped],
      logHasGaps: lastGap !== undefined,
      logIsWholeSince: (call: Call) => (log as readonly Call[]).lastIndexOf(call) >= (lastGap ?? 0),
      has,
      tool,
      receipt: receiptOf,
    }),
    extent,
  };
}
