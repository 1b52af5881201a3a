import { stringify } from '../../../data/stringify.js';
import { perCall } from '../../../log/call.js';
import type { Call } from '../../../model/evidence.js';
import { isRecord } from '../../../model/json.js';
import { onlyLooks, onlyPrints, type Step, scriptOf, stepsOf } from '../../../text/shell.js';

const PATH_KEY = /^(?:file_?path|path|file|file_?name|target_?file|notebook_path|destination|source)$/i;
const PATCHED_FILE = /^(?:\*\*\* (?:(?:Add|Update|Delete) File|Move to): |\+\+\+ (?:b\/)?)(.+)$/gm;

function stringsOf(input: unknown): string[] {
  if (typeof input === 'string') return [input];
  return isRecord(input) ? Object.values(input).filter((value) => typeof value === 'string') : [];
}

/** The command, query or code that a general tool was given. */
export function commandOf({ input }: Pick<Call, 'input'>): string {
  const command = isRecord(input)
    ? (input.command ?? input.cmd ?? input.commands ?? input.script ?? input.chars)
    : input;
  if (!Array.isArray(command)) return typeof command === 'string' ? command : stringsOf(input).join(' ');
  return /^-\w*c$/.test(String(command[1]))
    ? String(command[2])
    : command.join(isRecord(input) && input.commands ? '\n' : ' ');
}

function patchedPaths({ input }: Call): string[] {
  const patches = stringsOf(input).filter((text) => text.includes('*** ') || text.includes('+++ '));
  return patches.flatMap((text) => [...text.matchAll(PATCHED_FILE)].map((match) => match[1] as string));
}

export const shellSteps = perCall((call) => stepsOf(commandOf(call)));

export const shellWrites = perCall((call) => !shellSteps(call).every(onlyLooks));

/** Any argument may be a file that the step writes, except the script or the tests that it runs. */
function writtenBy(step: Step): readonly string[] {
  if (onlyPrints(step) || /^(?:pytest|unittest|jest|vitest|mocha|rspec)$/.test(step.program)) return step.outputs;
  const script = scriptOf(step);
  return [...step.outputs, ...step.args.filter((arg) => arg !== script)];
}

export const shellPaths = perCall((call) => [...patchedPaths(call), ...shellSteps(call).flatMap(writtenBy)]);

export const namedPaths = perCall((call) => {
  const fields = Object.entries(isRecord(call.input) ? call.input : {});
  const named = fields.flatMap(([key, value]) => (typeof value === 'string' && PATH_KEY.test(key) ? [value] : []));
  return named.length > 0 ? named : patchedPaths(call);
});

/** A call's arguments and result as one text, in lower case, to look for ids and names in. */
export const everythingOf = perCall((call) => `${stringify(call.input)}\n${call.text}`.toLowerCase());
