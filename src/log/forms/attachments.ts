import { isRecord } from '../../model/json.js';

const BINARY_TYPE = /^(?:input_)?(?:image|file|audio|video|media|document)(?:[-_](?:url|data|id))?$/;
/** Where a typed part keeps its bytes or their address. A folder's listing has `type: "file"` too, and none of these. */
const PAYLOADS = [
  'data',
  'url',
  'source',
  'image',
  'file',
  'image_url',
  'input_audio',
  'file_id',
  'file_data',
  'file_url',
  'fileId',
];
/** Gemini's and Bedrock's parts have no type. */
const BINARY_KEYS = ['inlineData', 'fileData', 'image', 'document', 'video'];

function isBinary(part: Record<string, unknown>): boolean {
  if (typeof part.type !== 'string') return BINARY_KEYS.some((key) => isRecord(part[key]));
  const isText = isRecord(part.source) && part.source.type === 'text';
  return !isText && BINARY_TYPE.test(part.type) && PAYLOADS.some((key) => key in part);
}

/** The parts of a tool's result, when it is itself a part. */
function innerParts({ content, output, toolResult }: Record<string, unknown>): unknown {
  if (isRecord(toolResult)) return toolResult.content;
  return isRecord(output) && output.type === 'content' ? output.value : content;
}

const holdsBinary = (parts: unknown) => Array.isArray(parts) && parts.some((part) => isRecord(part) && isBinary(part));

/** Whether a list of content parts shows the model an image, a recording or a document that we cannot read. */
export const hasAttachment = (parts: unknown): boolean =>
  holdsBinary(parts) || (Array.isArray(parts) && parts.some((part) => isRecord(part) && holdsBinary(innerParts(part))));
