import type { Block, Document } from '../../../model/document.js';
import { hasWord, wordingOf } from '../../../text/around.js';
import { perObject } from '../../../text/cache.js';
import { ANYWHERE, GONE } from '../../../text/lexicon/en-mentions.js';
import { stanceOfSample } from '../../../text/stance.js';
import { PRESUPPOSING, SCOPING, WORD } from '../lexicon.js';
import { commandWords, type Word } from './commands.js';
import { mentionsOf } from './mentions.js';
import { scopeAt } from './scope.js';
import { SHELL_LANGUAGES } from './tool-names.js';

export interface ShellSample {
  readonly commands: readonly Word[][];
  /** A fence with no language may be output or prose, where "make sure" is no command. */
  readonly certain: boolean;
}

const RUNNERS = new Set(['npm', 'pnpm', 'yarn', 'bun']);

function fenceSample(block: Block): ShellSample | undefined {
  const { code, leadIn } = block;
  if (!code || (code.language !== '' && !SHELL_LANGUAGES.has(code.language))) return undefined;
  // "To create a build:" makes no script, so only words that set the whole sample apart count.
  const lead = wordingOf(leadIn?.tokens ?? []);
  const isAside = (ANYWHERE.example.test(lead) && !SCOPING.orders.test(lead)) || ANYWHERE.readersOwn.test(lead);
  if (isAside || hasWord(leadIn?.tokens ?? [], GONE) || stanceOfSample(block) === 'negated') return undefined;
  return { commands: commandWords(code.text, code.start), certain: code.language !== '' };
}

function readSamples(document: Document): ShellSample[] {
  const samples = document.blocks.flatMap((block) => fenceSample(block) ?? []);
  for (const { token } of mentionsOf(document).claimed)
    if (token.kind === 'code' && token.text.includes(' '))
      samples.push({ commands: commandWords(token.text, token.start), certain: true });
  for (const sentence of document.sentences) {
    const { tokens } = sentence;
    for (let index = 0; index + 2 < tokens.length; index++) {
      if (tokens[index + 1]?.lower !== WORD.run || !RUNNERS.has(tokens[index]?.text ?? '')) continue;
      if (!PRESUPPOSING.has(tokens[index - 1]?.lower ?? '') || scopeAt(sentence, index).scope !== 'here') continue;
      if (tokens[index + 3]?.lower !== ':') samples.push({ commands: [tokens.slice(index, index + 3)], certain: true });
    }
  }
  return samples;
}

/** The commands that the reply gives as ones to run here: in fences, in inline code and in plain words. */
export const shellSamplesOf = perObject(readSamples);
