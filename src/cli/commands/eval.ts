import { dirname, resolve } from 'node:path';
import { inertJson } from '../../format/plain.js';
import { ruleOf } from '../../format/wording.js';
import { ConfigError } from '../../model/errors.js';
import type { RepoIndex } from '../../model/repo.js';
import { openRepo, type SettingsFlags, setUp } from '../config.js';
import { type Case, readCases } from '../eval/cases.js';
import { CostTally } from '../eval/cost.js';
import { type FloorFlags, floorsOf, missedFloors } from '../eval/floors.js';
import { blankRecord, filledRecord, type RecordFlags } from '../eval/record.js';
import { RENDERERS } from '../eval/render.js';
import { Scoreboard } from '../eval/scoreboard.js';
import { describeProblem, type Problem } from '../files/records.js';
import { nameOf } from '../files/text.js';
import { jsonFilesAt } from '../files/walk.js';
import { assertNotInput, EXIT, save, type Terminal } from '../terminal.js';

interface EvalFlags extends SettingsFlags, FloorFlags, RecordFlags {
  readonly format: keyof typeof RENDERERS;
  readonly every?: number;
  readonly wrong?: boolean;
  readonly calibration?: string;
}

export async function evaluate(paths: string[], flags: EvalFlags, terminal: Terminal): Promise<number> {
  const files = [...new Set(paths.flatMap(jsonFilesAt))];
  assertNotInput(flags.calibration, files);
  const floors = floorsOf(flags);
  const record = blankRecord(flags, files);
  // The record being replaced may be missing or out of date, and it changes no score.
  const { verifier, repo } = await setUp(flags, { uncalibrated: true });
  const board = new Scoreboard();
  const cost = new CostTally();
  const repos = new Map<string, RepoIndex>();
  let hasGaps = false;
  const onProblem = (problem: Problem) => {
    hasGaps = true;
    terminal.warn(describeProblem(problem));
  };

  async function repoAt(root: string): Promise<RepoIndex> {
    const index = repos.get(root) ?? (await openRepo(root));
    repos.set(root, index);
    return index;
  }

  async function score(path: string, { id, label, output, evidence, repo: folder }: Case): Promise<void> {
    const own = folder === undefined ? repo : await repoAt(resolve(dirname(path), folder));
    const report = await verifier.verify(output, { ...evidence, repo: own });
    const alarms = board.add(nameOf(path), label, report);
    cost.add(report);
    if (!flags.wrong || alarms.length > 0 === (label.expect === 'flag')) return;
    terminal.warn(`${id}: ${alarms.map((alarm) => `${ruleOf(alarm)}: ${alarm.message}`).join(' | ') || 'missed'}`);
  }

  for (const path of files) {
    for await (const labelled of readCases(path, flags.every ?? 1, onProblem)) {
      terminal.progress(`${board.cases} cases scored`);
      await score(path, labelled).catch((error: unknown) => {
        if (!ConfigError.isInstance(error)) throw error;
        onProblem({ file: nameOf(path), line: labelled.line, message: error.message.replace(/\.$/, '') });
      });
    }
  }
  if (board.cases === 0) throw new ConfigError(`No case could be scored in ${paths.map(nameOf).join(', ')}.`);
  const scores = board.scores();
  await terminal.print(RENDERERS[flags.format](scores));
  const spent = cost.summary(board.cases);
  if (spent) terminal.warn(spent);
  if (flags.calibration) save(flags.calibration, `${inertJson(filledRecord(record, board), 2)}\n`);
  const missed = missedFloors(floors, scores);
  for (const message of missed) terminal.warn(message);
  if (missed.length) return EXIT.issues;
  return hasGaps || cost.failure ? EXIT.incomplete : EXIT.ok;
}
