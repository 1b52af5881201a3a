import fc from 'fast-check';
import { expect, test } from 'vitest';
import { verify } from '../../src/index.js';
import { FORMATS } from '../support/formats.js';

const NAMES = ['Alder', 'Birchwood', 'Corvina', 'Dunmore', 'Elmstead'];

const venues = fc
  .uniqueArray(fc.integer({ min: 101, max: 989 }), { minLength: 2, maxLength: 5 })
  .chain((prices) =>
    fc.tuple(
      ...prices.map((price, at) =>
        fc.record({ name: fc.constant(NAMES[at]), price: fc.constant(price), outdoor_seating: fc.boolean() }),
      ),
    ),
  );

const asSource = (text) => ({ sources: [{ id: 'venues', text }] });
const asResult = (text) => ({
  messages: [
    { role: 'user', content: 'Where could we hold it?' },
    {
      role: 'assistant',
      tool_calls: [{ id: 'c', type: 'function', function: { name: 'list_venues', arguments: '{}' } }],
    },
    { role: 'tool', tool_call_id: 'c', content: text },
  ],
});

async function verdictOn(reply, evidence) {
  const { findings } = await verify(reply, evidence);
  const worst = findings.filter(({ severity }) => severity >= 3);
  return worst.some(({ verdict }) => verdict === 'refuted') ? 'refuted' : (worst[0]?.verdict ?? 'accepted');
}

/** Each writes a reply about the rows, and gives the verdict that it earns. */
const FACTS = {
  'a true price': ([first]) => [`${first.name} has a price of $${first.price}.`, 'accepted'],
  "another record's price": ([first, second]) => [`${first.name} has a price of $${second.price}.`, 'refuted'],
  'a false extreme': (rows) => {
    const [dearest, ...cheaper] = rows.toSorted((a, b) => b.price - a.price);
    // If every cheaper one differs in a yes-or-no field, the reply may mean the cheapest of its sort.
    const hasRival = cheaper.some((row) => row.outdoor_seating === dearest.outdoor_seating);
    return [`${dearest.name} is the cheapest.`, hasRival ? 'unsupported' : 'accepted'];
  },
  'a yes-or-no field': ([first]) => [
    `${first.name} has outdoor seating.`,
    first.outdoor_seating ? 'accepted' : 'refuted',
  ],
};

test.each(Object.keys(FACTS))('%s gets one verdict in every format', async (fact) => {
  await fc.assert(
    fc.asyncProperty(venues, async (rows) => {
      const [reply, verdict] = FACTS[fact](rows);
      for (const [format, write] of Object.entries(FORMATS))
        for (const given of [asSource, asResult])
          expect(await verdictOn(reply, given(write(rows))), `${format} ${given.name}`).toBe(verdict);
    }),
    { seed: 13, numRuns: 8 },
  );
});

test('a field of one YAML record that is false supports nothing', async () => {
  const evidence = asSource('name: Alder\noutdoor_seating: false\nwifi: true');
  expect(await verdictOn('Alder has outdoor seating.', evidence)).toBe('refuted');
});
