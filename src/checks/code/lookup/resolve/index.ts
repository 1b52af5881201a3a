import type { Family } from '../../read/languages.js';
import { NONE, type Resolution } from '../module.js';
import { resolveCsharp } from './csharp.js';
import { resolveGo } from './go.js';
import { resolveJava } from './java.js';
import { resolvePython } from './python.js';
import type { Request } from './request.js';
import { resolveRuby } from './ruby.js';
import { resolveRust } from './rust.js';
import { resolveScript } from './script.js';

const LONGEST_SPECIFIER = 300;

const RESOLVERS: Readonly<Record<Family, (request: Request) => Promise<Resolution>>> = {
  script: resolveScript,
  python: resolvePython,
  go: resolveGo,
  rust: resolveRust,
  java: resolveJava,
  csharp: resolveCsharp,
  ruby: resolveRuby,
  other: async () => NONE,
};

/** What an import leads to in the repo, the standard library or the project's dependencies. */
export async function resolve(family: Family, request: Request): Promise<Resolution> {
  const { project, specifier, from, placed } = request;
  if (specifier.length > LONGEST_SPECIFIER) return NONE;
  return project.once(`resolve ${family} ${placed} ${from} ${specifier}`, () => RESOLVERS[family](request));
}
