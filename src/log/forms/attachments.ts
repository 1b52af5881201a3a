import { isRecord } from '../../model/json.js';

const BINARY_TYPE =
  /^(?:input_)?(?:image|file|audio|video|media|document|blob|uri|computer_screenshot)(?:[-_](?:url|data|id))?$/;
/** Where a typed part keeps its bytes or their address. A folder's listing has `type: "file"` too, and none of these. */
const PAYLOADS = 'data url source image file image_url input_audio file_id file_data file_url fileId modality'.split(
  ' ',
);
/** Gemini's and Bedrock's parts have no type. */
const BINARY_KEYS = ['inlineData', 'inline_data', 'fileData', 'file_data', 'image', 'document', 'video'];
/** Where a message, a part or a result keeps the parts inside it. */
const HOLDERS = ['parts', 'content', 'output', 'value', 'toolResult', 'toolInvocation', 'result', 'functionResponse'];
const DEEPEST = 7;
const MOST_PARTS = 100;

function isBinary(part: Record<string, unknown>): boolean {
  if (typeof part.type !== 'string') {
    const holdsBytes = (value: unknown) =>
      isRecord(value) && Object.keys(value).some((key) => /^(?:source|data|mime_?type|file_?uri)$/i.test(key));
    return BINARY_KEYS.some((key) => holdsBytes(part[key]));
  }
  const isText = isRecord(part.source) && (part.source.type === 'text' || part.source.type === 'content');
  return !isText && BINARY_TYPE.test(part.type) && PAYLOADS.some((key) => key in part);
}

/** Whether content shows the model an image, a recording or a document that we cannot read. */
export function hasAttachment(content: unknown, depth = 0): boolean {
  if (typeof content !== 'object' || content === null || depth > DEEPEST) return false;
  if (Array.isArray(content)) return content.some((part, at) => at < MOST_PARTS && hasAttachment(part, depth + 1));
  const part = content as Record<string, unknown>;
  // A tool's JSON is data, whatever its fields are called.
  if (part.type === 'json' && !(isRecord(part.value) && 'content' in part.value)) return false;
  return isBinary(part) || HOLDERS.some((key) => hasAttachment(part[key], depth + 1));
}
