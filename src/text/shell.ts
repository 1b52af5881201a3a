import type { Range } from '../model/document.js';
import { words } from './lexicon/words.js';

/** A word of a command, as it was written. `value` is without its quotes. */
export interface Word extends Range {
  readonly text: string;
  readonly value: string;
}

/** A simple command: the words between two operators. */
export interface Command {
  readonly words: Word[];
  /** The files that its output is redirected to. */
  readonly outputs: string[];
  /** The operator after it, such as `&&` or `|`. */
  operator: string;
}

/** One program in a command line, with its arguments. */
export interface Step {
  readonly program: string;
  readonly args: readonly string[];
  /** The program and its arguments as one line. */
  readonly line: string;
  /** The files that its output goes to. */
  readonly outputs: readonly string[];
  /** The command's exit code is another step's: this one is piped on, or followed by `;` or `||`. */
  readonly masked: boolean;
  /** It gets more arguments from `xargs`, so the command does not name all that it touches. */
  readonly fed: boolean;
}

const LONGEST_COMMAND = 20_000;
const PIECE =
  /(#[^\n]*|\\\r?\n)|(\d?>&\d?-?)|([\d&]?>>?)|(&&|\|[|&]?|[;&\n()])|(?:"(?:[^"\\]|\\[\s\S])*"|'[^']*'|\\[^\r\n]|[^\s;&|()>])+/g;
const QUOTED = /"((?:[^"\\]|\\[\s\S])*)"|'([^']*)'/g;
const HEREDOC = /^[^"']*<<(?!<)-?(.*)/;
const WRAPPERS = words('sudo env time timeout nice nohup npx bunx pnpx xargs exec command do then else if { !');
const WELL_KNOWN = words('git gh npm pnpm yarn bun go cargo make pytest vitest jest tsc docker kubectl ls grep cat');
const RUNS_ANOTHER = /^(?:uv run|poetry run|pipenv run|bundle exec|pnpm exec|npm exec|python[\d.]* -m|coverage run)$/;
export const INTERPRETER = /^(?:node|python[\d.]*|ruby|bash|sh|tsx|php)$/;
const SCRIPT = /^\S+\.(?:sh|py|rb|php|[cm]?js|ts)$/;
const LOOKING = words(`
  cat ls ll grep egrep rg ag find fd head tail less more wc echo printf pwd cd which type file stat tree diff sort uniq
  cut tr awk jq yq nl du df ps date whoami uname test [ [[ true false sleep export set basename dirname realpath sed
  for done fi while column printenv lsof }`);
const LOOKING_SUBCOMMANDS = words(
  'status log diff show blame grep ls-files ls-tree rev-parse rev-list describe list ls view get logs info plan fetch merge-base',
);

export const baseName = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).trim();

const unquoted = (text: string) =>
  text.replace(
    QUOTED,
    (_, double: string | undefined, single: string) => double?.replace(/\\(["\\])/g, '$1') ?? single,
  );

/** Where the lines after `from` reach the one that closes a here-document. */
function heredocEnd(shell: string, from: number, delimiter: string): number {
  for (let start = from; start < shell.length; ) {
    const end = shell.indexOf('\n', start) + 1 || shell.length;
    if (shell.slice(start, end).trim() === delimiter) return end;
    start = end;
  }
  return shell.length;
}

/** Splits shell text into simple commands, without comments and here-documents. `offset` is where the text starts. */
export function commandsIn(shell: string, offset = 0): Command[] {
  const commands: Command[] = [{ words: [], outputs: [], operator: '' }];
  let delimiter: string | undefined;
  let redirects = false;
  PIECE.lastIndex = 0;
  for (let match = PIECE.exec(shell); match; match = PIECE.exec(shell)) {
    const [text, ignored, joinsStreams, redirection, operator] = match;
    const command = commands.at(-1) as Command;
    if (ignored || joinsStreams) continue;
    if (operator) {
      command.operator = operator;
      commands.push({ words: [], outputs: [], operator: '' });
      if (operator === '\n' && delimiter) {
        PIECE.lastIndex = heredocEnd(shell, PIECE.lastIndex, delimiter);
        delimiter = undefined;
      }
    } else if (redirects) command.outputs.push(unquoted(text));
    else if (!redirection) {
      const [start, value] = [offset + match.index, unquoted(text)];
      command.words.push({ text, value, start, end: start + text.length });
      if (delimiter === '') delimiter = value;
      else if (text.includes('<<')) delimiter = HEREDOC.exec(text)?.[1]?.replace(/["'\\]/g, '') ?? delimiter;
    }
    redirects = redirection !== undefined;
  }
  return commands.filter(({ words }) => words.length > 0);
}

function stepsFrom({ words, outputs: targets, operator }: Command, depth: number): Step[] {
  const pieces = words.map(({ value }) => value);
  let first = pieces.findIndex((piece) => !WRAPPERS.has(piece) && !/^(?:\w+=|-|\d+[smh]?$)/.test(piece));
  if (first < 0) return [];
  // An unknown program whose first argument is a well-known one is taken for a launcher, as in `rtk git status`.
  if (WELL_KNOWN.has(pieces[first + 1] ?? '') && ![LOOKING, WELL_KNOWN].some((list) => list.has(pieces[first] ?? '')))
    first++;
  while (RUNS_ANOTHER.test(baseName(pieces.slice(first, first + 2).join(' '))))
    first += pieces[first + 2] === '-m' ? 3 : 2;
  const [name = '', ...args] = pieces.slice(first);
  // A project's `bin/test` is not the shell's `test`.
  const program = /^[^/].*\/test$/.test(name) ? 'test-script' : name.slice(name.lastIndexOf('/') + 1);
  if (/^(?:ba|z)?sh$/.test(program) && /^-\w*c$/.test(args[0] ?? '') && depth < 2)
    return stepsOf(args.slice(1).join(' '), depth + 1);
  const outputs = targets.filter((path) => path !== '/dev/null');
  const masked = !['', '&&', ')'].includes(operator);
  return [{ program, args, line: [program, ...args].join(' '), outputs, masked, fed: pieces[0] === 'xargs' }];
}

/** Splits a command line into its programs. It reads, and never runs, the command. */
export function stepsOf(command: string, depth = 0): Step[] {
  return commandsIn(command.slice(0, LONGEST_COMMAND).trim()).flatMap((each) => stepsFrom(each, depth));
}

/** Whether a step surely changes nothing. */
export const onlyLooks = (step: Step): boolean => step.outputs.length === 0 && onlyPrints(step);

/** Whether the program itself changes nothing, wherever its output goes. */
export function onlyPrints({ program, args }: Step): boolean {
  if (program === 'sed') return !args.some((arg) => /^-\w*i|^--in-place/.test(arg));
  if (program === 'awk' && args.includes('inplace')) return false;
  if (program === 'find') return !args.includes('-delete') && !args.includes('-exec');
  if (program === 'curl') return !args.some((arg) => /^(?:-X|--request|-d|--data|--json|-F|-T|-o|-O)/.test(arg));
  if (LOOKING.has(program)) return true;
  const subcommands = args.filter((arg) => /^[a-z][a-z-]*$/.test(arg)).slice(0, program === 'git' ? 1 : 2);
  return subcommands.some((word) => LOOKING_SUBCOMMANDS.has(word) || /^(?:describe|list|get)-/.test(word));
}

/** A program that only a shell would be asked to run. */
export const isEveryday = ({ program }: Step): boolean =>
  WELL_KNOWN.has(program) || INTERPRETER.test(program) || ['cd', 'sed', 'rg', 'pwd', 'patch'].includes(program);

/** The program's code is in the command itself, so what it touches can be read there. */
export const isInline = ({ program, args }: Step): boolean =>
  /^(?:python[\d.]*|node|ruby|perl)$/.test(program) && /^(?:-[ce]?$|<<)/.test(args[0] ?? '');

/** The script that a step runs, by an interpreter or by its own name. */
export function scriptOf(step: Step): string | undefined {
  if (SCRIPT.test(step.program)) return step.program;
  return INTERPRETER.test(step.program) && !isInline(step) ? step.args.find((arg) => SCRIPT.test(arg)) : undefined;
}
