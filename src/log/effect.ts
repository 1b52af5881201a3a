import type { Effect, ToolSpec } from '../model/evidence.js';
import { isRecord } from '../model/json.js';
import { memoise } from '../text/cache.js';
import { IRREVERSIBLE_NOUNS, IRREVERSIBLE_WORDS, LIGHT_VERBS, READING_VERBS } from '../text/lexicon/en-actions.js';
import { isEveryday, onlyLooks, stepsOf } from '../text/shell.js';
import { familiesOf } from '../text/verbs.js';
import { nameWords } from '../text/words.js';
import {
  CLIENTS,
  CONVERTIBLE,
  JOINING,
  NOUNS_TOO,
  PROGRAMS,
  READING,
  READING_ENDINGS,
  READING_NOUNS,
  RUNNERS,
  SHELLS,
  WRITING_OPENINGS,
} from './lexicon/tools.js';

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
  if (verb === 'convert' && CONVERTIBLE.has(next)) return 'change';
  if (verb === 'list' && (WRITING_OPENINGS.has(next) || (first > 0 && next === 'complete'))) return next;
  // Outside a database, selecting is choosing.
  if (
    verb === 'select' &&
    next &&
    !words.some((word) => CLIENTS.has(word) || /^(?:rows?|records?|from|data|table)$/.test(word))
  )
    return 'set';
  const last = words.at(-1) ?? '';
  if (last === 'get' || (READING_ENDINGS.has(last) && !WRITING_OPENINGS.has(verb) && words.join() !== 'log'))
    return 'get';
  if (first >= 0) return verb;
  return READING_NOUNS.has(last) ? 'get' : undefined;
}

function effectOf(name: string, firstWord: string): Effect {
  const words = ownWords(name);
  const described = nameWords(firstWord)[0]?.replace(/(?<=ch|sh)es$|(?<!s)s$/, '') ?? '';
  // A description that opens with the name's first word shows that word to be the verb, as in `tender_load`.
  const opensAlike = described === words[0] && words.length === 2 && NOUNS_TOO.has(words[1] ?? '');
  const verb = opensAlike ? described : verbIn(words);
  // A description that opens with "Returns" says what comes back, unless the tool is about returning something.
  const saysReads =
    (isReadingVerb(described) && !(NOUNS_TOO.has(described) && verb)) ||
    (described === 'return' && !words.includes('return'));
  const isSure = verb !== undefined && (words.indexOf(verb) <= 0 || words.some((word) => JOINING.has(word)));
  if (isReadingVerb(verb ?? '') || (saysReads && !isSure)) return 'read';
  const does = verb ?? described;
  const makes = (does === 'create' || LIGHT_VERBS.has(does)) && does !== 'set';
  return IRREVERSIBLE_WORDS.has(does) || (makes && IRREVERSIBLE_NOUNS.has(words.at(-1) ?? ''))
    ? 'irreversible'
    : 'write';
}

/** What one call is for. A general tool, such as a shell or an SQL or HTTP client, leaves that to its arguments. */
export interface Purpose {
  readonly effect: Effect;
  /** The words of the tool's name. */
  readonly words: readonly string[];
  /** The result is a program's output. */
  readonly isShell: boolean;
}

export function commandLine({ command, cmd, args }: Record<string, unknown>): string | undefined {
  const given = command ?? cmd ?? args;
  if (!Array.isArray(given)) return typeof given === 'string' ? given : undefined;
  return given.slice(/^-\w*c$/.test(String(given[1])) ? 2 : 0).join(' ');
}

function clientLooks({ command, method, sql, query, statement }: Record<string, unknown>): boolean | undefined {
  if (command === 'view') return true;
  if (typeof method === 'string' && /^(?:get|head|post|put|patch|delete)$/i.test(method))
    return /^(?:get|head)$/i.test(method);
  const text = sql ?? query ?? statement;
  if (typeof text !== 'string') return undefined;
  return SQL_WRITE.test(text) ? false : SQL_READ.test(text) || undefined;
}

/** A declared effect always holds. */
export function purposeOf(name: string, tool: Partial<ToolSpec> | undefined, input: () => unknown): Purpose {
  const words = ownWords(name);
  const effect = tool?.effect ?? inferEffect(name, tool?.description);
  const has = (list: ReadonlySet<string>) => words.some((word) => list.has(word));
  const isGeneral =
    (has(SHELLS) || has(RUNNERS) || has(PROGRAMS) || has(CLIENTS)) && !words.includes('search') && words[0] !== 'send';
  if (!isGeneral) return { effect, words, isShell: false };

  const given = input();
  const fields = isRecord(given) ? given : {};
  // A gateway calls the tool that its arguments name.
  const inner = words.at(-1) === 'tool' && (fields.tool_name ?? fields.toolName ?? fields.tool);
  if (typeof inner === 'string' && !tool?.effect)
    return purposeOf(inner, undefined, () => fields.params ?? fields.arguments);
  const line = commandLine(fields);
  const isProgram = has(PROGRAMS) && line !== undefined;
  const steps =
    line && (isProgram || has(SHELLS) || has(RUNNERS)) ? stepsOf(isProgram ? `${words[0]} ${line}` : line) : [];
  const runs =
    line !== undefined &&
    (words.every((word) => RUNNERS.has(word)) ||
      steps.some((step) => isEveryday(step) || (step.args.length > 0 && onlyLooks(step))));
  const isShell = has(SHELLS) || isProgram || runs;
  // With nothing to type, a call only polls a running process.
  const looks = fields.chars === '' ? true : isShell && steps.length > 0 ? steps.every(onlyLooks) : clientLooks(fields);
  if (tool?.effect || looks === undefined) return { effect, words, isShell };
  return { effect: looks ? 'read' : effect === 'read' ? 'write' : effect, words, isShell };
}
