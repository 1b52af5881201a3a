import type { Call, Facts } from '../../../model/evidence.js';
import { isRecord } from '../../../model/json.js';
import { callRef } from '../../../model/refs.js';
import { nearest } from '../../../text/nearest.js';
import { indexOfWord } from '../../repo/lookup/word-search.js';
import { found, type Resolution } from './module.js';
import { parseLoosely, splitSpecifier } from './resolve/script-files.js';

const READ_PATH = /(?:^|[\s/])package\.json$|node_modules\/((?:@[\w.-]+\/)?[\w.-]+)\/index\.d\.[cm]?ts$/;
const LINE_NUMBER = /^ *\d+(?:\t|→|: )/gm;
/** With any of these, a declaration file is not the whole of what its package offers. */
const LEANS_ON_MORE = /\b(?:extends|import|from|require)\b|\[\w+: *string\]|truncated/;
const LONGEST_INPUT = 400;

export interface LoggedPackages {
  readonly manifests: readonly { readonly call: Call; readonly names: readonly string[] }[];
  readonly declarations: ReadonlyMap<string, Call>;
}

/** The package.json files and declaration files that the log shows in full. */
export function packagesInLog({ log }: Facts): LoggedPackages {
  const manifests: { call: Call; names: string[] }[] = [];
  const declarations = new Map<string, Call>();
  for (const call of log) {
    if (call.outcome !== 'ok' || !isRecord(call.input)) continue;
    const values = Object.values(call.input);
    const target = values.find(
      (value) => typeof value === 'string' && value.length < LONGEST_INPUT && READ_PATH.test(value),
    );
    if (typeof target !== 'string' || (/\s/.test(target) && !/^cat \S+$/.test(target))) continue;
    const name = READ_PATH.exec(target)?.[1];
    if (name) {
      if (values.length === 1 && !LEANS_ON_MORE.test(call.text)) declarations.set(name.replace('@types/', ''), call);
    } else if (!target.includes('node_modules')) {
      const manifest = parseLoosely(call.text.replace(LINE_NUMBER, ''));
      const lists = Object.entries(manifest ?? {}).filter(
        ([key, value]) => /ependencies$/.test(key) && isRecord(value),
      );
      if (lists.length > 0 && !manifest?.workspaces)
        manifests.push({ call, names: lists.flatMap(([, list]) => Object.keys(list as object)) });
    }
  }
  return { manifests, declarations };
}

/** What the log says of an npm package, when there is no repo to ask. */
export function resolveInLog(
  specifier: string,
  { manifests, declarations }: LoggedPackages,
  facts: Facts,
): Resolution | undefined {
  const { name } = splitSpecifier(specifier);
  const declaration = declarations.get(specifier);
  if (declaration) {
    const names = [...new Set(declaration.text.match(/[\w$]+/g))];
    return found({ family: 'script', name, files: [], listed: { names, ref: callRef(declaration), sure: false } });
  }
  const declaring = manifests.find(({ names }) => names.includes(name));
  if (declaring) return { kind: 'known', ref: callRef(declaring.call, name) };
  if (manifests.length === 0 || !/^(?:@\w[\w.-]*\/)?\w[\w.-]*$/.test(name) || /^(?:src|lib|app|bun)$/.test(name))
    return undefined;
  // Another package of a monorepo may declare it, or the user may have asked for it.
  const seen = [
    ...facts.log.filter(({ outcome }) => outcome === 'ok'),
    ...facts.messages.filter(({ role }) => role !== 'assistant'),
  ];
  if (seen.some(({ text }) => indexOfWord(text, name) >= 0)) return undefined;
  return {
    kind: 'unlisted',
    suggestion: nearest(
      name,
      manifests.flatMap(({ names }) => names),
    ),
  };
}
