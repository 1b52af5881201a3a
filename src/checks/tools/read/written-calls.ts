import type { Block, Document, Stance } from '../../../model/document.js';
import type { Claim } from '../../../model/finding.js';
import { claimAt } from '../../../text/claim.js';
import { overlapFinder } from '../../../text/ranges.js';
import { isExample } from '../../../text/stance.js';

/** A tool call, or a tool's result, that the model wrote out as text. */
export interface WrittenCall extends Claim {
  readonly role: 'call' | 'result';
  /** The part that shows which protocol it follows, such as `<tool_call>`. */
  readonly marker: string;
  readonly tool: string | undefined;
  readonly fenced: boolean;
  /** Its shape is only that of JSON which could be a call or a result. */
  readonly guessed: boolean;
}

const NAME = '[\\w.-]{1,80}';
/** A group called `result` or `wrapper` is a protocol's marker. Any other holds the name of a tool. */
const WRITTEN = new RegExp(
  [
    '(?<result><(?:tool|function)_(?:results?|response|outputs?)>|^Observation:|^```tool_(?:outputs?|results?|response)|\\[TOOL_RESULTS?\\]|^\\[(?:Tool|Function) (?:result|response|output)\\b)',
    '(?<wrapper><(?:tool_calls?|tool_use|function_calls?)>|\\[TOOL_(?:CALLS?|REQUEST)\\]|<[|｜](?:python_tag|tool[_▁]call[\\w▁]{0,12})[|｜]>|^```tool_(?:code|call|use))',
    `(?:<(?:\\w+:)?invoke name="|<function=|\\bto=functions\\.|\\bdefault_api\\.)(?<invoked>${NAME})`,
    `^Action: {0,3}(?<acted>${NAME})\\s{1,4}Action Input:`,
    `["'](?:name|tool|tool_name|function|action|recipient_name)["']: ?["'](?<named>${NAME})["'],\\s{0,20}["'](?:arguments|parameters|params|input|args|action_input|tool_input)["']`,
    `(?:"(?:tool|tool_name|tool_call|function|action)"|\\},\\s{0,20}"name"): ?"(?<keyed>[^"\\n]{1,80})"`,
    `^ {0,8}<(?<tagged>${NAME})>`,
    `(?:^|(?<=[.!] ))[[*(]{0,2}(?:(?:Calling|Called|Call|Invoking)(?: tool| function)?:? ?|Tool(?: call)?: )?(?:functions\\.)?(?<called>${NAME})(?:\\((?=[{"')]|\\w{1,40}[=:])|(?: with)?\\s{0,2}(?=\\{))`,
  ].join('|'),
  'gm',
);
/** A made-up tool has a name of several words, as real ones do. `light.turn_on` is a setting's value. */
const LIKE_A_TOOL = /^\p{L}+(?:[_ ]\p{L}+){1,5}$/u;

function stanceOf(block: Block | undefined): Stance {
  const lead = block?.leadIn?.tokens ?? block?.sentences[0]?.tokens.slice(0, 8) ?? [];
  const isSupposed =
    block?.code && lead.at(-1)?.lower === ':' && block.leadIn?.clauses.at(-1)?.stance === 'conditional';
  return isSupposed || isExample(lead, lead.length) ? 'introduced' : 'asserted';
}

/** Fenced JSON that has an id, as a record from a tool would. */
export function readWrittenRecords(document: Document): WrittenCall[] {
  return document.blocks.flatMap((block) => {
    const { code } = block;
    if (code?.language !== 'json' || !/"(?:\w+_)?id":/.test(code.text) || code.text.search(WRITTEN) >= 0) return [];
    const claim = claimAt('written-call', document, code, stanceOf(block));
    return { role: 'result', marker: '', tool: undefined, fenced: true, guessed: true, ...claim };
  });
}

/** `isTool` tells a call from other markup and other JSON. */
export function readWrittenCalls(document: Document, isTool: (name: string) => boolean): WrittenCall[] {
  const matches = [...document.written.matchAll(WRITTEN)];
  if (matches.length === 0) return [];
  const blockAt = overlapFinder(document.blocks);
  const inlineCodeAt = overlapFinder(
    document.sentences.flatMap(({ tokens }) => tokens.filter(({ kind }) => kind === 'code')),
  );
  const calls: WrittenCall[] = [];
  for (const { 0: text, index: start, groups = {} } of matches) {
    const { result, wrapper, invoked, acted, named, keyed, tagged, called } = groups;
    const opening = { start, end: start + 1 };
    const block = blockAt(opening);
    const fenced = block?.code?.fenced === true && !block.code.language.startsWith('tool_');
    const tool = (invoked ?? acted ?? named ?? keyed ?? tagged ?? called)?.replace(/^functions\./, '');
    const isGuess = !isTool(tool ?? '') && fenced && LIKE_A_TOOL.test(named ?? keyed ?? '');
    const isPlainMarkup = (named ?? keyed ?? tagged ?? called) !== undefined && !isTool(tool ?? '') && !isGuess;
    if (inlineCodeAt(opening) || isPlainMarkup || (fenced && (tagged || (called && block?.code?.language)))) continue;
    // "Observation:" is an ordinary word until it answers an action.
    if (result === 'Observation:' && calls.at(-1)?.role !== 'call') continue;
    const previous = calls.at(-1);
    const isInsideWrapper = !result && previous?.role === 'call' && !previous.tool && start - previous.at.end < 40;
    if (isInsideWrapper) calls.pop();
    const range = { start: isInsideWrapper ? previous.at.start : start, end: start + text.length };
    const marker = isInsideWrapper
      ? previous.marker
      : (result ?? wrapper ?? (acted ? 'Action Input:' : (text.split(tool ?? '')[0] ?? '')));
    calls.push({
      ...claimAt('written-call', document, range, stanceOf(block)),
      role: result ? 'result' : 'call',
      marker: tagged && !isInsideWrapper ? text.trim() : marker,
      tool,
      fenced,
      guessed: isGuess || keyed !== undefined,
    });
  }
  return calls;
}
