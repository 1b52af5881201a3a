/** A path from the root in its plain form, or undefined if it is absolute or climbs out. The root is ''. */
export function normalizePath(path: string): string | undefined {
  if (/^(?:[\\/]|[A-Za-z]:)/.test(path) || path.includes('\0')) return undefined;
  const kept: string[] = [];
  for (const segment of path.split(/[\\/]/)) {
    if (segment === '..') {
      if (kept.pop() === undefined) return undefined;
    } else if (segment !== '.' && segment !== '') kept.push(segment);
  }
  return kept.join('/');
}

/** The folders above these files. */
export function directoriesOf(paths: Iterable<string>): Set<string> {
  const directories = new Set<string>();
  for (const path of paths) {
    for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
      const directory = path.slice(0, end);
      if (directories.has(directory)) break;
      directories.add(directory);
    }
  }
  return directories;
}
