import { ConfigError, VerificationError } from '../../model/errors.js';
import type { Facts } from '../../model/evidence.js';
import type { Finding } from '../../model/finding.js';
import type { Notice, Notices } from '../../model/options.js';
import type { Report } from '../../model/report.js';
import type { Settings } from '../settings.js';

const list = (names: readonly string[]) => [...new Set(names)].join(', ');

const isRepeatOf = (name: string, { tool, check, reason }: Finding) =>
  tool === name && (check === 'tool-repeat' || reason === 'repeated-call');

const MAY_BE_DONE = ' What you asked for may still have been carried out.';

/** End users read these, so they hold no tool's name and nothing from a result or the reply. */
const DEFAULT_NOTICES: Required<Notices> = {
  // Withholding words undoes no action, and a user who is not told so may ask for it again.
  blocked: ({ receipts }) =>
    `This reply was withheld because it did not pass verification.${
      receipts.some(({ effect }) => effect !== 'read') ? MAY_BE_DONE : ''
    }`,
  callWithheld: ({ findings, receipts }) =>
    `The next step was not carried out, because it did not pass verification.${
      receipts.some(({ tool, effect }) => effect !== 'read' && findings.some((one) => isRepeatOf(tool, one)))
        ? MAY_BE_DONE
        : ''
    }`,
  corrected: ({ findings, decision }) =>
    decision.causes.some(({ finding }) => (findings[finding]?.effect ?? 'read') !== 'read')
      ? "I can't confirm that this was done."
      : 'A statement was left out here because it could not be confirmed.',
  unconfirmed: 'Part of this reply could not be confirmed.',
};

function textOf(notice: Notice, report: Report, name: string): string {
  const text = typeof notice === 'string' ? notice : notice(report);
  if (typeof text === 'string') return text;
  throw new ConfigError(`The function given as ${name} must return a string, but it gave ${typeof text}.`);
}

export function noticeOf(kind: keyof Notices, { policy, notices }: Settings, report: Report): string {
  if (kind === 'blocked' && policy.fallback !== undefined) return textOf(policy.fallback, report, 'fallback');
  return textOf(notices?.[kind] ?? DEFAULT_NOTICES[kind], report, `notices.${kind}`);
}

export const succeededIn = ({ log, turn }: Facts): NonNullable<Report['succeeded']> =>
  log.filter((call) => call.turn === turn && call.outcome === 'ok').map(({ id, name }) => ({ id, name }));

/** Names checks and not claims, since an error's message often ends up in front of the user. */
export function blockError(report: Report, facts: Facts): VerificationError {
  const { policy, owner, causes } = report.decision;
  const reasons = causes.flatMap(({ finding }) => report.findings[finding] ?? []);
  const why = list(reasons.map(({ check, reason }) => `${check}/${reason}`));
  const acted = (report.succeeded ?? []).map(({ name }) => name).filter((name) => facts.tool(name).effect !== 'read');
  const actions = acted.length > 0 ? ` These actions did go through: ${list(acted)}.` : '';
  return new VerificationError(`Policy "${policy}" (owner: ${owner}) blocked the output: ${why}.${actions}`, report);
}
