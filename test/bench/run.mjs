// npm run bench -- [PART...] [--repo DIR]...
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

const PARTS = {
  replies: 'replies',
  stream: 'stream',
  table: 'large',
  stopping: 'large',
  memory: 'large',
  parsedAfresh: 'large',
  bundle: 'bundle',
  repos: 'repos',
  imports: 'processes',
  growth: 'growth',
  hostile: 'growth',
  heap: 'growth',
  replay: 'processes',
};
const NODE_FLAGS = { growth: ['--min-semi-space-size=512', '--max-semi-space-size=512'] };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { repo: { type: 'string', multiple: true } },
});
const stray = positionals.find((part) => !Object.hasOwn(PARTS, part));
if (stray) throw new Error(`There is no part "${stray}". The parts are ${Object.keys(PARTS).join(', ')}.`);

console.log(`Node ${process.version}, ${cpus().length} cores, ${cpus()[0].model}\n`);
console.log('| Work | Ours | Against | Ratio | Target |\n|---|---|---|---|---|');
// A process per part, so that one part's compiled code and garbage do not colour the next.
for (const part of positionals.length ? positionals : Object.keys(PARTS)) {
  const script = `await (await import('${new URL(`${PARTS[part]}.mjs`, import.meta.url)}')).${part}(${JSON.stringify(values.repo ?? [])})`;
  const { status } = spawnSync(
    process.execPath,
    ['--expose-gc', ...(NODE_FLAGS[part] ?? []), '--input-type=module', '-e', script],
    { stdio: 'inherit' },
  );
  if (status !== 0) process.exitCode = 1;
}
