function compiles(source: string): boolean {
  try {
    return Boolean(new RegExp(source, 'u'));
  } catch {
    return false;
  }
}

/** Rewrites what other dialects allow and Unicode mode does not, such as `\_`, `[\w-.]` and `(?P<name>`. */
export function unicodePattern(source: string): string {
  if (compiles(source)) return source;
  return source.replace(/\(\?P<|\\[dsw]-|\\./gis, (piece) => {
    if (piece === '(?P<') return '(?<';
    if (piece.length === 3) return `${piece.slice(0, 2)}\\x2d`;
    if (piece === '\\A') return '^';
    if (piece === '\\Z' || piece === '\\z') return '$';
    return /[a-z\d]/i.test(piece) ? piece : `\\u{${piece.charCodeAt(1).toString(16)}}`;
  });
}
