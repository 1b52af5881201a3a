import { stringify } from '../../data/stringify.js';
import type { Context } from '../../model/check.js';
import type { Ask, CrossCheckCost, Prompt } from '../../model/cross-check.js';
import { messageOf } from '../../model/errors.js';
import type { Finding } from '../../model/finding.js';
import { excerpt } from '../../model/refs.js';
import type { Report } from '../../model/report.js';
import { answerStart } from '../../text/thinking.js';
import { actionsOf } from '../decide.js';
import { rejects, withholds } from '../guard/rejection.js';
import { addUsage } from '../guard/usage.js';
import { isIgnored } from '../ignore.js';
import type { Settings } from '../settings.js';
import { type Answer, answerSchema, applyAnswer, modelFinding } from './answer.js';
import { askModel, inTime, readAnswer } from './ask.js';
import { type Doubt, doubtsOf } from './doubts.js';
import { ASK_AGAIN, INSTRUCTIONS } from './instructions.js';
import { recordOf } from './record.js';

/** With less room than this beside the reply, the record could show nothing. */
const SMALLEST_RECORD = 1000;
/** One short question with no figure in it states nothing. */
const BARE_QUESTION = /^[^\d.!?,:;。！？，\n]{0,80}[?？]$/;

const noModel: Ask = () => Promise.reject(new Error('it has no model to ask. Name one: crossCheck: { model }.'));

function isRisky({ risks }: Report, doubts: readonly Doubt[], { policy }: Settings): boolean {
  // Under a policy that only annotates, the flag is all that the application gets, so it is worth clearing.
  const enforces = actionsOf(policy).some(withholds);
  const matters = (finding: Finding) => !enforces || rejects(policy, finding);
  return risks.length > 0 || doubts.some(({ findings }) => findings.some(matters));
}

function replyLines(reply: string, doubts: readonly Doubt[], { output }: Context): string {
  return [
    { id: 'reply', reply },
    ...output.toolCalls.map(({ name, input }) => ({ about_to_call: name, input: excerpt(stringify(input), 400) })),
    ...doubts.map(({ text, silence }, index) => ({
      doubt: index + 1,
      [silence ? 'whether_the_reply_tells_the_outcome_of' : 'passage']: text,
    })),
  ]
    .map((line) => JSON.stringify(line))
    .join('\n');
}

/** One call, and one more if its answer can't be read. Gives the answer, or the finding that says why there is none. */
async function consult(ask: Ask, prompt: Prompt, { limits, signal }: Context) {
  const started = performance.now();
  let spent = { calls: 0, promptChars: 0, usage: undefined as CrossCheckCost['usage'] };
  let answer: Answer | undefined;
  let failure = modelFinding('unreadable');
  async function askTwice(stop: AbortSignal) {
    for (const system of [prompt.system, `${prompt.system}\n\n${ASK_AGAIN}`]) {
      if (answer || stop.aborted) return;
      spent = { ...spent, calls: spent.calls + 1, promptChars: spent.promptChars + system.length + prompt.user.length };
      const { text, usage } = await askModel(ask, { system, user: prompt.user }, stop);
      spent = { ...spent, usage: addUsage(spent.usage, usage) };
      answer = readAnswer(text, answerSchema);
    }
  }
  const fail = (error: unknown) => {
    failure = modelFinding('check-failed', messageOf(error));
  };
  const finished = await inTime((stop) => askTwice(stop).catch(fail), limits.judgeMs, signal);
  const { usage, ...counts } = spent;
  const cost: CrossCheckCost = { ...counts, ms: Math.round(performance.now() - started), ...(usage && { usage }) };
  return { answer: finished ? answer : undefined, failure: finished ? failure : modelFinding('timed-out'), cost };
}

export interface CrossChecked {
  readonly findings: Finding[];
  readonly cost: CrossCheckCost | undefined;
  /** The model read the whole turn and gave an answer. */
  readonly answered: boolean;
}

/** Asks the model about the reply that `report` is on, if it is due. `findings` are the rules', ignored ones included. */
export async function crossCheck(
  settings: Settings,
  report: Report,
  findings: readonly Finding[],
  context: Context,
  onAsking: () => void,
): Promise<CrossChecked | undefined> {
  if (!settings.crossCheck) return undefined;
  const { ask = noModel, when } = settings.crossCheck;
  const { text } = context.output;
  const reply = text.slice(answerStart(text)).trim();
  if (reply === '') return undefined;
  const kept = findings.filter((finding) => !isIgnored(finding, settings.ignore ?? []));
  const doubts = doubtsOf(kept, settings, context);
  const isDue = (when === 'always' && !BARE_QUESTION.test(reply)) || isRisky(report, doubts, settings);
  if (!isDue) return undefined;

  const ending = replyLines(reply, doubts, context);
  const room = context.limits.crossCheckChars - ending.length - 1;
  if (room < SMALLEST_RECORD)
    return { findings: [...findings, modelFinding('over-budget')], cost: undefined, answered: false };
  onAsking();
  const record = recordOf(context, reply, room);
  const { answer, failure, cost } = await consult(
    ask,
    { system: INSTRUCTIONS, user: `${record.text}\n${ending}` },
    context,
  );
  if (!answer) return { findings: [...findings, failure], cost, answered: false };
  return { findings: applyAnswer(answer, findings, doubts, record, context), cost, answered: true };
}
