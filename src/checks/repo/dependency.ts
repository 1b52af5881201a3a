import { type Context, defineCheck, type Outcomes } from '../../model/check.js';
import type { RepoIndex } from '../../model/repo.js';
import { nearest } from '../../text/nearest.js';
import { judgeByLog, LOG_REASONS } from './from-log.js';
import { isIntroduced } from './lookup/conversation.js';
import { fileRef } from './lookup/definitions.js';
import { findPath } from './lookup/find-path.js';
import { retryIfChanged } from './lookup/fresh.js';

const MANIFEST =
  /(?:^|\/)(?:package\.json|pyproject\.toml|setup\.(?:py|cfg)|requirements[\w/-]*\.(?:txt|in)|Pipfile|go\.mod|Cargo\.toml|pom\.xml|Gemfile|composer\.json)$|\.(?:gemspec|gradle|kts|csproj)$/;

const reasons = {
  declared: { verdict: 'supported', message: '{path} names "{name}".' },
  undeclared: {
    verdict: 'unsupported',
    severity: 4,
    message: 'No manifest or code in the repository names the package "{name}".',
  },
  unread: { verdict: 'unknown', message: '"{name}" may be named in a file that could not be read.' },
  ...LOG_REASONS,
} as const;

async function judgeInRepo(name: string, repo: RepoIndex, context: Context): Promise<Outcomes<typeof reasons>> {
  const { paths, complete } = await retryIfChanged(
    context,
    () => repo.mentions(name, 'text'),
    ({ paths }) => paths.length,
  );
  const path = paths.find((file) => MANIFEST.test(file));
  if (path) return { reason: 'declared', data: { name, path }, evidence: [fileRef({ path })] };
  if (paths.length > 0 || context.knownModules?.includes(name) || isIntroduced(name, context)) return undefined;
  if ((await repo.kindOf(`node_modules/${name}`)) || (await findPath(repo, name)).length > 0) return undefined;
  if (!complete) return { reason: 'unread', data: { name } };
  const declared = (await repo.packages()).flatMap(({ dependencies }) => dependencies);
  return { reason: 'undeclared', data: { name }, suggestion: nearest(name, declared) };
}

export const dependency = defineCheck({
  id: 'dependency',
  description: 'A package that the reply says the project has is in its manifests, or in what the agent read.',
  claim: 'dependency',
  needs: [['repo', 'log']],
  prose: true,
  reasons,
  run: ({ name }, context) => (context.repo ? judgeInRepo(name, context.repo, context) : judgeByLog(name, context)),
});
