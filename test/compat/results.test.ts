import { defineCheck, verify } from 'claimlint';

const ENVELOPE = { content: [{ type: 'text', text: '{"paid":true}' }] };
const asText = (name, text) => [name, text, text];

// The third column is what release 0.1.0 gave.
test.each([
  asText('an error in prose', 'Error: card expired'),
  asText('a stack trace', 'TypeError: no card\nat: charge.js'),
  asText('CSV', 'id,status\nP-1,failed\nP-2,paid'),
  asText('a Markdown table', '| id | status |\n|---|---|\n| P-1 | failed |'),
  asText('XML', '<charge><status>failed</status></charge>'),
  asText('fenced JSON', '```json\n{"paid":false}\n```'),
  asText('a list after a caption', 'Charges: [{"id":"P-1"}]'),
  asText('labels in bold', '**Status**: failed\n**Card**: visa'),
  asText('blocks of labels', 'Id: P-1\nStatus: failed\n\nId: P-2\nStatus: paid'),
  asText('a document with a heading', '# Charge\nstatus: failed\ncard: visa'),
  ['JSON', '{"paid":false}', { paid: false }],
  ['JSON Lines', '{"id":1}\n{"id":2}', [{ id: 1 }, { id: 2 }]],
  ['a Python repr', "{'paid': False}", { paid: false }],
  ['YAML', 'paid: false\ncard: visa', { paid: false, card: 'visa' }],
  ['a value with a colon', 'subject: Re: card\npaid: false', { subject: 'Re: card', paid: false }],
  ['a list of lines', '- [x] milk\n- [ ] eggs', ['[x] milk', '[ ] eggs']],
  ['an MCP envelope', JSON.stringify(ENVELOPE), ENVELOPE],
])('a failed hint and a custom check get %s as release 0.1.0 gave it', async (_, result, expected) => {
  const seen = {};
  const failed = (given) => {
    seen.hint = given;
    return false;
  };
  const own = defineCheck({
    id: 'own',
    description: 'Looks at the last result.',
    claim: 'own',
    reasons: {},
    extract({ log }) {
      seen.check = log[0].result;
      return [];
    },
    run: () => undefined,
  });
  const log = [{ name: 'charge_card', input: {}, result }];
  await verify("I've charged your card.", { log }, { checks: [own], tools: { charge_card: { failed } } });
  expect(seen).toEqual({ hint: expected, check: expected });
});
