import { ReplaySummary } from '../../format/replay/summary.js';
import { REPLAY_WRITERS } from '../../format/replay/writers.js';
import { ConfigError } from '../../model/errors.js';
import { setUp } from '../config.js';
import { evidenceFrom } from '../evidence.js';
import { describeProblem, type Problem } from '../files/records.js';
import { EmptyFile, nameOf } from '../files/text.js';
import { jsonFilesAt, otherFilesAt } from '../files/walk.js';
import { readLog, UnknownFormat } from '../logs/read-log.js';
import { turnsOf } from '../logs/turns.js';
import { ReviewPage } from '../review/page.js';
import { assertNotInput, EXIT, save, type Terminal } from '../terminal.js';
import type { CheckFlags } from './check.js';

const MOST_NAMED = 20;

export async function replay(paths: string[], flags: Omit<CheckFlags, 'log'>, terminal: Terminal): Promise<number> {
  const files = [...new Set(paths.flatMap(jsonFilesAt))];
  assertNotInput(flags.report, files);
  const { options, verifier, repo } = await setUp(flags);
  const summary = new ReplaySummary();
  const review = flags.report ? new ReviewPage(options) : undefined;
  const writer = REPLAY_WRITERS[flags.format]({ color: terminal.color, all: flags.all });
  const onProblem = (problem: Problem) => {
    summary.addProblem(describeProblem(problem));
    terminal.warn(describeProblem(problem));
  };
  const given = { ...(await evidenceFrom(flags, onProblem)), repo };

  async function replayFile(path: string): Promise<void> {
    const label = nameOf(path);
    const [turns, problems] = [summary.turns, summary.problemCount];
    for await (const conversation of readLog(path, onProblem)) {
      if (!conversation.messages[0]?.contextOnly) summary.conversations++;
      for (const { output, text, evidence, line, number } of turnsOf(conversation)) {
        terminal.progress(
          `file ${summary.files + 1}/${files.length}: ${summary.turns} turns, ${summary.withIssues} with issues`,
        );
        // What a log says it had at the time wins over what the command line adds.
        const report = await verifier.verify(output, { ...given, ...evidence }).catch((error: unknown) => {
          if (!ConfigError.isInstance(error)) throw error;
          onProblem({ file: label, line, message: error.message.replace(/\.$/, '') });
        });
        if (!report) break;
        const subject = { report, text, label, line, message: number };
        summary.add(subject);
        review?.add({ ...subject, output, evidence: { ...given, ...evidence } }, conversation);
        await terminal.print(writer.turn(subject));
      }
    }
    summary.files++;
    if (summary.turns > turns || summary.problemCount > problems || files.length === 1) return;
    // A folder of sessions has some that ended before any reply.
    const message = `${label} holds no reply that could be read.`;
    if (paths.includes(path)) onProblem({ file: label, message });
    else terminal.warn(`Skipped: ${message}`);
  }

  const others = paths.flatMap(otherFilesAt);
  for (const path of others.slice(0, MOST_NAMED)) terminal.warn(`Skipped: ${path} is not named as a JSON file.`);
  if (others.length > MOST_NAMED) terminal.warn(`Skipped: ${others.length - MOST_NAMED} more such files.`);
  let hasUnreadable = false;
  for (const path of files) {
    await replayFile(path).catch((error: unknown) => {
      if (!ConfigError.isInstance(error)) throw error;
      // A folder of logs has other JSON in it too, such as an index of sessions, or a session that never began.
      const isNoLog = error instanceof UnknownFormat || error instanceof EmptyFile;
      if (isNoLog && !paths.includes(path))
        return terminal.warn(`Skipped: ${error.message.replace(/^Cannot read /, '')}`);
      hasUnreadable = true;
      onProblem({ file: nameOf(path), message: error.message });
    });
  }
  if (summary.turns === 0) {
    if (hasUnreadable) return EXIT.usage;
    throw new ConfigError(`No assistant turn could be checked in ${paths.map(nameOf).join(', ')}.`);
  }
  await terminal.print(writer.end(summary));
  if (flags.report && review) save(flags.report, review.html(summary));
  if (hasUnreadable) return EXIT.usage;
  if (summary.withIssues) return EXIT.issues;
  return summary.problemCount || summary.statuses.incomplete ? EXIT.incomplete : EXIT.ok;
}
