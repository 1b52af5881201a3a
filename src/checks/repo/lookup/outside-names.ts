import type { Context } from '../../../model/check.js';
import type { FileSet, RepoIndex } from '../../../model/repo.js';
import { perObject } from '../../../text/cache.js';
import { words } from '../../../text/lexicon/words.js';
import { dependenciesMention } from '../../code/lookup/mentions.js';
import { projectOf } from '../../code/lookup/observe.js';
import { isStandardModule } from '../../code/lookup/standard/modules.js';
import { isStandardName } from '../../code/lookup/standard/names.js';
import { type Family, familyOf, languageOfPath } from '../../code/read/languages.js';
import { isSource } from './file-kinds.js';

/** Built-in functions, methods and keywords of one word, in any of the languages. Prose does not say whose they are. */
const ONE_WORD = words(`
  abs all any ascii bin bool breakpoint bytes callable chr compile complex delattr dict dir divmod enumerate eval exec
  exit filter float format frozenset getattr globals hasattr hash help hex id input int isinstance issubclass iter len
  list locals map max min next object oct open ord pow print property range repr reversed round set setattr slice
  sorted str sum super tuple type vars zip append extend insert remove pop clear copy count index sort reverse items
  keys values get update setdefault strip lstrip rstrip split splitlines join lower upper title replace startswith
  endswith encode decode read readline readlines write close flush seek cap delete make new panic recover println
  printf main init unwrap expect clone collect into from fold take skip chain lock drop default puts require raise
  lambda proc loop sleep freeze dup each inject select reject send tap fetch alert confirm prompt atob btoa import
  typeof catch then finally assert describe it test equals length size add contains stream malloc calloc realloc free
  memcpy strlen strcpy sprintf sizeof fork kill chmod calc var url rgb`);
const GLOBAL_OBJECTS = words('window document navigator location history localStorage sessionStorage console process');

const FAMILIES: readonly Family[] = ['script', 'python', 'go', 'rust', 'java', 'csharp', 'ruby', 'other'];

const familiesIn = perObject(({ paths }: FileSet) => [
  ...new Set(paths.filter(isSource).map((path) => familyOf(languageOfPath(path)))),
]);
const familiesOf = async (repo: RepoIndex) => familiesIn(await repo.files());

/** Whether one of the repository's languages, or SQL, supplies the name. */
export async function isBuiltIn(name: string, repo: RepoIndex): Promise<boolean> {
  if (ONE_WORD.has(name) || /^[A-Z]{2,10}$/.test(name)) return true;
  return (await familiesOf(repo)).some((family) => isStandardName(name, family));
}

export const isBuiltInAnywhere = (name: string): boolean => FAMILIES.some((family) => isStandardName(name, family));

/** Whether the first name of a dotted call is a standard module or a global object. */
export async function isBuiltInOwner(name: string, repo: RepoIndex): Promise<boolean> {
  return (await familiesOf(repo)).some(
    (family) =>
      isStandardModule(name, family) ||
      (isStandardName(name, family) && (/^[A-Z]/.test(name) || GLOBAL_OBJECTS.has(name))),
  );
}

/** Whether an installed dependency, or the caller's own manifest, has the name. */
export async function isLibraryName(name: string, repo: RepoIndex, context: Context): Promise<boolean> {
  if (Object.values(context.apiManifest ?? {}).some((members) => members.includes(name))) return true;
  const project = await projectOf(context);
  if (!project) return false;
  for (const family of await familiesOf(repo)) if (await dependenciesMention(project, family, name)) return true;
  return false;
}
