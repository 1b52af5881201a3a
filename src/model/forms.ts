/**
 * How a language writes numbers, dates and times, in lower case. Several spellings of one thing are separated by spaces.
 * Digits, ISO dates, `14:30`, currency signs and codes, and the English forms are read in every language.
 */
export interface LocalForms {
  /** The usual decimal mark. With a comma, `1.250` is first of all 1250, and a space may group digits. */
  readonly decimal?: '.' | ',';
  /** Twelve entries, from January: `'enero ene'`. */
  readonly months?: readonly string[];
  /** Seven entries, from Monday. */
  readonly weekdays?: readonly string[];
  /**
   * Patterns of `{day}`, `{month}` (a name), `{m}` (a month's number) and `{year}`. Square brackets hold optional parts,
   * and `|` in them alternatives: `'{day}[º] de {month}[ de {year}]'`, `'[{year}年]{m}月{day}日'`.
   */
  readonly dates?: readonly string[];
  /** Patterns of `{hour}`, `{minute}` and `{half}`: `'{hour}[ ]h[{minute}]'`, `'[{half}]{hour}時[{minute}分]'`. */
  readonly times?: readonly string[];
  /** What `{half}` stands for. These may be phrases: `'de la tarde'`. */
  readonly morning?: readonly string[];
  readonly afternoon?: readonly string[];
  /** Words that multiply the number before them: `{ millones: 1e6, 万: 1e4 }`. */
  readonly magnitudes?: Readonly<Record<string, number>>;
  /** By currency sign or code, its names: `{ '€': 'euro euros' }`. */
  readonly currencies?: Readonly<Record<string, string>>;
  /** By the name of a unit in the unit table, its spellings: `{ hour: 'hora horas' }`. */
  readonly units?: Readonly<Record<string, string>>;
  /** Numbers written as words: `{ dos: 2 }`. */
  readonly numbers?: Readonly<Record<string, number>>;
}
