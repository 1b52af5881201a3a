import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { MissingMember } from '../../model/code.js';
import { Recent } from '../../text/cache.js';
import { readText, statOf } from '../disk.js';
import { requireFrom } from './runtime-require.js';

interface Diagnostic {
  readonly code: number;
  readonly start: number;
  readonly text: string;
}

/** The little that is used of the API of TypeScript 5 and 6. */
interface Classic {
  createCompilerHost(options: object): { getSourceFile(name: string, target: unknown): unknown };
  createSourceFile(name: string, text: string, target: unknown): unknown;
  createProgram(
    files: string[],
    options: object,
    host: object,
  ): {
    getSourceFile(name: string): unknown;
    getSemanticDiagnostics(file: unknown): { code: number; start: number; messageText: unknown }[];
  };
  flattenDiagnosticMessageText(message: unknown, newline: string): string;
}

/** The same for TypeScript 7, which runs as a child process. */
interface Native {
  API: new (
    options: object,
  ) => {
    createSnapshot(changes: object): Promise<{ operation: { createdPrograms: NativeProgram[] } }>;
    close(): Promise<void>;
  };
}

interface NativeProgram {
  getSemanticDiagnostics(file: string): Promise<{ code: number; pos: number; text: string }[]>;
}

// The values of the compiler's enums, which every version shares.
const [ES_NEXT, BUNDLER] = [99, 100];
const OPTIONS = {
  target: ES_NEXT,
  module: ES_NEXT,
  moduleResolution: BUNDLER,
  esModuleInterop: true,
  skipLibCheck: true,
  noEmit: true,
  strict: true,
  types: [],
};
const NO_SUCH_PROPERTY = new Set([2339, 2551]);
const sourceFiles = new Recent<unknown>(2_000);

function askClassic(ts: Classic, file: string, source: string): Diagnostic[] {
  const options = { ...OPTIONS };
  const host = ts.createCompilerHost(options);
  const getSourceFile = (name: string, target: unknown) =>
    name === file
      ? ts.createSourceFile(name, source, target)
      : sourceFiles.get(`${file} ${name}`, statOf(name)?.ctimeMs, () => host.getSourceFile(name, target));
  const program = ts.createProgram([file], options, { ...host, getSourceFile });
  return program
    .getSemanticDiagnostics(program.getSourceFile(file))
    .map(({ code, start, messageText }) => ({ code, start, text: ts.flattenDiagnosticMessageText(messageText, ' ') }));
}

async function askNative(folder: string, file: string, source: string): Promise<Diagnostic[]> {
  const { resolve } = requireFrom(join(folder, 'package.json'));
  const url = pathToFileURL(resolve('typescript/async')).href;
  const { API }: Native = await import(/* webpackIgnore: true */ /* turbopackIgnore: true */ /* @vite-ignore */ url);
  const api = new API({ cwd: folder });
  try {
    const { operation } = await api.createSnapshot({
      fileSystem: { kind: 'layer', files: { [file]: source } },
      createPrograms: [{ rootFiles: [file], compilerOptions: OPTIONS }],
    });
    const diagnostics = (await operation.createdPrograms[0]?.getSemanticDiagnostics(file)) ?? [];
    return diagnostics.map(({ code, pos, text }) => ({ code, start: pos, text }));
  } finally {
    await api.close();
  }
}

/**
 * Type-checks a module that exists only in memory with the TypeScript in `folder`. The source is made up from names
 * alone and never holds a model's own text, which could otherwise make the compiler read any file.
 */
export async function askTypeScript(
  folder: string,
  file: string,
  source: string,
): Promise<MissingMember[] | undefined> {
  const major = Number(/"version": *"(\d+)/.exec(readText(join(folder, 'package.json')) ?? '')?.[1]);
  if (!(major >= 5)) return undefined;
  // The API of 7 still changes between releases, and one that doesn't answer is as good as none.
  const diagnostics =
    major >= 7
      ? await askNative(folder, file, source).catch(() => undefined)
      : askClassic(requireFrom(join(folder, 'package.json'))(folder), file, source);
  return diagnostics
    ?.filter(({ code }) => NO_SUCH_PROPERTY.has(code))
    .map(({ start, text }) => ({ start, type: /on type '(.*?)'(?:\.|$)/.exec(text)?.[1] ?? '' }));
}
