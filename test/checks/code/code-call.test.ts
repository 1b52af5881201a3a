import { verify } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { codeCall } from '../../../src/checks/code/code-call.js';
import { chat, ran } from '../../support/conversation.js';
import { fence, project, SHOP } from './projects.js';

const repo = await project(SHOP);
const money = (code) => fence('ts', `import { money } from 'shop';\n${code}`);
const wrong = (text) => ({ text, reason: 'wrong-arity' });

testCheck(codeCall, {
  evidence: { repo },
  supported: [fence('ts', 'formatCents(1);'), fence('python', 'add_tax(1, rate=2)'), fence('go', 'NewShelf(1)')],
  unread: [
    money('money(1, "a, b",);\nmoney([1, 2, 3]);\nmoney(...all);\nmoney(...);\nmoney(/* cents */);'),
    money('money(pick<A, B>(1), "$");\nmoney(1, `a, b`.replace(/,/, ""));'),
    fence('ts', 'function roundUp(n) {}\nroundUp(1);\nconst run = (onDone) => onDone();'),
    fence('ts', 'class A {\n  loadAll(): void {}\n}\nsetTimeout(f);\nstructuredClone(a);\ndoSomething();'),
    fence('ts', 'roundCents(1);', 'Define `roundCents`, then:'),
    {
      text: fence('ts', 'roundCents(1);'),
      evidence: chat(ran('write_file', { path: 'a.ts', content: 'function roundCents() {}' }, 'ok')),
    },
    fence('python', 'from till import add_tax\nadd_tax(*args)\nadd_tax(lambda a, b, c: 1)'),
    fence('python', 'Register.ring_up(register, "a")'),
    fence('go', 'stock.NewShelf(size())\nshelf.CountItems("a", "b", "c")'),
    fence('rust', 'Planner::add_stop(&mut p, 1);\nassert_eq!(a, b);'),
    fence('java', 'new Ledger().postEntry(1, 2);\nprivate void closeBooks() {}'),
    fence('csharp', 'new Invoice().AddLine(1);'),
    'The tax comes from `till.add_tax()`.',
    fence('ruby', 'Depot::Crate.new.pack_item(size: 1, colour: 2)'),
  ],
  flagged: [
    { text: fence('ts', 'const text = formatCent(1);'), reason: 'undefined', suggestion: 'formatCents' },
    { text: fence('ts', 'roundCents(1);', 'For example:'), reason: 'unconfirmed' },
    { text: fence('ts', 'on(() => { roundCents(1); });'), reason: 'unconfirmed' },
    { text: fence('python', 'total = add_discount(1)'), reason: 'undefined' },
    { text: fence('ruby', "ship_crate 'a'"), reason: 'undefined' },
    { text: fence('ts', 'formatCents(1, 2, 3);'), reason: 'unlike-definitions' },
    { text: fence('js', "import { padCell } from './src/plain.js';\npadCell('a');"), reason: 'few-arguments' },
    wrong(money('money();')),
    wrong(fence('python', 'from till import add_tax as tax\ntax(1, 2, 3)')),
    wrong(fence('python', 'Register().ring_up()')),
    wrong(fence('go', 'stock.NewShelf(1, 2)')),
    wrong(fence('rust', 'Planner::new().add_stop(1, 2);')),
    wrong(fence('java', 'new Ledger().postEntry(1, 2, 3);')),
    wrong(fence('csharp', 'new Invoice().AddLine();')),
    wrong(fence('ruby', 'Depot::Crate.new.pack_item(1, 2)')),
  ],
});

test('a wrong call is shown the real signature and its file', async () => {
  const { findings } = await verify(money('money(1, 2, 3);'), { repo });
  expect(findings.find(({ check }) => check === 'code-call')).toMatchObject({
    message: expect.stringContaining('formatCents(cents: number, symbol = "$") in src/money.ts takes 1 to 2'),
    evidence: [{ id: 'src/money.ts', line: 1 }],
  });
});
