// What a provider ran itself. Anthropic's and Google's clients put it in content blocks. OpenAI's puts it in
// `additional_kwargs.tool_outputs`, and sends `response_metadata.output` back as the message's history.

import type { AIMessage, AIMessageChunk, BaseMessage } from '@langchain/core/messages';
import type { WrittenCall } from '../../src/engine/guard/index.js';
import { isRecord } from '../../src/model/json.js';
import type { Fields } from './bound-options.js';

export type Answer = AIMessage | AIMessageChunk;

const HOSTED_BLOCK = /^(?:server_|mcp_tool|compaction$|executableCode$|codeExecutionResult$)|tool_result$/;
/** Items that have not run: the application runs them, or must approve them first. */
const PENDING_ITEM = /^(?:(?:function|custom_tool|computer|local_shell|apply_patch)_call|mcp_approval_request)$/;

const recordsIn = (list: unknown): Fields[] => (Array.isArray(list) ? list.filter(isRecord) : []);
const outputOf = (message: Answer) => recordsIn((message.response_metadata as Fields | undefined)?.output);
const isPending = ({ type }: Fields) => PENDING_ITEM.test(String(type));
const hasRun = (item: Fields) => item.type !== 'message' && item.type !== 'reasoning' && !isPending(item);

export const blocksOf = ({ content }: BaseMessage): Fields[] =>
  typeof content === 'string' ? (content ? [{ type: 'text', text: content }] : []) : (content as Fields[]);

export const isHostedBlock = ({ type }: Fields): boolean => HOSTED_BLOCK.test(String(type));

export const isApproval = (item: unknown): boolean => isRecord(item) && item.type === 'mcp_approval_request';

/** Reasoning that Claude may have signed together with everything before it. OpenAI's has an id, and is not bound so. */
export const isThinking = ({ type, id, value }: Fields): boolean =>
  /thinking$|^reasoning/.test(String(isRecord(value) ? value.type : type)) && id === undefined;

export const toolOutputsOf = (message: Answer): Fields[] =>
  recordsIn(message.additional_kwargs?.tool_outputs).filter(hasRun);

export const approvalsIn = (message: Answer): WrittenCall[] =>
  recordsIn(message.additional_kwargs?.tool_outputs)
    .filter(isApproval)
    .map(({ id, name, arguments: input }) => ({ id: String(id), name: String(name), input, hosted: true }));

/** OpenAI refuses a stored item without the reasoning that led to it, and reasoning without the item that it led to. */
function withReasoning(items: readonly Fields[], keep: (item: Fields) => boolean): Fields[] {
  const ledTo = (from: number) => items.find((item, at) => at >= from && item.type !== 'reasoning');
  return items.filter((_, at) => {
    const item = ledTo(at);
    return item !== undefined && keep(item);
  });
}

/**
 * What OpenAI's client must find on a message that says `text` and stands for several answers, or for an edited one:
 * all that was run for any of them, and none of the words that were rejected.
 */
export function hostedMetadata(answers: readonly Answer[], text: string, keepsCalls: boolean) {
  const last = answers.at(-1) as Answer;
  const earlier = keepsCalls ? answers.slice(0, -1) : answers;
  const items = earlier.flatMap((answer) => withReasoning(outputOf(answer), hasRun));
  const outputs = earlier.flatMap(toolOutputsOf);
  if (keepsCalls) outputs.push(...recordsIn(last.additional_kwargs?.tool_outputs));
  const own = keepsCalls ? outputOf(last) : [];
  if (items.length + own.length === 0)
    return { additional_kwargs: outputs.length > 0 ? { tool_outputs: outputs } : {} };

  const said = text === '' ? [] : [{ type: 'message', role: 'assistant', content: text }];
  const edited = !keepsCalls || text !== last.text;
  const output = edited ? [...withReasoning(own, hasRun), ...said, ...withReasoning(own, isPending)] : own;
  return {
    additional_kwargs: outputs.length > 0 ? { tool_outputs: outputs } : {},
    response_metadata: { output: [...items, ...output] },
  };
}
