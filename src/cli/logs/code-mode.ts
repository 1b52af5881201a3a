// In Codex's code mode the model writes JavaScript that calls its tools. The script is read here, and never run.

import { isRecord } from '../../model/json.js';

const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\[\s\S])*`/.source;
const TOKEN = new RegExp(`${STRING}|//.*|/\\*[\\s\\S]*?(?:\\*/|$)|[\\w$]+|\\S`, 'g');
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };
const LONGEST_SCRIPT = 500_000;

export interface ScriptCall {
  readonly name: string;
  readonly input: unknown;
}

/** A string, a number or a flag. A template that computes a part is not known until the script runs. */
function literalOf(token = '', constants: ReadonlyMap<string, unknown>): unknown {
  if (/^(?:\d+|true|false)$/.test(token)) return JSON.parse(token);
  if (!/^["'`]./s.test(token)) return constants.get(token);
  if (token[0] === '`' && /(?<!\\)\$\{/.test(token)) return undefined;
  return token.slice(1, -1).replace(/\\([\s\S])/g, (_, char: string) => ESCAPES[char] ?? char);
}

/** The plain fields of the object that opens at `start`. */
function objectAt(tokens: readonly string[], start: number, constants: ReadonlyMap<string, unknown>): object {
  const fields: [string, unknown][] = [];
  for (let at = start + 1, depth = 1; at < tokens.length && depth > 0 && tokens[at] !== 'tools'; at++) {
    const token = tokens[at] as string;
    if (depth === 1 && /^[{,]$/.test(tokens[at - 1] as string)) {
      const valueAt = tokens[at + 1] === ':' ? at + 2 : at;
      const value = /^[},]$/.test(tokens[valueAt + 1] ?? '') ? literalOf(tokens[valueAt], constants) : undefined;
      if (value !== undefined) fields.push([token.replace(/^["']|["']$/g, ''), value]);
    }
    depth += Number(/^[{[(]$/.test(token)) - Number(/^[}\])]$/.test(token));
  }
  return Object.fromEntries(fields);
}

/** The calls that a script makes, in order. Undefined if it makes none, or works out a command or a patch as it runs. */
export function callsInScript(script: string): ScriptCall[] | undefined {
  if (script.length > LONGEST_SCRIPT) return undefined;
  const tokens = (script.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));
  const constants = new Map<string, unknown>();
  const calls: ScriptCall[] = [];
  const isWhole = (at: number) => !/^[+.?[]$/.test(tokens[at + 1] ?? '');
  for (const [at, token] of tokens.entries()) {
    const [next = '', name = '', opening] = tokens.slice(at + 1, at + 4);
    if (token === 'const' && name === '=' && isWhole(at + 3)) constants.set(next, literalOf(opening, constants));
    if (token !== 'tools' || next !== '.' || opening !== '(') continue;
    const given = tokens[at + 4];
    const input =
      given === '{'
        ? objectAt(tokens, at + 4, constants)
        : given === ')'
          ? {}
          : isWhole(at + 4) && literalOf(given, constants);
    if (!input || (name === 'exec_command' && !(isRecord(input) && 'cmd' in input))) return undefined;
    calls.push({ name, input });
  }
  return calls.length > 0 ? calls : undefined;
}
