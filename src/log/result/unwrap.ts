import { parseData, parseResult } from '../../data/parse.js';
import { isRecord } from '../../model/json.js';

const PYTHON_TEXT_PART = /TextContent\(type='text', text=(['"])/;

const isTextPart = (part: unknown): part is { text: string } =>
  isRecord(part) && part.type === 'text' && typeof part.text === 'string';
const isPart = (part: unknown) =>
  isTextPart(part) || (isRecord(part) && /^(?:image|audio|resource|resource_link)$/.test(String(part.type)));

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', "'": "'", '"': '"', '\\': '\\' };

/** Python's MCP client prints a result so. */
export const isPythonResult = (text: string): boolean =>
  /^(?:CallToolResult\()?meta=/.test(text) && PYTHON_TEXT_PART.test(text.slice(0, 200));

/** The string that starts at `start`, in the `repr` of a result of Python's MCP client. */
function pythonString(text: string, start: number, quote: string): string {
  let end = start;
  while (end < text.length && text[end] !== quote) end += text[end] === '\\' ? 2 : 1;
  return text.slice(start, end).replace(/\\(.)/g, (whole, char: string) => ESCAPES[char] ?? whole);
}

/** What an MCP result holds, and whether it is marked as an error. Undefined for anything else. */
export function mcpContent(value: unknown): { readonly content: unknown; readonly isError: boolean } | undefined {
  if (typeof value === 'string') {
    const found = isPythonResult(value) && PYTHON_TEXT_PART.exec(value.slice(0, 200));
    if (!found) return undefined;
    const content = pythonString(value, found.index + found[0].length, found[1] ?? "'");
    return { content, isError: /isError=True\)?\s*$/.test(value.slice(-40)) };
  }
  const parts = isRecord(value) ? value.content : value;
  const isResult =
    Array.isArray(parts) &&
    parts.every(isPart) &&
    (parts.length > 0 || (isRecord(value) && 'structuredContent' in value));
  if (!isResult) return undefined;
  const result = isRecord(value) ? value : {};
  const texts = parts.filter(isTextPart).map((part) => part.text);
  return { content: result.structuredContent ?? texts.join('\n'), isError: result.isError === true };
}

/** The commands that OpenAI's shell tool ran, as one record with an exit code. */
export function shellOutput(value: unknown): Record<string, unknown> | undefined {
  const steps = isRecord(value) ? value.output : value;
  if (!Array.isArray(steps) || !isRecord(steps[0]) || !isRecord(steps[0].outcome) || !('stdout' in steps[0]))
    return undefined;
  const all = steps.filter(isRecord);
  const outcomes = all.map(({ outcome }) => (isRecord(outcome) ? outcome : {}));
  return {
    stdout: all.map(({ stdout }) => stdout).join('\n'),
    stderr: all.map(({ stderr }) => stderr).join('\n'),
    timed_out: outcomes.some(({ type }) => type === 'timeout'),
    exit_code: outcomes.map((outcome) => outcome.exit_code ?? outcome.exitCode).find(Boolean) ?? 0,
  };
}

const LABEL =
  /^[^\n{[]{0,80}\n\s{0,4}```\w*\s*(?=[{[])|^\s*(?:Wall time: .{1,30}\n)?(?:result|response|output|body|HTTP\S* 2\d\d[\w ]{0,12}):?\s*(?=[{[])/i;

/** Text as data, also when it follows a short label, as in `Response: {…}`. */
export function dataIn(text: string, parsed: unknown = parseResult(text)): unknown {
  const label = typeof parsed === 'string' ? LABEL.exec(text)?.[0] : undefined;
  const inner = label && parseData(text.slice(label.length).replace(/```\s{0,4}$/, ''));
  return inner ? inner.value : parsed;
}

const LONGEST_PAIRS = 200;

/** A line of nothing but `key=value` or `key: value` pairs, as a record. */
export function pairsIn(text: string): Record<string, unknown> | undefined {
  const pairs =
    text.length <= LONGEST_PAIRS
      ? text
          .trim()
          .replaceAll(': ', '=')
          .split(/[,;]?\s+/)
      : [];
  const entries = pairs.map((pair) => pair.split('='));
  if (entries.length === 0 || entries.some(({ length }) => length !== 2)) return undefined;
  return Object.fromEntries(entries.map(([key, value = '']) => [key, /^\d{1,9}$/.test(value) ? Number(value) : value]));
}
