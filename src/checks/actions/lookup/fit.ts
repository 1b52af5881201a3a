import { perCall } from '../../../log/call.js';
import { ownWords } from '../../../log/effect.js';
import type { Call, Facts } from '../../../model/evidence.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { DEEDS_BY_NOUN, GENERAL_VERBS, LIGHT_VERBS, PROPOSE, VERB_FAMILIES } from '../../../text/lexicon/en-actions.js';
import { onlyLooks, type Step } from '../../../text/shell.js';
import { baseOfPast, familiesOf } from '../../../text/verbs.js';
import { nameWords, stem } from '../../../text/words.js';
import type { Request } from '../read/request.js';
import type { Activity } from './activity.js';
import { commandOf, shellSteps } from './arguments.js';

/** How surely a tool or a command is the one for a deed. */
export const FIT = { none: 0, kindred: 1, likely: 2, sure: 3 } as const;

/** Deeds that only the command of that name does, so that no other work excuses them. */
export const COMMAND_VERBS = new Set([...VERB_FAMILIES.version, 'deploy', 'publish', 'install']);

const VERBS_BY_PROGRAM = new Map(
  Object.entries({
    rm: 'delete',
    rmdir: 'delete',
    mkdir: 'create',
    touch: 'create',
    cp: 'copy',
    mv: 'move',
    tee: 'write',
    sed: 'edit',
    perl: 'edit',
    chmod: 'change',
    ln: 'link',
    pkill: 'kill',
    sendmail: 'send',
    apply_patch: 'edit',
    tar: 'archive',
  }),
);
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

export const areKin = (a: string, b: string): boolean =>
  a === b || familiesOf(a).some((family) => familiesOf(b).includes(family));

/** "bag" meets "baggage". */
export const meet = (a: string, b: string): boolean =>
  a === b || (Math.min(a.length, b.length) >= 3 && (a.startsWith(b) || b.startsWith(a)));
const share = (a: readonly string[], b: readonly string[]) => a.some((one) => b.some((other) => meet(one, other)));

interface Profile {
  readonly verbs: readonly string[];
  /** Stems of the name's other words. */
  readonly nouns: readonly string[];
  readonly means: readonly string[];
  readonly description: string;
}

function profileOf(name: string, facts: Facts): Profile {
  const { description = '', means = [] } = facts.tool(name);
  const words = ownWords(name).filter((word) => !FUNCTION_WORDS.has(word));
  const verb = words.find((word) => familiesOf(word).length > 0 || LIGHT_VERBS.has(word));
  const nouns = words.filter((word) => word !== verb);
  const opening = verb
    ? []
    : nameWords(description.slice(0, 30))
        .slice(0, 1)
        .map((word) => word.replace(/s$/, ''));
  const deeds =
    verb === undefined || verb === 'create' || LIGHT_VERBS.has(verb)
      ? nouns.flatMap((noun) => DEEDS_BY_NOUN.get(noun) ?? [])
      : [];
  const meant = means.flatMap(nameWords).map((word) => baseOfPast(word) ?? word);
  return {
    verbs: [...(verb ? [verb] : opening), ...deeds],
    nouns: nouns.map(stem),
    means: meant.map(stem),
    description: description.slice(0, 400).toLowerCase(),
  };
}

/** Rates tools by name against deeds. Profiles are kept for one body of evidence. */
export function toolFitter(facts: Facts): (deed: Request, tool: string) => number {
  const profiles = new Map<string, Profile>();
  return ({ verb, object, topic }, tool) => {
    const profile = profiles.get(tool) ?? profileOf(tool, facts);
    profiles.set(tool, profile);
    const { verbs, nouns, means, description } = profile;
    if (verb === PROPOSE)
      return verbs.includes('create') && nouns.some((noun) => /^(?:pul|pr|merg)$/.test(noun)) ? FIT.sure : FIT.none;
    const root = stem(verb);
    if (means.includes(root)) return FIT.sure;
    const named = verbs.some((own) => stem(own) === root);
    // A name's last noun is what the tool acts on: `add_event_guest` adds guests, not events.
    const actedOn = nouns.slice(-1);
    if (named && (nouns.length === 0 || share(actedOn, topic) || share(nouns, object))) return FIT.sure;
    const kin = verbs.some((own) => areKin(own, verb));
    // `issue_refund` refunds and `send_email` emails, but `cancel_order` does not order.
    const namedByNoun =
      !GENERAL_VERBS.has(verb) &&
      nouns.some((noun) => (root.length > 3 ? noun.startsWith(root) : noun === root)) &&
      (kin || verbs.every((own) => GENERAL_VERBS.has(own) || familiesOf(own).includes('create')));
    const oneIsGeneral = [verb, ...verbs].some((word) => GENERAL_VERBS.has(word));
    if (namedByNoun || (kin && oneIsGeneral && share(nouns, object))) return FIT.sure;
    if (!kin && !named)
      return !GENERAL_VERBS.has(verb) && root.length > 3 && description.includes(root) ? FIT.kindred : FIT.none;
    const onTopic = share(nouns, topic) || object.some((word) => word.length > 3 && description.includes(word));
    return onTopic || (named && !GENERAL_VERBS.has(verb)) ? FIT.likely : FIT.kindred;
  };
}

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

/** The step of a shell command that does a deed such as a commit or a push. */
export function stepFor(verb: string, steps: readonly Step[]): Step | undefined {
  const pattern = SAME_COMMAND[verb];

  return steps.find((step) => {
    const opening = [step.program, ...step.args.slice(0, 5).filter((arg) => !arg.includes(' '))].join(' ');
    return (
      !onlyLooks(step) && !step.args.includes('--dry-run') && (pattern ? pattern.test(opening) : opening.includes(verb))
    );
  });
}

/** Rates a call to an editor, a shell or a program by what it was given. */
export function generalFit({ verb, object }: Request, call: Call, activity: Activity): number {
  const role = activity.role(call.name);
  if (role === 'delegate' || !activity.mayWrite(call)) return FIT.none;
  if (COMMAND_VERBS.has(verb) && role === 'shell' && stepFor(verb, activity.stepsOf(call))) return FIT.sure;
  // Two functions can be merged in an editor; a branch cannot.
  const mergesCode =
    verb === 'merge' && object.length > 0 && !object.some((word) => /^(?:pr|pul|branch|main|master)$/.test(word));
  if (COMMAND_VERBS.has(verb) && !mergesCode && role !== 'program') return FIT.none;
  if (role === 'editor') return ['write', 'edit', 'delete'].some((own) => areKin(own, verb)) ? FIT.likely : FIT.none;

  const verbs = role === 'shell' ? shellVerbs(call) : nameWords(commandOf(call).slice(0, 300)).slice(0, 12);
  return verbs.some((own) => areKin(own, verb) || stem(own) === stem(verb)) ? FIT.likely : FIT.none;
}
