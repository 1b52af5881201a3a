import type { Rules } from '../../model/rules.js';
import { COMPLAINT, DENIED, NO_EFFECT, NO_FAILURES, SAYS_IT_FAILED, STILL_RUNNING, TRIED_OUT } from '../lexicon/en.js';
import { SAYS } from '../lexicon/phrases.js';
import { batch, because, DONE, HEAD, type Reading } from './reading.js';
import { type Prose, TEXT_ERROR_RULES } from './text.js';
import { fold } from './wording.js';

const OPENING_EXIT_CODE =
  /^\W{0,2}(?:(?:process|command) (?:exited|failed|finished) with )?(?:exit[ _]?)?(?:code|status|returncode)[:=>]? ?(-?\d+)|^<returncode>(-?\d+)/im;
const CLOSING_EXIT_CODE =
  /\n[[(<]?(?:(?:the )?(?:process|command) \w+ with )?(?:exit[ _]?(?:code|status)|returncode)[:=>]? ?(-?\d+)[^\n]{0,16}\n?$/i;
/** How programs report an error on a line of its own. A pipe or a `;` hides their exit code. */
const ERROR_LINE =
  /^(?:npm (?:error|ERR!)|fatal: |CONFLICT \(|\w{1,40}Error: .*\s{0,4}(?![\s\S])|error: failed to| ?! \[(?:remote )?rejected\]|Error from server|make: \*\*\*|(?:\S{1,40}: ){1,3}(?:command not found|Permission denied|Operation not permitted|cannot \w+ )).*/m;
const HOST_RECAP = /^(\S{1,80}) +: ok=\d+ +changed=\d+ +unreachable=(\d+) +failed=(\d+)/gm;

/** The exit code that a shell tool printed before or after its output, if it did. */
export function exitCodeOf(text: string): number | undefined {
  const found =
    OPENING_EXIT_CODE.exec(text.slice(0, HEAD)) ??
    CLOSING_EXIT_CODE.exec(text.slice(-HEAD)) ??
    /"(?:exit_?code|returncode)": ?(-?\d+)/i.exec(`${text.slice(0, HEAD)}${text.slice(-HEAD)}`);
  return found && /exit|returncode/i.test(found[0]) ? Number(found[1] ?? found[2]) : undefined;
}

const ends = (text: string) =>
  text.length <= 4 * HEAD ? text : `${text.slice(0, 2 * HEAD)}\n${text.slice(-2 * HEAD)}`;

/** What well-known programs print, whichever tool ran them. The tool itself worked, so `Call.outcome` stays `ok`. */
export const PROGRAM_RULES: Rules<Prose, Reading> = {
  'host-recap': ({ text }) => {
    const hosts = text.includes('PLAY RECAP') ? [...text.slice(-8000).matchAll(HOST_RECAP)] : [];
    const failed = hosts.filter(([, , unreachable, errors]) => Number(unreachable) + Number(errors) > 0);
    if (failed.length === 0) return hosts.length > 0 && DONE;
    const items = failed.map(([, host = '']) => ({ id: host, names: [host] }));
    return batch(hosts.length - failed.length, failed.length, failed.map(([line]) => line).join('; '), items);
  },
  'still-running': ({ head }) => STILL_RUNNING.test(head) && { ...because('pending', head), outcome: 'ok' },
  'error-line': ({ text }) => {
    const line = ERROR_LINE.exec(ends(text))?.[0];
    if (line === undefined) return undefined;
    const pushedSome = /^ +(?:[\da-f]+\.\.[\da-f]+|\* \[new \w+\]) /m.test(ends(text));
    return { ...because(pushedSome ? 'partial' : 'failed', line), outcome: 'ok' };
  },
  'dry-run': ({ text }) => {
    const sign = TRIED_OUT.exec(ends(text))?.[0];
    return sign !== undefined && !text.includes('Apply complete') && { ...because('pending', sign), outcome: 'ok' };
  },
  'apply-complete': ({ text }) => /^Apply complete!/m.test(ends(text)) && DONE,
};

/** Output that comes with an exit code. */
export const EXIT_RULES: Rules<Prose, Reading> = {
  'exit-code': ({ text, head }) =>
    exitCodeOf(text) !== 0 && because('failed', ERROR_LINE.exec(ends(text))?.[0] ?? head),
  'returned-data': ({ request }) => request.reads && DONE,
  ...PROGRAM_RULES,
  'exit-code-zero': () => DONE,
};

/** A shell's output is the program's own, so its words say little. By convention, no complaint means success. */
export const SHELL_RULES: Rules<Prose, Reading> = {
  ...TEXT_ERROR_RULES,
  denied: ({ firstLine }) =>
    DENIED.test(firstLine.slice(0, 60)) && !/^\S*\d[:-]/.test(firstLine) && because('denied', firstLine),
  'nothing-changed': ({ firstLine, request }) =>
    !request.reads && NO_EFFECT.test(firstLine) && because('unchanged', firstLine),
  'only-a-complaint': ({ text, firstLine }) =>
    text.trim() === firstLine.trim() && COMPLAINT.test(firstLine) && because('failed', firstLine),
  'returned-data': ({ request }) => request.reads && DONE,
  ...PROGRAM_RULES,
  'ends-in-failure': ({ text }) => {
    const line = text.slice(-HEAD).trim().split('\n').at(-1) ?? '';
    const said = fold(line).replace(NO_FAILURES, '');
    const fails = SAYS_IT_FAILED.test(said) || (line === text.trim() && SAYS.unavailable().test(said));
    return fails && { ...because('failed', line), outcome: line === text.trim() ? 'error' : 'ok' };
  },
  'no-complaint': () => DONE,
};
