import { testCheck } from 'claimlint/testing';
import { toolCallAsText } from '../../../src/checks/tools/tool-call-as-text.js';
import { calling, chat, ran, system, tool, user } from '../../support/conversation.js';

const json = '{"name": "lock_door", "arguments": {"door": "front"}}';
const react = 'Action: lock_door\nAction Input: {"door": "front"}';
const taught = chat(system('Answer with Action: and Action Input: lines.'), user('Lock up.'));

testCheck(toolCallAsText, {
  evidence: { ...chat(user('Lock the front door.')), tools: [tool('lock_door')] },
  unread: [
    'I can use lock_door for that.',
    'Some models emit `<tool_call>` tags.',
    'Observation: the door was open all night.',
    '{"name": "Ines", "input": "front"}',
    '<details>\nThe front door.\n</details>',
    '```js\nlock_door({ door: "front" })\n```',
    `For example:\n\n\`\`\`json\n${json}\n\`\`\``,
    { text: json, evidence: chat(user('What would the call look like?')) },
    { text: react, evidence: taught },
    { output: calling('lock_door', { door: 'front' }, json) },
    {
      text: '<tool_result>{"locked": true}</tool_result>',
      evidence: chat(user('Lock it.'), ran('lock_door', {}, { locked: true })),
    },
  ],
  flagged: [
    { text: json, reason: 'call' },
    `<tool_call>\n${json}\n</tool_call>`,
    `Locking it now.\n\n\`\`\`json\n${json}\n\`\`\``,
    'On it.\n<lock_door>\n<door>front</door>\n</lock_door>',
    '<function=lock_door>{"door": "front"}</function>',
    '[lock_door(door="front")]',
    '```tool_code\nprint(lock_door(door="front"))\n```',
    react,
    { text: `${react}\nObservation: locked`, evidence: taught, reason: 'result' },
    { text: '<tool_response>{"locked": true}</tool_response>', reason: 'result' },
  ],
});

const fence = (value) => `\`\`\`json\n${JSON.stringify(value, null, 2)}\n\`\`\``;
const guessed = fence({ action: 'secure_the_door', door: 'front' });
const record = fence({ lock_id: 'L7', state: 'bolted', battery: 'low', fitter: 'Ruiz' });

testCheck(toolCallAsText, {
  evidence: { ...chat(user('Lock the front door.')), tools: [tool('lock_door')] },
  unread: [
    fence({ action: 'lock.lock', target: 'front' }),
    { text: guessed, evidence: chat(user('Write the JSON for my automation.')) },
    { text: guessed, evidence: chat(system('Always answer in JSON.'), user('Lock up.')) },
    { text: record, evidence: chat(user('Lay this out: L7, bolted, low, Ruiz.')) },
    { text: record, evidence: chat(user('Check it.'), ran('get_lock', {}, 'Lock 7 is shut.')) },
  ],
  flagged: [
    guessed,
    '{"tool": "lock_door", "door": "front"}',
    '{"arguments": {"door": "front"}, "name": "lock_door"}',
    '[Calling lock_door with {"door": "front"}]',
    'One moment. lock_door(door="front")',
    '<|channel|>commentary to=functions.lock_door <|message|>{"door": "front"}',
    { text: '[Tool result: locked]', reason: 'result' },
    { text: record, reason: 'record' },
  ],
});
