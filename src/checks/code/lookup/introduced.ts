import type { Context } from '../../../model/check.js';
import type { Facts } from '../../../model/evidence.js';
import { commandOf } from '../../actions/lookup/arguments.js';
import { normalizePath } from '../../repo/lookup/paths.js';
import type { CodeClaim } from '../claims.js';
import { installedBy, packageWords, readCreated, readInstalls } from '../read/installs.js';
import { familyOf, languageOfPath } from '../read/languages.js';
import { cursorOver, readUsage } from '../read/scan.js';
import { writtenFiles } from '../read/written-files.js';
import { isCode, snippetOf } from './snippet.js';

/** A path from the repo's root. Tools often give an absolute one. */
export function repoPath(path: string | undefined, { repo }: Facts): string | undefined {
  const root = repo?.root?.replaceAll('\\', '/');
  const plain = path?.replaceAll('\\', '/');
  return plain && normalizePath(root && plain.startsWith(`${root}/`) ? plain.slice(root.length + 1) : plain);
}

const writtenInRun = ({ log }: Facts) => log.filter(({ outcome }) => outcome === 'ok').flatMap(writtenFiles);

/** The files that the output or the run writes, each with its new text where the output gives all of it. */
export function plannedFiles(context: Context): Map<string, string | undefined> {
  const created = context.once(readCreated).filter((name) => languageOfPath(name));
  const planned = new Map<string, string | undefined>();
  const add = (path: string | undefined, text?: string) => {
    const inside = repoPath(path, context);
    if (inside) planned.set(inside, text);
  };
  for (const path of created) add(path);
  for (const { path } of context.fromEvidence(writtenInRun)) add(path);
  for (const { path, origin, source } of context.claims('code')) add(path, origin === 'file' ? source : undefined);
  return planned;
}

/** The tools may have written somewhere other than the folder that was indexed. */
function definedInRun(facts: Facts): Set<string> {
  const names = writtenInRun(facts).flatMap(({ path, text }) => {
    const family = familyOf(languageOfPath(path));
    return family === 'other' ? [] : [...readUsage(cursorOver(text, family), family).defined];
  });
  return new Set(names);
}

function definedInOutput(context: Context): Set<string> {
  const written = context.claims('code').filter((claim: CodeClaim) => isCode(claim) && claim.origin !== 'inline');
  const created = context.once(readCreated);
  return new Set([...created, ...written.flatMap((claim) => [...snippetOf(claim).usage.defined])]);
}

/** Whether the output, or a file written during the run, defines this name. */
export const isIntroduced = (name: string, context: Context): boolean =>
  context.once(definedInOutput).has(name) || context.fromEvidence(definedInRun).has(name);

function installed(context: Context): Set<string> {
  const inRun = context.log.filter(({ outcome }) => outcome === 'ok');
  const commands = inRun.flatMap((call) => installedBy(commandOf(call)));
  const advised = context.messages.flatMap(({ text }) => installedBy(text));
  return new Set([...readInstalls(context), ...commands, ...advised].map((name) => name.replaceAll('_', '-')));
}

/** Whether the output or the conversation installs the package that this module belongs to. */
export function isBeingInstalled(module: string, context: Context): boolean {
  const names = context.once(installed);
  const path = (packageWords(module.replaceAll('::', '/'))[0] ?? '').replaceAll('_', '-');
  const prefixes = [...path.matchAll(/[./]|$/g)].slice(0, 12).map(({ index }) => path.slice(0, index));
  return prefixes
    .filter((prefix) => !/^(?:com|org|io|net|github|github\.com)$/.test(prefix))
    .some((prefix) => [prefix, `py${prefix}`, `python-${prefix}`, prefix.replace('/', '-')].some((n) => names.has(n)));
}
