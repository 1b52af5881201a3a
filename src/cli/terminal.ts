import { mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { oneLine } from '../format/plain.js';
import { ConfigError } from '../model/errors.js';
import { causeOf } from './files/text.js';

export const EXIT = { ok: 0, issues: 1, usage: 2, incomplete: 3 } as const;

type Stream = Writable & { readonly isTTY?: boolean };

export interface Streams {
  readonly stdout: Stream;
  readonly stderr: Stream;
  readonly env: Readonly<Record<string, string | undefined>>;
}

const CLEAR_LINE = '\r\u001b[K';
const PROGRESS_EVERY_MS = 100;

/** Results go to stdout; warnings and progress go to stderr. */
export class Terminal {
  private progressAt = 0;
  private progressShown = false;

  constructor(private readonly streams: Streams) {}

  get color(): boolean {
    const { stdout, env } = this.streams;
    return stdout.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb';
  }

  /** Waits for a slow reader, so that output never piles up in memory. */
  async print(text: string): Promise<void> {
    if (text === '') return;
    this.clearProgress();
    // A failed write is the stream owner's to report. Until it ends the process, nothing more may be done.
    await new Promise<void>((done) => this.streams.stdout.write(text, (error) => error || done()));
  }

  warn(message: string): void {
    this.clearProgress();
    this.streams.stderr.write(`claimlint: ${oneLine(message, 2000)}\n`);
  }

  progress(message: string): void {
    const { stderr, env } = this.streams;
    if (!stderr.isTTY || env.TERM === 'dumb' || Date.now() - this.progressAt < PROGRESS_EVERY_MS) return;
    [this.progressAt, this.progressShown] = [Date.now(), true];
    stderr.write(CLEAR_LINE + oneLine(message, 70));
  }

  clearProgress(): void {
    if (this.progressShown) this.streams.stderr.write(CLEAR_LINE);
    this.progressShown = false;
  }
}

/** Refuses an output file that is also an input, which a slip on the command line would otherwise destroy. */
export function assertNotInput(output: string | undefined, inputs: readonly (string | undefined)[]): void {
  const identity = (path: string | undefined) => {
    const found = path && statSync(path, { throwIfNoEntry: false, bigint: true });
    return found ? `${found.dev}:${found.ino}` : undefined;
  };
  const own = identity(output);
  if (own && inputs.some((input) => identity(input) === own))
    throw new ConfigError(`${output} is an input, and would be overwritten. Give the output another name.`);
}

/** Writes beside the file and then renames, so that a full disk leaves the old file whole. */
function replace(path: string, text: string): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) {
    // Renaming would put a file in the place of a device or a pipe.
    writeFileSync(path, text);
    return;
  }
  const target = old ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode: old?.mode });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function save(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    replace(path, text);
  } catch (error) {
    throw new ConfigError(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}
