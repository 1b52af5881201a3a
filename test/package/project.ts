import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
export const MANIFEST = JSON.parse(readFileSync(join(CHECKOUT, 'package.json'), 'utf8'));
export const SCRATCH = realpathSync(mkdtempSync(join(tmpdir(), 'claimlint-package-')));

/** `npm run` leaves variables that would point a nested npm back at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_PATH)/.test(name),
  ),
);

export function exec(cwd, command, args, input = '') {
  return new Promise((resolve) => {
    const options = { cwd, env, maxBuffer: 1e8 };
    const child = execFile(command, args, options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
    // A program that never reads its input may close it first.
    child.stdin.on('error', () => {}).end(input);
  });
}

export async function succeed(cwd, command, ...args) {
  const { code, stdout, stderr } = await exec(cwd, command, args);
  if (code !== 0) throw new Error(`${command} ${args.join(' ')} exited with ${code}:\n${stdout}\n${stderr}`);
  return stdout;
}

export async function pack() {
  const printed = await succeed(CHECKOUT, 'npm', 'pack', '--silent', '--pack-destination', SCRATCH);
  return join(SCRATCH, printed.trim().split('\n').at(-1));
}

/** A git URL for the working tree as it stands, with nothing built. */
export async function gitUrl() {
  const origin = join(SCRATCH, 'origin');
  const isSource = (path) => !/^(node_modules|dist|\.git|\.cache|test|examples)$/.test(path.slice(CHECKOUT.length));
  cpSync(CHECKOUT, origin, { recursive: true, filter: isSource });
  await succeed(origin, 'git', 'init', '--quiet');
  await succeed(origin, 'git', 'add', '.');
  await succeed(
    origin,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--quiet',
    '-m',
    'Test',
  );
  return `git+${pathToFileURL(origin)}`;
}

/** Installs claimlint into an empty folder, with peers at the versions that the checkout tests. */
export async function install(name, claimlint, peers = [], type = 'module') {
  const folder = join(SCRATCH, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type }));
  const pinned = peers.map((peer) => `${peer}@${MANIFEST.devDependencies[peer]}`);
  await succeed(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', claimlint, ...pinned);
  return folder;
}

export const runModule = (folder, source, node = process.execPath) =>
  succeed(folder, node, '--input-type=module', '--eval', source);
