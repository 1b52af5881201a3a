import type { Range } from '../../../model/document.js';
import { commandsIn, type Word as ShellWord } from '../../../text/shell.js';
import type { ScriptClaim } from '../claims.js';
import { MANAGER_COMMANDS, SELECTING_OPTIONS } from './tool-names.js';

export type Word = Omit<ShellWord, 'value'>;

export type Invocation = Range & Pick<ScriptClaim, 'runner' | 'name' | 'within'>;

const PREFIX = /^(?:[$%❯]|sudo|time|\w+=.*)$/;
const SCRIPT_NAME = /^\w[\w:.-]+$/;
const TAKES_NO_VALUE = /^(?:--[\w-]+=.*|-j\d+|-[rsBkn]|--(?:silent|recursive|workspaces|parallel|bun|watch|hot))$/;

/** The words of each command in a sample, without prompts and variable settings. `offset` is where it starts. */
export function commandWords(sample: string, offset: number): Word[][] {
  return commandsIn(sample.replace(/^>(?= )/gm, ' '), offset).flatMap(({ words }) => {
    const first = words.findIndex(({ text }) => !PREFIX.test(text));
    return first < 0 ? [] : [words.slice(first)];
  });
}

/** A command's operands and the package or folder that it picks. Undefined where an option leaves them in doubt. */
function operandsOf(words: readonly Word[], runner: string) {
  const operands: Word[] = [];
  let within: string | undefined;
  for (let at = 1; at < words.length && words[at]?.text !== '--'; at++) {
    const word = words[at] as Word;
    const [option = '', value] = word.text.split('=', 2);
    const isNamed = operands.some(({ text }) => !text.startsWith('run'));
    // Only npm and make go on reading their own options after the name.
    if (isNamed && runner !== 'npm' && runner !== 'make') break;
    if (option === '--if-present' || (runner === 'make' && (option === '-f' || option === '--file'))) return undefined;
    if (runner === 'pnpm' && option === '-w') continue;
    if (SELECTING_OPTIONS.has(option)) within = value ?? words[++at]?.text;
    else if (option.startsWith('<')) break;
    else if (!option.startsWith('-')) value === undefined && !/^\d+$/.test(option) && operands.push(word);
    else if (!isNamed && !TAKES_NO_VALUE.test(word.text) && option !== '-j') return undefined;
  }
  return { operands, within: within?.replace(/^["']|["']$/g, '') };
}

function namesIn(runner: string, operands: readonly Word[]): readonly Word[] {
  const first = operands[0]?.text ?? '';
  if (runner === 'make') return operands;
  if (first === 'run' || first === 'run-script') return operands.slice(1, 2);
  if (runner === 'npm') return first === 'test' || first === 'start' ? operands.slice(0, 1) : [];
  const isOwn = MANAGER_COMMANDS.has(first) || (runner === 'bun' && (first === 'test' || first === 'build'));
  return isOwn ? [] : operands.slice(0, 1);
}

/** The scripts or Make targets that a command runs. `directory` is where an earlier `cd` went. */
export function invocationsIn(words: readonly Word[], directory: string | undefined): Invocation[] {
  const runner = words[0]?.text;
  if (runner !== 'npm' && runner !== 'pnpm' && runner !== 'yarn' && runner !== 'bun' && runner !== 'make') return [];
  const { operands = [], within = directory } = operandsOf(words, runner) ?? {};
  return namesIn(runner, operands)
    .filter(({ text }) => SCRIPT_NAME.test(text) && !/\.\w{1,3}$/.test(text))
    .map(({ text, start, end }) => ({ runner, name: text, within, start, end }));
}
