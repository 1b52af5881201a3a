import { sourceRef } from '../../checks/sources/lookup/corpus.js';
import { stringify } from '../../data/stringify.js';
import { isSubAgentCall } from '../../log/sub-agents.js';
import type { Call, Facts, Message } from '../../model/evidence.js';
import type { EvidenceRef } from '../../model/finding.js';
import { callRef, excerpt } from '../../model/refs.js';
import { fairShare, shorten, termsOf } from './budget.js';

/** One line of the record that the model is shown. */
export interface Line {
  /** Ours, since the ids of calls and sources may repeat or be written by an attacker. */
  readonly id: string;
  readonly kind: 'system' | 'user' | 'assistant' | 'call' | 'source' | 'tools';
  readonly ref: EvidenceRef;
  /** It belongs to this turn, or is a source. These get most of the budget. */
  readonly current: boolean;
  /** Short fields, which are never cut. */
  readonly labels: Readonly<Record<string, string | undefined>>;
  readonly texts: Readonly<Record<string, string>>;
  readonly call?: Call;
}

export interface ShownRecord {
  readonly lines: readonly Line[];
  readonly text: string;
  /** The lines that were shortened or left out. */
  readonly cut: readonly Line[];
  readonly leftOut: readonly Line[];
}

/** The current turn's part of a budget that is too small for everything. */
const CURRENT_SHARE = 0.75;
/** With less room than this for each text, the oldest lines are left out instead. */
const SMALLEST_TEXT = 160;
const LONGEST_LABEL = 120;
/** Room for the lines that mark a cut and the start of the turn. */
const MARKS = 200;

function callLine(call: Call, index: number, facts: Facts): Line {
  const current = call.turn === facts.turn;
  const hearsay = isSubAgentCall(call, facts) ? "another model's report, which proves nothing" : undefined;
  return {
    id: `c${index + 1}`,
    kind: 'call',
    ref: callRef(call),
    current,
    labels: {
      call: excerpt(call.name, LONGEST_LABEL),
      receipt: current ? facts.receipt(call).outcome : undefined,
      note: call.answered ? hearsay : 'no result has come back',
    },
    texts: { input: stringify(call.input), result: call.text },
    call,
  };
}

function messageLine({ role, text, turn }: Message, index: number, facts: Facts): Line {
  const ref = { kind: 'message', id: String(index) } as const;
  return { id: `m${index + 1}`, kind: role, ref, current: turn === facts.turn, labels: {}, texts: { [role]: text } };
}

/** Tools, sources, and then messages and calls in the order in which they came. */
function linesOf(facts: Facts): Line[] {
  const tools = [...facts.tools.values()].map(({ name, description = '' }) => `${name}: ${excerpt(description, 100)}`);
  const ref = { kind: 'tool', id: 'manifest' } as const;
  const manifest: Line = {
    id: 't',
    kind: 'tools',
    ref,
    current: false,
    labels: {},
    texts: { tools: tools.join('\n') },
  };
  const sources = facts.sources.map((source, index): Line => {
    const { id, title, url, text = '', access = 'full' } = source;
    const name = excerpt([id, title, url].filter(Boolean).join(' | '), LONGEST_LABEL * 2);
    const labels = { source: name, note: access === 'full' ? undefined : 'not all of it could be read' };
    return { id: `s${index + 1}`, kind: 'source', ref: sourceRef(source), current: true, labels, texts: { text } };
  });
  const timeline = [
    ...facts.log.map((call, index) => ({ at: call.position - 0.5, line: callLine(call, index, facts) })),
    ...facts.messages.map((message, index) => ({ at: index, line: messageLine(message, index, facts) })),
  ].filter(({ line }) => line.call || line.texts[line.kind]?.trim());
  timeline.sort((a, b) => Number(a.line.current) - Number(b.line.current) || a.at - b.at);
  return [...(tools.length > 0 ? [manifest] : []), ...sources, ...timeline.map(({ line }) => line)];
}

/** Many tools escape every letter outside ASCII, which costs tokens and is hard for a model to quote. */
const withLetters = (json: string) =>
  json.replace(/\\(?:u([\da-f]{4})|.)/gi, (written, code = '0') => {
    const character = String.fromCharCode(parseInt(code, 16));
    return /\p{L}/u.test(character) ? character : written;
  });

/** JSON goes in as it is, which saves escaping it. Like a string, it cannot end its line or its field. */
function asJson(text: string): string {
  try {
    if (typeof JSON.parse(text) === 'object') return withLetters(text.replace(/[\n\r]\s*/g, ' ').trim());
  } catch {}
  return JSON.stringify(text);
}

const head = ({ id, labels }: Line) => JSON.stringify({ id, ...labels }).slice(0, -1);
const render = (line: Line) =>
  `${head(line)}${Object.entries(line.texts)
    .map(([key, text]) => `,"${key}":${asJson(text)}`)
    .join('')}}`;

const lengthsOf = ({ texts }: Line) => Object.values(texts).map(({ length }) => length);
const overheadOf = (line: Line) => head(line).length + 16 * lengthsOf(line).length;
const sizeOf = (line: Line, longest = Infinity) =>
  lengthsOf(line).reduce((sum, length) => sum + Math.min(length, longest), overheadOf(line));
const total = (lines: readonly Line[]) => lines.reduce((sum, line) => sum + sizeOf(line), 0);

/** The lines that fit in `room`, as they are shown. Instructions and requests are the last to be left out. */
function fitInto(lines: readonly Line[], room: number, terms: readonly string[]): Map<Line, Line> {
  const rank = ({ kind, current }: Line) => Number(kind === 'system' || (kind === 'user' && current));
  let left = room;
  const kept = lines
    .toReversed()
    .sort((a, b) => rank(b) - rank(a))
    .filter((line) => {
      left -= sizeOf(line, SMALLEST_TEXT);
      return left >= 0;
    });
  const share = fairShare(kept.flatMap(lengthsOf), room - kept.reduce((sum, line) => sum + overheadOf(line), 0));
  const shortened = (line: Line): Line => {
    const texts = Object.entries(line.texts).map(([key, text]) => [key, shorten(text, share, terms)]);
    return { ...line, texts: Object.fromEntries(texts) };
  };
  return new Map(kept.map((line) => [line, lengthsOf(line).some((length) => length > share) ? shortened(line) : line]));
}

function show(all: readonly Line[], room: number, terms: readonly string[], hasGaps: boolean): ShownRecord {
  const earlier = all.filter(({ current }) => !current);
  const currentRoom = Math.max(room * CURRENT_SHARE, room - total(earlier));
  const current = fitInto(
    all.filter((line) => line.current),
    currentRoom,
    terms,
  );
  const shown = new Map([...current, ...fitInto(earlier, room - total([...current.values()]), terms)]);
  const lines = all.flatMap((line) => shown.get(line) ?? []);
  const leftOut = all.filter((line) => !shown.has(line));
  const rendered = lines.map(render);
  const now = lines.findIndex((line) => line.current && line.kind !== 'source');
  if (now >= 0) rendered.splice(now, 0, '{"now":"the current turn starts here"}');
  if (leftOut.length > 0) rendered.unshift(`{"left_out":"${leftOut.length} lines"}`);
  if (hasGaps) rendered.unshift('{"left_out":"part of the history, which may hold calls"}');
  return { lines, text: rendered.join('\n'), cut: all.filter((line) => shown.get(line) !== line), leftOut };
}

/** The evidence in at most `budget` characters. The same evidence and reply always give the same text. */
export function recordOf(facts: Facts, reply: string, budget: number): ShownRecord {
  const all = linesOf(facts);
  const terms = termsOf(reply);
  let room = budget - MARKS;
  for (;;) {
    const record = show(all, room, terms, facts.logHasGaps || !facts.has('log'));
    if (record.text.length <= budget || record.lines.length === 0) return record;
    // Escapes made it longer than its texts.
    room = Math.floor(room * Math.min(0.95, budget / record.text.length));
  }
}
