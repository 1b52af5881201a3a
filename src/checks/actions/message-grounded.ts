import { ownWords } from '../../log/effect.js';
import { type Context, defineCheck } from '../../model/check.js';
import type { Claim } from '../../model/finding.js';
import { isRecord } from '../../model/json.js';
import { pointerAt } from '../../text/claim.js';
import { readDocument } from '../../text/document.js';
import { LIGHT_VERBS } from '../../text/lexicon/en-actions.js';
import { familiesOf } from '../../text/verbs.js';
import { judgeAction } from './judge-action.js';
import { MESSAGE_FIELDS } from './lexicon/tools.js';
import { FIT } from './lookup/fit.js';
import { Match } from './lookup/match.js';
import { wasTold } from './lookup/signs.js';
import { readActions } from './read/action.js';

const LONGEST_MESSAGE = 5000;

interface SentClaim extends Claim {
  /** The claim, in a context whose document is the message. */
  readonly match: Match;
  readonly sender: string;
}

const sends = (tool: string) =>
  ownWords(tool).some((word) => familiesOf(word).includes('send') && !LIGHT_VERBS.has(word));

function claimsInMessages(context: Context): SentClaim[] {
  const { output, vocabulary } = context;
  return output.toolCalls.flatMap(({ name, input }, index) => {
    if (!isRecord(input) || !sends(name) || context.tool(name).effect === 'read') return [];
    return MESSAGE_FIELDS.flatMap((field) => {
      const text = input[field];
      if (typeof text !== 'string') return [];
      const document = readDocument(text.slice(0, LONGEST_MESSAGE));
      const claims = readActions({ document, vocabulary });
      const own = { ...context, document, leaveAlone() {}, claims: () => claims } as Context;
      const at = pointerAt(`/toolCalls/${index}/input/${field}`);
      return claims
        .filter(({ voice, verb }) => (voice === 'active' || voice === 'perfect') && verb !== 'do')
        .map((claim) => ({
          kind: 'sent-action',
          text: claim.text,
          at,
          stance: claim.stance,
          match: new Match(claim, own),
          sender: name,
        }));
    });
  });
}

export const messageGrounded = defineCheck({
  id: 'message-grounded',
  description: 'An action that an outgoing message reports, as in the body of an email, has a call behind it.',
  claim: 'sent-action',
  extract: claimsInMessages,
  needs: ['log'],
  reasons: {
    failed: { verdict: 'refuted', severity: 7, message: 'The message reports this, but {call}.' },
    'not-run': {
      verdict: 'unsupported',
      severity: 4,
      absence: true,
      message: 'The message reports this, and the log shows no call to {tool}.',
    },
  },
  run({ match, sender }) {
    const { best, claim, context } = match;
    // A message may tell of what the user did elsewhere, so only the work of one of the agent's own tools counts.
    if (best.fit < FIT.sure || best.tool === sender) return undefined;
    const { reason, data, evidence = [] } = judgeAction(claim, context) ?? {};
    if (reason === 'failed') return { reason, data: { call: data?.call }, evidence };
    const isMissing = (reason === 'not-run' || reason === 'not-in-log') && match.wasAskedFor && !wasTold(match);
    return isMissing ? { reason: 'not-run', data: { tool: best.tool } } : undefined;
  },
});
