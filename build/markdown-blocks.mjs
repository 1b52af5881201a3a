// Only markdown-it's block parser is used, and the package does not export it alone. The rest, with its tables of
// entities and domains, is four fifths of its size. The version is pinned, and test/edge/bundle.test.ts compares this
// with the whole package.
import { readFileSync } from 'node:fs';

const INLINE_PARSER = '//#region src/rules_inline/state_inline.ts';
/** Its utilities pass these packages on, and no block rule uses them. */
const UNUSED = 'const mdurl = {}, ucmicro = {};';
const BLOCKS_ONLY = `
export default (options) => ({
  options: { maxNesting: 100, ...options },
  block: new ParserBlock(),
  disable(rules) {
    this.block.ruler.disable(rules);
    return this;
  },
});`;

export const markdownBlocks = {
  name: 'markdown-blocks',
  setup(build) {
    build.onLoad({ filter: /markdown-it\.mjs$/ }, ({ path }) => {
      const [blocks, inline] = readFileSync(path, 'utf8').split(INLINE_PARSER);
      if (!inline) throw new Error(`markdown-it has changed: ${path} has no "${INLINE_PARSER}".`);
      return { contents: UNUSED + blocks.replace(/^import .*$/gm, '') + BLOCKS_ONLY };
    });
  },
};
