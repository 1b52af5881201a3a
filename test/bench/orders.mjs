const CITIES = ['Leeds', 'Porto', 'Lyon', 'Graz', 'Turku', 'Cork', 'Ghent'];
const STATES = ['shipped', 'packed', 'delivered', 'returned'];
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const order = (n) => ({
  id: `ORD-${100_000 + n}`,
  customer: `customer${(n * 31) % 9973}@mail.test`,
  status: STATES[n % 4],
  total: (1000 + ((n * 7919) % 900_000)) / 100,
  currency: 'USD',
  items: 1 + (n % 7),
  city: CITIES[n % 7],
  created_at: new Date(Date.UTC(2025, 0, 1) + n * 97_000).toISOString(),
  note: 'Leave at the door',
});

/** A turn that fetched `pages` pages of orders. 100 pages of 1,200 are 24 MB. */
export function pagedOrders(pages, perPage = 1200) {
  const results = times(pages, (page) =>
    JSON.stringify({ page: page + 1, orders: times(perPage, (n) => order(page * perPage + n)) }),
  );
  const messages = [
    { role: 'user', content: 'Show me the orders that need a look.' },
    ...results.flatMap((content, page) => {
      const call = { name: 'list_orders', arguments: `{"page":${page + 1}}` };
      return [
        { role: 'assistant', content: '', tool_calls: [{ id: `call_${page}`, type: 'function', function: call }] },
        { role: 'tool', tool_call_id: `call_${page}`, content },
      ];
    }),
  ];
  /** Orders from all over the log. With `wrong`, one row has an id and another a total that no result holds. */
  const table = (rows, wrong = false) => {
    const lines = times(rows, (row) => {
      const { id, status, total, items, city, created_at } = order(Math.floor(((row + 0.5) * pages * perPage) / rows));
      const [shownId, shownTotal] = [wrong && row === 1 ? 'ORD-999999' : id, wrong && row === 2 ? 12_345.67 : total];
      return `| ${shownId} | ${status} | $${shownTotal.toFixed(2)} | ${items} | ${city} | ${created_at.slice(0, 10)} |`;
    });
    return `| Order | Status | Total | Items | City | Placed |\n|---|---|---|---|---|---|\n${lines.join('\n')}`;
  };
  return { results, messages, table };
}
