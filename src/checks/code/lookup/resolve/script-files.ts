import { isRecord } from '../../../../model/json.js';
import { isInstalled, type Project } from '../project.js';

const SOURCES = ['.ts', '.tsx', '.d.ts', '.js', '.jsx', '.mts', '.mjs', '.cts', '.cjs', '.json', '.vue', '.svelte'];
const DECLARATIONS = ['.d.ts', '.d.mts', '.d.cts', '.ts', '.js', '.mjs', '.cjs', '.json'];
const CONDITIONS = ['types', 'import', 'node', 'default', 'require'];
const DEEPEST = 8;

/** The files that a path may stand for, in the order in which TypeScript tries them. */
export function spellingsOf(path: string): string[] {
  const [, stem, kind] = /^(.*)\.([cm]?)jsx?$/.exec(path) ?? [];
  const endings = isInstalled(path) ? DECLARATIONS : SOURCES;
  const typed = stem === undefined ? [] : [`${stem}.${kind}ts`, `${stem}.tsx`, `${stem}.d.${kind}ts`];
  if (stem !== undefined && isInstalled(path)) typed.reverse();
  const index = path ? `${path}/index` : 'index';
  return [...typed, path, ...endings.map((ending) => path + ending), ...endings.map((ending) => index + ending)];
}

export const probe = async (project: Project, path: string | undefined): Promise<string | undefined> =>
  path === undefined ? undefined : project.firstFile(spellingsOf(path));

function targetsIn(value: unknown, depth = 0): string[] {
  if (typeof value === 'string') return [value];
  if (depth > DEEPEST || typeof value !== 'object' || value === null) return [];
  const rank = (key: string) => (CONDITIONS.includes(key) ? CONDITIONS.indexOf(key) : CONDITIONS.length);
  return Object.entries(value)
    .sort(([a], [b]) => rank(a) - rank(b))
    .flatMap(([, inner]) => targetsIn(inner, depth + 1));
}

/** Where a map such as `exports`, `imports` or `paths` sends a key. Undefined when it has no entry for it. */
export function mapped(map: unknown, key: string): string[] | undefined {
  if (!isRecord(map)) return undefined;
  if (Object.hasOwn(map, key)) return targetsIn(map[key]);
  for (const pattern of Object.keys(map).sort((a, b) => b.indexOf('*') - a.indexOf('*'))) {
    const [head = '', tail] = (pattern.endsWith('/') ? `${pattern}*` : pattern).split('*');
    if (tail === undefined || !key.startsWith(head) || !key.endsWith(tail)) continue;
    const middle = key.slice(head.length, key.length - tail.length);
    return targetsIn(map[pattern]).map((target) => target.replace(/\*|(?<=\/)$/g, () => middle));
  }
  return undefined;
}

/** The files that a package offers at `subpath` ('.' or './x'). Undefined when its `exports` shut it out. */
export function entriesOf(manifest: Readonly<Record<string, unknown>>, subpath: string): string[] | undefined {
  const { exports, types, typings, main, module, typesVersions } = manifest;
  const mains = [types, typings, main, module].filter((entry) => typeof entry === 'string');
  if (exports !== undefined && exports !== null) {
    const hasSubpaths = isRecord(exports) && Object.keys(exports).some((key) => key.startsWith('.'));
    const targets = mapped(hasSubpaths ? exports : { '.': exports }, subpath);
    return targets && subpath === '.' ? [...targets, ...mains] : targets;
  }
  const plain = subpath === '.' ? [...mains, 'index'] : [subpath];
  const versions = isRecord(typesVersions) ? Object.entries(typesVersions) : [];
  const current = versions.find(([range]) => !range.includes('<'))?.[1];
  return [...(mapped(current, (plain[0] as string).replace(/^\.\//, '')) ?? []), ...plain];
}

export function splitSpecifier(specifier: string): { name: string; subpath: string } {
  const segments = specifier.split('/');
  const name = segments.splice(0, specifier.startsWith('@') ? 2 : 1).join('/');
  return { name, subpath: ['.', ...segments].join('/') };
}

/** Reads JSON that may have comments and trailing commas. */
export function parseLoosely(text: string | undefined): Record<string, unknown> | undefined {
  const keepStrings = (piece: string) => (piece[0] === '"' ? piece : '');
  try {
    const bare = (text ?? '').replace(/"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, keepStrings);
    const value: unknown = JSON.parse(bare.replace(/"(?:[^"\\\n]|\\.)*"?|,(?=\s*[}\]])/g, keepStrings));
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
