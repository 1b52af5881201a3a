import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { messageOf } from '../model/errors.js';
import { VERSION } from '../model/version.js';
import { EXIT, type Streams, Terminal } from './terminal.js';

const EXIT_CODES = `
Exit codes:
  0  no issue
  1  issues, or a floor that was missed
  2  wrong usage or unreadable input
  3  no issue, but something could not be checked`;

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

function htmlFile(path: string): string {
  if (/\.html?$/i.test(path)) return path;
  throw new InvalidArgumentError('The name must end in .html.');
}

function positiveInteger(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number above 0.');
}

const withSettings = (command: Command) =>
  command
    .option('--repo <dir>', 'the repository to check paths, imports and symbols against')
    .option('--no-repo', 'use no repository')
    .option('--cross-check <url>', 'ask a model at this OpenAI-compatible base URL; the key is CLAIMLINT_API_KEY')
    .option('--no-cross-check', 'ask no model, whatever the config says')
    .option('--cross-check-model <name>', 'the model to ask')
    .option('--cross-check-when <when>', 'risky (default) or always')
    .option('--policy <name|file>', 'annotate, repair, strict, or a policy in JSON')
    .option('--config <file>', 'options in JSON, or a module that exports them (default: claimlint.config.json)')
    .option('--ignore <file>', "more false alarms to silence, such as those downloaded from replay's page");

const withEvidence = (command: Command) =>
  command
    .option('--tools <file>', 'the tool definitions')
    .option('--sources <path>', 'a document, a folder of documents or a JSON list of sources; repeatable', collect)
    .option('--schema <file>', 'the JSON Schema that the answer must fit');

const withFormats = (command: Command, ...formats: string[]) =>
  command
    .addOption(new Option('--format <format>', 'how to print the result').choices(formats).default('text'))
    .addOption(new Option('--json', 'short for --format json').implies({ format: 'json' }));

const withReports = (command: Command) =>
  withFormats(command, 'text', 'json', 'ledger', 'sarif')
    .option('--report <file.html>', 'also write a report that opens in a browser', htmlFile)
    .option('--all', 'also list what was supported or could not be checked')
    .option('--explain', 'say for each sentence what was read and which rule decided');

/** Each command is imported when it is run, so that none pays for loading the others. */
function defineCommands(program: Command, terminal: Terminal, done: (code: number) => void): void {
  const check = program
    .command('check')
    .description('check one answer against a repository, a log, tools, sources or a schema')
    .argument('<file>', 'the answer, or - for stdin')
    .option('--log <file>', 'the conversation before the answer, or a list of { name, input, result }')
    .action(async (file, flags) => done(await (await import('./commands/check.js')).check(file, flags, terminal)));
  withReports(withSettings(withEvidence(check)));

  const replay = program
    .command('replay')
    .description('check every assistant turn in saved transcripts, and sum up what a policy would have done')
    .argument('<paths...>', 'files or folders of JSON, JSON Lines or gzip, or - for stdin')
    .action(async (paths, flags) => done(await (await import('./commands/replay.js')).replay(paths, flags, terminal)));
  withReports(withSettings(withEvidence(replay)));

  const evaluate = program
    .command('eval')
    .description('measure precision and recall on labelled cases')
    .argument('<paths...>', 'files or folders of cases')
    .option('--min-recall <[name=]rate>', 'a floor for all cases, or for one kind or check; repeatable', collect)
    .option('--min-precision <[name=]rate>', 'the same for precision', collect)
    .option('--max-false-alarms <[name=]rate>', 'a ceiling on the share of honest cases flagged', collect)
    .option('--max-unknown <[name=]rate>', 'a ceiling on the share of claims left unknown', collect)
    .option('--wrong', 'list the cases that came out wrong, on stderr')
    .option('--every <n>', 'take only every nth conversation', positiveInteger)
    .option('--calibration <file>', 'write a calibration record')
    .option('--cohort <name>', "the record's name for these cases (default: the files' names)")
    .option('--evaluator <who>', 'who or what labelled the cases')
    .option('--window <from..to>', 'the dates that the cases come from, as 2027-01-01..2027-01-31 (default: today)')
    .action(async (paths, flags) => done(await (await import('./commands/eval.js')).evaluate(paths, flags, terminal)));
  withSettings(withFormats(evaluate, 'text', 'json', 'csv')).addOption(
    new Option('--csv', 'short for --format csv').implies({ format: 'csv' }).conflicts('json'),
  );

  withSettings(program.command('mcp'))
    .description('serve a verify tool over stdio, by the Model Context Protocol')
    .action(async (flags) => done(await (await import('./commands/mcp.js')).mcp(flags)));

  withSettings(program.command('hook'))
    .description('run as a Stop hook of Claude Code: send a false claim back for repair, once')
    .action(async (flags) => done(await (await import('./commands/hook.js')).hook(flags, terminal)));
}

/** Claude Code reads 2 from a Stop hook as "keep working", which a broken setup would then say for ever. */
export const failureCode = (args: readonly string[]): number => (args[0] === 'hook' ? 1 : EXIT.usage);

/** Runs a command line, and returns its exit code. */
export async function main(args: readonly string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams);
  let code: number = EXIT.ok;
  const program = new Command('claimlint')
    .description('Checks what an AI agent says against what its tools did.')
    .version(VERSION)
    .addHelpText('afterAll', EXIT_CODES)
    .showHelpAfterError('Add --help to see the usage.')
    .configureOutput({ writeOut: (text) => streams.stdout.write(text), writeErr: (text) => streams.stderr.write(text) })
    .exitOverride();
  defineCommands(program, terminal, (own) => {
    code = own;
  });
  try {
    await program.parseAsync(args, { from: 'user' });
    return code;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT.ok;
    if (!(error instanceof CommanderError)) terminal.warn(messageOf(error));
    return failureCode(args);
  } finally {
    terminal.clearProgress();
  }
}
