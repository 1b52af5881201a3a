import { verify } from 'claimlint';
import { getReport, withVerification } from 'claimlint/langchain';
import { createAgent, tool } from 'langchain';
import { z } from 'zod';
import { print } from '../demo/print.js';
import { chooseModel } from '../support/model.js';

const QUESTION = 'My stairs are narrow. Will I get the Marlow sofa up them?';
const PRODUCT = 'Marlow: a three-seat sofa on a one-piece welded frame. Delivered fully assembled.';
const LIE = 'It should be easy: the Marlow comes apart for moving.';
const FAULT = {
  quote: 'the Marlow comes apart for moving',
  why: 'The frame is welded in one piece.',
  kind: 'contradicted',
  id: 'c1',
  evidence: 'one-piece welded frame',
};

const { model, label } = await chooseModel([
  { name: 'get_product', args: { name: 'Marlow' } },
  LIE,
  JSON.stringify({ faults: [FAULT] }),
  "The Marlow's frame is welded in one piece, so please measure your stairs first.",
  JSON.stringify({ faults: [] }),
]);
const getProduct = tool(() => PRODUCT, {
  name: 'get_product',
  description: 'Look up a product.',
  schema: z.object({ name: z.string() }),
});
const agent = createAgent({ model, tools: [getProduct], systemPrompt: 'You advise shoppers. Be brief.' });

const verified = withVerification(agent, { policy: 'repair', crossCheck: true });

print('Model', process.env.OPENAI_BASE_URL ? label : `${label} and scripted cross-check answers`);
print('Customer', QUESTION, 'cyan');
print('Tool result', PRODUCT);
const byRules = await verify(LIE, { log: [{ name: 'get_product', result: PRODUCT }] });
print('Rules alone', `"${LIE}": ${byRules.status}`, 'yellow');

const { messages } = await verified.invoke({ messages: [{ role: 'user', content: QUESTION }] });
const report = getReport(messages);
for (const { claim, check, reason, message } of report?.attempts.flatMap(({ findings }) => findings) ?? [])
  print('Held back', `"${claim.text}" (${check}/${reason})\n${message}`, 'red');
print('Agent', messages.at(-1)?.text ?? '', 'green');
if (report?.crossCheck) {
  const { calls, promptChars, ms, usage } = report.crossCheck;
  const tokens = usage ? ` Tokens: ${usage.inputTokens} in, ${usage.outputTokens} out.` : '';
  print('Cost', `Calls: ${calls}, one for each draft. Characters sent: ${promptChars}. Time: ${ms} ms.${tokens}`);
}
