import type { Serialized } from '@langchain/core/load/serializable';
import { AIMessage, type BaseMessage, HumanMessage } from '@langchain/core/messages';
import type { ChatGeneration, Generation, LLMResult } from '@langchain/core/outputs';
import { guardWhole, holdsOutput } from '../../src/engine/guard/index.js';
import type { Settings } from '../../src/engine/settings.js';
import { VerificationError } from '../../src/model/errors.js';
import { isRecord } from '../../src/model/json.js';
import type { Options } from '../../src/model/options.js';
import type { Report } from '../../src/model/report.js';
import { assertCanAsk, settingsFor } from './ask.js';
import { reportMetadata } from './attached-report.js';
import { type Fields, manifestOf, structureOf } from './bound-options.js';
import { keepsHistory } from './exchange.js';
import { GUARDED } from './guard-model.js';
import { piecesOfMessage } from './pieces.js';
import { type Collected, originOf, RunEvidence } from './run-evidence.js';
import { evidenceOf, factsOf } from './run-facts.js';
import { saveOnReply } from './saved-work.js';

const MOST_VETOES = 1000;
const SUB_AGENTS_ONLY = Symbol('subAgentsOnly');

interface Prompt {
  readonly messages: BaseMessage[];
  readonly options: Fields;
  readonly metadata: Fields | undefined;
  readonly bySubAgent?: boolean;
}

type Vetoes = Map<string, VerificationError>;

function vetoOf(report: Report, callId: string | undefined): VerificationError | undefined {
  const faults = report.decision.causes
    .flatMap(({ finding }) => report.findings[finding] ?? [])
    .filter((fault) => callId === undefined || fault.toolCallId === callId);
  if (faults.length === 0) return undefined;
  // An agent hands this message to the model as the call's result.
  const why = faults.map((fault) => fault.message).join(' ');
  return new VerificationError(`This call was blocked and did not run. ${why}`, report);
}

/**
 * Reports on every model call of a pipeline that cannot be restructured. A callback can neither hold nor replace
 * output, so under an enforcing policy it only vetoes: a faulty tool call throws in place of running, and blocked
 * text fails the run.
 */
export class VerificationHandler extends RunEvidence {
  override name = 'claimlint';
  readonly #settings: Settings;
  readonly #prompts = new WeakMap<object, Prompt>();
  /** By call id, since the tool may run in a later run than the model did, as after an interrupt. */
  readonly #vetoes: Vetoes = new Map();
  /** For a tool that is invoked with bare arguments. */
  readonly #vetoesByRun = new WeakMap<Collected, Vetoes>();

  constructor(options?: Options) {
    const settings = settingsFor(options);
    assertCanAsk(settings);
    // `raiseError` must go through the constructor. Set as a field, it blocks nothing.
    super({ raiseError: holdsOutput(settings) });
    this.#settings = settings;
  }

  override copy(): this {
    return this;
  }

  override handleChatModelStart(
    _model: Serialized,
    [messages = []]: BaseMessage[][],
    runId: string,
    parentId?: string,
    extra?: Fields,
    _tags?: string[],
    metadata?: Fields,
  ): void {
    const bySubAgent = this.startsSubAgentCall(parentId, extra, metadata);
    if (metadata?.[GUARDED] || (!bySubAgent && SUB_AGENTS_ONLY in this)) return;
    const [given, sent] = [extra?.options, extra?.invocation_params].map((part) => (isRecord(part) ? part : {}));
    const options = { ...given, ...sent, tools: sent?.tools ?? given?.tools };
    this.#prompts.set(this.open(runId, parentId), { messages, options, metadata, bySubAgent });
  }

  override handleLLMStart(
    _model: Serialized,
    prompts: string[],
    runId: string,
    parentId?: string,
    _extra?: Fields,
    _tags?: string[],
    metadata?: Fields,
  ): void {
    if (SUB_AGENTS_ONLY in this) return;
    this.#prompts.set(this.open(runId, parentId), {
      messages: prompts.map((text) => new HumanMessage(text)),
      options: {},
      metadata,
    });
  }

  override handleLLMError(_error: unknown, runId: string): void {
    this.close(runId);
  }

  override async handleLLMEnd({ generations }: LLMResult, runId: string): Promise<void> {
    const run = this.close(runId);
    const prompt = run && this.#prompts.get(run);
    if (!prompt) return;
    for (const generation of generations.flat()) if (generation) await this.#verify(generation, prompt, run.collected);
  }

  override handleToolStart(...args: Parameters<RunEvidence['handleToolStart']>): void {
    const [, input, , parentId, , , name, id] = args;
    const collected = this.collectedBy(parentId);
    const veto =
      id === undefined
        ? collected && this.#vetoesByRun.get(collected)?.get(`${name} ${input}`)
        : this.#vetoes.get(`${id} ${name} ${input}`);
    if (veto) throw veto;
    super.handleToolStart(...args);
  }

  async #verify(
    generation: Generation,
    { messages, options, metadata, bySubAgent }: Prompt,
    collected: Collected,
  ): Promise<void> {
    const message = ((generation as ChatGeneration).message ?? new AIMessage(generation.text)) as AIMessage;
    const structure = structureOf(options);
    const facts = factsOf(messages, collected);
    const evidence = {
      ...evidenceOf(messages, facts, manifestOf(options.tools)),
      schema: structure?.schema,
      incomplete: keepsHistory(options) ? (['log'] as const) : undefined,
    };
    const origin = originOf({ metadata }, collected.runId);
    const ask = () => piecesOfMessage(message, structure);
    const {
      report,
      withheld,
      error,
      notice = '',
    } = await guardWhole(this.#settings, { evidence, origin, repairable: false, editable: false, ask });
    Object.assign(message.response_metadata, reportMetadata({ report }));
    // A supervisor graph may keep only each agent's last message.
    if (!bySubAgent && !(SUB_AGENTS_ONLY in this)) saveOnReply(message, messages, collected.log);

    const inText = report.decision.causes.some(({ finding }) => report.findings[finding]?.toolCallId === undefined);
    // Failing a sub-agent would hide its work from the agent above, which might then have it done again.
    if (withheld === 'all' && inText && !bySubAgent) throw error ?? new VerificationError(notice.trim(), report);
    const inRun = this.#vetoesByRun.get(collected) ?? new Map();
    this.#vetoesByRun.set(collected, inRun);
    for (const { id, name, args } of message.tool_calls ?? []) {
      const veto = withheld && vetoOf(report, id);
      const call = `${name} ${JSON.stringify(args)}`;
      remember(this.#vetoes, `${id} ${call}`, veto);
      remember(inRun, call, veto);
    }
    const reason = bySubAgent && withheld && message.tool_calls?.map(({ id }) => vetoOf(report, id)).find(Boolean);
    if (reason) endWith(message, `${reason.message} I stopped here. My earlier calls did run.`);
  }
}

/**
 * Turns a sub-agent's faulty calls into its closing reply. A veto alone would fail the whole run under any
 * `wrapToolCall` middleware, which every deepagent has.
 */
function endWith(message: AIMessage, content: string): void {
  const noCalls = { tool_calls: [], invalid_tool_calls: [], tool_call_chunks: [], additional_kwargs: {} };
  Object.assign(message, noCalls, { content, response_metadata: { claimlint: message.response_metadata.claimlint } });
}

function remember(vetoes: Vetoes, call: string, veto: VerificationError | undefined): void {
  if (veto) vetoes.set(call, veto);
  else vetoes.delete(call);
  if (vetoes.size > MOST_VETOES) vetoes.delete(vetoes.keys().next().value as string);
}

/** For an agent whose own model is guarded: collects its evidence, and watches the agents that its tools run. */
export const subAgentHandler = (options: Options): VerificationHandler =>
  Object.assign(new VerificationHandler(options), { [SUB_AGENTS_ONLY]: true, name: 'claimlint_sub_agents' });
