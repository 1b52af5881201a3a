import type { RepoIndex } from '../../../model/repo.js';
import { declaredAt } from './definitions.js';
import { findModule, findPath } from './find-path.js';
import { indexOfWord } from './word-search.js';

/** `own`: a type or module of the repository. `value`: a variable there. `foreign`: imported from elsewhere. */
export type Receiver = 'own' | 'value' | 'foreign' | 'absent';

const MOST_FILES_READ = 40;
const IMPORT_LINE = /^\s*(?:import|from|use|using|require)\b|\brequire\(|^\s*"[\w./-]+"$|\bfrom ['"]/;
const TOP_LEVEL_VALUE =
  /^(?:(?:export )?(?:const|let|var) )?(\w{1,80})(?:: [^=\n]{1,80})? = (?:new )?([\w.]{1,80})[(<]/gm;
const SELF = /^(?:self|this|cls|super|\(\))$/;

function firstLineWith(text: string, word: string): string {
  const at = indexOfWord(text, word);
  const end = text.indexOf('\n', at);
  return at < 0 ? '' : text.slice(text.lastIndexOf('\n', at) + 1, end < 0 ? undefined : end).slice(0, 300);
}

const makesValue = (text: string, name: string) =>
  [...text.matchAll(TOP_LEVEL_VALUE)].some(([, bound, maker = '']) => bound === name && !/require|import/i.test(maker));

/** What the first name of a dotted call stands for. */
export async function receiverOf(repo: RepoIndex, root: string): Promise<Receiver> {
  if (SELF.test(root)) return 'value';
  if ((await findModule(repo, root)) || (await findPath(repo, root)).length > 0) return 'own';
  const { paths } = await repo.mentions(root);
  const isTypeName = /^[A-Z]/.test(root);
  let imported = false;
  for (const path of isTypeName ? paths : paths.slice(0, MOST_FILES_READ)) {
    const text = (await repo.read(path)) ?? '';
    if (isTypeName && declaredAt(text, root)) return 'own';
    if (text.includes(`package ${root}\n`)) return 'own';
    // One file makes `app`, and the others import it from there.
    if (!isTypeName && makesValue(text, root)) return 'value';
    imported ||= IMPORT_LINE.test(firstLineWith(text, root));
  }
  return paths.length === 0 ? 'absent' : imported || isTypeName ? 'foreign' : 'value';
}

/** Whether a module that prose names, such as `shop/cart` or `till.tax`, is the repository's own. */
export async function isOwnModule(repo: RepoIndex, module: string): Promise<boolean> {
  const packages = await repo.packages();
  if (packages.some(({ name }) => module === name || module.startsWith(`${name}/`))) return true;
  const [top = ''] = module.split(/[./:]/);
  if (/^(?:crate|src|)$/.test(top) || (await findPath(repo, `${top}/__init__.py`)).length > 0) return true;
  return repo.root?.toLowerCase().endsWith(`/${top}`) || (await repo.mentions(`package ${top}`)).paths.length > 0;
}
