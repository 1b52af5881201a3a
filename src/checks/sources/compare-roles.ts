import { type Comparison, fault, isCapitalised, type Support } from './comparison.js';
import { contentIn } from './lookup/corpus.js';

const NEAREST = 3;
/** A title may stand before the name: "by club chairman Bell". */
const TITLE_REACH = 3;

/** "Ames replaced Bell", where the passage has "Ames was replaced by Bell", or the other way round. */
export function reversedRoles(comparison: Comparison): Support | undefined {
  const { statement, alignments } = comparison;
  for (const [index, verb] of statement.terms.entries()) {
    const [subject, object] = [statement.terms[index - 1], statement.terms[index + 1]];
    if (isCapitalised(verb) || !subject || !isCapitalised(subject) || !object?.name) continue;
    const readings = alignments.slice(0, NEAREST).flatMap(({ excerpt }) => {
      const { terms } = contentIn(excerpt);
      const at = terms.findIndex(({ stem }) => stem === verb.stem);
      const heldVerb = terms[at];
      const heldObject = terms.slice(at + 1, at + 1 + TITLE_REACH).find(({ stem }) => stem === object.stem);
      if (!heldVerb || !heldObject || !terms.slice(0, at).some(({ stem }) => stem === subject.stem)) return [];
      // In "a win by Bell" the word before "by" is no verb.
      const passive = object.agent ? verb : heldVerb;
      return [{ excerpt, turned: heldObject.agent !== object.agent && /(?:ed|en)$/.test(passive.token.lower) }];
    });
    if (readings[0] && readings.every(({ turned }) => turned))
      return fault('name-differs', comparison, subject.token, readings[0].excerpt);
  }
  return undefined;
}
