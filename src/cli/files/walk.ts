import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigError } from '../../model/errors.js';
import { unreadable } from './text.js';

export const JSON_FILE = /\.(?:json|jsonl|ndjson)(?:\.gz|\.zst)?$/i;

export function isDirectory(path: string): boolean {
  try {
    return path !== '-' && statSync(path).isDirectory();
  } catch (error) {
    throw unreadable(path, error);
  }
}

function walk(folder: string, wanted: RegExp): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return walk(path, wanted);
      return entry.isFile() && wanted.test(entry.name) ? [path] : [];
    });
}

/** The wanted files under a folder, in a fixed order. Hidden entries and symbolic links are left out. */
export function filesUnder(folder: string, wanted: RegExp, what: string): string[] {
  try {
    const files = walk(folder, wanted);
    if (files.length === 0) throw new ConfigError(`${folder} is a directory with no ${what} in it.`);
    return files;
  } catch (error) {
    throw unreadable(folder, error);
  }
}

export const jsonFilesAt = (path: string): string[] =>
  isDirectory(path) ? filesUnder(path, JSON_FILE, '.json, .jsonl or .gz file') : [path];

/** The files under a folder that `jsonFilesAt` leaves out. */
export const otherFilesAt = (path: string): string[] =>
  isDirectory(path) ? walk(path, /./).filter((file) => !JSON_FILE.test(file)) : [];
