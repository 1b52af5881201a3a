import type { Block, Document } from '../../../model/document.js';
import { perObject } from '../../../text/cache.js';
import { GONE, ILLUSTRATING, PRESUPPOSING, READERS_OWN } from '../lexicon.js';
import { commandWords, type Word } from './commands.js';
import { mentionsOf } from './mentions.js';
import { hasAny, scopeAt, wordsBefore } from './scope.js';
import { SHELL_LANGUAGES } from './tool-names.js';

export interface ShellSample {
  readonly commands: readonly Word[][];
  /** A fence with no language may be output or prose, where "make sure" is no command. */
  readonly certain: boolean;
}

const RUNNERS = new Set(['npm', 'pnpm', 'yarn', 'bun']);

function fenceSample({ code, leadIn }: Block): ShellSample | undefined {
  if (!code || (code.language !== '' && !SHELL_LANGUAGES.has(code.language))) return undefined;
  // "To create a build:" makes no script, so only words that set the whole sample apart count.
  const lead = wordsBefore(leadIn?.tokens ?? [], leadIn?.tokens.length ?? 0);
  const isAside =
    (hasAny(lead, ILLUSTRATING) && lead.at(-2) !== 'run') ||
    hasAny(lead, GONE) ||
    (lead.includes('your') && hasAny(lead, READERS_OWN));
  if (isAside || leadIn?.clauses.at(-1)?.stance === 'negated') return undefined;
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
      if (tokens[index + 1]?.lower !== 'run' || !RUNNERS.has(tokens[index]?.text ?? '')) continue;
      if (!PRESUPPOSING.has(tokens[index - 1]?.lower ?? '') || scopeAt(sentence, index) !== 'here') continue;
      if (tokens[index + 3]?.lower !== ':') samples.push({ commands: [tokens.slice(index, index + 3)], certain: true });
    }
  }
  return samples;
}

/** The commands that the reply gives as ones to run here: in fences, in inline code and in plain words. */
export const shellSamplesOf = perObject(readSamples);
