import { verify } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { importName } from '../../../src/checks/code/import-name.js';
import { fence, project, SHOP, write } from './projects.js';

const repo = await project({
  ...SHOP,
  'src/loop-a.ts': "export * from './loop-b.js';",
  'src/loop-b.ts': "export * from './loop-a.js';",
  'src/till/broken.py': 'def (:\n  late_fee = 1',
});
const named = (names, module, leadIn?) => fence('ts', `import { ${names} } from '${module}';`, leadIn);

testCheck(importName, {
  evidence: { repo },
  supported: [
    named('Cart, type Line, money as m', 'shop'),
    named('b', '#money'),
    named('s, text', 'shapes'),
    named('readFile', 'node:fs/promises'),
    fence('js', "const { Cart: C } = require('./src/cart');"),
    fence('python', 'from till import (\n    Register,\n    add_tax as tax,\n    register,\n)'),
    fence('python', 'from frames import read_csv\nfrom os import listdir'),
    fence('rust', 'use depot_core::{route, Planner as P};'),
    fence('java', 'import com.acme.depot.Ledger;\nimport static com.acme.depot.Ledger.postEntry;'),
  ],
  quiet: [fence('python', 'from till.broken import late_fee')],
  unread: [
    fence('ts', "import anything, * as all from 'shop';"),
    named('MyWidget', 'shop'),
    `${fence('ts', 'export function applyCoupon() {}')}\n${named('applyCoupon', './src/cart')}`,
    named('applyCoupon', './src/cart', 'Add `applyCoupon`, then import it:'),
    named('Coupon', 'shop', 'The old import:'),
    fence('python', 'try:\n    from frames import read_fast\nexcept ImportError:\n    pass'),
    "Does `import { phone } from 'shapes'` work?",
  ],
  unknown: [named('anything', 'not-installed'), named('runAll', 'legacy'), named('parseLine', './src/old.cjs')],
  flagged: [
    { text: named('Carts', 'shop'), at: 'Carts', reason: 'missing', suggestion: 'Cart' },
    { text: named('Basket', '@/cart'), reason: 'missing' },
    { text: named('formatCents', 'shop'), reason: 'missing' },
    { text: named('Cart', '@/loop-a'), reason: 'missing' },
    { text: named('phone', 'shapes', 'Here is an example:'), reason: 'missing' },
    { text: named('runFast', 'legacy'), reason: 'never-mentioned' },
    { text: named('readJson', 'node:fs'), reason: 'never-mentioned' },
    { text: "You can use `import { phone } from 'shapes'`.", at: 'phone' },
    { text: fence('python', 'from os import teleport'), at: 'teleport' },
    { text: fence('python', 'from frames import read_cvs'), suggestion: 'read_csv' },
    fence('python', 'from till import Drawer'),
    fence('rust', 'use depot_core::route::{Planner, Scheduler};'),
    { text: fence('java', 'import com.acme.depot.Ledgers;'), suggestion: 'Ledger' },
    {
      text: fence('python', 'from pandas import Cube'),
      evidence: { repo: undefined, apiManifest: { pandas: ['Series'] } },
    },
  ],
});

test('coverage lists the libraries read, at their installed versions', async () => {
  const { coverage } = await verify(named('text', 'shapes') + fence('py', 'import frames'), { repo });
  expect(coverage.read.libraries).toEqual(['frames@2.2.0', 'shapes@2.1.0']);
});

test('coverage says which libraries could be read only in part', async () => {
  const { coverage } = await verify(named('runSome', 'legacy') + named('hexagon', 'shapes'), { repo });
  expect(coverage.read.partialLibraries).toEqual([expect.stringMatching(/legacy@1\.0/)]);
});

test('an export added after the first check is found', async () => {
  const reply = named('addCoupon', '@/coupons');
  expect((await verify(reply, { repo })).status).toBe('flagged');
  write(repo.root, { 'src/coupons.ts': 'export function addCoupon() {}' });
  expect((await verify(reply, { repo })).status).toBe('clean');
});
