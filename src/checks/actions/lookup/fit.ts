import { ownWords } from '../../../log/effect.js';
import type { Facts } from '../../../model/evidence.js';
import { firstRule, type Rules } from '../../../model/rules.js';
import { remember } from '../../../text/cache.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { ACTIONS_BY_NOUN, GENERAL_VERBS, LIGHT_VERBS, PROPOSE } from '../../../text/lexicon/en-actions.js';
import { baseOfPast, familiesOf } from '../../../text/verbs.js';
import { nameWords, singular, stem } from '../../../text/words.js';
import { PULL_REQUEST_STEMS } from '../lexicon/tools.js';
import type { Request } from '../read/request.js';

/** How surely a tool or a command is the one for an action. */
export const FIT = { none: 0, kindred: 1, likely: 2, sure: 3 } as const;

export const areKin = (a: string, b: string): boolean =>
  a === b || familiesOf(a).some((family) => familiesOf(b).includes(family));

/** "bag" meets "baggage". */
export const meet = (a: string, b: string): boolean =>
  a === b || (Math.min(a.length, b.length) >= 3 && (a.startsWith(b) || b.startsWith(a)));
export const share = (a: readonly string[], b: readonly string[]): boolean =>
  a.some((one) => b.some((other) => meet(one, other)));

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
  const own = verb ? [verb] : nameWords(description.slice(0, 30)).slice(0, 1).map(singular);
  const isLight = verb === undefined || verb === 'create' || LIGHT_VERBS.has(verb);
  return {
    verbs: [...own, ...(isLight ? nouns.flatMap((noun) => ACTIONS_BY_NOUN.get(noun) ?? []) : [])],
    nouns: nouns.map(stem),
    means: means.flatMap(nameWords).map((word) => stem(baseOfPast(word) ?? word)),
    description: description.slice(0, 400).toLowerCase(),
  };
}

interface Pair extends Request {
  readonly tool: Profile;
  readonly root: string;
  /** The tool's verb is the action's own, or one of its family. */
  readonly named: boolean;
  readonly kin: boolean;
}

const isGeneral = (verb: string) => GENERAL_VERBS.has(verb);

const FITS: Rules<Pair, number> = {
  'pull-request': ({ verb, tool }) =>
    verb === PROPOSE &&
    (tool.verbs.includes('create') && tool.nouns.some((noun) => PULL_REQUEST_STEMS.has(noun)) ? FIT.sure : FIT.none),
  'declared-meaning': ({ tool, root }) => tool.means.includes(root) && FIT.sure,
  // A name's last noun is what the tool acts on: `add_event_guest` adds guests, not events.
  'verb-and-object': ({ named, tool: { nouns }, topic, object }) =>
    named && (nouns.length === 0 || share(nouns.slice(-1), topic) || share(nouns, object)) && FIT.sure,
  // `issue_refund` refunds and `send_email` emails, but `cancel_order` does not order.
  'noun-is-the-action': ({ verb, root, kin, tool }) =>
    !isGeneral(verb) &&
    tool.nouns.some((noun) => (root.length > 3 ? noun.startsWith(root) : noun === root)) &&
    (kin || tool.verbs.every((own) => isGeneral(own) || familiesOf(own).includes('create'))) &&
    FIT.sure,
  'general-verb-and-object': ({ verb, kin, tool, object }) =>
    kin && [verb, ...tool.verbs].some(isGeneral) && share(tool.nouns, object) && FIT.sure,
  'same-verb': ({ named, verb }) => named && !isGeneral(verb) && FIT.likely,
  'same-topic': ({ kin, tool, topic, object }) =>
    kin &&
    (share(tool.nouns, topic) || object.some((word) => word.length > 3 && tool.description.includes(word))) &&
    FIT.likely,
  'related-verb': ({ kin, verb, root, tool }) =>
    (kin || (!isGeneral(verb) && root.length > 3 && tool.description.includes(root))) && FIT.kindred,
};

/** Rates tools by their names and descriptions against actions. */
export function toolFitter(facts: Facts): (action: Request, tool: string) => number {
  const profiles = new Map<string, Profile>();
  return ({ verb, object, topic }, name) => {
    const tool = remember(profiles, name, () => profileOf(name, facts));
    const root = stem(verb);
    const named = tool.verbs.some((own) => stem(own) === root);
    const kin = named || tool.verbs.some((own) => areKin(own, verb));
    return firstRule(FITS, { verb, object, topic, tool, root, named, kin })?.result ?? FIT.none;
  };
}
