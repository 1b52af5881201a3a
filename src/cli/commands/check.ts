import { stripVTControlCharacters } from 'node:util';
import { formatReport } from '../../format/format-report.js';
import { hasIssue } from '../../format/replay/summary.js';
import { readMessage } from '../../log/forms/message.js';
import { readOutput } from '../../log/output.js';
import { ConfigError } from '../../model/errors.js';
import { isRecord } from '../../model/json.js';
import { currentRepo, type SettingsFlags, setUp } from '../config.js';
import { type EvidenceFlags, evidenceFrom, logAt } from '../evidence.js';
import { describeProblem, type Problem } from '../files/records.js';
import { nameOf, readText } from '../files/text.js';
import { assertNotInput, EXIT, save, type Terminal } from '../terminal.js';

export interface CheckFlags extends SettingsFlags, EvidenceFlags {
  readonly log?: string;
  readonly format: 'text' | 'json' | 'ledger' | 'sarif';
  readonly report?: string;
  readonly all?: boolean;
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** An answer is text, unless it is an assistant message saved as JSON, whose calls are then checked too. */
function answerIn(text: string, label: string): string | object {
  const value = jsonIn(text) ?? jsonIn(text.trimStart().split('\n', 1)[0] ?? '');
  const fields = isRecord(value) ? value : {};
  const entries = readMessage(value);
  const isReply = entries?.some(
    (entry) => entry.type === 'call' || (entry.type === 'text' && entry.role === 'assistant'),
  );
  if ((isReply || Array.isArray(fields.toolCalls)) && jsonIn(text)) return fields;
  const list = Array.isArray(value) ? value : fields.messages;
  if (entries?.length || (Array.isArray(list) && readMessage(list[0])))
    throw new ConfigError(`${label} is a transcript, not one answer. Use "claimlint replay", or give it as --log.`);
  return text;
}

export async function check(file: string, flags: CheckFlags, terminal: Terminal): Promise<number> {
  const inputs = [file, flags.log, flags.tools, flags.schema, ...(flags.sources ?? [])];
  if (inputs.filter((input) => input === '-').length > 1) throw new ConfigError('Only one input can come from stdin.');
  assertNotInput(flags.report, inputs);
  const label = nameOf(file);
  // An answer captured from a terminal has colour codes in the middle of its claims.
  const saved = stripVTControlCharacters(await readText(file));
  const answer = flags.schema === undefined ? answerIn(saved, label) : saved;
  const { verifier, repo } = await setUp(flags, { repo: currentRepo() });
  let hasGaps = false;
  const onProblem = (problem: Problem) => {
    hasGaps = true;
    terminal.warn(describeProblem(problem));
  };
  const log = flags.log === undefined ? {} : await logAt(flags.log, onProblem);
  // A line that could not be read may have held a call or a result.
  const hidden = hasGaps ? { incomplete: ['log' as const] } : {};
  const report = await verifier.verify(answer, { ...log, ...hidden, ...(await evidenceFrom(flags, onProblem)), repo });

  const shown = { label, text: readOutput(answer).output.text, all: flags.all };
  await terminal.print(formatReport(report, { ...shown, format: flags.format, color: terminal.color }));
  if (flags.report) save(flags.report, formatReport(report, { ...shown, format: 'html' }));
  if (hasIssue(report)) return EXIT.issues;
  return hasGaps || report.status === 'incomplete' ? EXIT.incomplete : EXIT.ok;
}
