import type { Readers } from '../../../text/claim.js';
import type { RepoClaims } from '../claims.js';
import { readFiles } from './files.js';
import { readLineRanges } from './lines.js';
import { readRunPaths } from './run-paths.js';
import { readScripts } from './scripts.js';
import { readDependencies, readSettings } from './settings.js';
import { readSymbols } from './symbols.js';

export const repoReaders: Readers<RepoClaims> = {
  file: (reading) => [...readFiles(reading), ...readRunPaths(reading.document)],
  'line-range': readLineRanges,
  symbol: readSymbols,
  script: readScripts,
  setting: readSettings,
  dependency: readDependencies,
};
