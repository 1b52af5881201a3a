// zod's entry points reach all of its files, so its JSON Schema writer would be loaded with the options' validator.
// A copy of its own goes into the chunk of the checks that use it.
import { build } from 'esbuild';

export const zodOutline = {
  name: 'zod-outline',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^zod\/mini$/ }, ({ importer }) =>
      importer.endsWith('standard-schema.ts') ? { path: 'toJSONSchema', namespace: 'zod' } : undefined,
    );
    onLoad({ filter: /./, namespace: 'zod' }, async () => {
      const stdin = { contents: "export { toJSONSchema } from 'zod/mini';", resolveDir: '.' };
      const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false });
      return { contents: outputFiles[0].text };
    });
  },
};
