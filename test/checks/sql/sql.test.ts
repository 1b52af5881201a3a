import { ConfigError, verify } from 'claimlint';
import { sqlCheck } from 'claimlint/sql';
import { testCheck } from 'claimlint/testing';
import { calling } from '../../support/conversation.js';

const tables = {
  orders: ['id', 'customer_id', 'total', 'status', 'created_at', 'data'],
  customers: ['id', 'name', 'email'],
  'crm.leads': ['id', 'score'],
};
const fence = (sql) => `\`\`\`sql\n${sql}\n\`\`\``;
const fault = (sql, at, reason, suggestion?) => ({ text: fence(sql), at, reason, suggestion });

const PORTABLE = [
  "SELECT id, total FROM orders WHERE status = 'no_such' -- nor this",
  'select O.ID from ORDERS o',
  'SELECT c.name, SUM(o.total) AS spent FROM customers c JOIN orders o ON o.customer_id = c.id GROUP BY c.name ORDER BY spent',
  'WITH big AS (SELECT customer_id, total AS amount FROM orders) SELECT b.amount FROM big b',
  'WITH big AS (SELECT * FROM orders), few(n) AS (SELECT id FROM big) SELECT n FROM few',
  'WITH orders AS (SELECT id, total AS amount FROM orders) SELECT amount FROM orders',
  'SELECT t.n FROM (SELECT COUNT(*) AS n FROM orders) t',
  'SELECT name FROM customers c WHERE EXISTS (SELECT 1 FROM orders WHERE customer_id = c.id AND name IS NOT NULL)',
  'SELECT name AS label FROM customers UNION SELECT status FROM orders ORDER BY label',
  'SELECT CAST(total AS CHAR) AS shown, CASE WHEN total > 5 THEN 1 ELSE 0 END AS big FROM orders ORDER BY shown, big',
  'SELECT score FROM crm.leads; SELECT score FROM leads',
  'SELECT name FROM orders JOIN customers USING (id)',
  'SELECT ROW_NUMBER() OVER (PARTITION BY customer_id ORDER BY created_at) AS n FROM orders',
  "INSERT INTO customers (name, email) VALUES ('a', 'b')",
  'INSERT INTO customers (name) SELECT status FROM orders',
  "UPDATE orders SET status = 'paid', created_at = CURRENT_TIMESTAMP WHERE id = 1",
  'DELETE FROM orders WHERE total < 0',
];
const FAULTS = [
  fault('SELECT id FROM ordrs', 'ordrs', 'no-table', 'orders'),
  fault('SELECT totl FROM orders', 'totl', 'no-column', 'total'),
  fault('SELECT o.email FROM orders o JOIN customers c ON c.id = o.customer_id', 'email', 'no-column'),
  fault('SELECT o.id FROM orders o JOIN customers c ON c.id = o.client_id', 'client_id', 'no-column'),
  fault('SELECT x.id FROM orders o', 'x', 'no-table'),
  fault('WITH big AS (SELECT id FROM orders) SELECT total FROM big', 'total', 'no-column'),
  fault('WITH big AS (SELECT * FROM orders) SELECT margin FROM big', 'margin', 'no-column'),
  fault('WITH big AS (SELECT margin FROM orders) SELECT 1 FROM big', 'margin', 'no-column'),
  fault('SELECT t.total FROM (SELECT id FROM orders) t', 'total', 'no-column'),
  fault('SELECT id FROM orders WHERE id IN (SELECT id FROM refunds)', 'refunds', 'no-table'),
  fault('SELECT id FROM orders UNION SELECT phone FROM customers', 'phone', 'no-column'),
  fault('SELECT SUM(tax) FROM orders', 'tax', 'no-column'),
  fault("INSERT INTO customers (name, phone) VALUES ('a', 'b')", 'phone', 'no-column'),
  fault("UPDATE orders SET state = 'paid'", 'state', 'no-column', 'status'),
  fault('DELETE FROM orders WHERE expired = 1', 'expired', 'no-column'),
];

describe.each(['postgresql', 'mysql', 'sqlite', 'transactsql'])('%s', (dialect) => {
  testCheck(sqlCheck({ tables, dialect }), { supported: PORTABLE.map(fence), unread: [], flagged: FAULTS });
});

testCheck(sqlCheck({ tables, tools: { run: 'query' }, fields: ['sql'] }), {
  supported: [
    fence('SELECT "total", data->>\'colour\', created_at::date AS d FROM public.orders WHERE id = $1 ORDER BY d'),
    fence("SELECT EXTRACT(YEAR FROM created_at), date_trunc('day', created_at) FROM orders"),
    fence('SELECT row_to_json(o) FROM orders o'),
    fence("INSERT INTO customers (id, name) VALUES (1, 'a') ON CONFLICT (id) DO UPDATE SET name = excluded.name"),
    fence('UPDATE orders o SET status = c.name FROM customers c WHERE c.id = o.customer_id RETURNING o.id'),
    { output: calling('run', { query: 'SELECT id FROM orders' }) },
    fence('SELECT c.name FROM (orders o JOIN customers c ON c.id = o.customer_id)'),
    fence('SELECT l.total FROM customers c, LATERAL (SELECT total FROM orders WHERE customer_id = c.id) l'),
  ],
  quiet: [
    `${fence('CREATE TABLE notes (body text)')}\nThen:\n${fence('SELECT body FROM notes')}`,
    fence('ALTER TABLE orders ADD COLUMN tax int; SELECT tax FROM orders'),
    fence('SELECT table_name FROM information_schema.tables'),
    fence('SELECT d FROM generate_series(1, 3) AS g(d)'),
  ],
  unread: [
    'Run SELECT nothing FROM nowhere.',
    '```js\nSELECT nothing FROM nowhere\n```',
    fence('WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5) SELECT i FROM n'),
    { output: calling('search', { query: 'SELECT nothing FROM nowhere' }) },
  ],
  unknown: [
    { text: fence('SELECT id FROM WHERE'), reason: 'unparsed' },
    { text: fence(`SELECT ${'('.repeat(60)}id FROM orders`), reason: 'unparsed' },
    { text: fence(`SELECT ${'('.repeat(20_000)}`), reason: 'unparsed' },
  ],
  flagged: [
    { output: calling('run', { query: 'SELECT id FROM ordrs' }), at: 'ordrs' },
    { output: { value: { sql: 'SELECT totl FROM orders' } }, at: 'totl' },
  ],
});

testCheck(sqlCheck({ tables }), {
  supported: [
    'EXPLAIN ANALYZE SELECT id FROM orders',
    'SELECT id FROM orders WHERE total > ? AND status = %s AND id = %(id)s',
    'SELECT id FROM orders FOR UPDATE SKIP LOCKED',
    'CREATE INDEX by_status ON orders (status); TRUNCATE customers',
  ].map(fence),
  unread: [],
  flagged: [
    fault('EXPLAIN SELECT totl FROM orders', 'totl', 'no-column'),
    fault('SELECT id FROM orders WHERE totl > ?', 'totl', 'no-column'),
    fault('CREATE INDEX by_state ON orders (state)', 'state', 'no-column'),
    fault('TRUNCATE refunds', 'refunds', 'no-table'),
  ],
});

testCheck(sqlCheck({ tables, dialect: 'transactsql' }), {
  supported: [
    'SELECT CONVERT(varchar, created_at, 23), DATEDIFF(dd, created_at, GETDATE()) FROM orders',
    'SELECT spent = SUM(total) FROM orders ORDER BY spent',
  ].map(fence),
  unread: [],
  flagged: [
    fault('SELECT CONVERT(varchar, paid_at) FROM orders', 'paid_at', 'no-column'),
    fault('SELECT spent = SUM(tax) FROM orders', 'tax', 'no-column'),
  ],
});

test('a fault in an argument belongs to its call, and the repair preset withholds it', async () => {
  const checks = [sqlCheck({ tables, tools: { run: 'query' } })];
  const report = await verify(calling('run', { query: 'SELECT id FROM ordrs' }), {}, { checks, policy: 'repair' });
  expect(report.findings[0]).toMatchObject({ tool: 'run', claim: { at: { pointer: '/toolCalls/0/input/query' } } });
  expect(report.decision.action).toBe('repair');
});

test('bad options are refused at construction', () => {
  expect(() => sqlCheck({ tables: { orders: 'id' } })).toThrow(ConfigError);
  expect(() => sqlCheck({ tables, dialect: 'oracle' })).toThrow(/postgresql, mysql/);
});
