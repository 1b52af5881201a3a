import type { Document } from '../../../model/document.js';
import { claimAt } from '../../../text/claim.js';
import type { FileClaim } from '../claims.js';
import { AUTHORING } from '../lexicon.js';
import type { Word } from './commands.js';
import { baseNameOf } from './file-names.js';
import { mentionsOf } from './mentions.js';
import { isPlaceholder } from './scope.js';
import { shellSamplesOf } from './shell-samples.js';
import { FILE_RUNNERS, RUNNER_WORDS, SHELL_LANGUAGES } from './tool-names.js';

const PATH = /^(?:\.\/)?(\w[\w.-]{0,80}(?:\/\w[\w.-]{0,80}){1,12})(?=$|\/$|\/\.\.\.$|::?\w)/;
const MAKES_OR_LEAVES = /^(?:mkdir|touch|cp|mv|tee|cat|curl|wget|git|cd)$/;

/** The word that names what a command runs: the program itself, or the first operand of an interpreter or test runner. */
function targetOf(words: readonly Word[]): Word | undefined {
  if (words[0]?.text.startsWith('./')) return words[0];
  const at = words.findIndex(({ text }) => !FILE_RUNNERS.has(text) && !RUNNER_WORDS.has(text));
  return at > 0 && words.slice(0, at).some(({ text }) => FILE_RUNNERS.has(text)) ? words[at] : undefined;
}

/** Paths that the reply says to run, as in `pytest tests/test_cart.py` and `./scripts/check`. */
export function readRunPaths(document: Document): FileClaim[] {
  const commands = shellSamplesOf(document).flatMap((sample) => (sample.certain ? sample.commands : []));
  if (commands.some(([program]) => MAKES_OR_LEAVES.test(program?.text ?? ''))) return [];
  const targets = commands.flatMap((words) => targetOf(words) ?? []);
  // A reply that shows code may mean for it to be saved under that name.
  if (targets.length === 0 || document.blocks.some(({ code }) => code && !SHELL_LANGUAGES.has(code.language)))
    return [];
  if (document.sentences.some(({ tokens }) => tokens.some(({ lower }) => AUTHORING.has(lower)))) return [];
  const { introduced } = mentionsOf(document);
  return targets.flatMap(({ text, start }): FileClaim[] => {
    const [written, path] = PATH.exec(text) ?? [];
    if (!written || !path || isPlaceholder(path) || introduced.has(baseNameOf(path))) return [];
    const place = claimAt('file', document, { start, end: start + written.length }, 'asserted');
    return [{ ...place, path, form: 'unsure', firm: false, ownWork: false }];
  });
}
