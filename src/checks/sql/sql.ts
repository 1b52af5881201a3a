import { partOf, type SnippetPlaces, snippets } from '../../data/snippets.js';
import { type Check, type Context, defineCheck, type Outcome } from '../../model/check.js';
import type { Range } from '../../model/document.js';
import { ConfigError } from '../../model/errors.js';
import type { Claim } from '../../model/finding.js';
import { isRecord } from '../../model/json.js';
import { nearest } from '../../text/nearest.js';
import { DIALECTS, type Dialect, newBudget, parseSql } from './parse.js';
import { type Catalog, Resolver, type Use } from './resolve.js';

export interface SqlOptions extends SnippetPlaces {
  /** Every table and view with all its columns, such as `{ orders: ['id', 'total'], 'crm.leads': ['id'] }`. */
  readonly tables: Readonly<Record<string, readonly string[]>>;
  /** Default `'postgresql'`. */
  readonly dialect?: Dialect;
}

const reasons = {
  exists: { verdict: 'supported', message: 'The {kind} "{name}" is in the schema.' },
  'no-table': { verdict: 'refuted', message: 'There is no table or alias "{name}". There are: {choices}.' },
  'no-column': { verdict: 'refuted', message: 'There is no column "{name}" in {within}. There are: {choices}.' },
  unlisted: {
    verdict: 'unknown',
    beyondEvidence: true,
    message: '"{name}" may be in {within}, whose columns are not listed.',
  },
  unparsed: { verdict: 'unknown', severity: 2, message: 'The SQL could not be read: {cause}' },
} as const;

/** Comments and strings are matched so that the words inside them are passed over. */
const WORDS = /--.*|'[^']*'?|[\p{L}_][\p{L}\d_$]*/gu;

function catalogOf(tables: SqlOptions['tables']): Catalog {
  const isNames = (list: unknown) => Array.isArray(list) && list.every((name) => typeof name === 'string');
  if (!isRecord(tables) || !Object.values(tables).every(isNames))
    throw new ConfigError(`sqlCheck needs "tables" with the columns of each, such as { orders: ['id', 'total'] }.`);
  const lower = (name: string) => name.toLowerCase();
  return new Map(Object.entries(tables).map(([name, columns]) => [lower(name), new Set(columns.map(lower))]));
}

/** The parser keeps no offsets, so a name is placed where it first stands. */
function outcomesOf(uses: readonly Use[], snippet: Claim, context: Context): Outcome<typeof reasons>[] {
  const places = new Map<string, Range>();
  for (const { 0: word, index } of snippet.text.matchAll(WORDS))
    if (!places.has(word)) places.set(word, { start: index, end: index + word.length });
  const distinct = new Map(uses.map((use) => [JSON.stringify([use.kind, use.name, use.within, use.state]), use]));
  return [...distinct.values()].map(({ kind, name, state, within, choices }) => {
    const place = places.get(name);
    const details = {
      claim: place && partOf(snippet, place, context),
      evidence: [{ kind: 'schema', id: within || 'tables' }],
    } as const;
    if (state === 'found') return { ...details, reason: 'exists', data: { kind, name } };
    const data = { name, within, choices: [...new Set(choices)].join(', ') };
    if (state === 'unlisted') return { reason: 'unlisted', claim: details.claim, data };
    return { ...details, reason: `no-${kind}`, data, suggestion: nearest(name, choices) };
  });
}

/** Checks the tables and columns of SQL in fences, and in the arguments and fields named. It runs none of it. */
export function sqlCheck(options: SqlOptions): Check {
  const catalog = catalogOf(options?.tables);
  const { dialect = 'postgresql' } = options;
  if (!DIALECTS.includes(dialect))
    throw new ConfigError(`There is no SQL dialect "${dialect}". Use one of ${DIALECTS.join(', ')}.`);
  const languages = ['sql', 'postgres', 'pgsql', 'psql', 'tsql', 'mariadb', ...DIALECTS];

  // One resolver serves all of an output's SQL, so a table that one fence creates is known to the next.
  const resolveAll = async (context: Context) => {
    const resolver = new Resolver(catalog, dialect);
    const budget = newBudget();
    const results = new Map<Claim, readonly Use[] | string>();
    for (const snippet of context.once(extract)) {
      const trees = await parseSql(snippet.text, dialect, budget);
      if (typeof trees !== 'string') for (const tree of trees) resolver.statement(tree);
      results.set(snippet, typeof trees === 'string' ? trees : resolver.uses.splice(0));
    }
    return results;
  };
  const extract = (context: Context) => snippets('sql', languages, options, context);

  return defineCheck({
    id: 'sql',
    description: 'The tables and columns that SQL names are in the database schema.',
    claim: 'sql',
    reasons,
    extract: (context) => context.once(extract),
    async run(snippet, context) {
      const uses = (await context.once(resolveAll)).get(snippet) ?? [];
      return typeof uses === 'string'
        ? { reason: 'unparsed', data: { cause: uses } }
        : outcomesOf(uses, snippet, context);
    },
  });
}
