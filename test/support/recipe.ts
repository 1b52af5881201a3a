import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** Writes the sample under a heading of the page on other stacks to a file, whose imports resolve from `root`. */
export function writeRecipe(heading, root = '.') {
  const page = readFileSync('docs/other-stacks.md', 'utf8');
  const [, code] = /^```ts\n(.*?)^```/ms.exec(page.split(`# ${heading}\n`)[1]);
  const file = resolve(root, `.cache/recipes/${heading.replace(/\W+/g, '-')}.ts`);
  mkdirSync(resolve(file, '..'), { recursive: true });
  writeFileSync(file, code);
  return file;
}
