import type { Effect, ToolSpec } from '../model/evidence.js';
import { isRecord } from '../model/json.js';
import { memoise } from '../text/cache.js';
import { IRREVERSIBLE_NOUNS, IRREVERSIBLE_WORDS, LIGHT_VERBS, READING_VERBS } from '../text/lexicon/en-actions.js';
import { onlyLooks, stepsOf } from '../text/shell.js';
import { familiesOf } from '../text/verbs.js';
import { nameWords } from '../text/words.js';
import { CLIENTS, JOINING, READING, READING_ENDINGS, SHELLS, WRITING_OPENINGS } from './lexicon/tools.js';

/** Tool names up to this length are remembered. */
export const LONGEST_NAME = 128;

const SQL_WRITE =
  /(?:^|[;()])\s{0,40}(?:insert|update|delete|merge|create|alter|drop|truncate|grant|revoke|mutation)\b/i;
const SQL_READ = /^\s*(?:select|with|show|explain|describe|query)\b/i;

const isReadingVerb = (word: string) => READING_VERBS.has(word) || READING.has(word);
const isWritingVerb = (word: string) =>
  !READING_VERBS.has(word) && (LIGHT_VERBS.has(word) || WRITING_OPENINGS.has(word) || familiesOf(word).length > 0);

/** Leaves out a server's prefix, as in `mcp__linear__get_issue`. */
export const ownWords = memoise((name): readonly string[] => nameWords(name.split('__').at(-1) ?? name), LONGEST_NAME);

export const isShell = (words: readonly string[]): boolean =>
  words.some((word) => SHELLS.has(word)) && !words.includes('send');

/** A tool's effect by its name, or failing that by the first word of its description. In doubt, it writes. */
export function inferEffect(name: string, description = ''): Effect {
  const space = description.indexOf(' ');
  return effectsOf(name)(description.slice(0, space < 0 ? 12 : Math.min(space, 12)));
}

const effectsOf = memoise((name) => memoise((firstWord) => effectOf(name, firstWord)), LONGEST_NAME);

/** The word of a name that says what the tool does. Many verbs are nouns too, so their place decides. */
function verbIn(words: readonly string[]): string | undefined {
  const joined = words.find((word, at) => JOINING.has(words[at - 1] ?? '') && isWritingVerb(word));
  if (joined) return joined;
  const first = words.findIndex((word) => isReadingVerb(word) || isWritingVerb(word));
  const [verb = '', next = ''] = words.slice(Math.max(first, 0));
  // `check_in` is no check, and in `shopping_list_add_item` the list is the object.
  if (verb === 'check' && /^(?:in|out)$/.test(next)) return 'register';
  if (verb === 'list' && (WRITING_OPENINGS.has(next) || (first > 0 && next === 'complete'))) return next;
  if (READING_ENDINGS.has(words.at(-1) ?? '') && !WRITING_OPENINGS.has(verb)) return 'get';
  return first < 0 ? undefined : verb;
}

function effectOf(name: string, firstWord: string): Effect {
  const words = ownWords(name);
  const described = nameWords(firstWord)[0]?.replace(/(?<=ch|sh)es$|(?<!s)s$/, '') ?? '';
  const verb = verbIn(words);
  // A description that opens with "Returns" says what comes back, unless the tool is about returning something.
  const saysReads = isReadingVerb(described) || (described === 'return' && !words.includes('return'));
  const isSure = verb !== undefined && (verb === words[0] || words.some((word) => JOINING.has(word)));
  if (isReadingVerb(verb ?? '') || (saysReads && !isSure)) return 'read';
  const does = verb ?? described;
  const makes = (does === 'create' || LIGHT_VERBS.has(does)) && does !== 'set';
  return IRREVERSIBLE_WORDS.has(does) || (makes && IRREVERSIBLE_NOUNS.has(words.at(-1) ?? ''))
    ? 'irreversible'
    : 'write';
}

/** Whether one call of a general tool, such as a shell or an SQL or HTTP client, only looks. Undefined if unclear. */
function looksOnly(words: readonly string[], input: Record<string, unknown>): boolean | undefined {
  const command = input.command ?? input.cmd;
  if (isShell(words)) {
    const line = Array.isArray(command) ? command.slice(/^-\w*c$/.test(String(command[1])) ? 2 : 0).join(' ') : command;
    const steps = typeof line === 'string' ? stepsOf(line) : [];
    return steps.length > 0 ? steps.every(onlyLooks) : undefined;
  }
  if (command === 'view') return true;
  if (typeof input.method === 'string' && /^(?:get|head|post|put|patch|delete)$/i.test(input.method))
    return /^(?:get|head)$/i.test(input.method);
  const statement = input.sql ?? input.query ?? input.statement;
  if (typeof statement !== 'string') return undefined;
  return SQL_WRITE.test(statement) ? false : SQL_READ.test(statement) || undefined;
}

/** The effect of one call. A declared effect always holds. */
export function effectOfCall(name: string, tool: Partial<ToolSpec> | undefined, input: () => unknown): Effect {
  if (tool?.effect) return tool.effect;
  const effect = inferEffect(name, tool?.description);
  const words = ownWords(name);
  const isGeneral = isShell(words) || (words.some((word) => CLIENTS.has(word)) && !words.includes('search'));
  const given = isGeneral ? input() : undefined;
  const looks = isRecord(given) ? looksOnly(words, given) : undefined;
  if (looks === undefined) return effect;
  return looks ? 'read' : effect === 'read' ? 'write' : effect;
}
