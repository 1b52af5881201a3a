#!/usr/bin/env node
import { causeOf } from './files/text.js';
import { failureCode, main } from './main.js';
import { EXIT } from './terminal.js';

const args = process.argv.slice(2);

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, closes the pipe. The run is unfinished, so it has not passed.
  if (error.code === 'EPIPE') process.exit(EXIT.incomplete);
  process.stderr.write(`claimlint: Cannot write to stdout: ${causeOf(error)}.\n`);
  process.exit(failureCode(args));
});

process.exitCode = await main(args, {
  stdout: process.stdout,
  stderr: process.stderr,
  env: process.env,
});
