import type { Reading } from '../../../model/check.js';
import type { Document } from '../../../model/document.js';
import { wordsAfter, wordsBefore } from '../../../text/around.js';
import { claimAt } from '../../../text/claim.js';
import type { ScriptClaim } from '../claims.js';
import { type Invocation, invocationsIn, type Word } from './commands.js';
import { mentionsOf } from './mentions.js';
import { LONGEST_REFERENCE } from './references.js';
import { type ShellSample, shellSamplesOf } from './shell-samples.js';

const STARTS_A_PROJECT = /^(?:(?:npm|pnpm|yarn|bun) (?:create|init)|npx (?:create-|degit))/;
const SCRIPT_DEFINITION = /"([\w:.-]{1,80})"\s?:|^[+ \t]{0,8}([\w.-]{1,80}):(?!=)|scripts\.([\w:-]{1,80})=/gm;

const startsAProject = (words: readonly Word[]) => STARTS_A_PROJECT.test(`${words[0]?.text} ${words[1]?.text}`);

function invocationsOf({ commands, certain }: ShellSample): Invocation[] {
  let directory: string | undefined;
  return commands.flatMap((words) => {
    if (words[0]?.text === 'cd')
      directory = [directory, words[1]?.text].filter(Boolean).join('/').slice(0, LONGEST_REFERENCE);
    const found = invocationsIn(words, directory);
    return certain ? found : found.filter(({ runner }) => words.length <= (runner === 'make' ? 2 : 3));
  });
}

/** "The `lint` script in package.json", and "the `install` target of the Makefile". */
function namedScripts(document: Document): Invocation[] {
  return mentionsOf(document).claimed.flatMap(({ sentence: { tokens }, index, token, path }): Invocation[] => {
    const noun = tokens[index + 1]?.lower;
    if ((noun !== 'script' && noun !== 'target' && noun !== 'npm') || path || !/^\w[\w:-]*$/.test(token.text))
      return [];
    const near = tokens.slice(Math.max(0, index - 8), index + 8).map(({ text }) => text);
    const isNpm =
      /\w:\w/.test(token.text) ||
      near.includes('package.json') ||
      [...wordsBefore(tokens, index, 3), ...wordsAfter(tokens, index, 1)].includes('npm');
    const runner = noun === 'target' ? near.includes('Makefile') && 'make' : isNpm && 'npm';
    return runner ? [{ runner, name: token.text, within: undefined, start: token.start, end: token.end }] : [];
  });
}

function definedIn(document: Document): Set<string> {
  const { introduced } = mentionsOf(document);
  const samples = [...introduced, ...document.blocks.map(({ code }) => code?.text ?? '')].join('\n');
  const defined = [...samples.matchAll(SCRIPT_DEFINITION)].map((match) => match[1] ?? match[2] ?? match[3] ?? '');
  return new Set([...introduced, ...defined]);
}

export function readScripts({ document }: Reading): ScriptClaim[] {
  const samples = shellSamplesOf(document);
  if (samples.some(({ commands }) => commands.some(startsAProject))) return [];
  const invocations = [...samples.flatMap(invocationsOf), ...namedScripts(document)];
  if (invocations.length === 0) return [];
  const defined = definedIn(document);
  return invocations
    .filter(({ name, runner }) => !defined.has(name) && !defined.has(`${runner} run ${name}`))
    .map(({ runner, name, within, ...range }) => ({
      ...claimAt('script', document, range, 'asserted'),
      runner,
      name,
      within,
    }));
}
