import { isRecord } from '../../model/json.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { commandLine } from '../effect.js';
import { GO_AHEAD_KEYS } from '../lexicon/caveats.js';
import { OPENS_WITH_ERROR } from '../lexicon/en.js';
import { MAY_BE_WANTED, TRIAL_KEYS } from '../lexicon/fields.js';
import { CREATING } from '../lexicon/tools.js';
import { readItems } from './batch.js';
import { CAVEAT_RULES, MOST_CAVEAT_FIELDS } from './caveats.js';
import { fieldsOf, scalarsIn } from './fields.js';
import { DONE, failure, HEAD, type Reading, type Request } from './reading.js';
import { answerFields, LOOKUP_RULES, WRITE_RULES } from './record.js';
import { EXIT_RULES, exitCodeOf, PROGRAM_RULES, SHELL_RULES } from './shell.js';
import { LOOKUP_TEXT_RULES, Prose, TEXT_ERROR_RULES, WRITE_TEXT_RULES } from './text.js';
import { dataIn, isPythonResult, mcpContent, pairsIn, shellOutput } from './unwrap.js';
import { wordsOf } from './wording.js';

const DEEPEST = 8;
/** Beyond this many characters only the start of a result is read. */
export const LONGEST_PARSED = 4_000_000;
const LONGEST_YAML = 200_000;
/** A lookup's list or long text is not parsed just to learn that the lookup worked. */
const MAY_BE_ENVELOPE =
  /^\s*(?:[{"]|```|\[\s*\{\s*["'](?:error|success|stdout|stderr|outcome|type["']: ?["']text|message["']:.*["']errorCode))/;
const UNREADABLE: Reading = { state: 'unreadable', rule: 'no-sign' };
const TEXT_RULES = { ...TEXT_ERROR_RULES, ...PROGRAM_RULES, ...WRITE_TEXT_RULES };

function apply<Input>(rules: Rules<Input, Reading>, input: Input): Reading {
  const found = firstRule(rules, input);
  return found ? { rule: found.rule, ...found.result } : UNREADABLE;
}

function readList(list: readonly unknown[], request: Request, depth: number): Reading {
  const [first] = list;
  // Some services answer with a list of errors.
  if (request.reads) {
    const isErrors =
      isRecord(first) && ('errorCode' in first || (list.length === 1 && ('error' in first || 'success' in first)));
    return isErrors ? readValue(first, request, depth + 1) : { ...DONE, rule: 'returned-data' };
  }
  if (list.length <= 1) return readValue(first ?? '', request, depth + 1);
  const items = readItems(list, request);
  return items ? { ...items, rule: 'item-results' } : readValue(first, request, depth + 1);
}

function readValue(value: unknown, request: Request, depth: number): Reading {
  if (depth > DEEPEST) return UNREADABLE;
  const mcp = mcpContent(value);
  if (mcp?.isError) return { ...failure(scalarsIn(mcp.content, 12).join('; ')), rule: 'marked-as-error' };
  if (mcp) return readValue(mcp.content, request, depth + 1);
  const ran = shellOutput(value);
  if (ran) return readValue(ran, request, depth + 1);
  if (Array.isArray(value)) return readList(value, request, depth);
  if (!isRecord(value)) return readText(String(value), request, depth);
  const inner = (member: unknown) => readValue(member, request, depth + 1);
  const answer = { record: value, fields: answerFields(value, request), request, inner };
  const reading = apply(request.reads ? LOOKUP_RULES : WRITE_RULES, answer);
  const mayHide = reading.state === 'done' || reading.state === 'unreadable';
  if (mayHide && !request.reads && !request.isShell && answer.fields.length <= MOST_CAVEAT_FIELDS) {
    const caveat = apply(CAVEAT_RULES, {
      ...answer,
      hasSign: reading.state === 'done' && reading.rule !== 'changed-record',
    });
    // The tool itself worked, so `Call.outcome` stays `ok`.
    if (caveat !== UNREADABLE) return { ...caveat, outcome: 'ok' };
  }
  const printed =
    reading.state === 'done' && !request.reads && [value.stdout, value.stderr].filter((one) => typeof one === 'string');
  const told = printed && printed.length > 0 && apply(PROGRAM_RULES, new Prose(printed.join('\n'), request));
  return told && told !== UNREADABLE ? told : reading;
}

function textRules(text: string, { isShell, reads }: Request): Rules<Prose, Reading> {
  if (exitCodeOf(text) !== undefined) return EXIT_RULES;
  return isShell ? SHELL_RULES : reads ? LOOKUP_TEXT_RULES : TEXT_RULES;
}

/** Whether a text is worth parsing. "Error: locked" would parse as YAML, and a program's output is its own. */
function mayBeData(text: string, head: string, { isShell, reads }: Request): boolean {
  if (text.length > LONGEST_PARSED) return false;
  if (MAY_BE_ENVELOPE.test(head)) return true;
  if (isShell || exitCodeOf(text) !== undefined) return false;
  if (OPENS_WITH_ERROR.test(head) && !/^\w+: (?:null|none|false|\[\]|0)$/im.test(head)) return false;
  return !reads || (/^\s*[\w-]+: /.test(head) && text.length <= LONGEST_YAML);
}

function readText(text: string, request: Request, depth: number, parse = () => dataIn(text)): Reading {
  const head = text.slice(0, HEAD);
  if (isPythonResult(text)) return readValue(text, request, depth);
  const asText = () => apply(textRules(text, request), new Prose(text, request));
  const data = mayBeData(text, head, request) ? parse() : text;
  if (data === text) {
    const said = asText();
    const pairs = said === UNREADABLE ? pairsIn(text) : undefined;
    const asPairs = pairs && readValue(pairs, request, depth + 1);
    return asPairs && asPairs.state !== 'done' ? asPairs : said;
  }
  const asData = readValue(data, request, depth + 1);
  if (asData.state === 'unreadable' && (request.isShell || !/^\s*[{["]/.test(head))) return asText();
  if (request.reads || asData.state !== 'done' || /^\s*(?:[{["<]|```)/.test(head)) return asData;
  // "Status: not sent" and lines such as "skipped: b.md" parse as YAML, and are messages all the same.
  const said = asText();
  return !text.trim().includes('\n') || said.failedItems || said.tally ? said : asData;
}

const notYet = (obstacle: string): Reading => ({ state: 'pending', obstacle, outcome: 'ok' });

/** A call that was asked to stop short of the work reports success all the same. */
const REQUEST_RULES: Rules<Request, Reading> = {
  draft: ({ words }) =>
    words.includes('draft') &&
    (words.some((word) => CREATING.has(word)) || (words[0] === 'draft' && words.length === 2)) &&
    notYet('draft'),
  'dry-run': ({ input }) => {
    const given = input();
    if (!isRecord(given)) return undefined;
    const isTrial = fieldsOf(given).some(
      ({ key, value }) =>
        (value === true && TRIAL_KEYS.has(key) && !MAY_BE_WANTED.test(key)) ||
        (value === false && GO_AHEAD_KEYS.has(key)) ||
        (key === 'mode' && TRIAL_KEYS.has(wordsOf(String(value)).join(''))),
    );
    // In a chain of commands, a later one may do the work.
    return (
      (isTrial ||
        /\s(?:--dry-?run(?!=(?:false|none))|-WhatIf)\b[^;&\n]*$/.test(commandLine(given)?.slice(-HEAD) ?? '')) &&
      notYet('dry run')
    );
  },
};

/** What came of a call, by its result. `data` gives the result parsed, and is called only when needed. */
export function readResult(text: string, data: () => unknown, request: Request): Reading {
  const reading = readText(text, request, 0, () => dataIn(text, data()));
  const stopped = reading.state === 'done' && !request.reads ? apply(REQUEST_RULES, request) : UNREADABLE;
  return stopped === UNREADABLE ? reading : stopped;
}
