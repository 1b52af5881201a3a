import { stringify } from '../../../data/stringify.js';
import { perCall } from '../../../log/call.js';
import type { Context } from '../../../model/check.js';
import type { Call, Facts } from '../../../model/evidence.js';
import type { EvidenceRef } from '../../../model/finding.js';
import { callRef } from '../../../model/refs.js';
import { WordFilter } from './word-filter.js';
import { indexOfWord, isNameChar } from './word-search.js';

const EXPLORING_TOOL = /read|grep|glob|search|list|find|view|tree|(?:^|_)(?:ls|cat)(?:$|_)/i;
const ON_CODE = /file|dir|code|repo|grep|glob|symbol|package|^(?:read|ls|view)$/i;
const EXPLORING_COMMAND =
  /(?:^|[\s"'(;&|])(?:ls|ls-files|find|fd|tree|grep|rg|cat|sed|head|npm (?:ls|view|search)|pip (?:list|show))[\s"]/;
const SHELL_TOOL = /sh\b|shell|exec|run|command|cmd|terminal/i;
const MOST_SEARCHED = 2_000;

export const inputOf = perCall((call) => stringify(call.input));

/** Only a command is read, since turning every call's arguments into text would cost more than the check. */
const explores = perCall((call) => {
  if (EXPLORING_TOOL.test(call.name) && ON_CODE.test(call.name)) return true;
  return SHELL_TOOL.test(call.name) && EXPLORING_COMMAND.test(inputOf(call).slice(0, MOST_SEARCHED));
});

/** As `indexOfWord`, but a name may also follow an escape, since results and arguments are often JSON. */
function indexInJson(text: string, name: string): number {
  if (name === '') return -1;
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length)) {
    const opens = !isNameChar(name, 0) || !isNameChar(text, at - 1) || text[at - 2] === '\\';
    if (opens && !(isNameChar(name, name.length - 1) && isNameChar(text, at + name.length))) return at;
  }
  return -1;
}

/** Whether the agent has listed, searched or read code, so that the log can be asked what it found. */
export const hasExplored = ({ log }: Facts): boolean => log.some((call) => call.answered && explores(call));

const filterOf = ({ log, messages, sources }: Facts) =>
  new WordFilter(() => [
    ...log.flatMap((call) => [call.text, inputOf(call)]),
    ...messages.map(({ text }) => text),
    ...sources.flatMap(({ id, text = '' }) => [id, text]),
  ]);

const NOT_FOUND = /no such file|not found|does not exist|cannot find|ENOENT|E404|no match/i;

function sightingIn(call: Call, name: string): EvidenceRef | undefined {
  const { text } = call;
  const at = indexInJson(text, name);
  if (at < 0) return undefined;
  const around = text.slice(Math.max(0, at - 60), at + name.length + 60);
  // "No such file: a.ts" repeats the name, and is no evidence that it exists.
  const isEcho = NOT_FOUND.test(around) && text.length < MOST_SEARCHED && inputOf(call).includes(name);
  return isEcho ? undefined : callRef(call, around);
}

/** A result, a source or a message from the user that holds the name. The latest calls are the likeliest. */
export function sightingOf(name: string, context: Context): EvidenceRef | undefined {
  if (!context.fromEvidence(filterOf).mayHold(name)) return undefined;
  const { log, messages, sources } = context;
  for (let index = log.length - 1; index >= 0; index--) {
    const sighting = sightingIn(log[index] as Call, name);
    if (sighting) return sighting;
  }
  const index = messages.findIndex(({ role, text }) => role !== 'assistant' && indexOfWord(text, name) >= 0);
  if (index >= 0) return { kind: 'message', id: String(index) };
  const source = sources.find(({ text = '', id }) => indexOfWord(text, name) >= 0 || id.includes(name));
  return source && { kind: 'source', id: source.id };
}

/** A call that was given the name and went through: a file that was read or written, or code that was put in one. */
function callGiven(name: string, context: Context, only: 'writes' | 'any'): Call | undefined {
  if (!context.fromEvidence(filterOf).mayHold(name)) return undefined;
  return context.log.findLast(
    (call) =>
      indexInJson(inputOf(call), name) >= 0 &&
      (call.outcome === 'ok' || call.outcome === 'unchanged') &&
      (only === 'any' || context.tool(call.name).effect !== 'read') &&
      !isSearchFor(call, name),
  );
}

/** Searching for a name is no sign that it exists, unlike reading a file by its name. */
function isSearchFor(call: Call, name: string): boolean {
  const input = inputOf(call);
  if (input.length > MOST_SEARCHED) return false;
  const isSearch = /grep|search|glob|find/i.test(call.name) || /\b(?:grep|rg|find|fd) /.test(input);
  return isSearch && (!name.includes('.') || call.text.length < 60);
}

function fencedText({ messages }: Facts): string {
  const replies = messages.filter(({ role }) => role === 'assistant').map(({ text }) => text);
  return replies.flatMap((text) => text.split('```').filter((_, index) => index % 2 === 1)).join('\n');
}

const pendingWrites = ({ output, tool }: Context) =>
  output.toolCalls.flatMap(({ name, input }) => (tool(name).effect === 'read' ? [] : [stringify(input)])).join('\n');

/** Whether the run itself brings the name into being: in a write, made or about to be, or in an earlier code block. */
export function isIntroduced(name: string, context: Context): boolean {
  return (
    indexInJson(context.once(pendingWrites), name) >= 0 ||
    indexOfWord(context.fromEvidence(fencedText), name) >= 0 ||
    callGiven(name, context, 'writes') !== undefined
  );
}

/** What the log shows of a name, for a reply that is checked with no repository. */
export function traceOf(name: string, context: Context): EvidenceRef | undefined {
  const sighting = sightingOf(name, context);
  const call = sighting ? undefined : callGiven(name, context, 'any');
  return call ? callRef(call, inputOf(call)) : sighting;
}
