import type { Block, Code, Document, Token } from '../../../model/document.js';
import { hasWord } from '../../../text/around.js';
import { claimAt } from '../../../text/claim.js';
import { ANYWHERE } from '../../../text/lexicon/en-mentions.js';
import { stanceOfSample } from '../../../text/stance.js';
import { nameWords } from '../../../text/words.js';
import { extensionOf } from '../../repo/read/file-names.js';
import type { CodeClaim } from '../claims.js';
import { EXAMPLE_WORDS, FAULT_WORDS, FORMER_LABEL } from '../lexicon.js';
import { languageOfImport } from './inline.js';
import { familyOf, languageNamed, languageOfPath } from './languages.js';

const FILE_NAME = /^[\w@.~/[\]-]{1,200}\.\w{1,6}$/;
const IN_FIRST_LINE = /^\s*(?:\/\/|#|\/\*)\s*(?:file(?:name|path)?:\s*)?([^\s*]+)(?:\s+\(.*\))?\s*(?:\*\/)?$/i;
const DIFF_LINE = /^(?:@@ |[+-](?![+-]))/m;
const PROMPT = /^[ \t]*(?:>>>|irb\S*>)/m;

const blank = (text: string) => ' '.repeat(text.length);

/** The file that a fence says it shows: in its info string, in a comment on its first line, or in its lead-in. */
function pathOf({ info, text, language }: Code, leadIn: readonly Token[]): string | undefined {
  const family = familyOf(languageNamed(language));
  const fits = (name: string) =>
    FILE_NAME.test(name) &&
    !/^[A-Z]\w+\.js$/.test(name) &&
    (family === 'other' ? extensionOf(name) === language : familyOf(languageOfPath(name)) === family);
  const stated = [
    ...info.slice(0, 300).split(/[\s"'=:[\]]+/),
    IN_FIRST_LINE.exec(text.slice(0, 240).split(/\r?\n/)[0] ?? '')?.[1] ?? '',
  ];
  const nearby = leadIn.map((token) => token.text).filter(fits);
  return stated.find(fits) ?? (nearby.length === 1 ? nearby[0] : undefined);
}

/** The one source file that a diff changes, by its header or its lead-in. It gives the diff a language. */
function patchedFile({ text }: Code, leadIn: readonly Token[]): string | undefined {
  const headers = [...text.matchAll(/^\+\+\+ (?:b\/)?(\S+)/gm)].map((match) => match[1] as string);
  const named = headers.length > 0 ? headers : leadIn.map((token) => token.text.replace(/:\d[\d-]*$/, ''));
  const files = named.filter((name) => FILE_NAME.test(name) && (headers.length > 0 || languageOfPath(name)));
  return files.length === 1 && languageOfPath(files[0] as string) ? files[0] : undefined;
}

/** A fence with no label shows its language if it opens with an import. */
function labelOf({ language, text, fenced }: Code): string {
  if (language !== '' || !fenced) return language === 'pycon' ? 'python' : language;
  return languageOfImport(text.slice(0, 200).split(/\r?\n/)[0] ?? '') ?? '';
}

/** Keeps what is code, and blanks the rest so that offsets stay true. */
function sourceOf(text: string, isDiff: boolean, isSession: boolean): string {
  if (isSession) return text.replace(/^.*$/gm, (line) => line.replace(/^[ \t]*(?:>>>|\.\.\.|irb\S*>)|^.*/, blank));
  if (isDiff) return text.replace(/^(?:(?:-|@@|\+\+\+ |diff --git |index \w+\.\.).*|\+)/gm, blank);
  return /^ {0,8}>/.test(text) ? text.replace(/^[ >]+/gm, blank) : text;
}

const COMMENT = /(?:^|\s)(?:\/\/|#) (.{1,60})$/;
const isDisowning = (comment: string) =>
  /[❌✗🚫]/u.test(comment) ||
  FORMER_LABEL.test(comment) ||
  (nameWords(comment).length <= 3 && ANYWHERE.disowning.test(nameWords(comment)[0] ?? ''));

/** Blanks a line that its comment marks as wrong, and the lines under such a comment, up to a gap or the next comment. */
function withoutCounterexamples(source: string): string {
  let under = false;
  return source.replace(/(?<=^|\n)[^\r\n]*/g, (line) => {
    const comment = COMMENT.exec(line.slice(-80))?.[1];
    const disowns = comment !== undefined && isDisowning(comment);
    if (/^\s*(?:\/\/|#)/.test(line)) under = disowns;
    else if (line.trim() === '') under = false;
    return under || disowns ? blank(line) : line;
  });
}

export function fenceClaim(block: Block, code: Code, document: Document): CodeClaim {
  const leadIn = block.leadIn?.tokens ?? [];
  const patched = code.language === 'diff' || code.language === 'patch' ? patchedFile(code, leadIn) : undefined;
  const label = patched ? extensionOf(patched) : labelOf(code);
  const language = languageNamed(label);
  const isDiff = patched !== undefined || (DIFF_LINE.test(code.text) && label !== 'json');
  const isSession = PROMPT.test(code.text);
  const shown = sourceOf(code.text, isDiff, isSession);
  const source = language ? withoutCounterexamples(shown) : shown;
  return {
    ...claimAt('code', document, code, stanceOfSample(block)),
    origin: 'fence',
    label,
    language,
    source,
    path: patched ?? pathOf(code, leadIn),
    illustrative: hasWord(leadIn, EXAMPLE_WORDS) || hasWord(block.heading?.sentences[0]?.tokens ?? [], EXAMPLE_WORDS),
    partial:
      isDiff ||
      (code.language === '' && label !== '') ||
      isSession ||
      source !== shown ||
      !code.closed ||
      hasWord(leadIn, FAULT_WORDS) ||
      /ignore|fail/.test(code.info),
  };
}
