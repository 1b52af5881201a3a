import type { Reading } from '../../../model/check.js';
import { hasWord } from '../../../text/around.js';
import { commandsIn } from '../../../text/shell.js';
import { commandOf } from '../../actions/lookup/arguments.js';
import {
  CREATION_WORDS,
  DEPENDENCY_WORDS,
  INSTALL_WORDS,
  MEANS_WORDS,
  NEED_WORDS,
  PRESENCE_WORDS,
} from '../lexicon.js';
import { languageOfPath } from './languages.js';

const INSTALLER =
  /\b(?:(?:npm|pnpm|yarn|bun|deno|pip3?|uv|poetry|pdm|pipenv|conda|cargo|gem|bundle|dotnet)(?: [^\s]{1,60}){0,3}? (?:install|add|i)|go get) (?=(.{1,300}))/g;
const MANIFEST_LABEL = /^(?:jsonc?|toml|xml|gradle|groovy|kts|txt|text|mod|csproj|cfg|ini|gemfile|)$/;

/** The words that could name a package, in lower case and without versions. */
export const packageWords = (text: string): string[] => text.toLowerCase().match(/@?\w[\w./-]*/g) ?? [];

/** What the install commands in a text name. They may stand anywhere in it, as they do in prose. */
export const installedBy = (text: string): string[] =>
  [...text.matchAll(INSTALLER)].flatMap(
    ([, rest = '']) => commandsIn(rest)[0]?.words.flatMap(({ value }) => packageWords(value)) ?? [],
  );

/** The packages that the output installs, tells the reader to install, or adds to a manifest. */
export function readInstalls({ document, output, claims }: Reading): string[] {
  const advised = document.sentences.filter(
    ({ tokens }) =>
      (hasWord(tokens, INSTALL_WORDS) || (hasWord(tokens, NEED_WORDS) && hasWord(tokens, DEPENDENCY_WORDS))) &&
      !hasWord(tokens, PRESENCE_WORDS),
  );
  const manifests = claims('code').filter(
    ({ origin, label, source }) => origin !== 'inline' && (MANIFEST_LABEL.test(label) || /^ *gem ['"]/m.test(source)),
  );
  return [
    ...installedBy(document.text),
    ...output.toolCalls.flatMap((call) => installedBy(commandOf(call))),
    ...advised.flatMap(({ tokens }) => tokens.flatMap(({ text }) => (/\s/.test(text) ? [] : packageWords(text)))),
    ...manifests.flatMap(({ source }) => packageWords(source)),
  ];
}

/** The names and files that the reply's prose says to create, or that it has created. */
export function readCreated({ document }: Reading): string[] {
  return document.sentences.flatMap(({ tokens }) => {
    const verb = tokens.findIndex(({ lower }) => CREATION_WORDS.has(lower));
    const objects = verb < 0 ? [] : tokens.slice(verb + 1, verb + 7);
    const index = objects.findIndex(({ kind, text }) => kind === 'code' || languageOfPath(text));
    const name = objects[index]?.text.split('(')[0] ?? '';
    const isName = /^[\w$]+$/.test(name) || (languageOfPath(name) && !/\s/.test(name));
    return isName && !hasWord(objects.slice(0, index), MEANS_WORDS) ? [name] : [];
  });
}
