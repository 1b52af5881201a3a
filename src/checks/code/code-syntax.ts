import { structuredOf } from '../../data/structured.js';
import { type Context, defineCheck } from '../../model/check.js';
import type { Range } from '../../model/document.js';
import type { CodeClaim } from './claims.js';
import { narrow } from './lookup/observe.js';
import { snippetOf } from './lookup/snippet.js';
import { isElided, jsonError, syntaxError } from './lookup/syntax.js';

const LONGEST_QUOTE = 120;
const PARSES = { reason: 'parses', evidence: [{ kind: 'rule', id: 'grammar' }] } as const;

/** The line that holds an error, which is what a reader or a model can act on. */
function lineOf({ source }: CodeClaim, offset: number): Range & { line: number } {
  const at = Math.min(offset, source.trimEnd().length - 1);
  const start = Math.max(source.lastIndexOf('\n', at - 1) + 1, at - LONGEST_QUOTE);
  const [, indent = '', text = ''] = /^(\s*)(.*)/.exec(source.slice(start, at + LONGEST_QUOTE)) ?? [];
  return {
    start: start + indent.length,
    end: start + indent.length + text.length,
    line: source.slice(0, start + indent.length).split('\n').length,
  };
}

/** The fence is the answer that a schema asked for, so `json-shape` reports its fault, and more exactly. */
function isBrokenAnswer({ at }: CodeClaim, context: Context): boolean {
  if (context.schema == null || context.output.toolCalls.length > 0) return false;
  const { found } = context.once(structuredOf);
  return found?.fault !== undefined && found.start <= at.end && at.start <= found.end;
}

export const codeSyntax = defineCheck({
  id: 'code-syntax',
  description: 'Code in a fence, or in a file about to be written, parses.',
  claim: 'code',
  reasons: {
    parses: { verdict: 'supported', message: 'The code parses.' },
    invalid: { verdict: 'refuted', severity: 4, message: 'This is not valid {language}: see line {line} of the code.' },
    unparsed: { verdict: 'unsupported', message: 'This does not parse as {language}: see line {line} of the code.' },
    'no-parser': {
      verdict: 'unknown',
      beyondEvidence: true,
      message: 'The parser for {language} comes with indexRepo().',
    },
    'too-large': { verdict: 'unknown', message: 'The code is too large, or too garbled, to parse.' },
  },
  run(claim, context) {
    const { language, label, partial, source } = claim;
    if (partial || (!language && label !== 'json') || !source.trim()) return undefined;
    const data = { language: language ?? 'JSON' };
    const fault = (reason: 'invalid' | 'unparsed', offset: number) => {
      const range = lineOf(claim, offset);
      return { reason, data: { ...data, line: range.line }, claim: narrow(claim, range, context) };
    };
    if (!language) {
      if (isBrokenAnswer(claim, context)) return undefined;
      const error = jsonError(claim);
      return error === 'none' ? PARSES : error === 'fragment' ? undefined : fault('invalid', error);
    }
    const reader = context.repo?.code;
    if (!reader) return { reason: 'no-parser', data };
    return syntaxError(reader, language, snippetOf(claim)).then((error) => {
      if (error === 'none') return PARSES;
      if (error === 'too-large') return { reason: error };
      return claim.origin === 'fence' && isElided(snippetOf(claim).code)
        ? undefined
        : fault(error.sure ? 'invalid' : 'unparsed', error.offset);
    });
  },
});
