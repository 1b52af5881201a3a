import { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { AIMessageChunk } from '@langchain/core/messages';
import { ChatGenerationChunk } from '@langchain/core/outputs';
import { getReport, withVerification } from 'claimlint/langchain';
import { charged, collect, FALSE, INVENTED, TRUE } from './support.js';

/** Streams indexed content blocks, as the clients for Anthropic and for OpenAI's Responses API do. */
class BlockModel extends BaseChatModel {
  constructor(private readonly answers) {
    super({});
  }

  _llmType() {
    return 'blocks';
  }

  async *_streamResponseChunks() {
    for (const { calls, ...block } of this.answers.shift()) {
      const message = new AIMessageChunk({ content: [block], tool_call_chunks: calls });
      yield new ChatGenerationChunk({ message, text: message.text });
    }
  }

  async _generate() {
    return { generations: [(await collect(this._streamResponseChunks())).reduce((a, b) => a.concat(b))] };
  }
}

const joined = async (stream) => (await collect(stream)).reduce((a, b) => a.concat(b));
const guarded = (...answers) => withVerification(new BlockModel(answers), { policy: 'repair' });
const thinking = (signature) => [
  { type: 'thinking', index: 0, thinking: 'Hmm.' },
  { type: 'thinking', index: 0, signature },
];
const text = (words, index = 1) => ({ type: 'text', index, text: words });
const use = (orderId) => {
  const args = JSON.stringify({ orderId });
  return [
    {
      type: 'tool_use',
      index: 2,
      id: 't1',
      name: 'get_order',
      input: '',
      calls: [{ index: 2, id: 't1', name: 'get_order', args: '' }],
    },
    { type: 'input_json_delta', index: 2, input: args, calls: [{ index: 2, args }] },
  ];
};

test('a clean answer adds up to the same blocks and calls', async () => {
  const cited = { type: 'text', index: 1, citations: [{ type: 'char_location', cited_text: 'RC-55031' }] };
  const answer = [...thinking('sig-1'), text(`${TRUE} Let`), cited, text(' me look.'), ...use('ORD-48213')];
  const bare = await joined(new BlockModel([answer]).stream(charged()));
  const ours = await joined(guarded(answer).stream(charged()));
  expect(ours.content).toEqual(bare.content);
  expect(ours.tool_calls).toEqual(bare.tool_calls);
});

test("a retry's signed reasoning is left out, being bound to the repair prompt", async () => {
  const model = guarded([...thinking('sig-1'), text(FALSE)], [...thinking('sig-2'), text(TRUE)]);
  const { content } = await joined(model.stream(charged()));
  expect(content.map((block) => block.signature ?? block.text)).toEqual(['sig-1', TRUE]);
});

test.each(['invoke', 'stream'])('a withheld call leaves no block behind under %s', async (mode) => {
  const answer = [text('Let me look.'), ...use('ORD-90755')];
  const model = guarded(answer, answer);
  const message = mode === 'invoke' ? await model.invoke(charged()) : await joined(model.stream(charged()));
  expect(message.text).toMatch(/^Let me look\.\s+.*was not carried out/);
  expect(message.tool_calls).toEqual([]);
  expect(JSON.stringify(message)).not.toMatch(/ORD-90755|tool_use/);
});

test.each(['invoke', 'stream'])('what the provider ran is evidence, and outlives the draft under %s', async (mode) => {
  const ran = [
    { type: 'mcp_tool_use', index: 0, id: 's1', name: 'get_parcel', input: '' },
    { type: 'mcp_tool_result', index: 1, tool_use_id: 's1', content: 'Parcel PK-40088 is in Leeds.' },
  ];
  const model = guarded([...ran, text(FALSE, 2)], [text('The parcel is PK-40088.', 0)]);
  const message = mode === 'invoke' ? await model.invoke(charged()) : await joined(model.stream(charged()));
  expect(message.content.map((block) => block.type)).toEqual(['mcp_tool_use', 'mcp_tool_result', 'text']);
  expect(getReport(message).status).toBe('clean');
  expect(JSON.stringify(message)).not.toContain(INVENTED);
});
