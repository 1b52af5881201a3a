import type { Context } from '../model/check.js';
import type { Range } from '../model/document.js';
import type { Claim } from '../model/finding.js';
import { claimAt, pointerAt } from '../text/claim.js';
import { pointerOf, valueAt } from './schema/fault.js';

/** Where else than in fences a language is written. */
export interface SnippetPlaces {
  /** By tool, the argument that holds it, such as `{ run_query: 'sql' }`. Dots lead into nested arguments. */
  readonly tools?: Readonly<Record<string, string>>;
  /** The fields of a structured value that hold it. */
  readonly fields?: readonly string[];
}

/** The output's text in one formal language: fences first, then fields and arguments. */
export function snippets(kind: string, languages: readonly string[], places: SnippetPlaces, context: Context): Claim[] {
  const { document, output } = context;
  const held = (root: unknown, base: string, field: unknown): Claim[] => {
    if (typeof field !== 'string') return [];
    const path = field.split('.');
    const text = valueAt(root, path);
    return typeof text === 'string' ? [{ kind, text, at: pointerAt(base + pointerOf(path)), stance: 'asserted' }] : [];
  };
  return [
    ...document.blocks.flatMap(({ code }) =>
      code?.text.trim() && languages.includes(code.language) ? [claimAt(kind, document, code, 'asserted')] : [],
    ),
    ...(places.fields ?? []).flatMap((field) => held(output.value, '/value', field)),
    ...output.toolCalls.flatMap((call, index) =>
      held(call.input, `/toolCalls/${index}/input`, valueAt(places.tools, [call.name])),
    ),
  ];
}

/** A part of a snippet, by offsets into its text. Outside the reply's text the pointer is all the place there is. */
export function partOf({ text, at }: Claim, { start, end }: Range, { document }: Context): Pick<Claim, 'text' | 'at'> {
  return {
    text: text.slice(start, end),
    at: at.pointer ? at : document.locate({ start: at.start + start, end: at.start + end }),
  };
}
