import { Recent } from '../../text/cache.js';
import { readBytes, statOf } from '../disk.js';

const LARGEST_BINARY = 100_000_000;
/** Below this an interpreter is only a launcher for a library that was not found. */
const SMALLEST_INTERPRETER = 1_000_000;
/** Listing the strings costs about as much as this many searches of the files. */
const SEARCHES_BEFORE_LISTING = 10;

/** The names in the part of Python that is written in C, where each is a string that ends in a zero byte. */
export class CompiledNames {
  readonly #isReadable: boolean;
  readonly #answers = new Recent<boolean>(2_000);
  #searches = 0;
  #listed: (string | undefined)[] | undefined;

  constructor(private readonly binaries: readonly string[]) {
    this.#isReadable = binaries.some(
      (file) => !file.includes('lib-dynload') && (statOf(file)?.size ?? 0) > SMALLEST_INTERPRETER,
    );
  }

  /** Undefined when the interpreter's code was not found. A file that can't be read may hold anything. */
  holds(word: string): boolean | undefined {
    return this.#isReadable ? this.#answers.get(word, undefined, () => this.#search(`${word}\0`)) : undefined;
  }

  #search(text: string): boolean {
    const read = (file: string) => readBytes(file, LARGEST_BINARY);
    if (++this.#searches <= SEARCHES_BEFORE_LISTING)
      return this.binaries.some((file) => read(file)?.includes(text) ?? true);
    this.#listed ??= this.binaries.map((file) => {
      const strings = read(file)
        ?.toString('latin1')
        .match(/\w{2,}\0?/g);
      return strings?.filter((each) => each.endsWith('\0')).join('');
    });
    return this.#listed.some((strings) => strings?.includes(text) ?? true);
  }
}
