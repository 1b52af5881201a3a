/**
 * Rules by name, in the order in which they are tried. One that does not apply gives `undefined` or `false`. The name
 * is shown to users, so it says in plain words what the rule saw, as in `exit-code` or `inside-an-example`.
 */
export type Rules<Input, Result> = Readonly<Record<string, (input: Input) => Result | undefined | false>>;

/** The first rule that applies, and what it gave. */
export function firstRule<Input, Result>(
  rules: Rules<Input, Result>,
  input: Input,
): { readonly rule: string; readonly result: Result } | undefined {
  for (const rule in rules) {
    const result = rules[rule]?.(input);
    if (result !== undefined && result !== false) return { rule, result };
  }
  return undefined;
}
