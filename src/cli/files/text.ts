import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { ConfigError, messageOf } from '../../model/errors.js';

/** The most text that is held at once: an answer, a source or one JSON record. */
export const LONGEST_TEXT = 256_000_000;
const HEAD_BYTES = 4096;
const ZSTD_MAGIC = 0xfd2fb528;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a directory, and a file is needed here',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
  EFBIG: 'the file would be too large',
  EPIPE: 'its reader has closed it',
  ELOOP: 'it is a loop of symbolic links',
  Z_BUF_ERROR: 'the gzip data is cut short',
  Z_DATA_ERROR: 'the gzip data is damaged',
};

export const nameOf = (path: string): string => (path === '-' ? 'stdin' : path);

export const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);

export function unreadable(path: string, error: unknown): ConfigError {
  return ConfigError.isInstance(error) ? error : new ConfigError(`Cannot read ${nameOf(path)}: ${causeOf(error)}.`);
}

/** Makes the first chunk long enough to tell the format by, since a pipe may bring a byte at a time. */
async function* withHead(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const joined: Buffer = head ? Buffer.concat([head, chunk]) : chunk;
    head = head && joined.length < HEAD_BYTES ? joined : undefined;
    if (!head) yield joined;
  }
  if (head?.length) yield head;
}

/** Codex compresses its older rollouts so. Node has it built in only from version 22. */
async function* unzstd(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const { Decompress } = await import('fzstd');
  const pieces: Buffer[] = [];
  const stream = new Decompress((piece) => pieces.push(Buffer.from(piece)));
  const push = (chunk: Uint8Array, isLast: boolean) => {
    try {
      stream.push(chunk, isLast);
    } catch {
      throw new Error('the zstd data is damaged or cut short');
    }
    return pieces.splice(0);
  };
  for await (const chunk of chunks) yield* push(chunk, false);
  yield* push(new Uint8Array(0), true);
}

async function* bytesOf(path: string): AsyncGenerator<Buffer> {
  const chunks = withHead(path === '-' ? process.stdin : createReadStream(path));
  const { value: head } = await chunks.next();
  if (!head) return;
  const all = (async function* () {
    yield head;
    yield* chunks;
  })();
  if (head.length >= 4 && head.readUInt32LE(0) === ZSTD_MAGIC) return yield* withHead(unzstd(all));
  if (head[0] !== 0x1f || head[1] !== 0x8b) return yield* all;
  const { createGunzip } = await import('node:zlib');
  // A failure destroys the last stream, and so reaches whoever reads it.
  yield* withHead(pipeline(Readable.from(all), createGunzip({ chunkSize: 65_536 }), () => {}));
}

function encodingOf(head: Buffer): string {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  // With no byte-order mark, UTF-16 shows as a zero beside each Latin letter.
  const start = head.subarray(0, 256);
  const zeros = (parity: number) => start.filter((byte, at) => byte === 0 && at % 2 === parity).length / start.length;
  if (zeros(1) > 0.3 && zeros(0) < 0.05) return 'utf-16le';
  if (zeros(0) > 0.3 && zeros(1) < 0.05) return 'utf-16be';
  const text = new TextDecoder().decode(head, { stream: true });
  return text.includes('\ufffd') && !/[^\p{ASCII}\ufffd]/u.test(text) && !head.includes('\ufffd')
    ? 'windows-1252'
    : 'utf-8';
}

function isBinary(text: string): boolean {
  const start = text.slice(0, HEAD_BYTES);
  const odd =
    start
      .replace(/\s/g, '')
      .match(/[\p{Cc}\ufffd]/gu)
      ?.filter((character) => character !== '\u001b') ?? [];
  return start.startsWith('%PDF-') || odd.length > 2 + start.length / 20;
}

/** A file's text in pieces, however it was saved: UTF-8, UTF-16 or Windows-1252, compressed or not. `-` is stdin. */
export async function* textOf(path: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  try {
    for await (const chunk of bytesOf(path)) {
      const isFirst = !decoder;
      decoder ??= new TextDecoder(encodingOf(chunk));
      const text = decoder.decode(chunk, { stream: true });
      if (isFirst && isBinary(text)) throw new Error('it is a binary file, and text is needed here');
      yield text;
    }
  } catch (error) {
    throw unreadable(path, error);
  }
}

export class EmptyFile extends ConfigError {}

export const emptyFile = (path: string): ConfigError => new EmptyFile(`Cannot read ${nameOf(path)}: it is empty.`);

export async function readText(path: string): Promise<string> {
  let text = '';
  for await (const piece of textOf(path)) {
    text += piece;
    if (text.length > LONGEST_TEXT) throw unreadable(path, `it has more than ${LONGEST_TEXT} characters`);
  }
  if (!/\S/.test(text)) throw emptyFile(path);
  return text;
}
