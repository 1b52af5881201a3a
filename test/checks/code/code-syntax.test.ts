import { testCheck } from 'claimlint/testing';
import { codeSyntax } from '../../../src/checks/code/code-syntax.js';
import { calling } from '../../support/conversation.js';
import { fence, project, writing } from './projects.js';

testCheck(codeSyntax, {
  evidence: { repo: await project({}) },
  supported: [
    fence('ts', "export type * from './a';\ninterface F {\n  <T>(a: T): T\n  <T>(): T\n}"),
    fence('js', 'const page = <p>Hello</p>;'),
    fence('ts', 'async load(): Promise<void> {}'),
    fence('js', 'port: 80,\nhost: "a",'),
    fence('python', '@cached'),
    fence('go', 'Use: "serve",\nShort: "Serves"'),
    fence('rust', 'Some(a) => a,\nNone => 0,'),
    fence('java', 'list.add(1)'),
    fence('csharp', 'public int Size { get; set; }'),
    fence('ruby', 'items.each { |item| puts item }'),
    '1. Then:\n\n   ```python\n   if a:\n       b()\n   ```',
    writing('a.json', '\uFEFF{"a": 1}\r\n'),
  ],
  unread: [
    fence('ts', 'function f() {\n  ...\n}'),
    fence('ts', 'if (a) {\n  // ... the rest'),
    fence('ts', '  return a;\n}\n}', 'The error is in this excerpt:'),
    fence('ts', '-const a = (;\n+const a = 1;'),
    fence('go', 'func run() error {'),
    fence('python', '>>> f(\n... 1)\nTraceback (most recent call last):'),
    fence('python', 'connect(<your key>)'),
    '```ts\nfunction cutOff(a,',
    ...['{"a": 1, ...}', '"a": 1', '{"a": 1}\n{"a": 2}', '{"id": string}', '{"a": 1} // one'].map((text) =>
      fence('json', text),
    ),
    writing('tsconfig.json', '{"strict": true,}'),
    { output: calling('edit_file', { path: 'a.ts', old: 'if (a) {', new: 'if (b) {' }) },
  ],
  unknown: [
    { text: fence('ts', 'const a = 1;'), evidence: { repo: undefined }, reason: 'no-parser' },
    { ...writing('a.js', 'a;'.repeat(800_000)), reason: 'too-large' },
  ],
  flagged: [
    { text: fence('ts', 'const a = 1;\nconst b: number = ;'), at: 'const b: number = ;', reason: 'unparsed' },
    { text: fence('ts', 'function f( {'), reason: 'invalid' },
    fence('python', 'def f(a)\n    return a'),
    fence('go', 'func f() { a := }'),
    fence('rust', 'fn f() { let = 1 + ; }'),
    fence('java', 'class A { void f( { } }'),
    fence('csharp', 'class A { void F() { var = = 1; } }'),
    fence('ruby', 'def f\n  if a\n    b\nend'),
    { text: fence('json', '{"a": 1,}'), evidence: { repo: undefined } },
    fence('json', "{'a': True}"),
    writing('a.ts', 'export function f() {\n  ...\n}'),
    writing('data.json', '{"a": '),
  ],
});
