import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { AIMessage, type BaseMessage, HumanMessage, type MessageContent, ToolMessage } from '@langchain/core/messages';
import type { Runnable, RunnableConfig } from '@langchain/core/runnables';
import { stringify } from '../../src/data/stringify.js';
import type { Retry } from '../../src/engine/guard/index.js';
import { callInWords, draftInWords, NOT_RUN } from '../../src/engine/guard/replay.js';
import type { Fields } from './bound-options.js';
import { hasHostedWriters, withoutHostedWrites } from './hosted-tools.js';
import { type Answer, approvalsIn, blocksOf, hostedMetadata, isHostedBlock, isThinking } from './hosted-work.js';
import { callsOf } from './pieces.js';
import { copyWith } from './replace-models.js';

export interface Request {
  /** The model with its tools. */
  readonly model: Runnable;
  readonly chatModel: BaseChatModel;
  readonly messages: BaseMessage[];
  /** The options of this call alone. */
  readonly options: Fields;
  /** Those joined with the options bound to the model. */
  readonly allOptions: Fields;
  readonly config: RunnableConfig;
  /** Of the model's own run. */
  readonly runId: string | undefined;
}

type Next = Pick<Request, 'messages' | 'options'>;

/** The request points to earlier turns that only the provider holds. */
export const keepsHistory = ({ previous_response_id, conversation }: Fields): boolean =>
  Boolean(previous_response_id || conversation);

/** Anthropic's client leaves MCP blocks out of a request, so the model is told of them in words. */
function replayable(block: Fields): Fields {
  const { type, name, input, content } = block;
  if (type === 'mcp_tool_use') return { type: 'text', text: `I called ${callInWords({ name: String(name), input })}` };
  return type === 'mcp_tool_result' ? { type: 'text', text: `It returned ${stringify(content)}` } : block;
}

/** The conversation, then the rejected draft with what the provider ran for `rejected`, then the repair prompt. */
export function withRepair(
  messages: readonly BaseMessage[],
  retry: Retry<unknown>,
  rejected: readonly Answer[],
): BaseMessage[] {
  const text = draftInWords(retry);
  const items = rejected.length > 0 ? hostedMetadata(rejected, text, false).response_metadata : undefined;
  const ran = items ? [] : rejected.flatMap(blocksOf).filter(isHostedBlock).map(replayable);
  const { model_provider, output_version }: Fields = rejected.at(-1)?.response_metadata ?? {};
  const draft = new AIMessage({
    content: ran.length > 0 ? ([...ran, { type: 'text', text }] as MessageContent) : text,
    response_metadata: (ran.length > 0 ? { model_provider, output_version } : { ...items }) as Fields,
  });
  return [...messages, draft, new HumanMessage(retry.prompt)];
}

/** Removing every thinking block is the one way to change the tools of a conversation that Claude accepts. */
const withoutThinking = (message: BaseMessage): BaseMessage =>
  message.type === 'ai' && blocksOf(message).some(isThinking)
    ? copyWith(message, { content: blocksOf(message).filter((block) => !isThinking(block)) })
    : message;

/** One guarded call as the provider sees it: what it has answered, and the requests that may follow. */
export class Exchange {
  readonly rejected: Answer[] = [];
  latest: Answer | undefined;
  /** Request fields that were given to the model's constructor. They win over any call's options. */
  private readonly fixed: Fields;
  private readonly sent: Fields;

  constructor(private readonly request: Request) {
    const { modelKwargs, invocationKwargs, _defaultConfig } = request.chatModel as unknown as Record<
      string,
      Fields | undefined
    >;
    this.fixed = { ...modelKwargs, ...invocationKwargs, ...(_defaultConfig?.modelKwargs as Fields | undefined) };
    this.sent = { ...request.allOptions, ...this.fixed };
  }

  /** Anthropic's client leaves MCP calls out of a streamed answer. */
  hidesHistory(streamed: boolean): boolean {
    return (
      keepsHistory(this.sent) || (streamed && Array.isArray(this.sent.mcp_servers) && this.sent.mcp_servers.length > 0)
    );
  }

  /** False where a hosted tool that can act cannot be switched off. */
  get mayRetry(): boolean {
    return !hasHostedWriters(this.sent) || !['tools', 'tool_choice', 'mcp_servers'].some((key) => key in this.fixed);
  }

  next(retry: Retry<unknown> | undefined): Next {
    const { messages, options, allOptions } = this.request;
    if (!retry) return { messages: [...messages], options };
    if (this.latest) this.rejected.push(this.latest);
    const off = withoutHostedWrites(this.provider, allOptions, retry.tools);
    if (this.isStored) return this.continued([new HumanMessage(retry.prompt)], off);
    const before = 'tools' in off ? messages.map(withoutThinking) : messages;
    return { messages: withRepair(before, retry, this.rejected), options: { ...options, ...off } };
  }

  /** A stored conversation refuses every later turn while one of its calls has no result. This request answers them. */
  closing(): Next | undefined {
    const { latest, request } = this;
    if (!this.isStored || !latest || callsOf(latest).length + approvalsIn(latest).length === 0) return undefined;
    this.rejected.push(latest);
    return this.continued([], { tools: [], include: request.allOptions.include ?? [] });
  }

  private get provider(): string {
    return String(
      (this.latest?.response_metadata as Fields | undefined)?.model_provider ?? this.request.chatModel._llmType(),
    );
  }

  /** The provider keeps every answer, and expects only what is new in the next request. */
  private get isStored(): boolean {
    const { conversation, previous_response_id, store } = this.sent;
    return Boolean(conversation || (previous_response_id && store !== false && !this.fixed.previous_response_id));
  }

  private continued(messages: readonly BaseMessage[], changes: Fields): Next {
    const latest = this.latest as Answer;
    const results = callsOf(latest).map(({ id }) => new ToolMessage({ tool_call_id: id, content: NOT_RUN }));
    const refusals = approvalsIn(latest).map(({ id }) => ({
      type: 'mcp_approval_response',
      approval_request_id: id,
      approve: false,
    }));
    const previous = !this.sent.conversation && { previous_response_id: (latest.response_metadata as Fields).id };
    return {
      messages: [...results, ...(refusals.length > 0 ? [new HumanMessage({ content: refusals })] : []), ...messages],
      options: { ...this.request.options, ...changes, ...previous },
    };
  }
}
