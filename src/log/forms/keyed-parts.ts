import { stringify } from '../../data/stringify.js';
import type { Message } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { type Entry, NO_INPUT, recordsIn, sourceEntry, stringOr, textIn } from './entry.js';

type Fields = Record<string, unknown>;
type Reader = (body: Fields, role: Message['role'], part: Fields) => Entry[];

function bedrockValue(content: unknown): unknown {
  const values = recordsIn(content).map((block) => block.json ?? block.text ?? block.searchResult ?? '');
  return values.length === 1 ? values[0] : values.map((value) => stringOr(value) ?? stringify(value)).join('\n');
}

const call: Reader = ({ id, toolUseId, name, args, input, type }) => [
  {
    type: 'call',
    id: stringOr(id ?? toolUseId),
    name: String(name),
    input: args ?? input ?? NO_INPUT,
    byProvider: type === 'server_tool_use',
  },
];

/** By the part's one key, in lower case and without underscores: Gemini's Python client writes `function_call`. */
const READERS = new Map<string, Reader>(
  Object.entries({
    functioncall: call,
    tooluse: call,
    functionresponse: ({ id, name, response }, _, holder) => [
      { type: 'result', id: stringOr(id), name: stringOr(name), value: response ?? '', holder },
    ],
    toolresult: ({ toolUseId, content, status }, _, holder) => [
      {
        type: 'result',
        id: stringOr(toolUseId),
        value: bedrockValue(content),
        outcome: status === 'error' ? 'error' : undefined,
        holder,
      },
    ],
    executablecode: (input) => [{ type: 'call', id: undefined, name: 'code_execution', input, byProvider: true }],
    codeexecutionresult: ({ outcome, output }, _, holder) => {
      const failure = /DEADLINE/.test(String(outcome)) ? 'timeout' : 'error';
      const stated = /FAILED|DEADLINE/.test(String(outcome)) ? failure : 'ok';
      return [{ type: 'result', id: undefined, name: 'code_execution', value: output ?? '', outcome: stated, holder }];
    },
    guardcontent: ({ text }, role) => (isRecord(text) ? [{ type: 'text', role, text: stringOr(text.text) ?? '' }] : []),
    searchresult: ({ source, title, content }) => sourceEntry(source ?? title, title, textIn(content), 'full'),
    document: ({ source }, role) => {
      const text = isRecord(source) && (stringOr(source.text) ?? textIn(source.content));
      return text ? [{ type: 'text', role, text }] : [];
    },
    citationscontent: ({ content, citations }, role) => [
      { type: 'text', role, text: textIn(content, '') },
      ...recordsIn(citations).flatMap(({ source, title, sourceContent }) =>
        sourceEntry(source ?? title, title, textIn(sourceContent)),
      ),
    ],
  } satisfies Record<string, Reader>),
);

/** Reads a part of Gemini or of Bedrock's Converse API. It has no `type`: its one key says what it is. */
export function readKeyedPart(part: Fields, role: Message['role']): Entry[] {
  if (typeof part.text === 'string') return part.thought === true ? [] : [{ type: 'text', role, text: part.text }];
  return Object.entries(part).flatMap(
    ([key, body]) => (isRecord(body) && READERS.get(key.replaceAll('_', '').toLowerCase())?.(body, role, part)) || [],
  );
}
