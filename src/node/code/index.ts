import { join } from 'node:path';
import { languageOfPath } from '../../checks/code/read/languages.js';
import type { CodeLanguage, CodeReader, FileDefinitions } from '../../model/code.js';
import { Recent } from '../../text/cache.js';
import { readDefinitions } from './definitions.js';
import { InstalledLibraries } from './libraries.js';
import { withTree } from './parser.js';
import { firstError } from './syntax.js';
import { askTypeScript } from './typescript.js';

async function parseDefinitions(language: CodeLanguage, text: string): Promise<FileDefinitions> {
  const read = await withTree(language, text, (tree) => ({
    definitions: readDefinitions(tree, language),
    clean: !tree.hasError,
  }));
  return read ?? { definitions: [], clean: false };
}

/** The parsers and installed libraries of the repo at `root`, an absolute path. Nothing loads until it is used. */
export function createCodeReader(root: string): CodeReader {
  const libraries = new InstalledLibraries(root);
  const parsed = new Recent<Promise<FileDefinitions>>(1_000);
  return {
    libraries,
    async definitions(path, text) {
      const language = languageOfPath(path);
      return language && parsed.get(path, text, () => parseDefinitions(language, text));
    },
    syntax: (language, text) => withTree(language, text, (tree) => ({ error: firstError(tree) })),
    async missingMembers(source, from) {
      const compiler = libraries.npmPackage('typescript', from);
      const file = join(root, from, 'claimlint-probe.mts').replaceAll('\\', '/');
      return compiler === undefined ? undefined : askTypeScript(compiler, file, source);
    },
  };
}
