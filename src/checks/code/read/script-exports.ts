import { words } from '../../../text/lexicon/words.js';
import type { Cursor } from './cursor.js';
import { namesInBraces } from './script-imports.js';

export interface Exports {
  /** The name in the file behind each exported name. */
  readonly names: ReadonlyMap<string, string>;
  /** The file exports in a way that no list of names captures, as CommonJS does. */
  readonly open: boolean;
}

const MODIFIERS = words('declare default async abstract');
const DECLARING = words('function class const let var interface type enum namespace module import *');
const VARIABLES = words('const let var');

function declaredAt(code: Cursor, index: number): string[] {
  let at = index;
  while (MODIFIERS.has(code.text(at)) && at < index + 3) at++;
  const keyword = code.text(at);
  if (!DECLARING.has(keyword) || keyword === '*') return [];
  at += DECLARING.has(code.text(at + 1)) && (code.isWord(at + 2) || !code.isWord(at + 1)) ? 2 : 1;
  if (!VARIABLES.has(keyword)) return code.isWord(at) ? [code.text(at)] : [];
  const names: string[] = [];
  for (const first = at; at < code.length && code.text(at) !== ';'; at = Math.max(at, code.at(at).pair) + 1) {
    if (code.text(at) === 'export' || code.text(at) === 'declare') break;
    if (at > first && code.text(at - 1) !== ',') continue;
    for (let inner = at; inner <= Math.max(at, code.at(at).pair); inner++)
      if (code.isWord(inner)) names.push(code.text(inner));
  }
  return names;
}

/** What a script exports by itself. What it passes on from other files is among its imports. */
export function readExports(code: Cursor, isDeclarationFile: boolean): Exports {
  const names = new Map<string, string>();
  const ambient: string[] = [];
  let [open, listed] = [!code.lexed.balanced, false];
  for (let index = 0; index < code.length; index++) {
    const [text, next] = [code.text(index), code.text(index + 1)];
    if (text === 'exports' && (code.text(index - 2) === 'module' || code.text(index - 1) !== '.')) {
      open ||= code.text(index - 2) === 'module' || /^[.[,]$/.test(next);
      if (next === '.' && code.text(index + 3) === '=') names.set(code.text(index + 2), code.text(index + 2));
    }
    if (code.at(index).depth > 0) continue;
    if (text === 'declare' && next === 'module') open ||= isDeclarationFile;
    else if (/^(?:declare|interface|type)$/.test(text)) for (const name of declaredAt(code, index)) ambient.push(name);
    if (text !== 'export') continue;
    const opener = next === 'type' ? index + 2 : index + 1;
    if (next === '=') open = true;
    else if (next === 'default') names.set('default', declaredAt(code, index + 1)[0] ?? code.text(index + 2));
    else if (code.text(opener) === '{') {
      listed = true;
      if (code.text(code.at(opener).pair + 1) !== 'from')
        for (const name of namesInBraces(code, opener)) names.set(name.local, name.text);
    } else for (const name of declaredAt(code, index + 1)) names.set(name, name);
  }
  // A declaration file with no export list exports all that it declares.
  if (isDeclarationFile && !listed) for (const name of ambient) names.set(name, name);
  return { names, open };
}
