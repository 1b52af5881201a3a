import { isRecord } from '../../../model/json.js';
import type { RepoPackage } from '../../../model/repo.js';
import { directoryOf } from '../read/file-names.js';

const DEPENDENCY_FIELDS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];

export const keysOf = (value: unknown) => (isRecord(value) ? Object.keys(value) : []);

function parseManifest(text: string | undefined): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text ?? '');
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function packageOf(path: string, text: string | undefined): RepoPackage {
  const manifest = parseManifest(text);
  return {
    directory: directoryOf(path),
    name: typeof manifest?.name === 'string' ? manifest.name : undefined,
    scripts: keysOf(manifest?.scripts),
    dependencies: DEPENDENCY_FIELDS.flatMap((field) => keysOf(manifest?.[field])),
    manifest,
  };
}
