import type { Call } from '../../../model/evidence.js';
import { baseName, scriptOf } from '../../../text/shell.js';
import { perWork, type Work } from '../../actions/lookup/activity.js';
import { ownCodeOf } from './scripts.js';

const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|c|cpp|h|swift|scala|vue|svelte|ex|dart)$/;
const EDITING_STEP = /^(?:apply_patch|patch|git apply|tee|(?:sed|perl) -\w*i)/;
const WRITING_CODE = /\.write(?:_text|lines|FileSync)?\(/;
const READING_CODE = /\.read(?:_text|lines|FileSync)?\(/;

const QUOTED_PATH = /(?<=["'])[\w@~./-]{1,300}\.[a-z]{1,6}(?=["'])/g;

/** The files named, in order, by code of the agent's own that reads a file and writes it back. */
export const scriptedEdit = perWork((call: Call, work): readonly string[] => {
  return work.stepsOf(call).flatMap((step) => {
    const code = ownCodeOf(step, call, work) ?? '';
    return READING_CODE.test(code) && WRITING_CODE.test(code) ? [...new Set(code.match(QUOTED_PATH))] : [];
  });
});

/** Whether a call edited files: with an editor, a patch, a redirection, `sed -i` or a few lines of code. */
export const isEdit = perWork((call: Call, work): boolean => {
  if (call.outcome !== 'ok' || !work.mayWrite(call)) return false;
  return (
    work.role(call.name) === 'editor' ||
    scriptedEdit(call, work).length > 0 ||
    work.stepsOf(call).some((step) => step.outputs.length > 0 || EDITING_STEP.test(step.line))
  );
});

/** The last of the calls to edit source code. A script or a test that was then run is no part of that. */
export function lastSourceEdit(calls: readonly Call[], work: Work): Call | undefined {
  const scripts = new Set<string>();
  const isSource = (path: string) =>
    SOURCE_FILE.test(path) && !(path.startsWith('/tmp/') && !path.includes('/', 5)) && !scripts.has(baseName(path));
  return calls.findLast((call) => {
    for (const step of work.stepsOf(call))
      for (const path of step.program === 'pytest' ? step.args : [scriptOf(step) ?? '']) scripts.add(baseName(path));
    return isEdit(call, work) && [...work.pathsOf(call), ...scriptedEdit(call, work).slice(0, 1)].some(isSource);
  });
}
