import { defineCheck, type Outcome } from '../../model/check.js';
import type { Arity } from '../../model/code.js';
import type { RepoIndex } from '../../model/repo.js';
import type { SymbolClaim } from './claims.js';
import { isIntroduced } from './lookup/conversation.js';
import { definitionsOf, fileRef, type Located, showPlace } from './lookup/definitions.js';
import { filesAt } from './lookup/find-path.js';
import { retryIfChanged } from './lookup/fresh.js';
import { showArity, takes } from './lookup/object-model.js';
import { useOf } from './lookup/occurrences.js';
import { isBuiltIn, isBuiltInOwner } from './lookup/outside-names.js';
import { receiverOf } from './lookup/receivers.js';
import { isCompound } from './read/references.js';

const reasons = {
  fits: { verdict: 'supported', message: '{signature} takes this many arguments.' },
  mismatch: {
    verdict: 'refuted',
    severity: 5,
    message: '{name} takes {takes}, not {count}: {signature} in {place}.',
  },
  unparsed: { verdict: 'unknown', message: 'Not every definition of "{name}" could be read.' },
} as const;

const inWords = (arity: Arity) => `${showArity(arity)} argument${(arity.max ?? arity.min) === 1 ? '' : 's'}`;

/** In Python and Rust, `Type.method(value)` passes the receiver as one more argument. */
function accepts(
  { arity, kind, path, signature = '' }: Located,
  { argumentCount: count = 0, owners, text }: SymbolClaim,
): boolean {
  // Keyword arguments may be one hash to a Ruby method.
  if (path.endsWith('.rb') && /: |=>/.test(text)) return true;
  const hasReceiver =
    kind === 'method' && (path.endsWith('.py') || (path.endsWith('.rs') && /\bself\b/.test(signature)));
  return takes(arity, count, hasReceiver && !/^[a-z]/.test(owners.at(-1) ?? '') ? 1 : 0);
}

/** `chi.Param()` is the package's function, whatever methods share its name. */
async function inGoPackage(all: readonly Located[], name: string, repo: RepoIndex): Promise<Located[]> {
  const functions = all.filter(({ kind, path }) => kind === 'function' && path.endsWith('.go'));
  const { paths } = functions.length > 0 ? await repo.mentions(`package ${name}`) : { paths: [] as string[] };
  return functions.filter(({ path }) => paths.includes(path));
}

/** The definitions that the call may mean. With none, it is not the repository's function or not known to be. */
async function targetsOf(claim: SymbolClaim, repo: RepoIndex) {
  const { name, owners, home } = claim;
  const within = home?.defined ? await filesAt(repo, home.path) : undefined;
  const [root, owner] = [owners[0], owners.at(-1)?.toLowerCase()];
  const until = (found: Located) =>
    !!found.arity && !found.local && (!owner || found.container?.toLowerCase() === owner) && accepts(found, claim);
  const { all, complete } = await definitionsOf(repo, name, { within, until });
  const owned = all.filter(({ container }) => owner && container?.toLowerCase() === owner);
  if (owned.length > 0 || within) return { targets: owned.length ? owned : all, complete };
  const packaged = owners.length === 1 ? await inGoPackage(all, root as string, repo) : [];
  if (packaged.length > 0) return { targets: packaged, complete };
  if (root === undefined) return { targets: (await isBuiltIn(name, repo)) ? [] : all, complete };
  const receiver = (await isBuiltInOwner(root, repo)) ? 'foreign' : await receiverOf(repo, root);
  const isOurs = (await isBuiltIn(name, repo))
    ? receiver === 'own' && isCompound(name)
    : receiver === 'own' || (receiver === 'value' && isCompound(name));
  return { targets: isOurs ? all : [], complete };
}

async function judge(claim: SymbolClaim, repo: RepoIndex): Promise<Outcome<typeof reasons> | undefined> {
  const { name, argumentCount: count = 0 } = claim;
  const { targets: named, complete } = await targetsOf(claim, repo);
  const shared = named.filter(({ local }) => !local);
  // A field or a variable that has a function's name is most often that function, imported or passed on.
  const functions = shared.filter(({ kind, arity }) => arity || (kind !== 'field' && kind !== 'variable'));
  const targets = functions.length ? functions : shared;
  const fitting = targets.find((target) => accepts(target, claim));
  const target = fitting ?? targets[0];
  if (!target && !repo.code && (await useOf(repo, name)).found && !(await isBuiltIn(name, repo)))
    return { reason: 'unparsed', data: { name } };
  if (!target?.arity) return undefined;
  const data = {
    name,
    count,
    takes: inWords(target.arity),
    signature: target.signature ?? name,
    place: showPlace(target),
  };
  if (fitting) return { reason: 'fits', data, evidence: [fileRef(target)] };
  if (!complete) return { reason: 'unparsed', data };
  return { reason: 'mismatch', data, evidence: [fileRef(target)], suggestion: data.signature };
}

export const arity = defineCheck({
  id: 'arity',
  description: 'A function is shown with, or said to take, a number of arguments that its definition allows.',
  claim: 'symbol',
  needs: ['repo'],
  prose: true,
  reasons,
  run(claim, context) {
    const { repo } = context;
    if (!repo || claim.argumentCount === undefined) return undefined;

    return retryIfChanged(
      context,
      () => judge(claim, repo),
      (outcome) => outcome?.reason !== 'mismatch',
    ).then((outcome) => (outcome?.reason === 'mismatch' && isIntroduced(claim.name, context) ? undefined : outcome));
  },
});
