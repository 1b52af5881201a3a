import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createVerifier, type Verifier } from '../engine/verify.js';
import { ConfigError, messageOf } from '../model/errors.js';
import { isRecord } from '../model/json.js';
import type { Options } from '../model/options.js';
import type { RepoIndex } from '../model/repo.js';
import { crossCheckFrom, type EndpointFlags } from './endpoint.js';
import { readJson } from './files/json.js';

export interface SettingsFlags extends EndpointFlags {
  readonly repo?: string | false;
  readonly policy?: string;
  readonly config?: string;
  readonly ignore?: string;
  readonly explain?: boolean;
}

export interface Setup {
  readonly options: Options;
  readonly verifier: Verifier;
  readonly repo: RepoIndex | undefined;
}

const CONFIG_FILE = 'claimlint.config.json';
const PROJECT_FILES = ['package.json', 'pyproject.toml', 'setup.py', 'go.mod', 'Cargo.toml', 'pom.xml', 'Gemfile'];

/** The folder and those above it, up to the root of its checkout. */
function foldersUp(folder: string): string[] {
  const isTop = existsSync(join(folder, '.git')) || dirname(folder) === folder;
  return isTop ? [folder] : [folder, ...foldersUp(dirname(folder))];
}

/** The root of the checkout around a folder, or else the folder itself if it holds a project. */
export function currentRepo(folder = process.cwd()): string | undefined {
  const checkout = foldersUp(folder).find((candidate) => existsSync(join(candidate, '.git')));
  return checkout ?? (PROJECT_FILES.some((name) => existsSync(join(folder, name))) ? folder : undefined);
}

export async function openRepo(root: string): Promise<RepoIndex> {
  return (await import('../node/index.js')).indexRepo(root);
}

/** A preset's name stays a name, and any other string is a file. */
async function inlined(value: unknown, folder: string): Promise<unknown> {
  if (typeof value !== 'string' || /^[\w-]+$/.test(value)) return value;
  return readJson(resolve(folder, value));
}

function assertVersion(path: string, version: unknown): void {
  if (version !== 1)
    throw new ConfigError(`${path} has version ${version}, and this claimlint reads version 1. Upgrade claimlint.`);
}

async function readConfig(path: string, { uncalibrated }: Defaults): Promise<Record<string, unknown>> {
  const isModule = /\.[cm]?js$/.test(path);
  const config = isModule ? (await import(pathToFileURL(resolve(path)).href)).default : await readJson(path);
  if (!isRecord(config))
    throw new ConfigError(`${path} must hold an object of options, such as { "policy": "repair" }.`);
  const { $schema: _, version = 1, ...options } = config;
  assertVersion(path, version);
  const folder = dirname(path);
  const { policy, calibration, repo } = options;
  if (repo !== undefined && repo !== false && typeof repo !== 'string')
    throw new ConfigError(`In ${path}, "repo" must be the path of a folder, or false.`);
  return {
    ...options,
    policy: await inlined(policy, folder),
    calibration: uncalibrated ? undefined : await inlined(calibration, folder),
    repo: typeof repo === 'string' ? resolve(folder, repo) : repo,
  };
}

/** A list of entries, or an object that has one under `ignore`, as a config does. */
async function ignoredIn(path: string): Promise<unknown[]> {
  const saved = await readJson(path);
  const { version = 1, ignore } = isRecord(saved) ? saved : { ignore: saved };
  assertVersion(path, version);
  if (Array.isArray(ignore)) return ignore;
  throw new ConfigError(`${path} must hold entries to ignore, such as { "ignore": [{ "tool": "search" }] }.`);
}

interface Defaults {
  /** Where the search for a config file starts. */
  readonly folder?: string;
  readonly repo?: string | undefined;
  readonly policy?: Options['policy'];
  /** Leave out the config's calibration record. */
  readonly uncalibrated?: boolean;
}

/** Flags win over the config file, and the file over a command's defaults. Only a named config is ever run as code. */
export async function setUp(flags: SettingsFlags, defaults: Defaults = {}): Promise<Setup> {
  const candidates = foldersUp(defaults.folder ?? process.cwd()).map((folder) => join(folder, CONFIG_FILE));
  const path = flags.config ?? candidates.find((candidate) => existsSync(candidate));
  const { repo, ...saved } = path === undefined ? { repo: undefined } : await readConfig(path, defaults);
  const policy = (await inlined(flags.policy, '.')) ?? (saved as Options).policy ?? defaults.policy;
  const ignore = flags.ignore && [(saved as Options).ignore ?? [], await ignoredIn(flags.ignore)].flat();
  const crossCheck = crossCheckFrom(flags, (saved as Options).crossCheck, flags.config !== undefined);
  const options = {
    ...saved,
    policy,
    crossCheck,
    ...(ignore && { ignore }),
    ...(flags.explain && { explain: true }),
  } as Options;
  let verifier: Verifier;
  try {
    verifier = createVerifier(options);
  } catch (error) {
    const files = [path, flags.ignore].filter(Boolean).join(' and ');
    throw new ConfigError(`${messageOf(error)}${files && ` Options were read from ${files}.`}`);
  }
  const root = flags.repo ?? (repo as SettingsFlags['repo']) ?? defaults.repo;
  return { options, verifier, repo: typeof root === 'string' ? await openRepo(root) : undefined };
}
