import type { CodeLanguage } from '../../../model/code.js';
import { extensionOf } from '../../repo/read/file-names.js';

const SPELLINGS: Readonly<Record<CodeLanguage, string>> = {
  javascript: 'js jsx mjs cjs javascript node',
  typescript: 'ts mts cts typescript',
  tsx: 'tsx',
  python: 'py pyi python python3',
  go: 'go golang',
  rust: 'rs rust',
  java: 'java',
  csharp: 'cs csharp c#',
  ruby: 'rb rake gemspec ru ruby',
};

const BY_SPELLING = new Map(
  Object.entries(SPELLINGS).flatMap(([language, spellings]) =>
    spellings.split(' ').map((spelling) => [spelling, language as CodeLanguage] as const),
  ),
);

/** The language that a fence's label or a file's extension names, if it has a grammar. */
export const languageNamed = (label: string): CodeLanguage | undefined => BY_SPELLING.get(label);

export const languageOfPath = (path: string): CodeLanguage | undefined => languageNamed(extensionOf(path));

const isScript = (language: string | undefined): boolean =>
  language === 'javascript' || language === 'typescript' || language === 'tsx';

/** Languages with no grammar here whose calls look like C's, so that their names can still be sought as words. */
export const WORD_LEVEL = new Set('c h cc cpp cxx hpp c++ kt kotlin swift php dart scala ex exs elixir gd'.split(' '));

/** The three script languages import one another, so they are one family. */
export type Family = Exclude<CodeLanguage, 'javascript' | 'typescript' | 'tsx'> | 'script' | 'other';

export const familyOf = (language: CodeLanguage | undefined): Family =>
  isScript(language) ? 'script' : ((language ?? 'other') as Family);
