import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { BIN, conversation, FALSE_REPLY, folder, spawn } from './run.js';

const files = { 'log.json': conversation(FALSE_REPLY), 'report.html': 'the old report' };

test.runIf(existsSync('/dev/full'))('a full stdout exits 2 with one line, and the old report stays', () => {
  const [at, full] = [folder(files), openSync('/dev/full', 'w')];
  const { code, stderr } = spawn(['replay', at('log.json'), '--report', at('report.html')], {
    stdio: ['ignore', full, 'pipe'],
  });
  closeSync(full);
  expect([code, stderr]).toEqual([2, 'claimlint: Cannot write to stdout: the disk is full.\n']);
  expect(readFileSync(at('report.html'), 'utf8')).toBe('the old report');
});

test.runIf(process.platform !== 'win32')('a report that cannot be written whole leaves the old one', () => {
  const at = folder(files);
  const limited = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, BIN];
  const { status, stderr } = spawnSync('sh', [...limited, 'replay', at('log.json'), '--report', at('report.html')]);
  expect(status).toBe(2);
  expect(String(stderr)).toMatch(/^claimlint: Cannot write .*report\.html: the file would be too large\.\n$/);
  expect(readFileSync(at('report.html'), 'utf8')).toBe('the old report');
  expect(readdirSync(at()).sort()).toEqual(['log.json', 'report.html']);
});
