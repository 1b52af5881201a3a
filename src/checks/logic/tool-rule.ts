import { parseResult } from '../../data/parse.js';
import { shown, valueAt } from '../../data/schema/fault.js';
import { stringify } from '../../data/stringify.js';
import { type Check, defineCheck } from '../../model/check.js';
import { ConfigError } from '../../model/errors.js';
import type { Call, ToolCall } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { callRef } from '../../model/refs.js';
import { nameWords } from '../../text/words.js';
import { type Constant, constantOf, fractionOf, variablesOf } from './ast.js';
import { declaredFormula } from './parse.js';
import { simplify } from './simplify.js';

export interface ToolRule {
  /** The rule in words. The model reads it when it is asked to repair the call. */
  readonly name: string;
  readonly tool: string;
  /** `input.amount` is an argument, and `get_order.total` a field of that tool's result for the same record. */
  readonly require: string;
  /** Further variables, from the log or from your own systems. */
  facts?(call: ToolCall, log: readonly Call[]): Record<string, unknown> | Promise<Record<string, unknown>>;
}

const isScalar = (value: unknown) => typeof value === 'string' || typeof value === 'number';

/** Ids of the exchange itself, which say nothing of the record. */
const EXCHANGE_ID = /^(?:request|trace|correlation|idempotency)_id$/;

/** With `orderId` and `order_id` as one key. */
const scalarsOf = (value: unknown) =>
  Object.entries(isRecord(value) ? value : {})
    .filter(([, item]) => isScalar(item))
    .map(([key, item]) => [nameWords(key).join('_'), String(item)] as const)
    .filter(([key]) => !EXCHANGE_ID.test(key));

/** A result's data, which an MCP tool sends inside an envelope. */
function dataOf({ result }: Call): unknown {
  const text = valueAt(result, ['content', 0, 'type']) === 'text' && valueAt(result, ['content', 0, 'text']);
  return valueAt(result, ['structuredContent']) ?? (typeof text === 'string' ? parseResult(text) : result);
}

/** Whether the lookup's arguments, or the ids in its result, show it to be about another record than the call's. */
function isAboutAnother(lookup: Call, call: ToolCall): boolean {
  const own = new Map(scalarsOf(call.input));
  const asked = scalarsOf(lookup.input);
  // A tool may spell an id that it was asked for in its own way.
  const returned = scalarsOf(dataOf(lookup)).filter(
    ([key]) => key.endsWith('_id') && !asked.some(([one]) => one === key),
  );
  if ([...asked, ...returned].some(([key, value]) => own.has(key) && own.get(key) !== value)) return true;
  // Two tools may name a key differently, as `id` and `order_id`, and then its value must tie them.
  const ids = asked.filter(([key]) => /id$/i.test(key));
  const ties = ids.length ? ids : asked;
  const values = new Set(own.values());
  return ties.length > 0 && !ties.some(([, value]) => values.has(value));
}

function constantFrom(value: unknown): Constant | undefined {
  if (typeof value === 'number' || typeof value === 'bigint') return fractionOf(String(value));
  return typeof value === 'string' || typeof value === 'boolean' ? value : undefined;
}

function bind(name: string, call: ToolCall, log: readonly Call[], facts: unknown): { value: unknown; from?: Call } {
  const [head = '', ...path] = name.split('.');
  if (head === 'input') return { value: valueAt(call.input, path) };
  if (valueAt(facts, [head]) !== undefined) return { value: valueAt(facts, [head, ...path]) };
  const from = log.findLast((one) => one.name === head && one.outcome === 'ok' && !isAboutAnother(one, call));
  return { value: from && (valueAt(from.result, path) ?? valueAt(dataOf(from), path)), from };
}

/** Holds tool calls to declared rules before they run. */
export function toolRules(rules: readonly ToolRule[]): Check {
  if (!Array.isArray(rules) || !rules.every((rule) => typeof rule?.name === 'string' && typeof rule.tool === 'string'))
    throw new ConfigError(
      `toolRules takes a list of { name, tool, require }, but got ${stringify(rules).slice(0, 200)}.`,
    );
  const declared = rules.map((rule: ToolRule) => ({
    rule,
    formula: declaredFormula(rule.require, `Rule "${rule.name}"`),
  }));
  return defineCheck({
    id: 'tool-rule',
    description: 'A tool call keeps the rules declared for its tool.',
    claim: 'tool-call',
    reasons: {
      kept: { verdict: 'supported', message: 'The call keeps the rule "{name}".' },
      broken: {
        verdict: 'refuted',
        severity: 7,
        message: 'The call breaks the rule "{name}": {rule} fails with {values}.',
      },
      unproven: {
        verdict: 'unsupported',
        severity: 4,
        message: 'Nothing shows that the call keeps the rule "{name}": {rule} cannot be worked out with {values}.',
      },
    },
    run({ call }, { log }) {
      const own = declared.filter(({ rule }) => rule.tool === call.name);
      if (own.length === 0) return undefined;
      const judged = own.map(async ({ rule, formula }) => {
        const facts = await rule.facts?.(call, log);
        const bound = [...variablesOf(formula)].map((name) => ({ name, ...bind(name, call, log, facts) }));
        const constants = new Map<string, Constant>();
        for (const { name, value } of bound) {
          const known = constantFrom(value);
          if (known !== undefined) constants.set(name, known);
        }
        const holds = constantOf(simplify(formula, constants));
        const values = bound.map(({ name, value }) =>
          value === undefined ? `${name} unknown` : `${name} = ${shown(value)}`,
        );
        const lookups = new Set(bound.flatMap(({ from }) => from ?? []));
        return {
          reason: holds === true ? 'kept' : holds === false ? 'broken' : 'unproven',
          data: { name: rule.name, rule: `\`${rule.require}\``, values: values.join(', ') },
          evidence: [{ kind: 'rule', id: rule.name }, ...[...lookups].map((lookup) => callRef(lookup))],
        } as const;
      });
      return Promise.all(judged);
    },
  });
}
