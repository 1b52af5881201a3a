import { defineCheck } from '../../model/check.js';
import { nearest } from '../../text/nearest.js';
import { isIntroduced } from './lookup/conversation.js';
import { fileRef } from './lookup/definitions.js';
import { retryIfChanged } from './lookup/fresh.js';
import { isProgram, offers, scriptFilesFor } from './lookup/scripts.js';

export const packageScript = defineCheck({
  id: 'package-script',
  description: 'A script or Make target that the reply tells you to run is defined.',
  claim: 'script',
  needs: ['repo'],
  reasons: {
    defined: { verdict: 'supported', message: '{path} defines "{name}".' },
    missing: { verdict: 'refuted', severity: 5, message: '{where} has no {what} named "{name}".' },
    partial: { verdict: 'unknown', message: '"{name}" may be defined in a file that could not be read in full.' },
  },
  async run(claim, context) {
    const { name, runner } = claim;
    const { repo } = context;
    if (!repo) return undefined;
    const files = await retryIfChanged(
      context,
      () => scriptFilesFor(claim, repo),
      (all) => all?.some((file) => offers(file, name)),
    );
    const path = files?.find((file) => offers(file, name))?.path;
    if (path) return { reason: 'defined', data: { name, path }, evidence: [fileRef({ path })] };
    // The name alone would also be found in a command that only ran the script.
    const definitions = runner === 'make' ? [`${name}:`] : [`"${name}":`, `"${name}\\":`];
    if (!files || definitions.some((definition) => isIntroduced(definition, context))) return undefined;
    if (runner === 'make' && files.length === 0 && (await repo.kindOf('CMakeLists.txt'))) return undefined;
    if (runner !== 'make' && runner !== 'npm' && (await isProgram(name, repo))) return undefined;
    // With no such script, `npm start` runs `server.js`.
    if (name === 'start' && (await repo.kindOf('server.js')) === 'file') return undefined;
    if (!files.every(({ complete }) => complete) || !(await repo.files()).complete)
      return { reason: 'partial', data: { name } };
    const where = files.length === 1 ? (files[0]?.path as string) : 'The repository';
    const offered = files.flatMap(({ names }) => names);
    // Two swapped letters are too far apart for `nearest` in a name as short as `build`.
    const letters = (word: string) => [...word].sort().join('');
    const suggestion = nearest(name, offered) ?? offered.find((other) => letters(other) === letters(name));
    return { reason: 'missing', data: { name, where, what: runner === 'make' ? 'Make target' : 'script' }, suggestion };
  },
});
