import { type Context, defineCheck, type Outcomes } from '../../model/check.js';
import type { RepoIndex } from '../../model/repo.js';
import type { FileClaim } from './claims.js';
import { judgeByLog, LOG_REASONS } from './from-log.js';
import { isIntroduced, sightingOf } from './lookup/conversation.js';
import { fileRef } from './lookup/definitions.js';
import { isProductCode, isSource } from './lookup/file-kinds.js';
import { findModule, findPath, isAnchored, isGenerated, nearestPath, tailOf } from './lookup/find-path.js';
import { retryIfChanged } from './lookup/fresh.js';
import { baseNameOf, extensionOf } from './read/file-names.js';
import { maySuggest } from './suggestions.js';

const reasons = {
  exists: { verdict: 'supported', message: '{path} exists.' },
  missing: { verdict: 'refuted', severity: 5, message: 'The repository has no {what} "{path}".' },
  unlisted: {
    verdict: 'unknown',
    message: '"{path}" may be in a folder that could not be listed, or behind a link out of the root.',
  },
  outside: {
    verdict: 'unknown',
    beyondEvidence: true,
    message: '"{path}" leads out of the repository, where nothing is read.',
  },
  ...LOG_REASONS,
} as const;

/** Whether a path that is not there was meant as one of this repository's own. */
async function isMeantHere({ form, firm }: FileClaim, tail: string, repo: RepoIndex): Promise<boolean> {
  if (await isGenerated(repo, tail)) return false;
  const anchored = await isAnchored(repo, tail);
  if (form !== 'file') {
    if (await findModule(repo, tail)) return false;
    if (!anchored && !(firm && form === 'directory')) return false;
    if (form === 'unsure' && !firm && (await repo.kindOf(tail.split('/')[0] as string)) !== 'directory') return false;
  } else if (!firm && !anchored) {
    const extension = extensionOf(tail);
    const isOwnKind = (await repo.files()).paths.some((path) => extensionOf(path) === extension);
    if (!isOwnKind || !(isSource(tail) || tail.includes('/') || (await nearestPath(repo, tail)))) return false;
  }
  // A name that the code itself spells out is a file that it reads or makes, or a property such as `res.json`.
  const { paths } = await repo.mentions(tail.includes('/') || form === 'file' ? tail : `${tail}/`);
  return firm && anchored ? !paths.some(isProductCode) : paths.length === 0;
}

async function judgeInRepo(claim: FileClaim, repo: RepoIndex, context: Context): Promise<Outcomes<typeof reasons>> {
  const data = { path: claim.path, what: claim.form === 'file' ? 'file' : 'file or folder' };
  const tail = tailOf(claim.path, repo);
  if (!tail) return claim.form === 'file' ? { reason: 'outside', data } : undefined;
  const [found] = await retryIfChanged(
    context,
    () => findPath(repo, tail),
    ([first]) => first,
  );
  if (found) return { reason: 'exists', data: { path: found }, evidence: [fileRef({ path: found })] };
  if (claim.path.startsWith('../')) return { reason: 'outside', data };
  if ((await repo.kindOf(tail)) === 'unknown') return { reason: 'unlisted', data };
  if (!(await isMeantHere(claim, tail, repo)) || isIntroduced(baseNameOf(tail), context)) return undefined;
  if (!claim.firm && sightingOf(tail, context)?.kind === 'call') return undefined;
  if (!(await repo.files()).complete) return { reason: 'unlisted', data };
  return { reason: 'missing', data, suggestion: maySuggest(context) ? await nearestPath(repo, tail) : undefined };
}

export const filePath = defineCheck({
  id: 'file-path',
  description: 'A file or folder that the reply refers to is in the repository, or in what the agent read.',
  claim: 'file',
  needs: [['repo', 'log']],
  prose: true,
  reasons,
  run(claim, context) {
    if (context.repo) return judgeInRepo(claim, context.repo, context);
    return claim.firm && !claim.ownWork && claim.form === 'file'
      ? judgeByLog(baseNameOf(claim.path), context)
      : undefined;
  },
});
