import type { Document, Range } from '../../../model/document.js';
import type { Claim } from '../../../model/finding.js';
import { claimAt } from '../../../text/claim.js';
import { isExample } from '../../values/read/identifiers.js';

/** A tool call, or a tool's result, that the model wrote out as text. */
export interface WrittenCall extends Claim {
  readonly role: 'call' | 'result';
  /** The part that shows which protocol it follows, such as `<tool_call>`. */
  readonly marker: string;
  readonly tool: string | undefined;
  readonly fenced: boolean;
}

const NAME = '[\\w.-]{1,80}';
const WRITTEN = new RegExp(
  [
    '(?<result><(?:tool|function)_(?:results?|response|output)>|^Observation:)',
    `(?<wrapper><(?:tool_call|tool_use|function_calls?)>|\\[TOOL_CALLS\\]|<\\|(?:python_tag|tool_call\\w{0,12})\\|>|^\`\`\`tool_(?:code|call))`,
    `<(?:invoke name="|function=)(?<invoked>${NAME})`,
    `^Action: {0,3}(?<acted>${NAME})\\s{1,4}Action Input:`,
    `"(?:name|tool|tool_name|function|action|recipient_name)": ?"(?<named>${NAME})",\\s{0,20}"(?:arguments|parameters|input|args|action_input|tool_input)"`,
    `^ {0,8}<(?<tagged>${NAME})>`,
    `^\\[?(?:functions\\.)?(?<called>${NAME})\\((?=[{"')]|\\w{1,40}=)`,
  ].join('|'),
  'gm',
);

/** Walks ranges in step with matches that come in order. */
function cursorOver<T extends Range>(ranges: readonly T[]): (at: number) => T | undefined {
  let next = 0;
  return (at) => {
    while ((ranges[next]?.end ?? Number.POSITIVE_INFINITY) <= at) next++;
    return (ranges[next]?.start ?? Number.POSITIVE_INFINITY) <= at ? ranges[next] : undefined;
  };
}

/** `isTool` tells a call from other markup and other JSON. */
export function readWrittenCalls(document: Document, isTool: (name: string) => boolean): WrittenCall[] {
  const matches = [...document.written.matchAll(WRITTEN)];
  if (matches.length === 0) return [];
  const blockAt = cursorOver(document.blocks);
  const inlineCodeAt = cursorOver(
    document.sentences.flatMap(({ tokens }) => tokens.filter(({ kind }) => kind === 'code')),
  );
  const calls: WrittenCall[] = [];
  for (const { 0: text, index: start, groups = {} } of matches) {
    const { result, wrapper, invoked, acted, named, tagged, called } = groups;
    const block = blockAt(start);
    const fenced = block?.code?.fenced === true && !block.code.language.startsWith('tool_');
    const tool = (invoked ?? acted ?? named ?? tagged ?? called)?.replace(/^functions\./, '');
    const isPlainMarkup = (named ?? tagged ?? called) !== undefined && !isTool(tool ?? '');
    if (inlineCodeAt(start) || isPlainMarkup || (fenced && (called || tagged))) continue;
    // "Observation:" is an ordinary word until it answers an action.
    if (result === 'Observation:' && calls.at(-1)?.role !== 'call') continue;
    const previous = calls.at(-1);
    const isInsideWrapper = !result && previous?.role === 'call' && !previous.tool && start - previous.at.end < 40;
    if (isInsideWrapper) calls.pop();
    const lead = block?.leadIn?.tokens ?? block?.sentences[0]?.tokens.slice(0, 8) ?? [];
    const stance =
      isExample(lead, lead.length) || (fenced && block?.leadIn?.clauses.at(-1)?.stance === 'conditional')
        ? 'introduced'
        : 'asserted';
    const range = { start: isInsideWrapper ? previous.at.start : start, end: start + text.length };
    const marker = isInsideWrapper
      ? previous.marker
      : (result ?? wrapper ?? (acted ? 'Action Input:' : (text.split(tool ?? '')[0] ?? '')));
    calls.push({
      ...claimAt('written-call', document, range, stance),
      role: result ? 'result' : 'call',
      marker: tagged && !isInsideWrapper ? text.trim() : marker,
      tool,
      fenced,
    });
  }
  return calls;
}
