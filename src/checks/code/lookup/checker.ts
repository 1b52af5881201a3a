import type { Link } from '../read/chains.js';
import type { Project } from './project.js';
import { foldersFor } from './resolve/npm.js';
import { splitSpecifier } from './resolve/script-files.js';
import type { Trail } from './value.js';

/** What is left when a type argument could not be inferred from the blank arguments. */
const UNINFERRED = /^(?:unknown|never|void|object|\{.*|)$/;
const PLAIN = /^[\w$@./-]+$/;
const MOST_QUESTIONS = 500;

interface Question {
  readonly trail: Trail;
  readonly member: string;
}

function expressionOf({ links }: Trail, root: string): string {
  return links.reduce((before, { text, called, constructs, count }) => {
    const target = text ? `${before}.${text}` : before;
    const blanks = count === undefined ? '...(null as any)' : Array(Math.min(count, 9)).fill('null as any').join(', ');
    if (constructs) return called ? `(new ${target}(${blanks}))` : `(null as any as InstanceType<typeof ${target}>)`;
    return called ? `${target}(${blanks})!` : `${target}!`;
  }, root);
}

/** Starting the compiler is slow, so questions are gathered on a first walk over the code and put all at once. */
export class Checker {
  readonly #open = new Map<string, Question>();
  readonly #answers = new Map<string, string | null>();
  #asked = false;

  /** The type that lacks the member, null if TypeScript has no objection, and undefined if it could not be asked. */
  typeLacking(trail: Trail, { text: member }: Link): string | null | undefined {
    const names = [trail.specifier, member, ...trail.links.map(({ text }) => text || '_')];
    if (!names.every((name) => PLAIN.test(name))) return undefined;
    const key = `${trail.specifier} ${expressionOf(trail, trail.name)}.${member}`;
    if (this.#asked) return this.#answers.get(key);
    if (this.#open.size < MOST_QUESTIONS) this.#open.set(key, { trail, member });
    return null;
  }

  /** Says whether there was anything to ask, in which case the code must be walked again. */
  async ask(project: Project, from: string | undefined): Promise<boolean> {
    this.#asked = true;
    const byFolder = new Map<string, { source: string; places: Map<number, string> }>();
    for (const [key, { trail, member }] of this.#open) {
      const { name } = splitSpecifier(trail.specifier);
      const folders = await foldersFor(project, name, from);
      const folder = folders.find((each) => project.libraries?.npmPackage(name, each)) ?? '';
      const batch = byFolder.get(folder) ?? { source: '', places: new Map<number, string>() };
      byFolder.set(folder, batch);
      const root = `root${batch.places.size}`;
      const bound = trail.name === '*' ? `* as ${root}` : `{ ${trail.name.replace(/[^\w$]/g, '')} as ${root} }`;
      batch.source += `import ${bound} from '${trail.specifier}';\n${expressionOf(trail, root)}.`;
      batch.places.set(batch.source.length, key);
      batch.source += `${member};\n`;
    }
    for (const [folder, { source, places }] of byFolder) {
      const missing = await project.repo.code?.missingMembers(source, folder);
      for (const [offset, key] of missing ? places : []) {
        const type = missing?.find(({ start }) => start === offset)?.type ?? '';
        this.#answers.set(key, UNINFERRED.test(type) ? null : type);
      }
    }
    return this.#open.size > 0;
  }
}
