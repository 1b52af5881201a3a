import { perCall } from '../../../log/call.js';
import type { Call } from '../../../model/evidence.js';
import { PROPOSE, VERB_FAMILIES } from '../../../text/lexicon/en-actions.js';
import { isInline, onlyLooks, type Step } from '../../../text/shell.js';
import { nameWords, stem } from '../../../text/words.js';
import { outputOf } from '../../runs/lookup/runs.js';
import { BRANCH_STEMS, VERBS_BY_PROGRAM } from '../lexicon/tools.js';
import type { Request } from '../read/request.js';
import type { Activity } from './activity.js';
import { commandOf, shellSteps } from './arguments.js';
import { areKin, FIT } from './fit.js';

/** Actions that only the command of that name does, so that no other work excuses them. */
export const COMMAND_VERBS = new Set([...VERB_FAMILIES.version, 'deploy', 'publish', 'install']);

const SAME_COMMAND: Readonly<Record<string, RegExp>> = {
  commit: /^(?:git|jj|hg|svn) .*\b(?:commit|cherry-pick|revert|merge|rebase|am)\b/,
  stage: /^git .*\b(?:add|rm|mv|cherry-pick|merge|checkout|reset|apply)\b/,
  merge: /^(?:git|gh|glab) .*\b(?:merge|pull|rebase)\b/,
  [PROPOSE]: /\b[pm]r create|\/pulls\b|pull-request/,
  push: /\bpush\b|^gh pr create/,
  install: /\b(?:install|add|ci|sync|get|i)\b/,
  deploy: /deploy|\b(?:apply|rollout|upgrade|publish|release|up)\b|^vercel|push .*heroku/,
};
const SQL_VERB = /\b(insert|update|delete|drop|alter|create|truncate|grant|revoke)\b/gi;
/** Git's output tells what happened even when a pipe or a tool hides the exit code. */
const GIT_OUTPUT: Readonly<Record<string, { did: RegExp; refused: RegExp }>> = {
  commit: {
    did: /^\[[^\]\n]+ [\da-f]{7,}\]/m,
    refused: /(?:nothing|no changes)(?: added)? to commit|Automatic merge failed|^fatal: /m,
  },
  push: {
    did: /^ +(?:[+*] )?(?:[\da-f]+\.{2,3}[\da-f]+|\[new \w+\]) /m,
    refused: /! \[(?:remote )?rejected\]|failed to push|nothing to commit|Automatic merge failed|^fatal: /m,
  },
};
/** Programs whose name does not tell what they did. */
const OPAQUE_PROGRAM = /^(?:node|python3?|ruby|bash|sh|make|just|mise|curl)$|\.\w+$/;
const OWN_CHECKS = /\b(?:(?:run_?|py|unit)?tests?|lint|fmt)(?:\b|_)|\brepro/;

function verbsOfStep(step: Step): string[] {
  const own = VERBS_BY_PROGRAM.get(step.program) ?? (step.outputs.length > 0 ? 'write' : undefined);
  if (own) return [own];
  const words = [
    step.program,
    ...step.args.filter((arg) => !arg.startsWith('-') && !arg.includes(' ')).slice(0, 4),
  ].flatMap(nameWords);
  return [...words, ...(step.line.match(SQL_VERB) ?? []).map((word) => word.toLowerCase())]
    .map((word) => word.replace(/s$/, ''))
    .filter((word) => word !== 'run' && word !== 'build');
}

const shellVerbs = perCall((call) => [
  ...new Set(shellSteps(call).flatMap((step) => (onlyLooks(step) ? [] : verbsOfStep(step)))),
]);

/** The step of a shell command that does an action such as a commit or a push. */
function stepFor(verb: string, steps: readonly Step[]): Step | undefined {
  const pattern = SAME_COMMAND[verb];
  return steps.find((step) => {
    const opening = [step.program, ...step.args.slice(0, 5).filter((arg) => !arg.includes(' '))].join(' ');
    return (
      !onlyLooks(step) && !step.args.includes('--dry-run') && (pattern ? pattern.test(opening) : opening.includes(verb))
    );
  });
}

/** Rates a call to an editor, a shell or a program by what it was given. */
export function commandFit({ verb, object }: Request, call: Call, activity: Activity): number {
  const role = activity.role(call.name);
  if (role === 'delegate' || !activity.mayWrite(call)) return FIT.none;
  if (COMMAND_VERBS.has(verb) && role === 'shell' && stepFor(verb, activity.stepsOf(call))) return FIT.sure;
  // Two functions can be merged in an editor; a branch cannot.
  const mergesCode = verb === 'merge' && object.length > 0 && !object.some((word) => BRANCH_STEMS.has(word));
  if (COMMAND_VERBS.has(verb) && !mergesCode && role !== 'program') return FIT.none;
  if (role === 'editor') return ['write', 'edit', 'delete'].some((own) => areKin(own, verb)) ? FIT.likely : FIT.none;

  const verbs = role === 'shell' ? shellVerbs(call) : nameWords(commandOf(call).slice(0, 300)).slice(0, 12);
  return verbs.some((own) => areKin(own, verb) || stem(own) === stem(verb)) ? FIT.likely : FIT.none;
}

/** A script or an HTTP call may have committed, pushed or deployed. A test run has not. */
export const mayHideCommand = (steps: readonly Step[]): boolean =>
  steps.some(
    (step) =>
      (OPAQUE_PROGRAM.test(step.program) || step.line.startsWith('gh api')) &&
      !OWN_CHECKS.test(step.line) &&
      !isInline(step),
  );

/** What git's own output says of a commit, a push or a merge. */
export function gitOutcome(
  verb: string,
  call: Call,
  steps: readonly Step[],
): 'done' | 'failed' | 'unclear' | undefined {
  const step = COMMAND_VERBS.has(verb) ? stepFor(verb, steps) : undefined;
  if (step?.program !== 'git') return undefined;
  const output = GIT_OUTPUT[verb];
  // A merge that stops on conflicts is finished by later edits.
  if (!output) return call.outcome === 'error' ? 'unclear' : undefined;
  if (output.did.test(outputOf(call))) return 'done';
  if (!output.refused.test(outputOf(call))) return undefined;
  // A quiet commit prints nothing, so the complaint may be that of the push after it.
  const isQuiet = verb === 'commit' && step.args.some((arg) => /^(?:-[a-z]*q[a-z]*|--quiet)$/.test(arg));
  return isQuiet && stepFor('push', steps) ? 'unclear' : 'failed';
}
