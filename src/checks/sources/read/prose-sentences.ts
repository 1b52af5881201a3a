import type { Reading } from '../../../model/check.js';
import type { Sentence } from '../../../model/document.js';
import { findJson } from '../../../text/json-reply.js';

const OPENS_AS_JSON = /^\s{0,100}(?:\{|\[\s{0,100}[{["])/;

/** The reply's sentences, without those that are really the text of a JSON value. */
export function proseSentences({ document, output }: Reading): readonly Sentence[] {
  const { spokenFields, sentences } = document;
  if (spokenFields)
    return sentences.filter(({ start }) => spokenFields.some((field) => field.start <= start && start < field.end));
  const json = output.value !== undefined || OPENS_AS_JSON.test(document.text) ? findJson(document) : undefined;
  return json
    ? document.sentences.filter(({ start, end }) => end <= json.start || json.end <= start)
    : document.sentences;
}
