import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type * as TreeSitter from '@vscode/tree-sitter-wasm';
import type { CodeLanguage } from '../../model/code.js';
import { ConfigError } from '../../model/errors.js';
import { requireFrom } from './runtime-require.js';

export type Node = TreeSitter.Node;

const LONGEST_SOURCE = 1_500_000;
/** The parser reports every hundred steps. Counting steps, not time, keeps a verdict the same on a busy machine. */
const REPORTS_PER_CHARACTER = 0.1;
const FREE_REPORTS = 200;
/** Recovering from a long run of errors takes quadratic time, and so does scanning for a closer that never comes. */
const REPORTS_IN_ERROR = 20;
const READS_PER_CHARACTER = 0.01;
/** A last resort for input whose every step is slow, at over ten times what real code takes. */
const [FREE_CPU_MS, CPU_MS_PER_CHARACTER] = [1_000, 0.005];

let runtime: Promise<{ api: typeof TreeSitter; folder: string }> | undefined;
const parsers = new Map<CodeLanguage, Promise<TreeSitter.Parser>>();

/** The folder into which the build puts tree-sitter and its grammars. */
function locate(): string {
  // In a bundle this module's own address may lead nowhere, and the application's folder is the next best.
  for (const from of [import.meta.url, join(process.cwd(), 'index.js')]) {
    try {
      return join(dirname(requireFrom(from).resolve('claimlint/package.json')), 'dist/parsers');
    } catch {}
  }
  throw new ConfigError("claimlint's parsers were not found. If you use a bundler, mark claimlint as external.");
}

async function loadRuntime() {
  const folder = locate();
  const entry = join(folder, 'tree-sitter.cjs');
  const api: typeof TreeSitter = requireFrom(entry)(entry);
  await api.Parser.init();
  return { api, folder };
}

async function loadParser(language: CodeLanguage): Promise<TreeSitter.Parser> {
  runtime ??= loadRuntime();
  const { api, folder } = await runtime;
  const file = join(folder, `${language === 'csharp' ? 'c-sharp' : language}.wasm.gz`);
  return new api.Parser().setLanguage(await api.Language.load(gunzipSync(await readFile(file))));
}

function parseWithinBudget(parser: TreeSitter.Parser, text: string): TreeSitter.Tree | undefined {
  let reports = FREE_REPORTS + text.length * REPORTS_PER_CHARACTER;
  let reads = FREE_REPORTS + text.length * READS_PER_CHARACTER;
  let inError = REPORTS_IN_ERROR;
  const started = process.cpuUsage();
  const isSlow = () => process.cpuUsage(started).user / 1000 > FREE_CPU_MS + text.length * CPU_MS_PER_CHARACTER;
  const tree = parser.parse((index) => (--reads < 0 ? '' : text.slice(index)), null, {
    progressCallback: ({ hasError }) => --reports < 0 || reads < 0 || (hasError && --inError < 0) || isSlow(),
  });
  if (!tree || reads < 0) {
    tree?.delete();
    return void parser.reset();
  }
  // The tree reads its nodes' text through the same callback.
  reads = Number.POSITIVE_INFINITY;
  return tree;
}

/** Reads a syntax tree and frees it, so no node may outlive `read`. Undefined when the text is over budget. */
export async function withTree<T>(
  language: CodeLanguage,
  text: string,
  read: (root: Node) => T,
): Promise<T | undefined> {
  if (text.length > LONGEST_SOURCE) return undefined;
  const loading = parsers.get(language) ?? loadParser(language);
  parsers.set(language, loading);
  const parser = await loading;
  const tree = parseWithinBudget(parser, text);
  if (!tree) return undefined;
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}
