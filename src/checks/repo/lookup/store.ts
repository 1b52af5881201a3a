import type { FileSet, RepoIndex } from '../../../model/repo.js';

/** `binary` holds no names. `unread` might, so a search that meets it is incomplete. */
export type Content = { readonly text: string } | 'binary' | 'unread' | 'missing';

/** Where a repository's files are kept. Paths are already normalised. */
export interface Store {
  readonly root?: string;
  /** Characters that one search may hold in memory. */
  readonly budget: number;
  /** Gives the same object for as long as the list is the same. */
  list(): Promise<FileSet>;
  kindOf(path: string): Awaited<ReturnType<RepoIndex['kindOf']>>;
  /** The content when the file was last loaded, without a look at the disk if there was such a time. */
  held(path: string): Content;
  /** The content now. */
  load(path: string): Content;
  /** Drops what has changed since it was loaded, and says whether anything has, counting what `load` noticed. */
  dropChanged(): boolean;
  /** Lets other work run during a long read. */
  pause?(): Promise<void>;
}

/** The same text however the file was saved: no byte order mark, and `\n` between lines. */
export function plainText(text: string): string {
  const body = text.charCodeAt(0) === 0xfeff ? text.slice(1) : text;
  return body.includes('\r') ? body.replace(/\r\n?/g, '\n') : body;
}
