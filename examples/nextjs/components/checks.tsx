import type { Finding } from 'claimlint';
import { type DeskMessage, isUnfinished, textOf } from '../lib/message';

const LABELS = { supported: 'Supported', flagged: 'Flagged', unchecked: 'Unconfirmed', withheld: 'Withheld' };
type Tone = keyof typeof LABELS;

function toneOf({ verdict, severity }: Finding): Tone {
  if (verdict === 'supported') return 'supported';
  return severity >= 3 ? 'flagged' : 'unchecked';
}

function Entry({ finding, tone }: { finding: Finding; tone: Tone }) {
  const [evidence] = finding.evidence;
  return (
    <li className={tone}>
      <span className="label">{LABELS[tone]}</span>
      <div>
        {tone === 'withheld' ? <del>{finding.claim.text}</del> : <strong>{finding.claim.text}</strong>}
        <p>{finding.message}</p>
        {tone === 'supported' && evidence?.excerpt && (
          <code>
            <b>{evidence.tool ?? evidence.kind}</b> {evidence.excerpt}
          </code>
        )}
      </div>
    </li>
  );
}

/** The claims that the guard kept from the user, then those in the text that was shown. */
export function Checks({ answer }: { answer: DeskMessage }) {
  const reports = answer.metadata?.claimlint ?? [];
  const shown = textOf(answer);
  // A model may repeat what was rejected, so only the text on the page can say what was withheld.
  const isShown = ({ claim, toolCallId }: Finding) => toolCallId === undefined && shown.includes(claim.text);
  const entries = new Map<string, { finding: Finding; tone: Tone }>();
  const add = (finding: Finding, tone: Tone) => entries.set(`${tone} ${finding.claim.text}`, { finding, tone });

  for (const { attempts, findings, decision } of reports) {
    const wasChanged = decision.action !== 'allow' && decision.action !== 'annotate';
    const causes = wasChanged ? decision.causes.map(({ finding }) => findings[finding]) : [];
    for (const finding of [...attempts.flatMap((attempt) => attempt.findings), ...causes])
      if (!isShown(finding)) add(finding, 'withheld');
    for (const finding of findings) {
      const isOpenCall = finding.toolCallId !== undefined && finding.verdict !== 'supported';
      if (isShown(finding) || (isOpenCall && !causes.includes(finding))) add(finding, toneOf(finding));
    }
  }
  return (
    <ul className="checks" aria-label="Checks">
      {entries.size === 0 && shown && !isUnfinished(answer) && (
        <li className="empty">No claim here could be checked.</li>
      )}
      {[...entries].map(([key, entry]) => (
        <Entry key={key} {...entry} />
      ))}
    </ul>
  );
}
