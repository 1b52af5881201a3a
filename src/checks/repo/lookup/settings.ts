import type { Place, RepoIndex } from '../../../model/repo.js';
import { capitalised, nameWords } from '../../../text/words.js';
import type { SettingClaim } from '../claims.js';
import { baseNameOf } from '../read/file-names.js';
import { indexOfWord, lineAt } from './word-search.js';

export interface SettingSearch {
  readonly found: Place | undefined;
  /** It is not spelt out, and the repository has the parts from which a framework would make it. */
  readonly possible: boolean;
  readonly complete: boolean;
}

const ENV_PREFIXERS = [
  'auto_envvar_prefix',
  'from_prefixed_env',
  'env_prefix',
  'SetEnvPrefix',
  'AutomaticEnv',
  'envPrefix',
  'envconfig',
];
const PROGRAM_MANIFESTS = ['Cargo.toml', 'pyproject.toml', 'setup.py', 'setup.cfg'];

/** `dry-run` as argument parsers and config loaders spell it in code. */
function spellingsOf(name: string): string[] {
  const parts = nameWords(name);
  const [pascal, snake] = [parts.map(capitalised).join(''), parts.join('_')];
  const camel = (parts[0] ?? '') + pascal.slice(parts[0]?.length);
  return [...new Set([name, parts.join('-'), snake, snake.toUpperCase(), pascal, camel])];
}

async function firstOf(
  repo: RepoIndex,
  spellings: readonly string[],
  among: 'source' | 'text',
): Promise<Place | undefined> {
  for (const spelling of spellings) {
    const [path] = (await repo.mentions(spelling, among)).paths;
    const text = path === undefined ? undefined : await repo.read(path);
    const at = indexOfWord(text ?? '', spelling);
    if (path && text && at >= 0) return { path, line: lineAt(text, at) };
  }
  return undefined;
}

/** Routes are put together from prefixes and from folder names, so each fixed part is sought by itself. */
async function hasRouteParts(route: string, repo: RepoIndex): Promise<boolean> {
  const { paths } = await repo.files();
  for (const part of route.split('/').filter((segment) => /^[A-Za-z][\w.-]*$/.test(segment))) {
    if (paths.some((path) => /(?:^|\/)(?:app|pages|routes|api)\//.test(path) && indexOfWord(path, part) >= 0)) continue;
    if (!(await firstOf(repo, [`/${part}`, `${part}/`, `"${part}"`, `'${part}'`, `:${part}`], 'source'))) return false;
  }
  return true;
}

async function isPossible({ sort, name }: SettingClaim, repo: RepoIndex): Promise<boolean> {
  if (sort === 'route') return hasRouteParts(name, repo);
  if (sort === 'key') return !!(await firstOf(repo, spellingsOf(name.split('.').at(-1) as string), 'text'));
  if (sort === 'flag')
    return name === '--help' || !!(await firstOf(repo, spellingsOf(name.replace(/^--(?:no-)?/, '')), 'source'));
  const [, ...rest] = name.split('_');
  if (await firstOf(repo, spellingsOf(name), 'source')) return true;
  const tails = [rest.join('_'), rest.slice(1).join('_')].filter(Boolean).flatMap(spellingsOf);
  return !!(await firstOf(repo, ENV_PREFIXERS, 'source')) && !!(await firstOf(repo, tails, 'source'));
}

export async function findSetting(claim: SettingClaim, repo: RepoIndex): Promise<SettingSearch> {
  const { name, sort } = claim;
  const spellings = sort === 'flag' ? [name, `"${name.slice(2)}"`, `'${name.slice(2)}'`] : [name];
  const found = (await firstOf(repo, spellings, 'source')) ?? (await firstOf(repo, [name], 'text'));
  if (found) return { found, possible: true, complete: true };
  return { found, possible: await isPossible(claim, repo), complete: (await repo.mentions(name, 'text')).complete };
}

/** Whether a command is one that this repository builds or holds. */
export async function isOwnProgram(program: string, repo: RepoIndex): Promise<boolean> {
  if (!/^\w[\w./-]*$/.test(program)) return false;
  if (program.includes('/')) return (await repo.kindOf(program)) === 'file';
  for (const { name, manifest } of await repo.packages()) {
    const bin = manifest?.bin;
    if (typeof bin === 'string' ? baseNameOf(name ?? '') === program : Object.hasOwn(bin ?? {}, program)) return true;
  }
  for (const folder of ['cmd', 'bin', 'exe']) if (await repo.kindOf(`${folder}/${program}`)) return true;
  for (const manifest of PROGRAM_MANIFESTS) {
    const tables = ((await repo.read(manifest)) ?? '').split('\n[');
    const isNamed = (table: string) =>
      /^\[?(?:bin|package)\]/.test(table)
        ? table.includes(`name = "${program}"`)
        : /^[\w.]*scripts\]/.test(table) && table.includes(`\n${program} =`);
    if (tables.some(isNamed)) return true;
  }
  return false;
}
