import { EventStreamCodec } from '@smithy/eventstream-codec';
import { sign } from './anthropic.js';
import { demand, words } from './server.js';

const codec = new EventStreamCodec(
  (bytes) => Buffer.from(bytes).toString(),
  (text) => Buffer.from(text),
);
const header = (value) => ({ type: 'string', value });
const frame = ([name, event]) =>
  codec.encode({
    headers: {
      ':message-type': header('event'),
      ':event-type': header(name),
      ':content-type': header('application/json'),
    },
    body: Buffer.from(JSON.stringify(event)),
  });

const gist = ({ text, toolUse, toolResult, reasoningContent }) => [
  reasoningContent ? 'thinking' : 'said',
  text ?? (toolUse ?? toolResult)?.toolUseId,
];

function eventsOf({ text, toolUse, reasoningContent }, contentBlockIndex) {
  const delta = (fields) => ['contentBlockDelta', { contentBlockIndex, delta: fields }];
  if (text) return words(text).map((word) => delta({ text: word }));
  if (reasoningContent)
    return Object.entries(reasoningContent.reasoningText).map(([key, value]) =>
      delta({ reasoningContent: { [key]: value } }),
    );
  const { input, ...start } = toolUse;
  return [
    ['contentBlockStart', { contentBlockIndex, start: { toolUse: start } }],
    delta({ toolUse: { input: JSON.stringify(input) } }),
  ];
}

/** Bedrock's Converse API, with a Claude model whose thinking is bound to the conversation. */
export const bedrock = () => (body, turn, number, url) => {
  const settings = [body.system, body.toolConfig?.tools];
  const before = [];
  for (const [index, { role, content }] of body.messages.entries()) {
    demand(role === (index % 2 === 0 ? 'user' : 'assistant'), 'Roles must alternate.');
    demand(content.length > 0 && content.every(({ text }) => text?.trim() !== ''), 'Content must not be blank.');
    for (const block of content) {
      if (block.toolUse || block.toolResult) demand(body.toolConfig, 'The toolConfig field must be defined.');
      if (block.toolUse)
        demand(
          body.messages[index + 1]?.content.some(({ toolResult }) => toolResult?.toolUseId === block.toolUse.toolUseId),
          'A toolUse has no result.',
        );
      if (block.reasoningContent)
        demand(
          block.reasoningContent.reasoningText.signature === sign(settings, before),
          'The block is bound to a different conversation.',
        );
      before.push(gist(block));
    }
  }
  const content = [
    { reasoningContent: { reasoningText: { text: `Thought ${number}.`, signature: sign(settings, before) } } },
    ...(turn.text ? [{ text: turn.text }] : []),
    ...(turn.calls ?? []).map((call) => ({ toolUse: { toolUseId: `tooluse_${number}`, ...call } })),
  ];
  const stopReason = turn.calls ? 'tool_use' : 'end_turn';
  const metadata = { usage: { inputTokens: 10, outputTokens: 5, totalTokens: 15 }, metrics: { latencyMs: 1 } };
  if (!url.endsWith('-stream'))
    return { json: { output: { message: { role: 'assistant', content } }, stopReason, ...metadata } };
  const events = [
    ['messageStart', { role: 'assistant' }],
    ...content.flatMap((block, contentBlockIndex) => [
      ...eventsOf(block, contentBlockIndex),
      ['contentBlockStop', { contentBlockIndex }],
    ]),
    ['messageStop', { stopReason }],
    ['metadata', metadata],
  ];
  return { type: 'application/vnd.amazon.eventstream', stream: Buffer.concat(events.map(frame)) };
};
