import { memoryRepo, verify } from 'claimlint';
import { chat, ran } from '../../../support/conversation.js';

const invented = Array.from({ length: 300 }, (_, index) => `I found \`missingStep${index}()\`.`).join(' ');

test.each([
  ['a repository', { repo: memoryRepo({ 'a.js': 'lastStep();' }) }],
  ['a log of JSON results', chat(ran('read_file', { path: 'a.js' }, { text: 'a\nlastStep();' }))],
])('after hundreds of invented names, a real one is still found in %s', async (_, evidence) => {
  const { findings } = await verify(`${invented} I found \`lastStep()\`.`, evidence);
  const symbols = findings.filter(({ check }) => check === 'symbol');
  expect(symbols.filter(({ severity }) => severity >= 3)).toHaveLength(300);
  expect(symbols.at(-1).verdict).toBe('supported');
});
