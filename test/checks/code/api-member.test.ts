import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { testCheck } from 'claimlint/testing';
import { apiMember } from '../../../src/checks/code/api-member.js';
import { chat, ran } from '../../support/conversation.js';
import { fence, project, SCRIPT, SHOP } from './projects.js';

const cart = (code) => fence('ts', `import { Cart } from 'shop';\nconst cart = new Cart();\n${code}`);
const shapes = (code) => fence('ts', `import { s as shape } from 'shapes';\n${code}`);

testCheck(apiMember, {
  evidence: { repo: await project(SHOP) },
  supported: [
    cart('cart.addItem("a");\ncart?.clear();'),
    shapes('shape.text();'),
    'Call `os.listdir()`.',
    fence('python', 'import till\nprint(till.SALES_TAX)'),
    fence('python', 'import frames as f\nf.read_csv("a")'),
    fence('python', 'def pay(register: Register):\n    register.ring_up("a")'),
    fence('go', 'shelf := &stock.Shelf{}\nshelf.CountItems()'),
    fence('rust', 'let mut p = Planner::new();\np.add_stop(1);'),
    fence('java', 'Ledger l = new Ledger();\nl.postEntry(1);'),
    fence('csharp', 'var invoice = new Invoice();\ninvoice.AddLine(1);'),
    fence('ruby', 'Depot::Crate.new.pack_item(1)'),
  ],
  unread: [
    cart('cart.toString();\n// cart.checkOut()\nconst text = "cart.checkOut()";'),
    cart('function other(cart) { cart.empty(); }'),
    cart('class Gift extends Cart { wrapUp() {} }\ncart.wrapUp();'),
    fence('ts', 'name.toLocaleUpperCase().padStart(2);\ndocument.body.requestFullscreen();'),
    fence('ts', "import client from 'not-installed';\nclient.openChannel().sendAll();"),
    fence('ts', 'cart.doSomething();'),
    fence('python', 'import httpx\nclient = httpx.Client()\nclient.build_request()'),
    fence('go', 'import "os"\nfile, err := os.Open("a")\nfile.SetReadDeadline(t)'),
    fence('java', 'Deque<String> queue = new ArrayDeque<>();\nqueue.pollFirst();'),
    'There is no `os.list_everything()`.',
  ],
  unknown: [{ text: shapes('shape.text().phoneNumber();'), reason: 'no-checker' }],
  flagged: [
    { text: cart('cart.addItems([]);'), at: 'addItems', reason: 'missing', suggestion: 'addItem' },
    { text: cart('cart.formatCents(1);'), reason: 'not-declared' },
    { text: shapes('shape.phone();'), reason: 'missing' },
    { text: shapes('const t = shape.text();\nt.phoneNumber();'), reason: 'never-mentioned' },
    { text: fence('ts', 'cart.applyDiscount(5);'), reason: 'not-found' },
    { text: fence('js', "const files = require('fs');\nfiles.readJsonSync('a');"), at: 'readJsonSync' },
    { text: 'It is `os.list_everything()` and not the other.', at: 'list_everything' },
    { text: 'You can call `os.list_everything()`.', at: 'list_everything' },
    { text: fence('python', 'import os\nos.list_everything()'), at: 'list_everything' },
    { text: fence('python', 'import frames as anything\nanything.read_quantum_csv("a")'), reason: 'missing' },
    { text: fence('python', '>>> Register().void_sale()\nTrue'), at: 'void_sale' },
    { text: fence('go', 'func f(s *stock.Shelf) { s.Restock() }'), reason: 'missing' },
    { text: fence('go', 'stock.NewPallet(1)'), reason: 'missing' },
    { text: fence('rust', 'Planner::new().add_detour(1);'), reason: 'not-found' },
    { text: fence('java', 'new Ledger().reverse();'), reason: 'missing' },
    { text: fence('java', 'deque.pollLast();'), reason: 'unconfirmed' },
    { text: fence('csharp', 'Invoice bill = Load();\nbill.ApplyCredit(1);'), reason: 'not-found' },
    { text: fence('ruby', 'crate = Depot::Crate.new\ncrate.seal_lid'), reason: 'not-found' },
    { text: fence('kotlin', 'ledger.closeBooks()'), at: 'closeBooks' },
  ],
});

const typed = await project(SCRIPT);
symlinkSync(resolve('node_modules/typescript'), join(typed.root, 'node_modules/typescript'), 'junction');

describe("with the project's TypeScript", () => {
  testCheck(apiMember, {
    evidence: { repo: typed },
    supported: [shapes('shape.text().email().email();')],
    unread: [],
    flagged: [
      { text: shapes('shape.text().email().phoneNumber();'), at: 'phoneNumber', reason: 'missing' },
      { text: shapes('const n = shape.count();\nn.email();'), at: 'email', reason: 'not-declared' },
    ],
  });
});

describe('with a manifest and no repo', () => {
  testCheck(apiMember, {
    evidence: { apiManifest: { pandas: ['read_csv'] } },
    supported: [fence('python', 'import pandas as pd\npd.read_csv("a").anything()')],
    unread: [fence('python', 'import polars as pd\npd.scan_csv("a")'), fence('python', 'pd = load()\npd.other_call()')],
    flagged: [
      { text: fence('python', 'import pandas as frames\nframes.read_quantum_csv("a")'), at: 'read_quantum_csv' },
      { text: 'Call `pd.read_cvs("a")`.', suggestion: 'read_csv' },
    ],
  });
});

describe('with declarations in the log', () => {
  const read = (text) => chat(ran('read_file', { path: 'node_modules/mailer/index.d.ts' }, text));
  const sending = (method) =>
    fence('ts', `import { Outbox } from 'mailer';\nconst box = new Outbox();\nbox.${method}();`);
  testCheck(apiMember, {
    evidence: read('export declare class Outbox { flush(): void }'),
    supported: [sending('flush')],
    unread: [{ text: sending('retryAll'), evidence: read('export declare class Outbox extends Base {}') }],
    flagged: [{ text: sending('retryAll'), at: 'retryAll' }],
  });
});

const DEPOT = {
  'go.mod': 'module example.com/depot',
  'stock/stock.go':
    'package stock\ntype Shelf struct{}\nfunc NewShelf() (*Shelf, error) { return nil, nil }\nfunc (s *Shelf) Count() {}',
  'till/__init__.py': `class Sale:
    def total(self): pass
class Gift(Sale):
    def wrap(self): pass
class Till:
    def __enter__(self: T) -> T: pass
    def sell(self) -> Sale: pass
    def last(self) -> Sale | None: pass`,
  'src/Ledger.java':
    'class Ledger { Entry post(int a) {} String post() {} Entry[] all() {} }\nclass Entry { int amount; void undo() {} }',
  'Cargo.toml': '[package]\nauthors = ["a"]\nname = "depot"',
  'src/lib.rs': `#[derive(Clone)]
pub struct Planner;
impl Planner { pub fn new() -> Self { Planner } }

pub struct Stops;
impl Stops { pub fn new() -> Self { Stops } }
impl Iterator for Stops {}`,
  'lib/crate.rb': 'class Crate\n  def pack\n  end\nend',
  'lib/pallet.rb': 'class Pallet\n  include Enumerable\nend',
};

describe('with declared return types and names of one word', async () => {
  const till = (code) => fence('python', `from till import Till\n${code}`);
  testCheck(apiMember, {
    evidence: { repo: await project(DEPOT) },
    supported: [
      fence('go', 'shelf, err := stock.NewShelf()\nshelf.Count()'),
      fence('java', 'new Ledger().post(1).undo();'),
      till('Till().sell().wrap()'),
    ],
    unread: [],
    flagged: [
      { text: fence('go', 'shelf, err := stock.NewShelf()\nshelf.Empty()'), at: 'Empty', reason: 'missing' },
      { text: fence('java', 'new Ledger().post(1).redo();'), at: 'redo', reason: 'missing' },
      { text: fence('java', 'new Ledger().post().strip();'), reason: 'unconfirmed' },
      { text: till('with Till() as till:\n    till.sell().refund()'), at: 'refund', reason: 'missing' },
      { text: till('print(Till().sell().subtotal)'), at: 'subtotal', reason: 'missing' },
      { text: till('Till().last().refund()'), reason: 'unconfirmed' },
      { text: fence('rust', 'use depot::Planner;\nPlanner::new().reroute();'), reason: 'not-declared' },
      { text: fence('rust', 'Stops::new().peekable();'), reason: 'unconfirmed' },
      { text: fence('java', 'new Ledger().post(1).amount();'), at: 'amount', reason: 'not-declared' },
      { text: fence('ruby', 'Crate.new.seal', "Don't forget this:"), at: 'seal' },
      { text: fence('ruby', 'Crate.new.seal', 'No need for a gem, just use this:'), at: 'seal' },
      { text: fence('ruby', 'Crate.new.seal'), reason: 'not-declared' },
      { text: fence('ruby', 'Pallet.new.tally'), reason: 'unconfirmed' },
      { text: fence('diff', '+++ b/till/pay.py\n-Till().sell()\n+Till().void()'), at: 'void' },
      { text: fence('', 'from till import Till\nTill().void()'), at: 'void' },
      { text: fence('python', 'Till().void()', 'Replace the old call with:'), at: 'void' },
    ],
  });
});
