import type { Lexicon } from '../../model/lexicon.js';

/** The built-in languages beside English. Each path is spelt out, so that a bundler finds it and can split it off. */
export const LOADERS: ReadonlyMap<string, () => Promise<{ readonly lexicon: Lexicon }>> = new Map([
  ['es', () => import('./es.js')],
  ['pt', () => import('./pt.js')],
  ['fr', () => import('./fr.js')],
  ['de', () => import('./de.js')],
  ['zh', () => import('./zh.js')],
  ['ja', () => import('./ja.js')],
]);
