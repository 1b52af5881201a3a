import { type Finding, toolOf } from '../model/finding.js';
import type { Ignore } from '../model/options.js';
import { names } from './decide.js';

const segments = (path: string) =>
  `/${path
    .split(/[\\/.[\]]+/)
    .filter(Boolean)
    .join('/')}/`;

function isUnder(path: string, { claim }: Finding): boolean {
  const field = claim.at.pointer?.replace(/^\/(?:toolCalls\/\d+(?:\/input)?|value)/, '');
  return [claim.text, field].some((place) => place !== undefined && segments(place).startsWith(segments(path)));
}

export function isIgnored(finding: Finding, rules: readonly Ignore[]): boolean {
  if (finding.verdict === 'supported') return false;
  const { text } = finding.claim;
  return rules.some(
    ({ check, tool, value, path }) =>
      (check === undefined || names(check, finding)) &&
      (tool === undefined || tool === toolOf(finding)) &&
      (value === undefined || (typeof value === 'string' ? value === text : text.search(value) >= 0)) &&
      (path === undefined || isUnder(path, finding)),
  );
}
