import { type Context, defineCheck } from '../../model/check.js';
import type { Place, RepoIndex } from '../../model/repo.js';
import { capitalised } from '../../text/words.js';
import type { SymbolClaim } from './claims.js';
import { judgeByLog } from './from-log.js';
import { isIntroduced, sightingOf } from './lookup/conversation.js';
import { fileRef, placeOf, showPlace } from './lookup/definitions.js';
import { findModule } from './lookup/find-path.js';
import { retryIfChanged } from './lookup/fresh.js';
import { goPackageLacks, lacksMember } from './lookup/lacked-member.js';
import { familyOf, memberOf, nearestMember } from './lookup/members.js';
import { useOf } from './lookup/occurrences.js';
import { isBuiltIn, isBuiltInAnywhere, isBuiltInOwner, isLibraryName } from './lookup/outside-names.js';
import { plainMember } from './lookup/plain-member.js';
import { isOwnModule, type Receiver, receiverOf } from './lookup/receivers.js';
import { isCompound } from './read/references.js';
import { maySuggest } from './suggestions.js';
import { judgeHome } from './symbol-home.js';
import { found, SYMBOL_REASONS, type SymbolOutcome } from './symbol-reasons.js';

function typeOf({ owners }: SymbolClaim): string | undefined {
  const owner = owners.at(-1)?.replace('()', '');
  return owner && /^[A-Z]/.test(owner) ? owner : undefined;
}

async function suggest(claim: SymbolClaim, name: string, repo: RepoIndex): Promise<string | undefined> {
  const type = name === claim.name ? typeOf(claim) : undefined;
  const member = type && (await nearestMember(repo, await familyOf(repo, type), name));
  if (member) return `${member.name} (${showPlace(member)})`;
  const guess = await repo.similar(name);
  return guess && `${guess.name} (${showPlace((await placeOf(repo, guess.name)) ?? guess)})`;
}

async function judgeMember(claim: SymbolClaim, used: Place, repo: RepoIndex): Promise<SymbolOutcome> {
  const { name } = claim;
  const owner = typeOf(claim);
  const plain = owner && (await plainMember(repo, owner, name));
  if (plain) return found(name, plain);
  const family = owner ? await familyOf(repo, owner) : undefined;
  if (!owner || !family?.types.length) return found(name, used);
  const { found: members, elsewhere } = await memberOf(repo, family, name);
  if (members[0]) return found(name, members[0]);
  if (!elsewhere || claim.form === 'bare' || (await isBuiltIn(name, repo)))
    return { reason: 'maybe-member', data: { name, owner } };
  const suggestion = `${elsewhere.container ? `${elsewhere.container}.` : ''}${name} (${showPlace(elsewhere)})`;
  const data = { name, owner, place: showPlace(elsewhere) };
  return { reason: 'wrong-owner', data, evidence: [fileRef(elsewhere)], suggestion };
}

/** Judges a name by whether any code has it. `receiver` says what it is called on. */
async function judgeName(
  claim: SymbolClaim,
  name: string,
  receiver: Receiver | undefined,
  repo: RepoIndex,
  context: Context,
): Promise<SymbolOutcome> {
  const use = await useOf(repo, name);
  if (use.found) return receiver === 'own' ? judgeMember(claim, use.found, repo) : found(name, use.found);
  const isLoose = claim.form === 'bare' && !claim.firm;
  // Code can make a name from a string, as Ruby and the DOM do, so a name found only in a string is left unjudged.
  if (use.mentioned && !claim.home?.defined) return undefined;
  if (!claim.home?.defined) {
    if ((await isBuiltIn(name, repo)) || (claim.form !== 'call' && (await findModule(repo, name)))) return undefined;
    if (claim.form !== 'call' && (await repo.mentions(name, 'text')).paths.length > 0) return undefined;
    if (context.tools.has(name)) return undefined;
    if (sightingOf(name, context)?.kind === 'call' || (isLoose && sightingOf(name, context))) return undefined;
  }
  const owner = receiver === 'own' ? typeOf(claim) : undefined;
  const isAllHere = claim.home || (owner && (await familyOf(repo, owner)).closed);
  if (!isAllHere && (await isLibraryName(name, repo, context))) return undefined;
  if (!use.complete) return { reason: 'unread', data: { name } };
  const reason = isLoose || (receiver && !isAllHere) ? 'unmentioned' : 'missing';
  return { reason, data: { name }, suggestion: maySuggest(context) ? await suggest(claim, name, repo) : undefined };
}

/** Whether the type or the Go package that the name is said to belong to surely lacks it. */
async function ownerLacks(claim: SymbolClaim, receiver: Receiver | undefined, repo: RepoIndex): Promise<boolean> {
  const { name, owners, form } = claim;
  const owner = owners.at(-1) ?? '';
  if (/^[a-z]\w*$/.test(owner) && owners.length === 1) {
    if (receiver === 'own' && (await goPackageLacks(repo, owner, name))) return true;
    // A variable that is named after one of the repository's types most likely holds one.
    const isFree =
      form === 'call' && !(await isBuiltIn(name, repo)) && !(await repo.mentions(`.${name}`, 'text')).paths[0];
    return isFree && lacksMember(repo, capitalised(owner), name);
  }
  if (receiver !== 'own' || !/^[A-Z]\w*$/.test(owner)) return false;
  // With no call, `Shop::Cache` may be what another gem adds.
  const isConstant =
    form === 'bare' && /^[A-Z]/.test(name) && (await repo.mentions(`module ${owner}`)).paths.length > 0;
  return !isConstant && lacksMember(repo, owner, name);
}

async function lookUp(claim: SymbolClaim, repo: RepoIndex, context: Context): Promise<SymbolOutcome> {
  if (claim.module !== undefined && !(await isOwnModule(repo, claim.module))) return undefined;
  const root = claim.owners[0]?.replace(/(?<=.)\(\)/, '');
  const receiver = root === undefined ? undefined : await receiverOf(repo, root);
  if (root && !claim.home?.defined) {
    const isListed = context.knownModules?.includes(root) || Object.hasOwn(context.apiManifest ?? {}, root);
    if (receiver === 'foreign' || isListed || (await isBuiltInOwner(root, repo))) return undefined;
  }
  if (root && receiver === 'absent' && !claim.home)
    return /^[A-Z][a-z]+[A-Z]/.test(root) && claim.form === 'call'
      ? judgeName(claim, root, undefined, repo, context)
      : undefined;
  const outcome = (await judgeHome(claim, repo)) ?? (await judgeName(claim, claim.name, receiver, repo, context));
  if (isFault(outcome) || !(await ownerLacks(claim, receiver, repo)) || sightingOf(`.${claim.name}`, context))
    return outcome;
  const data = { name: claim.name, owner: claim.owners.at(-1) as string };
  return {
    reason: 'no-member',
    data,
    suggestion: maySuggest(context) ? await suggest(claim, claim.name, repo) : undefined,
  };
}

const isFault = (outcome: SymbolOutcome) =>
  outcome !== undefined && 'reason' in outcome && outcome.reason !== 'found' && outcome.reason !== 'maybe-member';

async function judgeInRepo(claim: SymbolClaim, repo: RepoIndex, context: Context): Promise<SymbolOutcome> {
  const outcome = await retryIfChanged(
    context,
    () => lookUp(claim, repo, context),
    (first) => !isFault(first),
  );
  if (!isFault(outcome)) return outcome;
  const names = [claim.name, ...claim.owners.slice(0, 1).filter((owner) => /^[A-Z]/.test(owner))];
  return names.some((name) => isIntroduced(name, context)) ? undefined : outcome;
}

export const symbol = defineCheck({
  id: 'symbol',
  description: 'A function, type or member that the reply names exists, and is where the reply says it is.',
  claim: 'symbol',
  needs: [['repo', 'log']],
  prose: true,
  reasons: SYMBOL_REASONS,
  run(claim, context) {
    if (context.repo) return judgeInRepo(claim, context.repo, context);
    const isReported =
      claim.firm ||
      (claim.reported &&
        claim.form !== 'bare' &&
        !claim.owners.length &&
        isCompound(claim.name) &&
        !isBuiltInAnywhere(claim.name));
    return isReported && !claim.ownWork ? judgeByLog(claim.name, context) : undefined;
  },
});
