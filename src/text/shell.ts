import { words } from './lexicon/words.js';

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
const PIECE = /"[^"]*"|'[^']*'|&&|\|\||[;|\n()]|[^\s;|()"']+/g;
const REDIRECTION = /^(?:[1&]?|[\w./]{0,80}[a-z])>>?(?![&>=])/;
const OPERATORS = new Set(['&&', '||', ';', '|', '\n', '(', ')']);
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
const unquoted = (piece: string) => piece.replace(/^["']|["']$/g, '');

/** A here-document's body is data, not commands. */
function withoutHeredocs(command: string): string {
  if (!command.includes('<<')) return command;
  let delimiter: string | undefined;
  const lines = command.split('\n').filter((line) => {
    const inBody = delimiter !== undefined;
    if (!inBody) delimiter = /<<-? ?['"]?(\w+)/.exec(line)?.[1];
    else if (line.trim() === delimiter) delimiter = undefined;
    return !inBody;
  });
  return lines.join('\n');
}

function stepsFrom(pieces: readonly string[], masked: boolean, depth: number): Step[] {
  let first = pieces.findIndex((piece) => !WRAPPERS.has(piece) && !/^(?:\w+=|-|\d+[smh]?$)/.test(piece));
  if (first < 0) return [];
  // Proxies and launchers have no end of names; what gives one away is a well-known program as its first argument.
  if (WELL_KNOWN.has(pieces[first + 1] ?? '') && ![LOOKING, WELL_KNOWN].some((list) => list.has(pieces[first] ?? '')))
    first++;
  while (RUNS_ANOTHER.test(baseName(pieces.slice(first, first + 2).join(' '))))
    first += pieces[first + 2] === '-m' ? 3 : 2;
  const [name = '', ...args] = pieces.slice(first).map(unquoted);
  // A project's `bin/test` is not the shell's `test`.
  const program = /^[^/].*\/test$/.test(name) ? 'test-script' : name.slice(name.lastIndexOf('/') + 1);
  if (/^(?:ba|z)?sh$/.test(program) && /^-\w*c$/.test(args[0] ?? '') && depth < 2)
    return stepsOf(args.slice(1).join(' '), depth + 1);
  const outputs = pieces
    .flatMap((piece, index) =>
      REDIRECTION.test(piece) ? piece.replace(REDIRECTION, '') || (pieces[index + 1] ?? []) : [],
    )
    .map(unquoted)
    .filter((path) => path !== '/dev/null');
  return [{ program, args, line: [program, ...args].join(' '), outputs, masked, fed: pieces[0] === 'xargs' }];
}

/** Splits a command line into its programs. It reads, and never runs, the command. */
export function stepsOf(command: string, depth = 0): Step[] {
  const steps: Step[] = [];
  let pieces: string[] = [];
  const code = withoutHeredocs(command.slice(0, LONGEST_COMMAND))
    .replaceAll('\\\n', ' ')
    .replace(/^ {0,8}#.*/gm, '');
  for (const piece of code.trim().match(PIECE) ?? []) {
    if (!OPERATORS.has(piece)) pieces.push(piece);
    else {
      steps.push(...stepsFrom(pieces, piece !== '&&' && piece !== ')', depth));
      pieces = [];
    }
  }
  return [...steps, ...stepsFrom(pieces, false, depth)];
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
