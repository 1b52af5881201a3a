import type { RepoIndex } from '../../model/repo.js';
import type { SymbolClaim } from './claims.js';
import { declaredAt, definitionsOf, fileRef, placeOf, showPlace } from './lookup/definitions.js';
import { isSource } from './lookup/file-kinds.js';
import { filesAt } from './lookup/find-path.js';
import { findInCode } from './lookup/occurrences.js';
import { indexOfWord, lineAt } from './lookup/word-search.js';
import type { SymbolOutcome } from './symbol-reasons.js';
import { found } from './symbol-reasons.js';

/** A file with one of these offers names that it never spells out. */
const PASSES_ON = /^(?:export \* from|from [\w.]{1,200} import \*|pub use [\w:]{1,200}\*)/m;

/** The place that bears the claim out, or `unread` if the file can't show that it is false. */
async function placeIn(path: string, name: string, defined: boolean, repo: RepoIndex) {
  const text = await repo.read(path);
  if (text === undefined) return 'unread';
  const at = indexOfWord(text, name);
  if (at < 0) return !defined && PASSES_ON.test(text) ? placeOf(repo, name) : undefined;
  const line = defined ? declaredAt(text, name) : (findInCode(path, text, name) ?? lineAt(text, at));
  if (line) return { path, line };
  const { all, complete } = await definitionsOf(repo, name, { within: [path] });
  if (all[0]) return all[0];
  const used = findInCode(path, text, name);
  // Keys, macros and attributes define names in ways that no grammar table lists, so it takes a rival definition.
  const isKey = !isSource(path) || text.includes(`'${name}'`) || text.includes(`"${name}"`);
  if ((used || isKey) && !(await placeOf(repo, name))) return { path, line: used ?? lineAt(text, at) };
  return complete || !used ? undefined : 'unread';
}

/** Judges "X is in Y". Undefined when there is no such file, or when the name is defined nowhere else either. */
export async function judgeHome({ name, home }: SymbolClaim, repo: RepoIndex): Promise<SymbolOutcome> {
  const paths = home ? await filesAt(repo, home.path) : [];
  if (!home || !paths[0]) return undefined;
  let unread = false;
  for (const path of paths) {
    const place = await placeIn(path, name, home.defined, repo);
    if (place === 'unread') unread = true;
    else if (place) return found(name, place);
  }
  if (unread) return { reason: 'unread', data: { name } };
  const place = await placeOf(repo, name);
  const data = { name, path: paths[0], relation: home.defined ? 'defined in' : 'in' };
  return (
    place && { reason: 'wrong-file', data, evidence: [fileRef(place)], suggestion: `${name} (${showPlace(place)})` }
  );
}
