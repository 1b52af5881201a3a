import type { Context, Outcome, Reasons } from '../../../model/check.js';
import type { Range } from '../../../model/document.js';
import type { Claim } from '../../../model/finding.js';
import { remember } from '../../../text/cache.js';
import { retryIfChanged } from '../../repo/lookup/fresh.js';
import type { CodeClaim } from '../claims.js';
import { familyOf } from '../read/languages.js';
import { allowingForGuide } from './guide.js';
import { packagesInLog } from './in-log.js';
import type { Observation, Topics } from './observation.js';
import { ChainWalker } from './observe-chains.js';
import { observeImport } from './observe-imports.js';
import { Project } from './project.js';
import { Scope } from './scope.js';
import { isCode, snippetOf } from './snippet.js';

/** Each name may cost a search of the repo, so one output gets only so many. */
const MOST_LOOKUPS = 3_000;
const NO_FAULT = /^(?:resolved|exported|declared|defined|unlistable|no-checker)$/;

const shared = () => ({
  observed: new Map<CodeClaim, Promise<Observation[]>>(),
  projects: new Map<number, Project>(),
  lookups: MOST_LOOKUPS,
});

export async function projectOf(context: Context): Promise<Project | undefined> {
  const { repo } = context;
  if (!repo) return undefined;
  const [files, version] = [await repo.files(), repo.revision];
  return remember(context.once(shared).projects, version, () => new Project(context, repo, files));
}

async function observe(claim: CodeClaim, context: Context): Promise<Observation[]> {
  const snippet = snippetOf(claim);
  const budget = context.once(shared);
  const scope = new Scope(snippet, context, await projectOf(context));
  const observations: Observation[] = [];
  for (const statement of snippet.imports) {
    if (budget.lookups-- <= 0)
      return [...observations, { topic: 'import-path', reason: 'unknown', name: statement.module }];
    for (const observation of await observeImport(scope, statement)) observations.push(observation);
  }
  const chains = await observeChains(scope, budget);
  const isRevised = scope.project && (await scope.checker.ask(scope.project, scope.from));
  const all = [...observations, ...(isRevised ? await observeChains(scope, budget) : chains)];
  return scope.project && claim.at.pointer === undefined ? allowingForGuide(scope.project, all) : all;
}

async function observeChains(scope: Scope, budget: { lookups: number }): Promise<Observation[]> {
  const observations: Observation[] = [];
  const walker = await ChainWalker.over(scope);
  const seen = new Set<string>();
  for (const chain of scope.snippet.usage.chains) {
    const spelling = chain.links.map(({ text, called, count }) => `${text} ${called} ${count}`).join();
    if (seen.has(spelling) || !chain.links[0]) continue;
    seen.add(spelling);
    if (budget.lookups-- <= 0)
      return [...observations, { topic: 'code-call', reason: 'partial', name: chain.links[0] }];
    observations.push(...(await walker.observe(chain)));
  }
  return observations;
}

function hasEvidenceFor(claim: CodeClaim, context: Context): boolean {
  if (!isCode(claim)) return false;
  if (context.repo || context.knownModules || context.apiManifest) return true;
  if (familyOf(claim.language) !== 'script') return false;
  const { manifests, declarations } = context.fromEvidence(packagesInLog);
  return manifests.length + declarations.size > 0;
}

/** The part of a claim that a finding is about. In a tool call the pointer alone gives the place. */
export function narrow(claim: CodeClaim, { start, end }: Range, { document }: Context): Pick<Claim, 'text' | 'at'> {
  const range = { start: claim.at.start + start, end: claim.at.start + end };
  return { text: claim.text.slice(start, end), at: claim.at.pointer === undefined ? document.locate(range) : claim.at };
}

/** One check's share of what there is to learn about a piece of code. The code is looked into once for all of them. */
export function outcomesOf<R extends Reasons & Record<Topics[Topic], unknown>, Topic extends keyof Topics>(
  topic: Topic,
  claim: CodeClaim,
  context: Context,
): Promise<Outcome<R>[]> | undefined {
  if (!hasEvidenceFor(claim, context)) return undefined;
  const { observed } = context.once(shared);
  const isFaultless = (all: readonly Observation[]) => all.every(({ reason }) => NO_FAULT.test(reason));
  const pending = remember(observed, claim, () => retryIfChanged(context, () => observe(claim, context), isFaultless));
  return pending.then((all) =>
    all
      .filter((each) => each.topic === topic)
      .map(({ name, reason, data, evidence, suggestion }) => {
        const details = { claim: narrow(claim, name, context), data: { ...data, name: name.text } };
        return { ...details, reason, evidence, suggestion } as Outcome<R>;
      }),
  );
}
