import { claimAt, pointerAt, type Readers } from '../../text/claim.js';
import type { GeneralClaims } from './claims.js';

export const generalReaders: Readers<GeneralClaims> = {
  sentence: ({ document }) =>
    document.sentences.map((sentence) => {
      const stances = sentence.clauses.map((clause) => clause.stance);
      const stance = stances.includes('asserted') ? 'asserted' : (stances.at(-1) ?? 'asserted');
      return { sentence, ...claimAt('sentence', document, sentence, stance) };
    }),
  'tool-call': ({ output }) =>
    output.toolCalls.map((call, index) => ({
      kind: 'tool-call',
      text: call.name,
      at: pointerAt(`/toolCalls/${index}`),
      stance: 'asserted',
      call,
    })),
};
