import type { Reading } from '../../../model/check.js';
import { hasAny, joined, wordsAfter, wordsBefore } from '../../../text/around.js';
import { claimAt } from '../../../text/claim.js';
import type { DependencyClaim, SettingClaim } from '../claims.js';
import {
  CONFIG_WORDS,
  DEPENDING,
  FLAG_CUES,
  HAVING,
  KEY_NOUNS,
  PACKAGE_NOUNS,
  ROUTE_NOUNS,
  VARIABLE_CUES,
  WORD,
} from '../lexicon.js';
import { type Mention, mentionsOf } from './mentions.js';
import { isPlaceholder } from './scope.js';
import { shellSamplesOf } from './shell-samples.js';
import { OTHER_TOOLS, STANDARD_VARIABLES } from './tool-names.js';

type Setting = Pick<SettingClaim, 'sort' | 'name'>;

const FLAG = /^--[a-z][a-zA-Z\d-]+(?=$|[= ])/;
const VARIABLE = /^(\$|process\.env\.)?([A-Z][A-Z\d]*_[A-Z\d_]*[A-Z\d])(=\S*)?$/;
const ROUTE = /^(?:(GET|POST|PUT|PATCH|DELETE) )?(\/[\w/:{}<>[\].-]*)(?:\?\S*)?$/;
const KEY = /^[A-Za-z][\w.-]*\w(?=$| ?[:=])/;
const PACKAGE = /^(?:@[a-z][\w.-]*\/)?[a-z][\w.-]*$/;
const TOOL_REACH = 15;

function settingIn({ sentence: { tokens }, index, token, path }: Mention): Setting | undefined {
  const [before, after] = [wordsBefore(tokens, index, 3), wordsAfter(tokens, index, 2)];
  const near = [...before, ...after];
  const flag = FLAG.exec(token.text)?.[0];
  if (flag) return hasAny(near, FLAG_CUES) || before.at(-1) === WORD.use ? { sort: 'flag', name: flag } : undefined;
  const [, sign, variable, value] = VARIABLE.exec(token.text) ?? [];
  if (variable && (sign || value || hasAny(near, VARIABLE_CUES)))
    return STANDARD_VARIABLES.test(variable) ? undefined : { sort: 'variable', name: variable };
  const [, method, route] = ROUTE.exec(token.text) ?? [];
  if (route) return method || hasAny(near, ROUTE_NOUNS) ? { sort: 'route', name: route } : undefined;
  const key = path || token.kind !== 'code' ? undefined : KEY.exec(token.text)?.[0];
  const isNamed =
    KEY_NOUNS.has(after[0] ?? '') ||
    KEY_NOUNS.has(before.at(-1) ?? '') ||
    (CONFIG_WORDS.has(after[0] ?? '') && KEY_NOUNS.has(after[1] ?? ''));
  const isConfig =
    hasAny(near, CONFIG_WORDS) || (before.at(-1) === WORD.set && hasAny(wordsAfter(tokens, index, 8), CONFIG_WORDS));
  return key && isConfig && (isNamed || before.at(-1) === WORD.set) ? { sort: 'key', name: key } : undefined;
}

const namesAnotherTool = ({ sentence: { tokens }, index }: Mention) =>
  tokens
    .slice(Math.max(0, index - TOOL_REACH), index + TOOL_REACH)
    .some(({ text }) => OTHER_TOOLS.has(text.slice(0, 20).toLowerCase().split(' ', 1)[0] as string));

export function readSettings({ document }: Reading): SettingClaim[] {
  const { claimed, introduced } = mentionsOf(document);
  const claims: SettingClaim[] = [];
  for (const mention of claimed) {
    const setting = settingIn(mention);
    if (!setting || isPlaceholder(setting.name) || namesAnotherTool(mention)) continue;
    claims.push({ ...claimAt('setting', document, mention.token, 'asserted'), ...setting, program: undefined });
  }
  for (const words of shellSamplesOf(document).flatMap(({ commands }) => commands)) {
    const program = words[0]?.text.replace(/^\.\//, '') ?? '';
    for (const { text, start } of OTHER_TOOLS.has(program) ? [] : words) {
      if (text === '--') break;
      const name = FLAG.exec(text)?.[0];
      if (!name || introduced.has(name) || isPlaceholder(name)) continue;
      const range = { start, end: start + name.length };
      claims.push({ ...claimAt('setting', document, range, 'asserted'), sort: 'flag', name, program });
    }
  }
  return claims;
}

/** "`zod` is already installed", "the project depends on `zod`" and "I found the `zod` package". */
export function readDependencies({ document }: Reading): DependencyClaim[] {
  return mentionsOf(document).claimed.flatMap(({ sentence: { tokens }, index, token, path, scope }) => {
    if (token.kind !== 'code' || scope !== 'here' || path || !PACKAGE.test(token.text)) return [];
    const [before, after] = [wordsBefore(tokens, index, 5), wordsAfter(tokens, index, 5)];
    const [lead, rest] = [joined(before), joined(after)];
    const isPackage = hasAny([...before.slice(-2), ...after], PACKAGE_NOUNS);
    const isHad = DEPENDING.dependsOn.test(lead)
      ? isPackage || (/[@-]/.test(token.text) && DEPENDING.project.test(lead))
      : isPackage &&
        (hasAny([...before, ...after], HAVING) || DEPENDING.found.test(lead) || DEPENDING.listed.test(rest));
    const isInstalled = DEPENDING.installed.test(rest) && !OTHER_TOOLS.has(token.text);
    return (isHad || isInstalled) && token.stance === 'asserted'
      ? [{ ...claimAt('dependency', document, token, 'asserted'), name: token.text }]
      : [];
  });
}
