import { isBuiltin } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { WordFilter } from '../../checks/repo/lookup/word-filter.js';
import type { Libraries } from '../../model/code.js';
import { Recent } from '../../text/cache.js';
import { entriesOf, exists, listFolder, readBytes, readText, realPath, statOf } from '../disk.js';
import { CompiledNames } from './compiled-names.js';
import { findPython, type PythonInstall } from './python-environment.js';
import { requireFrom } from './runtime-require.js';

const PACKAGE_NAME = /^(?:@\w[\w.-]*\/)?\w[\w.-]*$/;
const DECLARATIONS = /\.d\.[cm]?ts$|\.pyi?$/;
const SCRIPTS = /\.[cm]?[jt]s$/;
const SKIPPED =
  /^(?:node_modules|__pycache__|tests?|site-packages|idlelib|lib2to3|pydoc_data|encodings|ensurepip|turtledemo)$/;
const MOST_FILES = 6_000;
const MOST_BYTES = 24_000_000;
const MOST_BYTES_KEPT = 96_000_000;
const SEPARATOR = Buffer.from('\n');
/** Loading these prints a warning or changes the process. */
const NOT_LOADED = /^(?:node:)?(?:_|sys|punycode|wasi|domain|repl|sqlite|test|trace_events|constants|quic)/;

function filesUnder(folder: string): string[] | undefined {
  if (statOf(folder)?.isFile()) return [folder];
  const [folders, files]: [string[], string[]] = [[folder], []];
  for (const parent of folders) {
    for (const entry of entriesOf(parent)) {
      if (entry.isDirectory() && !SKIPPED.test(entry.name)) folders.push(`${parent}/${entry.name}`);
      else if (entry.isFile() && (DECLARATIONS.test(entry.name) || SCRIPTS.test(entry.name)))
        files.push(`${parent}/${entry.name}`);
    }
    if (files.length > MOST_FILES * 4 || folders.length > MOST_FILES) return undefined;
  }
  const declarations = files.filter((file) => DECLARATIONS.test(file));
  return declarations.length > 0 ? declarations : files;
}

function codeUnder(folder: string): Buffer | undefined {
  const files = filesUnder(folder);
  if (!files || files.length > MOST_FILES) return undefined;
  const parts: Buffer[] = [];
  let left = MOST_BYTES;
  for (const file of files) {
    const bytes = readBytes(file, left);
    if (!bytes) return undefined;
    left -= bytes.length;
    parts.push(bytes, SEPARATOR);
  }
  return Buffer.concat(parts);
}

function holdsWord(code: Buffer, word: string): boolean {
  const isNameByte = (at: number) => /[\w$]/.test(String.fromCharCode(code[at] ?? 0));
  for (let at = word ? code.indexOf(word) : -1; at >= 0; at = code.indexOf(word, at + 1))
    if (!isNameByte(at - 1) && !isNameByte(at + Buffer.byteLength(word))) return true;
  return false;
}

/** Reads what is installed for one repo, and nothing else: a path is served only from a library that was found. */
export class InstalledLibraries implements Libraries {
  readonly #root: string;
  readonly #opened = new Set<string>();
  #code = new Recent<{ bytes: Buffer; filter: WordFilter; answers: Recent<boolean> } | undefined>(1_000);
  #bytesKept = 0;
  readonly #stores = new Map<string, readonly string[]>();
  readonly #compiled = new Recent<CompiledNames>(1);
  #python: { stamp: number | undefined; install: PythonInstall } | undefined;

  constructor(root: string) {
    this.#root = root;
  }

  npmPackage(name: string, from: string): string | undefined {
    return this.npmPackages([name], from)[0];
  }

  npmPackages(names: readonly string[], from: string): string[] {
    const stores = names.length > 0 ? this.#storesFrom(this.#inside(from) ?? join(this.#root, from)) : [];
    if (stores.length === 0) return [];
    const folders = names
      .filter((name) => PACKAGE_NAME.test(name))
      // A link that leads elsewhere than a package store could lead anywhere.
      .flatMap(
        (name) =>
          stores.map((store) => realPath(join(store, name))).find((real) => real?.includes('/node_modules/')) ?? [],
      );
    for (const folder of folders) this.#opened.add(folder);
    return folders;
  }

  python(): PythonInstall {
    const stamp = statOf(this.#root)?.mtimeMs;
    if (!this.#python || this.#python.stamp !== stamp) this.#python = { stamp, install: findPython(this.#root) };
    const { install } = this.#python;
    if (install.packages?.endsWith('/site-packages')) this.#opened.add(install.packages);
    if (install.standard) this.#opened.add(install.standard);
    return install;
  }

  read(path: string): string | undefined {
    const real = this.#inside(path);
    return real && readText(real);
  }

  list(folder: string): readonly string[] | undefined {
    const real = this.#inside(folder);
    return real === undefined ? undefined : listFolder(real);
  }

  mentions(folder: string, word: string): boolean | undefined {
    const real = this.#inside(folder);
    if (!real) return undefined;
    if (this.#bytesKept > MOST_BYTES_KEPT) [this.#code, this.#bytesKept] = [new Recent(1_000), 0];
    const code = this.#code.get(real, statOf(real)?.ctimeMs, () => {
      const bytes = codeUnder(real);
      this.#bytesKept += bytes?.length ?? 0;
      return (
        bytes && { bytes, filter: new WordFilter(() => [bytes.toString('latin1')]), answers: new Recent<boolean>(500) }
      );
    });
    return code?.answers.get(word, undefined, () => code.filter.mayHold(word) && holdsWord(code.bytes, word));
  }

  pythonBinaryMentions(word: string): boolean | undefined {
    const { binaries, standard } = this.python();
    return this.#compiled.get('', standard, () => new CompiledNames(binaries)).holds(word);
  }

  nodeMembers(module: string): readonly string[] | undefined {
    if (!isBuiltin(module) || NOT_LOADED.test(module)) return undefined;
    const names: string[] = [];
    let holder: object | null = requireFrom(join(this.#root, 'index.js'))(module);
    for (; holder; holder = Object.getPrototypeOf(holder)) names.push(...Object.getOwnPropertyNames(holder));
    return names;
  }

  /** A monorepo's packages share most of their parents, so each is looked at once in an unbroken run of lookups. */
  #storesFrom(folder: string): readonly string[] {
    const known = this.#stores.get(folder);
    if (known) return known;
    if (this.#stores.size === 0) queueMicrotask(() => this.#stores.clear());
    const [own, parent] = [`${folder}${sep}node_modules`, dirname(folder)];
    const stores = [...(exists(own) ? [own] : []), ...(parent === folder ? [] : this.#storesFrom(parent))];
    this.#stores.set(folder, stores);
    return stores;
  }

  #inside(path: string): string | undefined {
    const real = /^(?:\/|[A-Za-z]:)/.test(path) ? realPath(path) : undefined;
    for (let end = real?.length ?? 0; real && end > 0; end = real.lastIndexOf('/', end - 1))
      if (this.#opened.has(real.slice(0, end))) return real;
    return undefined;
  }
}
