import type { Context } from '../model/check.js';
import type { Range } from '../model/document.js';
import type { Claim } from '../model/finding.js';
import { pointerAt } from '../text/claim.js';
import { type FoundJson, findJson } from '../text/json-reply.js';
import { scanJson } from '../text/json-syntax.js';
import { fieldName, type Path, pointerOf, valueAt } from './schema/fault.js';
import { stringify } from './stringify.js';

type Place = Pick<Claim, 'text' | 'at'>;

/** The output as data, whether it came as a value or as text. */
export interface Structured {
  /** Where the JSON is in the reply's text. */
  readonly found?: FoundJson | undefined;
  /** Undefined when the text holds no whole JSON, or JSON past the depth limit. */
  readonly value?: unknown;
  /** A field's place. One that is missing is placed at the object that lacks it. */
  place(path: Path): Place;
}

function placeInValue(root: unknown, path: Path): Place {
  const value = valueAt(root, path);
  const text = value === undefined || (typeof value === 'object' && value !== null) ? fieldName(path) : String(value);
  return { text, at: pointerAt(`/value${pointerOf(path)}`) };
}

function rangesOf(text: string, start: number): Map<string, Range> {
  const ranges = new Map<string, Range>();
  scanJson(text, start, (path, range) => {
    const quoted = text[range.start] === '"' && range.end - range.start > 2;
    ranges.set(pointerOf(path), quoted ? { start: range.start + 1, end: range.end - 1 } : range);
  });
  return ranges;
}

/** Pass to `context.once`. Text is read as JSON only when a schema says that it should be. */
export function structuredOf({ output, document, schema, limits }: Context): Structured {
  const text = document.written;
  const plain = { value: output.value, place: (path: Path) => placeInValue(output.value, path) };
  const found = schema == null && output.value === undefined ? undefined : findJson(document);
  let depth = 0;
  if (found && !found.fault) {
    scanJson(text, found.start, (path) => {
      depth = Math.max(depth, path.length);
    });
  }
  if (!found || found.fault || depth > limits.depth) return output.value === undefined ? { found, ...plain } : plain;
  const value: unknown = JSON.parse(text.slice(found.start, found.end));
  if (output.value !== undefined && stringify(output.value) !== stringify(value)) return plain;
  let ranges: Map<string, Range> | undefined;
  const place = (path: Path): Place => {
    ranges ??= rangesOf(text, found.start);
    const range = ranges.get(pointerOf(path)) ?? ranges.get(pointerOf(path.slice(0, -1))) ?? found;
    const at = { ...document.locate({ start: range.start, end: range.end }), pointer: `/value${pointerOf(path)}` };
    return { text: text.slice(range.start, range.end), at };
  };
  return { found, value: output.value ?? value, place };
}
