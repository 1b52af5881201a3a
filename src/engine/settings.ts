import { checks as builtInChecks } from '../checks/index.js';
import { readers } from '../checks/readers.js';
import { readEvidence } from '../log/facts.js';
import type { Check } from '../model/check.js';
import type { Ask, CrossCheckOptions } from '../model/cross-check.js';
import { ConfigError } from '../model/errors.js';
import type { Evidence, ToolHints } from '../model/evidence.js';
import { isRecord } from '../model/json.js';
import { DEFAULT_LIMITS, type Limits } from '../model/limits.js';
import type { Options } from '../model/options.js';
import type { Policy } from '../model/policy.js';
import { Languages } from '../text/language.js';
import { parseCalibration } from './calibration.js';
import { assertModalities } from './modalities.js';
import { optionsSchema } from './options-schema.js';
import { didYouMean, listOf, parseOrThrow } from './parse.js';
import { definePolicy } from './policy.js';

/** Options, checked and with their defaults filled in. */
export interface Settings
  extends Omit<Options, 'policy' | 'checks' | 'limits' | 'tools' | 'lexicon' | 'disable' | 'crossCheck'> {
  readonly crossCheck: CrossCheckOptions | undefined;
  readonly policy: Policy;
  readonly checks: readonly Check[];
  readonly limits: Limits;
  readonly hints: ReadonlyMap<string, ToolHints>;
  readonly languages: Languages;
  /** An explanation, or a check of the application's, may ask for claims that no built-in check would judge. */
  readonly readsEveryKind: boolean;
}

/** Findings that the engine makes itself, which rules may name like any check. */
const ENGINE_CHECKS = ['limits', 'entailment', 'cross-check'];

export const EVIDENCE_KEYS: readonly (keyof Evidence)[] = [
  'messages',
  'tools',
  'log',
  'sources',
  'repo',
  'registries',
  'schema',
  'schemas',
  'knownModules',
  'apiManifest',
  'media',
  'complete',
  'incomplete',
];

/** A misspelt key would leave its evidence unchecked without a word, so it is refused. */
export function assertEvidence(evidence: unknown): asserts evidence is Evidence {
  if (!isRecord(evidence)) throw new ConfigError('The evidence must be an object, such as { messages, tools }.');
  const { repo } = evidence;
  if (repo != null && !(isRecord(repo) && typeof repo.mentions === 'function')) {
    throw new ConfigError('"repo" must be the result of `await indexRepo(root)` or of `memoryRepo(files)`.');
  }
  const stray = Object.keys(evidence).find((key) => !EVIDENCE_KEYS.includes(key as keyof Evidence));
  if (stray === undefined) return;
  throw new ConfigError(
    `"${stray}" is no kind of evidence.${didYouMean(stray, EVIDENCE_KEYS)} The kinds are ${listOf(EVIDENCE_KEYS)}.`,
  );
}

function assertNamesCheck(who: string, name: string, checks: ReadonlyMap<string, Check>): void {
  const [id = '', reason] = name.split('/');
  const check = checks.get(id);
  if (!check && !ENGINE_CHECKS.includes(id)) {
    const hint = didYouMean(id, checks.keys()) || ` The checks are ${listOf(checks.keys())}.`;
    throw new ConfigError(`${who} names the check "${id}", which does not exist.${hint}`);
  }
  if (check && reason !== undefined && reason !== 'check-failed' && !Object.hasOwn(check.reasons, reason)) {
    throw new ConfigError(
      `${who} names "${name}", but the reasons of "${id}" are ${listOf(Object.keys(check.reasons))}.`,
    );
  }
}

function chooseChecks(options: Options, policy: Policy): Check[] {
  const checks = new Map([...builtInChecks, ...(options.checks ?? [])].map((check) => [check.id, check]));
  for (const { id, claim, extract } of options.checks ?? []) {
    if (extract || Object.hasOwn(readers, claim)) continue;
    throw new ConfigError(
      `The check "${id}" judges "${claim}" claims, which nothing reads. Give it an extract function, or use ${listOf(Object.keys(readers))}.`,
    );
  }
  for (const name of [...policy.rules, ...(policy.thresholds ?? [])].flatMap((rule) => rule.when?.check ?? []))
    assertNamesCheck(`Policy "${policy.id}"`, name, checks);
  for (const { check } of options.ignore ?? []) if (check !== undefined) assertNamesCheck('"ignore"', check, checks);
  for (const id of options.disable ?? []) assertNamesCheck('"disable"', id, checks);
  return [...checks.values()].filter((check) => !options.disable?.includes(check.id));
}

function crossCheckOf({ crossCheck }: Options, hasModel: boolean): CrossCheckOptions | undefined {
  if (!crossCheck) return undefined;
  const given = crossCheck === true ? {} : crossCheck;
  if (given.ask && given.model) throw new ConfigError('Give crossCheck either "model" or "ask", and not both.');
  if (given.ask || hasModel) return given;
  throw new ConfigError(
    "crossCheck has no model to ask here. Give it { ask }, where ask({ system, user }, signal) returns your model's text.",
  );
}

/** The settings, with an `ask` for a cross-check that is on and has none yet. */
export const withAsk = (settings: Settings, make: () => Ask): Settings =>
  settings.crossCheck && !settings.crossCheck.ask
    ? { ...settings, crossCheck: { ...settings.crossCheck, ask: make() } }
    : settings;

const NO_OPTIONS: Options = {};

/** With `hasModel`, the caller is an adapter, and will supply the cross-check's `ask`. */
export function settingsOf(options: Options = NO_OPTIONS, hasModel = false): Settings {
  if (options !== NO_OPTIONS) parseOrThrow(optionsSchema, options, 'options');
  const policy = definePolicy(options.policy ?? 'annotate');
  const hints = new Map(Object.entries(options.tools ?? {}));
  const checks = chooseChecks(options, policy);
  if (options.evidence) {
    assertEvidence(options.evidence);
    assertModalities(options.evidence, checks);
    readEvidence(options.evidence, hints);
  }
  const limits = Object.entries(options.limits ?? {}).filter(([, value]) => value !== undefined);
  return {
    ...options,
    policy,
    checks,
    crossCheck: crossCheckOf(options, hasModel),
    limits: { ...DEFAULT_LIMITS, ...Object.fromEntries(limits) },
    hints,
    readsEveryKind: Boolean(options.explain || options.checks?.length),
    calibration: options.calibration && parseCalibration(options.calibration),
    languages: new Languages([options.lexicon ?? []].flat()),
  };
}
