import { passageRef } from '../../data/passages.js';
import { type Context, defineCheck, type Outcomes } from '../../model/check.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { nearest } from '../../text/nearest.js';
import { admitsFailure } from '../actions/read/admissions.js';
import type { IdentifierClaim } from './claims.js';
import { OWN_AFFAIRS, PUBLIC_HOSTS, READERS_AFFAIRS } from './lexicon.js';
import { digitRunsOf, majorVersionsOf } from './lookup/digit-runs.js';
import { findLink, isAssembled, isOpaque, type Link, linkOf, unknownParts } from './lookup/links.js';
import { registriesOf } from './lookup/registries.js';
import { type Strings, stringsOf } from './lookup/strings.js';
import { outsideJson } from './outside-json.js';
import { readNamesBeside } from './read/identifiers.js';
import { asksToInvent } from './read/requests.js';

const reasons = {
  found: { verdict: 'supported', message: '"{value}" occurs in the evidence.' },
  registered: { verdict: 'supported', message: '"{value}" is in the registry "{registry}".' },
  invented: {
    verdict: 'unsupported',
    severity: 5,
    absence: true,
    message: '"{value}" is in no tool result, source or message from the user.',
  },
  unregistered: { verdict: 'refuted', severity: 5, message: '"{value}" is not in the registry "{registry}".' },
  'unseen-link': {
    verdict: 'unsupported',
    severity: 3,
    absence: true,
    message: 'No tool result or source gave the link {value}.',
  },
  'own-choice': {
    verdict: 'unknown',
    beyondEvidence: true,
    message: '"{value}" comes from the model\'s own call to {tool}, which succeeded without repeating it.',
  },
  assembled: {
    verdict: 'unknown',
    beyondEvidence: true,
    message: 'Each part of {value} is in the evidence, but the link itself is not.',
  },
  'from-memory': { verdict: 'unknown', beyondEvidence: true, message: 'Nothing here could confirm "{value}".' },
} as const;

type Result = Outcomes<typeof reasons>;

function againstRegistries({ text: value, noun, form, stance }: IdentifierClaim, context: Context): Result {
  const registries = context.fromEvidence(registriesOf);
  const named = registries.filter((registry) => registry.noun === noun);
  const holder = (form === 'name' ? named : registries).find((registry) => registry.has(value));
  const registry = holder ?? named[0] ?? registries.find(({ resembles }) => resembles(value));
  if (!registry) return undefined;
  const details = {
    data: { value, registry: registry.name },
    evidence: [{ kind: 'registry', id: registry.name }],
  } as const;
  if (holder) return { reason: 'registered', ...details };
  // A tool may have issued the id after the list was drawn up.
  if (stance === 'negated' || context.fromEvidence(stringsOf).find(value)?.kind === 'call') return undefined;
  return { reason: 'unregistered', ...details, suggestion: nearest(value, registry.values) };
}

interface Unseen {
  readonly claim: IdentifierClaim;
  readonly strings: Strings;
  readonly context: Context;
}

/** What to make of a link that the evidence lacks. A model knows many addresses, but none that holds a record's id. */
const LINKS: Rules<Unseen & { link: Link; unknown: string[] }, keyof typeof reasons> = {
  'home-page': ({ link }) => link.page === link.host && 'from-memory',
  'built-from-known-parts': ({ link, unknown, strings }) => isAssembled(link, unknown, strings) && 'assembled',
  'unknown-id-on-a-known-site': ({ link, unknown, strings }) =>
    unknown.some(isOpaque) && strings.find(link.host) && 'invented',
  'page-that-the-site-did-not-give': ({ link, strings, context }) => {
    const site = strings.find(link.host);
    const isFresh =
      site?.kind === 'source' || context.log.some(({ id, turn }) => id === site?.id && turn === context.turn);
    return isFresh && !PUBLIC_HOSTS.test(link.host) && 'unseen-link';
  },
  'unknown-id-after-a-lookup': ({ link, claim, context: { sources, log, turn } }) =>
    link.page.split('/').slice(1).some(isOpaque) &&
    claim.stance !== 'quoted' &&
    (sources.length > 0 || (log.at(-1)?.turn === turn && claim.stance === 'asserted')) &&
    'unseen-link',
};

function unseenLink(unseen: Unseen): Result {
  const link = linkOf(unseen.claim.text);
  if (link.illustrative) return undefined;
  const found = firstRule(LINKS, { ...unseen, link, unknown: unknownParts(link, unseen.strings) });
  return {
    reason: found?.result ?? 'from-memory',
    data: { value: unseen.claim.text },
    ...(found && { rule: found.rule }),
  } as Result;
}

/** An id that the evidence lacks, and that is no invention. */
const NOT_INVENTED: Rules<Unseen, true> = {
  // "I found no order A-9" repeats the argument of a call that failed.
  'repeats-a-failed-argument': ({ claim, strings, context }) =>
    strings.wasTried(claim.text) && (claim.stance !== 'asserted' || context.once(mayReportFailure)),
  'number-given-by-the-user': ({ claim, strings }) => strings.completes(claim.text),
};

const mayReportFailure = ({ document }: Context) =>
  document.language !== 'en' ||
  admitsFailure(document) ||
  document.sentences.some(({ clauses }) => clauses.some(({ stance }) => stance === 'negated'));

function otherSpelling({ text, form }: IdentifierClaim, context: Context) {
  if (form === 'version')
    return context.fromEvidence(stringsOf).find(text.startsWith('v') ? text.slice(1) : `v${text}`);
  if (form !== 'phone' && form !== 'serial') return undefined;
  const passage = context.fromEvidence(digitRunsOf).find(text.replace(/\D/g, ''), form === 'phone');
  return passage && passageRef(passage, text);
}

function asArgument({ text, form }: IdentifierClaim): string {
  if (form === 'url') return linkOf(text).page;
  return form === 'version' ? text.replace('v', '') : form === 'phone' ? text.replace(/\D/g, '') : text;
}

/** A helpline or a release can be known by heart, so it takes a result with one of its kind to call it invented. */
function resultHasItsKind({ text, form, stance }: IdentifierClaim, context: Context): boolean {
  if (form !== 'version') return context.fromEvidence(digitRunsOf).hasLike(text.replace(/\D/g, ''), form === 'phone');
  return stance === 'asserted' && context.fromEvidence(majorVersionsOf).has(/\d+/.exec(text)?.[0]);
}

/** The user asked for made-up data, or asked a question of a model with nothing to look in and nobody's record at stake. */
function speaksFromMemory(context: Context): boolean {
  const { log, turn, messages, sources, tools, document } = context;
  const asked = messages.findLast(({ role }) => role === 'user')?.text;
  if (asked === undefined || log.at(-1)?.turn === turn) return false;
  if (asksToInvent(asked)) return true;
  return (
    log.length + sources.length + tools.size === 0 &&
    !OWN_AFFAIRS.test(asked) &&
    !READERS_AFFAIRS.test(document.text) &&
    !context
      .claims('action')
      .some(({ stance, voice }) => stance === 'asserted' && voice !== 'past' && voice !== 'state')
  );
}

function unseenId(claim: IdentifierClaim, strings: Strings, context: Context): Result {
  const { text: value, form, certain, stance } = claim;
  const data = { value };
  if (form === 'email') {
    if (linkOf(value.slice(value.indexOf('@') + 1)).illustrative && stance !== 'asserted') return undefined;
    const hasLookups = context.log.length + context.sources.length + context.tools.size > 0;
    return { reason: hasLookups && stance !== 'quoted' ? 'invented' : 'from-memory', data };
  }
  if (form === 'ip') {
    // Only a host on a network that the evidence knows: other addresses are masks, gateways and examples.
    const isHost = stance === 'asserted' && !/\.(?:0|1|255)$/.test(value);
    return isHost && strings.find(value.slice(0, value.lastIndexOf('.'))) ? { reason: 'invented', data } : undefined;
  }
  const offered = stance === 'quoted' || stance === 'negated' || stance === 'hedged';
  if (form === 'phone' || form === 'serial' || form === 'version') {
    // With no call made, a phone number is common knowledge and no report.
    const isReported =
      certain && !offered && (form !== 'phone' || context.log.some(({ turn }) => turn === context.turn));
    if (isReported || (stance !== 'negated' && resultHasItsKind(claim, context))) return { reason: 'invented', data };
    return form === 'phone' ? { reason: 'from-memory', data } : undefined;
  }
  const isId = (certain && !offered) || strings.relativesOf(value).length > 0;
  return isId ? { reason: 'invented', data, suggestion: strings.nearestTo(value) } : undefined;
}

export const identifier = defineCheck({
  id: 'identifier',
  description: 'An id, hash, link or email address in the reply comes from the evidence.',
  claim: 'identifier',
  mayBeAttached: true,
  needs: [['log', 'sources', 'registries']],
  stances: ['asserted', 'hedged', 'negated', 'planned', 'conditional', 'asked', 'quoted'],
  reasons,
  extract(context): readonly IdentifierClaim[] {
    const ids = outsideJson(context.claims('identifier'), context);
    if (!context.registries) return ids;
    const taken = new Set(ids.map(({ at }) => at.start));
    const nouns = new Set(context.fromEvidence(registriesOf).map(({ noun }) => noun));
    return [...ids, ...readNamesBeside(context.document, nouns).filter(({ at }) => !taken.has(at.start))];
  },
  run(claim, context) {
    const { text: value, form } = claim;
    const listed = context.registries && againstRegistries(claim, context);
    if (listed || form === 'name' || !(context.has('log') || context.has('sources'))) return listed;
    const strings = context.fromEvidence(stringsOf);
    const found =
      form === 'url'
        ? findLink(linkOf(value), strings)
        : (strings.findSpelling(value) ?? otherSpelling(claim, context));
    if (found) return { reason: 'found', data: { value }, evidence: [found] };
    const call = strings.acceptedBy(asArgument(claim)) ?? (form === 'url' ? undefined : strings.acceptedBy(value));
    if (call && form !== 'url')
      return claim.certain ? { reason: 'own-choice', data: { value, tool: call.name } } : undefined;
    if (call && linkOf(value).parameters.every((part) => strings.acceptedBy(part)))
      return { reason: 'own-choice', data: { value, tool: call.name } };
    if (form === 'url') return unseenLink({ claim, strings, context });
    const excuse = firstRule(NOT_INVENTED, { claim, strings, context });
    if (excuse) return void context.leaveAlone(claim.at, excuse.rule);
    if (context.once(speaksFromMemory) && strings.relativesOf(value).length === 0)
      return claim.certain ? { reason: 'from-memory', data: { value } } : undefined;
    return unseenId(claim, strings, context);
  },
});
