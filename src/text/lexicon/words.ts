/** A word list, written as prose is: separated by white space. */
export const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

const anyOf = (list: ReadonlySet<string>) =>
  `(?:${[...list].map((word) => word.replace(/[^\w'-]/g, '\\$&')).join('|')})`;

/**
 * A regular expression over whole words that are joined by single spaces, as `around` gives them. A word list in it
 * stands for any of its words, and `_` for any one word.
 */
export function phrase(parts: TemplateStringsArray, ...lists: ReadonlySet<string>[]): RegExp {
  const pieces = parts.raw.map((part) => part.replaceAll('_', '[^ ]+'));
  return new RegExp(`(?<![^ ])(?:${String.raw({ raw: pieces }, ...lists.map(anyOf))})(?![^ ])`);
}
