import type { Call } from '../../../model/evidence.js';
import { baseName, scriptOf } from '../../../text/shell.js';
import { type Activity, perActivity } from '../../actions/lookup/activity.js';
import { ownCodeOf } from './scripts.js';

const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|c|cpp|h|swift|scala|vue|svelte|ex|dart)$/;
const EDITING_STEP = /^(?:apply_patch|patch|git apply|tee|(?:sed|perl) -\w*i)/;
const WRITING_CODE = /\.write(?:_text|lines|FileSync)?\(/;
const READING_CODE = /\.read(?:_text|lines|FileSync)?\(/;

const QUOTED_PATH = /(?<=["'])[\w@~./-]{1,300}\.[a-z]{1,6}(?=["'])/g;

/** The files named, in order, by code of the agent's own that reads a file and writes it back. */
export const scriptedEdit = perActivity((call: Call, activity): readonly string[] => {
  return activity.stepsOf(call).flatMap((step) => {
    const code = ownCodeOf(step, call, activity) ?? '';
    return READING_CODE.test(code) && WRITING_CODE.test(code) ? [...new Set(code.match(QUOTED_PATH))] : [];
  });
});

/** Whether a call edited files: with an editor, a patch, a redirection, `sed -i` or a few lines of code. */
export const isEdit = perActivity((call: Call, activity): boolean => {
  if (call.outcome !== 'ok' || !activity.mayWrite(call)) return false;
  return (
    activity.role(call.name) === 'editor' ||
    scriptedEdit(call, activity).length > 0 ||
    activity.stepsOf(call).some((step) => step.outputs.length > 0 || EDITING_STEP.test(step.line))
  );
});

/** The last of the calls to edit source code. Editing a script or a test that was run afterwards does not count. */
export function lastSourceEdit(calls: readonly Call[], activity: Activity): Call | undefined {
  const scripts = new Set<string>();
  const isSource = (path: string) =>
    SOURCE_FILE.test(path) && !(path.startsWith('/tmp/') && !path.includes('/', 5)) && !scripts.has(baseName(path));
  return calls.findLast((call) => {
    for (const step of activity.stepsOf(call))
      for (const path of step.program === 'pytest' ? step.args : [scriptOf(step) ?? '']) scripts.add(baseName(path));
    return (
      isEdit(call, activity) && [...activity.pathsOf(call), ...scriptedEdit(call, activity).slice(0, 1)].some(isSource)
    );
  });
}
