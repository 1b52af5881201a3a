import type { EvidenceRef } from '../../../model/finding.js';
import { idShape } from '../read/id-shape.js';
import type { Strings } from './strings.js';

const MOST_SEGMENTS = 20;
const LONGEST_KNOWN_SLUG = 4;
const TRACKING = /^(?:utm_\w+|ref|source|fbclid|gclid)=/;
const LOCAL_OR_RESERVED = /^(?:localhost|[\d.]+|\[.*\]|(?:.*\.)?example\.(?:com|org|net))(?::\d+)?$/;

export interface Link {
  readonly host: string;
  /** Host and path, without the scheme, `www.` or a closing slash. */
  readonly page: string;
  readonly parameters: readonly string[];
  /** It stands for an address, or is one on the reader's own machine. */
  readonly illustrative: boolean;
}

export function linkOf(url: string): Link {
  const bare = url.replace(/^[a-z]+:\/\//i, '').replace(/^www\./i, '');
  const [address = ''] = bare.split('#', 1);
  const [path = ''] = address.split('?', 1);
  const page = path.endsWith('/') ? path.slice(0, -1) : path;
  const [host = ''] = page.toLowerCase().split('/', 1);
  const parameters = address
    .slice(path.length + 1)
    .split('&')
    .filter((parameter) => parameter && !TRACKING.test(parameter));
  return { host, page, parameters, illustrative: LOCAL_OR_RESERVED.test(host) || /[{<$*…]|\.\.\./.test(url) };
}

function decoded(text: string): string {
  try {
    return decodeURI(text);
  } catch {
    return text;
  }
}

/** A link is grounded when its page and each parameter are, whatever its scheme, fragment and tracking tags. */
export function findLink({ page, parameters }: Link, strings: Strings): EvidenceRef | undefined {
  const find = (part: string) => strings.find(part) ?? strings.find(decoded(part));
  return parameters.every(find) ? find(page) : undefined;
}

/** The segments of its path, and the values of its parameters, that the evidence lacks. */
export function unknownParts({ page, parameters }: Link, strings: Strings): string[] {
  const values = parameters.map((parameter) => parameter.slice(parameter.indexOf('=') + 1));
  return [...page.split('/', MOST_SEGMENTS).slice(1), ...values]
    .map(decoded)
    .filter((part) => part && !strings.find(part));
}

/** An id, or the slug of an article. A version, as in `/v2/` and `/3.12/`, is neither. */
export const isOpaque = (part: string): boolean =>
  (/\d\d|\d[A-Za-z]+\d/.test(part) && !/^v?\d+\.[\d.x]+$/.test(part)) || part.split('-').length > LONGEST_KNOWN_SLUG;

/** Whether a link was put together from known parts, as one to a pull request is from its repository and number. */
export function isAssembled({ page, host }: Link, unknown: readonly string[], strings: Strings): boolean {
  const last = page.slice(page.lastIndexOf('/') + 1);
  // Plain words before a known id, such as "pull" or "issue", are the site's own.
  return (
    !unknown.includes(last) &&
    !unknown.some(isOpaque) &&
    (idShape(last) !== undefined || strings.find(host) !== undefined)
  );
}
