import { type Ending, type Retry, withoutRawText } from '../../src/engine/guard/index.js';
import { draftInWords, NOT_RUN } from '../../src/engine/guard/replay.js';
import { addUsage } from '../../src/engine/guard/usage.js';
import { withoutHostedWrites } from './hosted-tools.js';
import { ReasoningPairs } from './reasoning.js';
import type { Message, Model, Params, Part } from './spec.js';

function parsed(input: unknown): unknown {
  try {
    return typeof input === 'string' ? JSON.parse(input) : input;
  } catch {
    return {};
  }
}

/** One guarded call as the provider sees it: what it has answered, and the requests that may follow. */
export class Exchange {
  readonly pairs = new ReasoningPairs();
  /** Of the latest answer. */
  private responseId: string | undefined;
  /** A refusal for each call of the latest answer. */
  private refusals: object[] = [];
  /** The provider that keeps every answer, and expects only what is new in the next request. */
  private readonly keeper: string | undefined;

  constructor(
    private readonly model: Model,
    private readonly params: Params,
  ) {
    this.keeper = Object.entries(params.providerOptions ?? {}).find(
      ([, own]) => own?.conversation || (own?.previousResponseId && own.store !== false),
    )?.[0];
  }

  note(part: Part): Part {
    const { type, toolCallId, toolName, approvalId } = part;
    this.pairs.note(part);
    if (type === 'response-metadata') this.responseId = part.id ?? this.responseId;
    else if (type === 'tool-approval-request')
      this.refusals.push({ type: 'tool-approval-response', approvalId, approved: false });
    else if (type === 'tool-call' && !part.providerExecuted)
      this.refusals.push({ type: 'tool-result', toolCallId, toolName, output: { type: 'error-text', value: NOT_RUN } });
    return part;
  }

  /** The request that asks for a repair. */
  retry(retry: Retry<Part>): Params {
    const asked = { role: 'user', content: [{ type: 'text', text: retry.prompt }] };
    const draft = {
      role: 'assistant',
      content: [...this.replayed(retry.ran), { type: 'text', text: draftInWords(retry) }],
    };
    const params = this.keeper
      ? this.continued([asked])
      : { ...this.params, prompt: [...this.params.prompt, draft, asked] };
    return withoutHostedWrites(this.model, params, retry.tools);
  }

  /**
   * A stored conversation refuses every later turn while one of its calls has no result, so withheld calls are
   * answered in one more request. Its reply is discarded. Returns the ending's usage, and the response to go on from.
   */
  async close(ending: Ending<Part>): Promise<Pick<Part, 'usage' | 'providerMetadata'>> {
    const { usage, finish } = ending;
    const given = finish?.providerMetadata;
    const scrubbed = Object.entries(given ?? {}).map(([provider, own]) => [provider, own && withoutRawText(own)]);
    const isEdited = ending.withheld || ending.corrected;
    const unchanged = { usage, providerMetadata: isEdited ? Object.fromEntries(scrubbed) : given };
    if (!ending.withheld || !this.keeper || this.refusals.length === 0) return unchanged;
    try {
      const closing = await this.model.doGenerate({ ...this.continued([]), toolChoice: { type: 'none' } });
      return { usage: addUsage(usage, closing.usage), providerMetadata: closing.providerMetadata };
    } catch {
      // The caller must still learn that the output was blocked.
      return unchanged;
    }
  }

  private continued(messages: readonly Message[]): Params {
    const { keeper = '', params, responseId } = this;
    const own = params.providerOptions?.[keeper];
    const results = this.refusals.splice(0) as Part[];
    return {
      ...params,
      prompt: [...(results.length > 0 ? [{ role: 'tool', content: results }] : []), ...messages],
      providerOptions: {
        ...params.providerOptions,
        [keeper]: own?.conversation ? own : { ...own, previousResponseId: responseId },
      },
    };
  }

  /** What the provider ran, as it appears in a prompt. A call without its result would be refused. */
  private replayed(ran: readonly Part[]): Part[] {
    const finished = new Set(ran.filter((part) => part.type === 'tool-result' && !part.preliminary));
    const answered = new Set([...finished].map((result) => result.toolCallId));
    const kept = ran.filter((part) => answered.has(part.toolCallId ?? part.id));
    return kept
      .flatMap((part) => [...this.pairs.before(part), part])
      .flatMap((part): Part[] => {
        const { type, toolCallId, toolName, text = '', providerMetadata: providerOptions } = part;
        const common = { type, toolCallId, toolName, providerOptions };
        if (type === 'reasoning' || type === 'reasoning-end') return [{ type: 'reasoning', text, providerOptions }];
        if (type === 'tool-call') return [{ ...common, input: parsed(part.input), providerExecuted: true }];
        const output = { type: part.isError ? 'error-json' : 'json', value: part.result };
        return finished.has(part) ? [{ ...common, output }] : [];
      });
  }
}
