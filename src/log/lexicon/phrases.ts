import { EN } from './en.js';
import { OTHER_LANGUAGES } from './other-languages.js';

/**
 * How a service words an outcome, in a message or in a status. Each entry is a list of patterns, separated by commas,
 * for text in lower case and without accents. A service's language need not be the reply's, so all are always tried.
 */
export interface ResultWords {
  /** The work was done. */
  readonly done: string;
  /** The work went wrong, wherever this stands in the message. */
  readonly failed: string;
  /** The service could not be used at all, which is a failure even for a lookup. */
  readonly unavailable: string;
  /** An obstacle, unless the message has already said that the work was done. */
  readonly obstacle: string;
  /** The work waits for a person or a queue, or was only tried out. */
  readonly held: string;
  /** The work is under way. As a status, it may as well be the record's own. */
  readonly underWay: string;
  readonly cancelled: string;
  /** A lookup found nothing. */
  readonly nothing: string;
}

const LANGUAGES = [EN, ...OTHER_LANGUAGES];

/** Built on first use. `\b` knows only Latin letters, so it is left off where a pattern has others. */
function phrases(kind: keyof ResultWords): () => RegExp {
  let built: RegExp | undefined;
  return () => {
    if (built) return built;
    const all = LANGUAGES.flatMap((language) => language[kind].trim().split(/\s*,\s+/)).filter(Boolean);
    const isLatin = (pattern: string) => !/[^ -~]/.test(pattern);
    built = new RegExp(`\\b(?:${all.filter(isLatin).join('|')})\\b|${all.filter((one) => !isLatin(one)).join('|')}`);
    return built;
  };
}

export const SAYS = {
  done: phrases('done'),
  failed: phrases('failed'),
  unavailable: phrases('unavailable'),
  obstacle: phrases('obstacle'),
  held: phrases('held'),
  underWay: phrases('underWay'),
  cancelled: phrases('cancelled'),
  nothing: phrases('nothing'),
};

/** "12 of 14" in each language. Chinese and Japanese put the total first. */
export const SOME_OF_ALL =
  /(?<![\d./-])(?<some>\d{1,9}) ?(?:[a-z]+ )?(?:of|out of|de|von|sur|\/) ?(?<all>\d{1,9})(?![\d/])|(?<![\d.])(?<total>\d{1,9})\s?[件条个名人]?中\s?(?<part>\d{1,9})/;
/** Where a message goes on to say something else. After a colon comes content, such as a ticket's title. */
export const NEXT_CLAUSE = /[.;,!(\n] ?|[。，；、]| - |\b(?:but|however|except|with|pero|mas|mais|aber)\b/;
