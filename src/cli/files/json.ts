import { ConfigError, messageOf } from '../../model/errors.js';
import { lineStarts, spanOf } from '../../text/lines.js';
import { nameOf, readText } from './text.js';

/** A string, or else something that an editor or a word processor leaves between strings. */
const STRING_OR_LITTER = /"[^"\\]*(?:\\.[^"\\]*)*"?|“[^”\n]*”?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|[^\S \t\r\n]/g;
const STRING_OR_LAST_COMMA = /"[^"\\]*(?:\\.[^"\\]*)*"?|,(?=\s*[}\]])/g;

function tidy(match: string): string {
  if (match.startsWith('"')) return match;
  return match.startsWith('“') ? match.replace(/^“|”$/g, '"') : match.replace(/[^\r\n]/g, ' ');
}

/** Parses JSON, and allows for comments, trailing commas, curly quotes and odd spaces. It never completes a value. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return JSON.parse(text.replace(STRING_OR_LITTER, tidy).replace(STRING_OR_LAST_COMMA, tidy));
  }
}

/** Why `text` did not parse, and on which of its lines. */
export function faultIn(text: string, error: unknown): { line: number; why: string } {
  const message = messageOf(error);
  const start = Number(/at position (\d+)/.exec(message)?.[1] ?? 0);
  const { line } = spanOf(lineStarts(text), { start, end: start });
  return { line, why: `not valid JSON (${message.replace(/(?: in JSON)? at position [\s\S]*/, '')})` };
}

export async function readJson(path: string): Promise<unknown> {
  const text = await readText(path);
  try {
    return parseJson(text);
  } catch (error) {
    const { line, why } = faultIn(text, error);
    throw new ConfigError(`${nameOf(path)}:${line}: ${why}.`);
  }
}
