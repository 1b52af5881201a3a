import { memoryRepo } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { importPath } from '../../../src/checks/code/import-path.js';
import { calling, chat, ran, user } from '../../support/conversation.js';
import { fence, project, SHOP, writing } from './projects.js';

const from = (module, leadIn?) => fence('ts', `import x from '${module}';`, leadIn);
const twoFiles = calling('write_file', { path: 'src/a.ts', content: "import './b.js';" });
twoFiles.tool_calls.push(...calling('write_file', { path: 'src/b.ts', content: '' }).tool_calls);

testCheck(importPath, {
  evidence: { repo: await project(SHOP) },
  supported: [
    ...['fs', 'node:test', 'shapes', 'not-installed/deep', 'shop/cart', '@shop/ui'].map((name) => from(name)),
    ...['#money', '@/cart', './src/cart.js', '../money'].map((name) => from(name)),
    writing('src/pay.ts', "\uFEFFimport {\r\n  Cart,\r\n} from './cart.js';\r\n"),
    { output: twoFiles },
    fence('python', 'import yaml, httpx, boto3\nimport os.path\nfrom till.tax import add_tax'),
    writing('src/till/new.py', 'from .tax import add_tax\nfrom . import register'),
    fence('go', 'import (\n\t"net/http"\n\tid "github.com/google/uuid"\n\t_ "example.com/depot/stock"\n)'),
    fence('rust', 'use std::{fs, io::Read};\nuse depot_core::route::Planner;\nuse serde_json::Value;'),
    fence('java', 'import java.util.*;\nimport com.acme.depot.Ledger;\nimport org.slf4j.Logger;'),
    fence('csharp', 'using System.Linq;\nusing Depot.Billing;\nusing Serilog.Events;'),
    fence('ruby', "require 'json'\nrequire 'depot/crate'\nrequire 'rack/test'"),
    { text: from('vendored'), evidence: { knownModules: ['vendored'] } },
    from('./retry.js', 'Create `src/retry.ts`, and import it:'),
    fence('ts', "// Wrong\nimport a from 'left-pad';\n\n// Right\nimport b from 'shapes';"),
    fence('ts', "-import a from 'left-pad';\n+import a from 'shapes';"),
  ],
  quiet: [fence('python', 'try:\n    import orjson\nexcept ImportError:\n    pass')],
  unread: [
    ...['./my-helper', './logo.svg', './dist/bundle.js', 'virtual:routes'].map((name) => from(name)),
    from('./helper', 'For example:'),
    from('left-pad', 'Run `npm install left-pad@1`, then:'),
    from('left-pad', 'This does not work:'),
    fence('ts', "// import a from 'left-pad'\nconst text = \"import b from 'left-pad'\";"),
    fence('text', "import a from 'left-pad';"),
    "There is no `import a from 'left-pad'` anywhere.",
    { text: from('left-pad'), evidence: chat(ran('bash', { command: 'pnpm add left-pad' }, 'done')) },
  ],
  unknown: [from('~/aliased'), writing('src/a.ts', "import '../../outside.js';")],
  flagged: [
    { text: from('left-pad'), at: 'left-pad', reason: 'undeclared' },
    { text: from('shop/carts'), reason: 'missing', suggestion: 'shop/cart' },
    { text: [from('shop'), from('fs'), from('left-pad')].join('\n'), reason: 'for-reader' },
    { text: from('shop-charts'), reason: 'mentioned' },
    ...['shapes/extra', 'node:teleport', '@/basket', '#tax'].map((name) => ({ text: from(name), reason: 'missing' })),
    { text: from('./src/retry'), reason: 'not-found' },
    { text: "Use `import pad from 'left-pad'`.", at: 'left-pad' },
    { ...writing('src/pay.ts', "import './monee.js';"), reason: 'missing', suggestion: './money.js' },
    { output: calling('edit', { file_path: 'src/cart.ts', old_string: 'a', new_string: "import './tax.js';" }) },
    { output: calling('apply_patch', { input: "*** Begin Patch\n*** Add File: src/a.ts\n+import './tax.js';" }) },
    { text: fence('python', 'from till.refunds import undo'), at: 'till.refunds', reason: 'missing' },
    { text: fence('python', 'import quantum'), reason: 'unlisted' },
    { text: fence('go', 'import "example.com/depot/stocks"'), suggestion: 'example.com/depot/stock' },
    fence('go', 'import "github.com/acme/retry"'),
    fence('go', 'import "net/websocket"'),
    fence('rust', 'use crate::schedule::Slot;'),
    fence('rust', 'use tokio::spawn;'),
    fence('java', 'import com.acme.depot.audit.Trail;'),
    fence('csharp', 'using Depot.Shipping;'),
    fence('ruby', "require 'depot/pallet'"),
  ],
});

describe('with no parsers', () => {
  testCheck(importPath, {
    evidence: { repo: memoryRepo(SHOP) },
    supported: [from('@/cart')],
    unread: [],
    flagged: [from('@/basket')],
  });
});

describe('with no repo', () => {
  const manifest = ran('read_file', { path: 'package.json' }, '     1\t{"dependencies":{"shapes":"2"}}');
  testCheck(importPath, {
    evidence: chat(manifest),
    supported: [
      from('shapes/deep'),
      { text: fence('py', 'import pandas.io, os'), evidence: { knownModules: ['pandas'] } },
    ],
    unread: [
      from('./local'),
      fence('python', 'import yaml, httpx, boto3'),
      { text: from('left-pad'), evidence: chat(user('Use left-pad.'), manifest) },
      { text: from('left-pad'), evidence: chat(user('Pad it.')) },
    ],
    flagged: [from('left-pad'), { text: fence('py', 'import quantum'), evidence: { knownModules: ['pandas'] } }],
  });
});
