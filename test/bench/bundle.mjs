import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { row } from './measure.mjs';

/** The gzipped kB of an application's edge bundle of `claimlint/ai`: what is loaded at the start, and every chunk. */
export async function bundleSizes() {
  const { outputFiles, metafile } = await build({
    entryPoints: { app: 'dist/adapters/ai/index.js' },
    outdir: 'bundle',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    conditions: ['edge-light', 'worker'],
    supported: { 'regexp-unicode-property-escapes': true },
    write: false,
    metafile: true,
  });
  const atStart = new Set(['bundle/app.js']);
  for (const file of atStart)
    for (const { kind, path } of metafile.outputs[file].imports) if (kind === 'import-statement') atStart.add(path);
  const sizeOf = (files) => gzipSync(files.map(({ text }) => text).join('')).length / 1000;
  const isAtStart = ({ path }) => [...atStart].some((file) => path.replaceAll('\\', '/').endsWith(file));
  return { atStart: sizeOf(outputFiles.filter(isAtStart)), whole: sizeOf(outputFiles) };
}

export async function bundle() {
  const { atStart, whole } = await bundleSizes();
  row('An edge bundle of `claimlint/ai`, gzipped: what a usual English reply needs', atStart, 300, 'kB', 1);
  row('The same with every chunk that is loaded on demand', whole, 300, 'kB');
}
