import { ConfigError, memoryRepo, verify } from 'claimlint';

test.each([
  [undefined, /takes \{/],
  [['a.ts'], /takes \{/],
  [new Map(), /takes \{/],
  [{ '../a.ts': '' }, /not a file inside/],
  [{ 'a.ts': 1 }, /not a string/],
  [{ version: 2, files: {} }, /version 2/],
])('refuses %o', (source, message) => {
  expect(() => memoryRepo(source)).toThrow(ConfigError);
  expect(() => memoryRepo(source)).toThrow(message);
});

test('takes paths in any spelling, and a file named "version"', async () => {
  const repo = memoryRepo({ './src\\a.ts': 'a', version: '1' });
  expect((await repo.files()).paths).toEqual(['src/a.ts', 'version']);
  expect(await repo.kindOf('src')).toBe('directory');
});

test('a snapshot that was cut short refutes nothing', async () => {
  const repo = memoryRepo({ version: 1, complete: false, files: { 'src/a.ts': '' } });
  expect((await verify('See `src/b.ts`, which calls `lastStep()`.', { repo })).status).toBe('incomplete');
});
