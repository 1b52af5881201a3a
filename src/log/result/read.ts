import { isRecord } from '../../model/json.js';
import { firstRule, type Rules } from '../../model/rules.js';

import { OPENS_WITH_ERROR } from '../lexicon/en.js';
import { CREATING } from '../lexicon/tools.js';
import { readItems } from './batch.js';
import { scalarsIn } from './fields.js';
import { DONE, failure, HEAD, type Reading, type Request } from './reading.js';
import { answerFields, LOOKUP_RULES, WRITE_RULES } from './record.js';
import { EXIT_RULES, exitCodeOf, PROGRAM_RULES, SHELL_RULES } from './shell.js';
import { LOOKUP_TEXT_RULES, Prose, TEXT_ERROR_RULES, WRITE_TEXT_RULES } from './text.js';
import { dataIn, mcpContent } from './unwrap.js';

const DEEPEST = 5;
/** Beyond this many characters only the start of a result is read. */
export const LONGEST_PARSED = 4_000_000;
/** A lookup's list or long text is not parsed just to learn that the lookup worked. */
const MAY_BE_ENVELOPE =
  /^\s*(?:[{"]|```|\[\s*\{\s*["'](?:error|success|type["']: ?["']text|message["']:.*["']errorCode))/;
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
  if (Array.isArray(value)) return readList(value, request, depth);
  if (!isRecord(value)) return readText(String(value), request, depth);
  const inner = (member: unknown) => readValue(member, request, depth + 1);
  const reading = apply(request.reads ? LOOKUP_RULES : WRITE_RULES, {
    fields: answerFields(value, request),
    request,
    inner,
  });
  const printed =
    reading.state === 'done' && !request.reads && [value.stdout, value.stderr].filter((one) => typeof one === 'string');
  const told = printed && printed.length > 0 && apply(PROGRAM_RULES, new Prose(printed.join('\n'), request));
  return told && told !== UNREADABLE ? told : reading;
}

function readText(text: string, request: Request, depth: number, parse = () => dataIn(text)): Reading {
  const head = text.slice(0, HEAD);
  if (/^(?:CallToolResult\()?meta=/.test(head) && mcpContent(text)) return readValue(text, request, depth);
  const isJson = /^\s*(?:[{["]|```)/.test(head);
  const shell = request.isShell;
  const hasExitCode = () => exitCodeOf(text) !== undefined;
  if (!isJson && hasExitCode()) return apply(EXIT_RULES, new Prose(text, request));

  const isFields = /^\s*[\w-]+: /.test(head) && text.length <= LONGEST_PARSED / 20;
  const mayBeData = request.reads || shell ? MAY_BE_ENVELOPE.test(head) || (isFields && !shell) : true;
  const opensWithError = !isJson && OPENS_WITH_ERROR.test(head) && !/^\w+: (?:null|none|false|\[\]|0)$/im.test(head);
  const data = mayBeData && !opensWithError && text.length <= LONGEST_PARSED ? parse() : text;
  const asData = data === text ? undefined : readValue(data, request, depth + 1);
  // Lines such as "moved: a.md" parse as YAML, and are prose all the same.
  const isProse =
    asData && !isJson && !request.reads && /^(?:no-sign|changed-record|says-success)$/.test(asData.rule ?? '');
  if (asData && !isProse && !(shell && asData.state === 'unreadable')) return asData;

  const rules = hasExitCode() ? EXIT_RULES : shell ? SHELL_RULES : request.reads ? LOOKUP_TEXT_RULES : TEXT_RULES;
  const asText = apply(rules, new Prose(text, request));
  const isMessage = !text.trim().includes('\n') || asText.rule === 'item-lines' || asText.rule === 'host-recap';
  return asData && !shell && !isMessage && asData.state === 'done' ? asData : asText;
}

/** What came of a call, by its result alone. `data` gives the result parsed, and is called only when needed. */
export function readResult(text: string, data: () => unknown, request: Request): Reading {
  const reading = readText(text, request, 0, () => {
    const parsed = data();
    return parsed === text ? dataIn(text) : parsed;
  });
  const { words, reads } = request;
  const drafts =
    !reads &&
    words.includes('draft') &&
    (words.some((word) => CREATING.has(word)) || (words[0] === 'draft' && words.length === 2));
  if (reading.state !== 'done' || !drafts) return reading;
  return { state: 'pending', rule: 'draft', obstacle: 'draft', outcome: 'ok' };
}
