import { commandsIn, stepsOf } from '../../src/text/shell.js';

test.each([
  ['git add . # later; npm test', ['git add .']],
  ['echo a#b; npm test', ['echo a#b', 'npm test']],
  ['git commit -m "say \\"hi\\"; npm test"', ['git commit -m say "hi"; npm test']],
  ["cat << 'EOF' > a.sh\nnpm test\nEOF\nls", ['cat << EOF', 'ls']],
  ['echo "<<EOF"\nnpm test', ['echo <<EOF', 'npm test']],
  ['CI=1 npm \\\n  test 2>&1|tail', ['npm test', 'tail']],
  ['cd app&&make', ['cd app', 'make']],
  ['bash -c "ls && pytest -q"', ['ls', 'pytest -q']],
])('%j runs %j', (command, lines) => expect(stepsOf(command).map(({ line }) => line)).toEqual(lines));

test('a step knows where its output goes, and whether its exit code shows', () => {
  expect(stepsOf('echo "a > b">"my file" 2>/dev/null && npm test &')).toMatchObject([
    { outputs: ['my file'], masked: false },
    { outputs: [], masked: true },
  ]);
});

test('words keep their offsets', () => {
  expect(commandsIn('ls "a b"', 10)[0].words[1]).toEqual({ text: '"a b"', value: 'a b', start: 13, end: 18 });
});
