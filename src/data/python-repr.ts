const PIECE = /\s+|[[\]{}(),:]|[bu]?['"]|-?\d+(?:\.\d+)?(?:e[+-]?\d+)?|[A-Za-z_][\w.]*[(=]?|<[^<>]{1,200}>/y;
const CONSTANTS = new Map([
  ['True', 'true'],
  ['False', 'false'],
  ['None', 'null'],
  ...['nan', 'NaN', 'inf', 'Infinity'].map((name) => [name, 'null'] as const),
]);
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };
const MOMENT =
  /(\d{4}), (\d+), (\d+)(?:, (\d+), (\d+)(?:, (\d+))?)?(?:, \d+)?(?:, tzinfo=[^()]{1,60}(?:\([^()]{0,60}\))?)?\)/y;
const KEYWORD = /\w+=/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function unescaped(body: string): string {
  return body.replace(/\\(?:x([0-9a-f]{2})|u([0-9a-f]{4})|(.))/gs, (_, byte?: string, unit?: string, char = '') =>
    char ? (ESCAPES[char] ?? char) : String.fromCharCode(Number.parseInt(byte ?? unit ?? '', 16)),
  );
}

function isoOf([, year, ...rest]: RegExpExecArray): string {
  const [month, day, hour, minute, second = '00'] = rest.map((part) => part?.padStart(2, '0'));
  return `${year}-${month}-${day}${hour ? `T${hour}:${minute}:${second}` : ''}`;
}

/** Rewrites Python's printed dicts, lists, tuples, dataclasses and dates as JSON text. Nothing is evaluated. */
export function pythonToJson(text: string): string | undefined {
  const out: string[] = [];
  const closers: string[] = [];
  let at = 0;
  const open = (opener: string, closer: string) => [out.push(opener), closers.push(closer)];
  while (at < text.length) {
    const piece = matchAt(PIECE, text, at)?.[0];
    if (!piece) return undefined;
    at += piece.length;
    const last = piece.charAt(piece.length - 1);
    if (last === "'" || last === '"') {
      const start = at;
      while (at < text.length && text[at] !== last) at += text[at] === '\\' ? 2 : 1;
      out.push(JSON.stringify(unescaped(text.slice(start, at++))));
    } else if (last === '(') {
      const moment = /date(?:time)?\($/.test(piece) && matchAt(MOMENT, text, at);
      if (moment) at += moment[0].length;
      if (moment) out.push(`"${isoOf(moment)}"`);
      else if (piece === '(') open('[', ']');
      else if (matchAt(KEYWORD, text, at)) open('{', '}');
      else open('', '');
    } else if (last === ')' || last === ']' || last === '}') {
      if (out.at(-1) === ',') out.pop();
      out.push(last === ')' ? (closers.pop() ?? last) : last);
    } else if (last === '=') out.push(`"${piece.slice(0, -1)}":`);
    else if (last === '>') out.push(JSON.stringify(/: '(.*)'>$/.exec(piece)?.[1] ?? piece));
    else if (/^-?\d+$/.test(piece) && text[at] === ':') out.push(`"${piece}"`);
    else if (piece.trim()) out.push(CONSTANTS.get(piece) ?? piece);
  }
  return out.join('');
}
