import { words } from '../../../text/lexicon/words.js';

export const SOURCE_EXTENSIONS = words(`
  js jsx mjs cjs ts tsx mts cts vue svelte astro py pyi pyx go rs java kt kts scala groovy rb rake gemspec php cs fs
  c h cc cpp cxx hpp hh m mm swift dart ex exs erl gd r lua pl pm sh bash zsh ps1 zig hs ml clj jl`);

export const FILE_EXTENSIONS: ReadonlySet<string> = new Set([
  ...SOURCE_EXTENSIONS,
  ...words(`
    json jsonc json5 jsonl yaml yml toml ini cfg conf xml csv tsv md mdx rst txt adoc html htm css scss sass less sql
    graphql gql proto prisma tf lock gradle properties csproj sln mk cmake bat cmd erb haml ejs hbs jinja j2 ipynb
    png jpg jpeg gif svg ico pdf snap ru`),
]);

/** Files that are known by a name with no extension to go by. */
export const PLAIN_FILE_NAMES = words('Makefile Dockerfile Gemfile Rakefile Procfile Justfile go.mod go.sum');

export const baseNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const directoryOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

/** In lower case, without the dot. A leading dot starts no extension. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') + 1 ? path.slice(dot + 1).toLowerCase() : '';
}
