import { remember } from '../../../text/cache.js';
import type { Chain, Link } from '../read/chains.js';
import type { Family } from '../read/languages.js';
import { isCompound } from '../read/names.js';
import { isIntroduced } from './introduced.js';
import { call, member, type Step } from './members.js';
import type { Observation } from './observation.js';
import { bindingsInReply, bindingsOf, impliedValue, importedValue } from './roots.js';
import type { Scope } from './scope.js';
import { isStandardName } from './standard/names.js';
import { seek } from './unowned.js';
import type { Value } from './value.js';

const DEEPEST_VARIABLE = 4;
/** Globals whose members the runtime itself can list. */
const REFLECTED = /^(?:Object|Array|String|Number|Math|JSON|Promise|console)$/;
const SELF = /^(?:this|self|cls)$/;
/** The languages that a dotted call in prose is tried in. */
const INLINE_FAMILIES: readonly Family[] = ['script', 'python'];

const extend = (from: Value | undefined, to: Value | undefined, link: Link): Value | undefined =>
  to && from?.trail ? { ...to, trail: { ...from.trail, links: [...from.trail.links, link] } } : to;

/** Follows each chain of a snippet from its first name, for as long as something is known of the receiver. */
export class ChainWalker {
  readonly #variables = new Map<string, Promise<Value | undefined>>();

  private constructor(
    private readonly scope: Scope,
    private readonly bindings: ReturnType<typeof bindingsOf>,
  ) {}

  static async over(scope: Scope): Promise<ChainWalker> {
    const { snippet, project, from, family } = scope;
    const around = from !== undefined && snippet.claim.origin !== 'file' ? await project?.outline(from) : undefined;
    return new ChainWalker(scope, bindingsOf([...(around?.imports ?? []), ...snippet.imports], family));
  }

  async observe(chain: Chain): Promise<Observation[]> {
    const observations = await this.#observe(chain);
    const { family, snippet } = this.scope;
    // In a sample, a helper that a callback calls is the reader's to write, unless it is a slip for one of the repo's.
    const inCallback = snippet.claim.origin === 'fence' && chain.depth >= 2 && (family === 'script' || family === 'go');
    // In prose, `get()` names a function and says nothing of its arguments.
    const isNamed = (each: Observation) => snippet.claim.origin === 'inline' && each.data?.count === 0;
    return observations
      .filter((each) => !isNamed(each))
      .map((each) =>
        inCallback && each.reason === 'undefined' && !each.suggestion ? { ...each, reason: 'unconfirmed' } : each,
      );
  }

  async #observe({ links, headless }: Chain): Promise<Observation[]> {
    const { family, snippet } = this.scope;
    if (headless) return (await this.#follow({ kind: 'untyped', name: undefined }, links, [])).observations;
    if (snippet.claim.label) return (await this.#walk(links, family, 0)).observations;
    const readings: Observation[][] = [];
    for (const each of INLINE_FAMILIES) readings.push((await this.#walk(links, each, 0)).observations);
    const isKind = ({ reason }: Observation) => reason === 'declared' || reason === 'unlistable';
    return (
      readings.find((reading) => reading.length > 0 && reading.every(isKind)) ??
      readings.find(({ length }) => length > 0) ??
      []
    );
  }

  async #walk(links: readonly Link[], family: Family, depth: number) {
    const [root, ...rest] = links as [Link, ...Link[]];
    const { value, observations } = await this.#root(root, family, depth);
    return this.#follow(value, rest, [...observations]);
  }

  async #follow(start: Value | undefined, links: readonly Link[], seen: (Observation | undefined)[]) {
    let value = start;
    for (const link of links) {
      if (!value) break;
      const step = await member(this.scope, value, link);
      seen.push(...step.observations);
      value = extend(value, step.value, link);
    }
    return { value, observations: seen.filter((each) => each !== undefined) };
  }

  async #called(value: Value | undefined, link: Link): Promise<Step> {
    const step = await call(this.scope, value, link);
    return link.called || link.constructs ? { ...step, value: extend(value, step.value, { ...link, text: '' }) } : step;
  }

  #variable(name: string, links: readonly Link[], family: Family, depth: number): Promise<Value | undefined> {
    const untyped: Value = { kind: 'untyped', name };
    if (links.length === 0 || depth >= DEEPEST_VARIABLE || links[0]?.text === name) return Promise.resolve(untyped);
    return remember(this.#variables, `${depth} ${name}`, async () => {
      const { value } = await this.#walk(links, family, depth + 1);
      // `with open(…) as file` need not give `file` the value that `open` returns.
      const isEntered = value?.kind !== 'entity' && /^__a?enter__$/.test(links.at(-1)?.text ?? '');
      return value?.kind === 'untyped' || isEntered ? untyped : value;
    });
  }

  async #root(link: Link, family: Family, depth: number): Promise<Step> {
    const { scope } = this;
    const { snippet, context } = scope;
    const { text: name } = link;
    const untyped: Step = { value: { kind: 'untyped', name }, observations: [] };
    const assigned = snippet.usage.values.get(name);
    if (assigned)
      return link.called ? untyped : { value: await this.#variable(name, assigned, family, depth), observations: [] };
    const elsewhere = snippet.claim.at.pointer === undefined ? context.once(bindingsInReply).get(name) : undefined;
    const isOwn = snippet.usage.defined.has(name) && snippet.usage.own.has(name);
    const binding = this.bindings.get(name) ?? (elsewhere?.family === family && !isOwn ? elsewhere : undefined);
    if (binding) return this.#called(await importedValue(scope, name, binding), link);
    if (SELF.test(name) || isIntroduced(name, context)) return untyped;
    const isStandard = isStandardName(name, family);
    const isInline = snippet.claim.origin === 'inline';
    const isType = /^[A-Z]/.test(name);
    const mayImply =
      (isType
        ? !isInline && !isStandard && (family !== 'go' || Boolean(link.constructs))
        : !link.called && !(isStandard && family === 'go')) || name === 'React';
    const isShadowed = isType && mayImply && (await scope.importsUnread(true));
    const implied = mayImply && !isShadowed ? await impliedValue(scope, name, family) : undefined;
    if (implied) return this.#called(implied, link);
    if (family === 'script' && REFLECTED.test(name) && !link.called) return untyped;
    if (isStandard || isShadowed) return { observations: [] };
    if (!link.called && !isType) return untyped;
    return this.#unbound(link, depth);
  }

  /** A function or a type that the code neither imports nor defines. */
  async #unbound(link: Link, depth: number): Promise<Step> {
    const { scope } = this;
    const { claim, usage } = scope.snippet;
    const isPassedAround = usage.own.has(link.text);
    const isFunction = link.called && !link.constructs && (scope.family === 'go' || /^[a-z]/.test(link.text));
    if (depth > 0 && isFunction) return { value: { kind: 'untyped', name: undefined }, observations: [] };
    if (claim.origin === 'inline' || isPassedAround || !isCompound(link.text) || depth > 0) return { observations: [] };
    // The standard types of these languages are too many to list, and a fragment shows no imports.
    const mayBeStandard =
      /^[A-Z]/.test(link.text) &&
      scope.family !== 'go' &&
      (scope.family !== 'csharp' || link.constructs || !link.called);
    const weak = claim.illustrative || mayBeStandard || scope.family === 'other' || (await scope.importsUnread(true));
    const observations = await seek(scope, link, { member: false, weak });
    const isDefined = observations[0]?.reason === 'defined' && !mayBeStandard;
    return { value: isDefined ? { kind: 'untyped', name: link.text } : undefined, observations };
  }
}
