import { HumanMessage } from '@langchain/core/messages';
import { carriesAttachment } from '../../src/log/forms/message.js';

const user = (...content) => ({ role: 'user', content });
const photo = { type: 'image_url', image_url: { url: 'data:image/png;base64,AA==' } };
const image = { type: 'image', source: { type: 'base64', data: 'AA==' } };
const shown = { type: 'content', value: [{ type: 'image-data', data: 'AA==' }] };

test.each([
  user(photo),
  user({ type: 'file', mediaType: 'application/pdf', data: 'AA==' }),
  user({ type: 'tool_result', tool_use_id: 't', content: [image] }),
  { role: 'user', parts: [{ inlineData: { data: 'AA==' } }] },
  { role: 'tool', content: [{ type: 'tool-result', output: shown }] },
  { type: 'function_call_output', call_id: 'c', output: [{ type: 'input_image', file_id: 'f' }] },
  new HumanMessage({ content: [photo] }).toDict(),
])('message %# shows the model more than text', (message) => {
  expect(carriesAttachment(message)).toBe(true);
});

test.each([
  { role: 'user', content: 'An image' },
  user({ type: 'document', source: { type: 'text', data: 'Terms' } }),
  { role: 'tool', tool_call_id: 'c', content: [{ type: 'file', name: 'notes.md' }] },
  { role: 'assistant', content: [photo] },
])('message %# does not', (message) => {
  expect(carriesAttachment(message)).toBe(false);
});
