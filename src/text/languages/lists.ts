/** Single words, separated by white space. */
export const words = (list: string): string[] => list.trim().split(/\s+/);

/** Phrases, separated by commas. */
export const phrases = (list: string): string[] => list.trim().split(/\s*,\s*/);

/** Words by the English verb of their action, written as `cancel: cancel anul; send: envi mand`. */
export const byVerb = (list: string): Record<string, string[]> =>
  Object.fromEntries(
    list.split(';').map((entry) => {
      const [verb = '', forms = ''] = entry.split(':');
      return [verb.trim(), words(forms)];
    }),
  );

/** Numbers by their words, from two up. The word for one is an article too, and so is left out. */
export const counting = (list: string): Record<string, number> =>
  Object.fromEntries(words(list).map((word, index) => [word, index + 2]));
