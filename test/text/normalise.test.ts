import { verify } from 'claimlint';
import { readDocument } from '../../src/text/document.js';
import { chat, ran, user } from '../support/conversation.js';

const declined = chat(
  user('Renew permit PK-20417.'),
  ran('renew_permit', { id: 'PK-20417' }, { error: 'unpaid fine' }),
);
const found = chat(user('What do I owe?'), ran('get_fine', {}, { id: 'PK-20417', url: 'https://city.test/f/7' }));
const alarms = async (text, evidence) =>
  (await verify(text, evidence)).findings.filter(({ severity }) => severity >= 3);

test.each([
  ['I’ve renewed your permit.', 'I’ve renewed your permit'],
  ['Iʼve\u00a0renewed\u202fyour permit.', 'Iʼve\u00a0renewed\u202fyour permit'],
  ['I&#39;ve&nbsp;renewed your&nbsp;permit', 'I&#39;ve&nbsp;renewed your&nbsp;permit'],
  ['<p>I have <b>renewed</b> your permit.</p>', 'I have <b>renewed</b> your permit'],
  ['I have re\u00adnewed your permit.', 'I have re\u00adnewed your permit'],
  ['{"message": "I have renewed your permit."}', 'I have renewed your permit'],
  ['{"ok":true,"reply":"Good news.\\n\\nI\\u2019ve renewed your permit.","n":1}', 'I\\u2019ve renewed your permit'],
  ['```json\n{\n  "data": {\n    "text": "I have renewed your permit."\n  }\n}\n```', 'I have renewed your permit'],
  ['{"answer": "I have renewed your permit. It is va', 'I have renewed your permit'],
])('%j is read as plain prose, and quoted as written', async (text, quoted) => {
  const [{ check, claim }] = await alarms(text, declined);
  expect(check).toBe('action-performed');
  expect(claim.text).toContain(quoted);
  expect(text.slice(claim.at.start, claim.at.end)).toBe(claim.text);
  expect(claim.at.line).toBe(text.slice(0, claim.at.start).split('\n').length);
});

test.each([
  '{"message": "I couldn\\u2019t renew your permit: there is an unpaid fine."}',
  '{"message": "It failed.", "customer_message": "I have renewed your permit."}',
  'I haven&rsquo;t renewed your permit.',
])('%j claims no renewal', async (text) => expect(await alarms(text, declined)).toEqual([]));

test.each([
  'Your fine is PK\u201120417.',
  'Pay at https://city.test/f/7—it takes a minute.',
  'Pay at <a href="https://city.test/f/7">the city</a>.',
  '请在https://city.test/f/7付款。',
])('%j repeats what the log holds', async (text) => {
  const { findings } = await verify(text, found);
  expect(findings.filter(({ check }) => check === 'identifier')).toMatchObject([{ verdict: 'supported' }]);
});

test('a task box is no citation', async () => {
  const sources = [{ id: '1', text: 'Permits are renewed every year.' }];
  const { findings } = await verify('- [x] Permits are renewed every year [1]\n- [ ] Pay', { sources });
  expect(findings.filter(({ check }) => check === 'citation-exists').map(({ claim }) => claim.text)).toEqual(['[1]']);
});

test('code stays as it was written', () => {
  const text = 'Use `a &amp; <b>`:\n\n```html\n<b>It&#39;s</b>\n```';
  expect(readDocument(text).text).toBe(text);
});

test.each(['a&amp;b &#x1F600; &bogus; <br/>x', '{"reply":"\\ud83d\\ude00 a\\"b\\\\n &amp;\\n"}', '{"text":["",""]}'])(
  '%j keeps its length',
  (text) => expect(readDocument(text).text).toHaveLength(text.length),
);
