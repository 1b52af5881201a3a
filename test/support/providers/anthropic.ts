import { createHash } from 'node:crypto';
import { demand, sse, words } from './server.js';

const blocksOf = ({ content }) => (typeof content === 'string' ? [{ type: 'text', text: content }] : content);

/** What a block says, whichever way a client spells it. */
const gist = (block) => [block.type, block.text ?? block.thinking ?? block.id ?? block.tool_use_id];

/** A signature covers the settings, and every block before the signed one that is not itself thinking. */
export const sign = (settings, before) =>
  createHash('sha256')
    .update(JSON.stringify([settings, before.filter(([type]) => type !== 'thinking')]))
    .digest('base64');

const settingsOf = ({ system, tools, mcp_servers }) => [system, tools, mcp_servers];

function check(body) {
  const before = [];
  for (const [index, message] of body.messages.entries()) {
    demand(blocksOf(message).length > 0, 'Messages must have content.');
    for (const block of blocksOf(message)) {
      if (block.type === 'text') demand(block.text !== '', 'Text blocks must not be empty.');
      if (block.type === 'thinking')
        demand(block.signature === sign(settingsOf(body), before), 'The block is bound to a different conversation.');
      const answers = blocksOf(block.type === 'tool_use' ? (body.messages[index + 1] ?? { content: [] }) : message);
      if (block.type.endsWith('tool_use'))
        demand(
          answers.some(({ tool_use_id }) => tool_use_id === block.id),
          `${block.type} has no result.`,
        );
      before.push(gist(block));
    }
  }
  demand(body.messages.at(-1).role === 'user', 'The conversation must end with a user message.');
  return before;
}

function eventsOf(block, index) {
  const start = (content_block) => ({ type: 'content_block_start', index, content_block });
  const delta = (type, fields) => ({ type: 'content_block_delta', index, delta: { type, ...fields } });
  if (block.type === 'text')
    return [start({ type: 'text', text: '' }), ...words(block.text).map((text) => delta('text_delta', { text }))];
  if (block.type === 'compaction')
    return [start({ type: 'compaction', content: null }), delta('compaction_delta', { content: block.content })];
  if (block.type === 'thinking') {
    const { thinking, signature } = block;
    return [
      start({ type: 'thinking', thinking: '', signature: '' }),
      delta('thinking_delta', { thinking }),
      delta('signature_delta', { signature }),
    ];
  }
  if (!/^(server_)?tool_use$/.test(block.type)) return [start(block)];
  return [start({ ...block, input: {} }), delta('input_json_delta', { partial_json: JSON.stringify(block.input) })];
}

/** Anthropic's Messages API, with a model that always thinks and whose thinking is bound to the conversation. */
export const anthropic = (hostedRuns) => (body, turn, number) => {
  const before = check(body);
  const content = [];
  const think = () =>
    content.push({
      type: 'thinking',
      thinking: `Thought ${number}.`,
      signature: sign(settingsOf(body), [...before, ...content.map(gist)]),
    });
  if (turn.compaction) content.push({ type: 'compaction', content: turn.compaction });
  think();
  if (turn.before) content.push({ type: 'text', text: turn.before });
  const serverIsOn = body.mcp_servers?.some((server) => server.tool_configuration?.enabled !== false);
  if (turn.mcp && serverIsOn && body.tool_choice?.type !== 'none') {
    const { name, input, output } = turn.mcp;
    const id = `mcptoolu_${number}`;
    hostedRuns.push(name);
    content.push({ type: 'mcp_tool_use', id, name, server_name: 'shop', input });
    content.push({
      type: 'mcp_tool_result',
      tool_use_id: id,
      is_error: false,
      content: [{ type: 'text', text: output }],
    });
    think();
  }
  if (turn.search) {
    const id = `srvtoolu_${number}`;
    const page = {
      type: 'web_search_result',
      url: turn.search,
      title: 'Returns',
      encrypted_content: 'x',
      page_age: null,
    };
    content.push({ type: 'server_tool_use', id, name: 'web_search', input: { query: 'returns' } });
    content.push({ type: 'web_search_tool_result', tool_use_id: id, content: [page] });
    think();
  }
  if (turn.text) content.push({ type: 'text', text: turn.text });
  for (const call of turn.calls ?? []) content.push({ type: 'tool_use', id: `toolu_${number}`, ...call });

  const usage = { input_tokens: 10, output_tokens: 5 };
  const ending = { stop_reason: turn.calls ? 'tool_use' : 'end_turn', stop_sequence: null };
  const message = { id: `msg_${number}`, type: 'message', role: 'assistant', model: body.model, usage };
  if (!body.stream) return { json: { ...message, ...ending, content } };
  return {
    stream: sse([
      { type: 'message_start', message: { ...message, content: [], stop_reason: null } },
      ...content.flatMap((block, index) => [...eventsOf(block, index), { type: 'content_block_stop', index }]),
      { type: 'message_delta', delta: ending, usage },
      { type: 'message_stop' },
    ]),
  };
};
