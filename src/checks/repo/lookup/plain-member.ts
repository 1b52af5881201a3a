import type { Place, RepoIndex } from '../../../model/repo.js';
import { declaredAt } from './definitions.js';
import { indexOfWord, lineAt } from './word-search.js';

const MEMBER_LEAD = /^(?:[\w<>[\],?]{1,40} ){0,6}(?:self\.)?$/;
const CODE_LINE = /^([ \t]*)[\w@]/;

/** The line in the indented body after `start` on which `name` opens a member. */
function memberLine(lines: readonly string[], start: number, name: string): number | undefined {
  const outer = CODE_LINE.exec(lines[start - 1] ?? '')?.[1]?.length ?? 0;
  let inner: number | undefined;
  for (let index = start; index < lines.length; index++) {
    const line = lines[index] as string;
    const indent = CODE_LINE.exec(line)?.[1]?.length;
    if (indent === undefined) continue;
    if (indent <= outer) return undefined;
    inner ??= indent;
    const at = indent === inner ? line.indexOf(`${name}(`) : -1;
    const lead = at < 0 ? undefined : line.slice(indent, at);
    // In Python and Ruby only `def` makes a method: the same words without it may be a call or a docstring.
    if (lead !== undefined && MEMBER_LEAD.test(lead) && (lead.includes('def ') || /[{(]$/.test(line))) return index + 1;
  }
  return undefined;
}

/** Finds a method in its type's body by indentation alone. That works for most, and saves loading a parser. */
export async function plainMember(repo: RepoIndex, type: string, name: string): Promise<Place | undefined> {
  const withName = new Set((await repo.mentions(name)).paths);
  for (const path of (await repo.mentions(type)).paths.filter((other) => withName.has(other))) {
    const text = (await repo.read(path)) ?? '';
    const receiver = path.endsWith('.go') ? indexOfWord(text, `${type}) ${name}(`) : -1;
    if (receiver >= 0) return { path, line: lineAt(text, receiver) };
    const start = declaredAt(text, type);
    const line = start && memberLine(text.split('\n'), start, name);
    if (line) return { path, line };
  }
  return undefined;
}
