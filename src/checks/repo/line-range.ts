import { defineCheck, type Outcome } from '../../model/check.js';
import type { RepoIndex } from '../../model/repo.js';
import type { LineRangeClaim } from './claims.js';
import { declaredAt, definitionsOf, fileRef } from './lookup/definitions.js';
import { filesAt } from './lookup/find-path.js';
import { retryIfChanged } from './lookup/fresh.js';
import { indexOfWord, lineAt } from './lookup/word-search.js';

/** A reference may point at the comment or the decorator above a definition. */
const SLACK = 3;

const reasons = {
  'in-bounds': { verdict: 'supported', message: '{path} has these lines.' },
  'out-of-bounds': { verdict: 'refuted', severity: 5, message: '{path} has lines 1 to {count}, so no {lines}.' },
  'wrong-lines': { verdict: 'refuted', severity: 5, message: '"{name}" is at line {line} of {path}, not at {lines}.' },
  unreadable: { verdict: 'unknown', message: '{path} could not be read as text.' },
  unparsed: { verdict: 'unknown', message: '{path} could not be parsed, so where "{name}" ends is not known.' },
} as const;

async function judgeFile(claim: LineRangeClaim, path: string, repo: RepoIndex): Promise<Outcome<typeof reasons>> {
  const { from, to, symbol } = claim;
  const text = await repo.read(path);
  if (text === undefined) return { reason: 'unreadable', data: { path } };
  const all = text.split('\n');
  const data = { path, lines: from === to ? `line ${from}` : `lines ${from} to ${to}`, name: symbol?.name ?? '' };
  const count = all.length - (text.endsWith('\n') ? 1 : 0);
  // An editor shows an empty last line after the final line break, and a range may end on it.
  if (from < 1 || from > to || from > count || to > all.length)
    return { reason: 'out-of-bounds', data: { ...data, count }, evidence: [fileRef({ path, line: count })] };
  const inBounds = { reason: 'in-bounds', data, evidence: [fileRef({ path, line: from })] } as const;
  const first = symbol ? indexOfWord(text, symbol.name) : -1;
  // A name that the file lacks altogether is the symbol check's finding.
  if (!symbol || first < 0) return inBounds;
  if (indexOfWord(all.slice(Math.max(0, from - 1 - SLACK), to + SLACK).join('\n'), symbol.name) >= 0) return inBounds;

  const { all: definitions, complete } = await definitionsOf(repo, symbol.name, { within: [path] });
  const isAbove = (line: number) => all.slice(to - 1, line - 1).every((above) => /^\s*(?:[/*#@]|$)/.test(above));
  if (definitions.some(({ line, endLine }) => from <= endLine && (to >= line || isAbove(line)))) return inBounds;
  const line = definitions[0]?.line ?? declaredAt(text, symbol.name) ?? lineAt(text, first);
  if (!complete && line < from) return { reason: 'unparsed', data };
  const evidence = [fileRef({ path, line })];
  return { reason: 'wrong-lines', data: { ...data, line }, evidence, suggestion: `${path}:${line}` };
}

export const lineRange = defineCheck({
  id: 'line-range',
  description: 'Lines that the reply cites are in the file, and hold the symbol that they are said to hold.',
  claim: 'line-range',
  needs: ['repo'],
  reasons,
  async run(claim, context) {
    const { repo } = context;
    if (!repo) return undefined;
    const paths = await retryIfChanged(
      context,
      () => filesAt(repo, claim.path),
      ([first]) => first,
    );
    const outcomes = await Promise.all(paths.map((path) => judgeFile(claim, path, repo)));
    // A tail such as `index.ts` may mean any of several files, and stands if it fits one of them.
    return outcomes.find(({ reason }) => reasons[reason].verdict !== 'refuted') ?? outcomes[0];
  },
});
