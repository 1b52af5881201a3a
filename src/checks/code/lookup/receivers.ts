import { capitalised, nameWords } from '../../../text/words.js';
import { isCompound } from '../read/names.js';
import type { Project } from './project.js';
import type { Scope } from './scope.js';
import { isStandardName } from './standard/names.js';
import { definitionsOf, repoTypes } from './types.js';

const MOST_FILES = 12;
const MOST_MEMBERS = 8;

/** Whether a variable is named after a type of the repo's, or the methods called on it there are mostly the repo's. */
async function holdsRepoType({ family }: Scope, project: Project, receiver: string): Promise<boolean | undefined> {
  const asType = nameWords(receiver).map(capitalised).join('');
  if (asType && !isStandardName(asType, family) && (await repoTypes(project, family, asType)).length > 0) return true;
  const calls = new RegExp(
    `\\b${receiver.replace(/\W/g, '')}(?:\\(\\))?\\.(\\w+)${family === 'ruby' ? '' : '\\('}`,
    'g',
  );
  const members = new Set<string>();
  for (const path of (await project.repo.mentions(receiver)).paths.slice(0, MOST_FILES))
    for (const [, name = ''] of ((await project.read(path)) ?? '').matchAll(calls))
      if (members.size < MOST_MEMBERS && isCompound(name)) members.add(name);
  let own = 0;
  for (const name of members)
    if (!isStandardName(name, family) && (await definitionsOf(project, family, name)).found.length > 0) own++;
  return members.size === 0 ? undefined : own * 2 >= members.size;
}

/** Whether a receiver of no known type could come from a library that can't be read. */
export async function mayBeForeign(scope: Scope, receiver: string | undefined): Promise<boolean> {
  const { project, family } = scope;
  if (!project || receiver === undefined || scope.isStandIn(receiver)) return true;
  const isOwn = await project.once(`receiver ${family} ${receiver}`, () => holdsRepoType(scope, project, receiver));
  if (isOwn) return false;
  if (scope.snippet.claim.illustrative || (await scope.importsUnread())) return true;
  const standardIsReadable = family === 'script' || family === 'python';
  return !standardIsReadable && (isOwn === false || (await project.repo.mentions(receiver)).paths.length === 0);
}
