import { words } from '../../../text/lexicon/words.js';
import { afterTypeArguments, type Chain, chainAt, isDot, type Link } from './chains.js';
import type { Cursor } from './cursor.js';
import type { Family } from './languages.js';

const DEFINING = words(`
  function def fn func fun class struct interface enum trait type module mod record namespace const let var val defp`);
/** A call may follow these. After any other word, a name with brackets is being declared. */
const BEFORE_CALL = words(`
  return await new throw yield else in of not and or if elif while for with assert raise case default typeof void go
  defer do then unless until when match is print puts from try as range extends delete lambda switch echo mut`);
const ENDS_VALUE = words('; , ) }');
const C_LIKE = words('java csharp other');

/** Whether the word at `index` is being defined, as against used. */
export function isDefinition(code: Cursor, index: number, family: Family): boolean {
  const before = code.text(index - 1);
  const sameLine = !code.at(index).opensLine;
  if (sameLine && (DEFINING.has(before) || (before === '*' && code.text(index - 2) === 'function'))) return true;
  if (family === 'ruby') return before === '.' && code.text(index - 3) === 'def';
  const opener = afterTypeArguments(code, index + 1);
  if (code.text(opener) !== '(' || family === 'python' || family === 'rust' || isDot(before, family)) return false;
  const next = code.at(code.at(opener).pair + 1);
  if (family === 'go') return (sameLine && before === ')') || (!sameLine && !next.opensLine && next.kind === 'word');
  if (sameLine && code.isWord(index - 1) && before !== 'void') return !BEFORE_CALL.has(before);
  if (C_LIKE.has(family) && sameLine && (before === '>' || before === ']' || before === 'void')) return true;
  return next.text === '{' || next.text === 'throws' || (next.text === ':' && before !== '?');
}

function instanceAt(code: Cursor, index: number, family: Family): readonly Link[] | undefined {
  let at = index;
  while (at < index + 3 && /^(?:[*&]|mut)$/.test(code.text(at))) at++;
  if (!code.isWord(at)) return undefined;
  const { links, next } = chainAt(code, at, family);
  const last = links.at(-1) as Link;
  const isPlain = !links.some((link) => link.called) && !/^[[|&]$/.test(code.text(next));
  return isPlain && /^[A-Z]/.test(last.text) ? [...links.slice(0, -1), { ...last, constructs: true }] : undefined;
}

function declaredType(code: Cursor, index: number, family: Family): readonly Link[] | undefined {
  if (family === 'go') {
    const isDeclared = /^(?:[(,]|var)$/.test(code.text(index - 1)) && !code.at(index + 1).opensLine;
    return isDeclared ? instanceAt(code, index + 1, family) : undefined;
  }
  if (!C_LIKE.has(family)) {
    const isKey = code.text(index - 1) === '{' || (code.text(index - 1) === ',' && family === 'ruby');
    return code.text(index + 1) === ':' && !isKey ? instanceAt(code, index + 2, family) : undefined;
  }
  let type = index - 1;
  if (code.at(index).opensLine || !/^[=;,):]$/.test(code.text(index + 1))) return undefined;
  if (code.text(type) === '>') {
    const first = Math.max(0, type - 20);
    do type--;
    while (type > first && afterTypeArguments(code, type + 1) !== index);
  }
  while (code.text(type - 1) === '.' && type > index - 40) type -= 2;
  return instanceAt(code, type, family);
}

function assignedValue(code: Cursor, index: number, family: Family, inList = false): readonly Link[] {
  let at = index + 2;
  while (at < index + 4 && /^(?:new|&)$/.test(code.text(at))) at++;
  if (!code.isWord(at) || (code.text(index - 1) === ',' && !inList)) return [];
  const { links, next }: Chain = chainAt(code, at, family);
  const ends = ENDS_VALUE.has(code.text(next)) || (code.at(next).opensLine && !/^[?:|&+]/.test(code.text(next)));
  return ends ? links : [];
}

/** In Python's `with Client() as client`, the name takes what the value's `__enter__` returns. */
function enteredValue(code: Cursor, index: number): readonly Link[] {
  let at = code.text(index - 2) === ')' ? code.at(index - 2).pair - 1 : -1;
  while (at > 1 && code.text(at - 1) === '.' && code.isWord(at - 2)) at -= 2;
  if (at < 1 || code.text(at - 1) !== 'with') return [];
  const { links } = chainAt(code, at, 'python');
  const entering = code.text(at - 2) === 'async' ? '__aenter__' : '__enter__';
  return [...links, { ...(links.at(-1) as Link), text: entering, count: 0 }];
}

/** What the word at `index` is bound to here, if anything: a chain, or an empty one when the code doesn't say. */
export function bindingAt(code: Cursor, index: number, family: Family): readonly Link[] | undefined {
  const [before, next] = [code.text(index - 1), code.text(index + 1)];
  const typed = declaredType(code, index, family);
  if (typed) return typed;
  // In `value, err := f()` the first name takes the result.
  if (family === 'go' && next === ',' && code.text(index + 3) === ':=')
    return assignedValue(code, index + 2, family, true);
  const isKeywordArgument = family === 'python' && code.at(index).depth > 0;
  if ((next === '=' || next === ':=') && (before !== ':' || code.at(index).opensLine) && !isKeywordArgument)
    return assignedValue(code, index, family);
  if (family === 'python' && before === 'as') return enteredValue(code, index);
  const isBinder = before === 'as' || before === 'for' || before === '|' || next === '=>' || next === '->';
  return isBinder || next === ':=' ? [] : undefined;
}

/** The words in a parameter list or a destructuring pattern that opens at `index`, which shadow outer names. */
export function parametersAt(code: Cursor, index: number, family: Family): number[] {
  const { pair, text } = code.at(index);
  if (pair < index) return [];
  const isList =
    text === '('
      ? /^(?:=>|->)$/.test(code.text(pair + 1)) ||
        /^(?:function|func|catch)$/.test(code.text(index - 1)) ||
        (!/^(?:if|while|switch)$/.test(code.text(index - 1)) &&
          code.text(index - 2) !== 'class' &&
          isDefinition(code, index - 1, family))
      : /^(?:const|let|var)$/.test(code.text(index - 1));
  return isList ? code.items(index).filter((at) => code.isWord(at) && code.text(at + 1) !== '.') : [];
}
