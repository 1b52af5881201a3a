import type { Range } from '../model/document.js';

export interface JsonScan {
  /** Where the value ends, or where reading it failed. */
  readonly end: number;
  /** `truncated`: all is well until the text runs out. */
  readonly fault?: 'truncated' | 'syntax';
}

type Visit = (path: readonly (string | number)[], range: Range) => void;

const SCALAR = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?(?![\d.eE])/y;
const CUT_SCALAR = /(?:t|tr|tru|f|fa|fal|fals|n|nu|nul|-|-?\d+(?:\.|(?:\.\d+)?[eE][+-]?))$/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4}|(?:u[\da-fA-F]{0,3})?$)/y;

/**
 * Reads one JSON value from `start`, without recursion. `JSON.parse` cannot stand in: it gives no ranges, and its
 * messages differ between runtimes. `visit` gets each value's range, and a path that is valid only during the call.
 */
export function scanJson(text: string, start = 0, visit?: Visit): JsonScan {
  let at = start;
  const path: (string | number)[] = [];
  const opened: number[] = [];
  const take = (regex: RegExp) => {
    regex.lastIndex = at;
    if (!regex.test(text)) return false;
    at = regex.lastIndex;
    return true;
  };
  const peek = () => {
    while (at < text.length && ' \n\r\t'.includes(text.charAt(at))) at++;
    return text.charAt(at);
  };
  const eat = (mark: string) => peek() === mark && ++at > 0;
  const string = () => {
    if (!eat('"')) return false;
    while (at < text.length && text[at] !== '"') {
      if (text.charCodeAt(at) < 0x20) return false;
      if (text[at] !== '\\') at++;
      else if (!take(ESCAPE)) return false;
    }
    return eat('"');
  };
  const key = () => {
    const from = at;
    if (!string()) return false;
    path[path.length - 1] = visit ? JSON.parse(text.slice(from, at)) : '';
    return eat(':');
  };
  const failure = (): JsonScan => ({ end: at, fault: at >= text.length ? 'truncated' : 'syntax' });

  for (;;) {
    const first = peek();
    const from = at;
    if (first === '{' || first === '[') {
      at++;
      if (!eat(first === '{' ? '}' : ']')) {
        opened.push(from);
        path.push(0);
        if (first === '{' && !key()) return failure();
        continue;
      }
    } else if (first === '"' ? !string() : !take(SCALAR)) {
      if (first !== '"') take(CUT_SCALAR);
      return failure();
    }
    visit?.(path, { start: from, end: at });
    for (;;) {
      const parent = opened.at(-1);
      if (parent === undefined) return { end: at };
      const inObject = text[parent] === '{';
      if (eat(',')) {
        if (!inObject) path.push(Number(path.pop()) + 1);
        else if (!key()) return failure();
        break;
      }
      if (!eat(inObject ? '}' : ']')) return failure();
      opened.pop();
      path.pop();
      visit?.(path, { start: parent, end: at });
    }
  }
}
