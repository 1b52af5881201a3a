// Only markdown-it's block parser and js-yaml's loader are used, and neither package lets a bundler drop the rest. Their
// versions are pinned, and test/edge/bundle.test.ts compares what is left with the whole packages.
import { readFileSync } from 'node:fs';

/** markdown-it's utilities pass these packages on, and no block rule uses them. */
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

/** Those of other versions of YAML can be dropped once they are marked as having no side effects. */
const TAG_OR_SCHEMA = /^var \w+ = (?=define\w+Tag\(|new Schema\(|\w+\.withTags\()/gm;
const LOADER_ONLY = 'export { CORE_SCHEMA, defineScalarTag, loadAll, NOT_RESOLVED };';

/** A package's one file, up to the part that was built from the given source. */
function upTo(path, source) {
  const [kept, rest] = readFileSync(path, 'utf8').split(`//#region ${source}`);
  if (!rest) throw new Error(`${path} has changed: it has no part from ${source}.`);
  return kept;
}

export const trimParsers = {
  name: 'trim-parsers',
  setup(build) {
    build.onLoad({ filter: /markdown-it\.mjs$/ }, ({ path }) => ({
      contents: UNUSED + upTo(path, 'src/rules_inline/state_inline.ts').replace(/^import .*$/gm, '') + BLOCKS_ONLY,
    }));
    build.onLoad({ filter: /js-yaml\.mjs$/ }, ({ path }) => ({
      contents: upTo(path, 'src/ast/from_js.ts').replace(TAG_OR_SCHEMA, '$&/* @__PURE__ */ ') + LOADER_ONLY,
    }));
  },
};
