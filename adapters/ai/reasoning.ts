// Providers tie reasoning to its surroundings, and refuse a history in which those have changed.
// Claude signs a thinking block together with everything before it. OpenAI pairs a reasoning item with the next item.

import { type ByProvider, type Message, type Part, partsOf } from './spec.js';

const STARTS_ITEM = /^(?:text|text-start|tool-input-start|tool-call)$/;

export const isReasoning = ({ type }: Part): boolean => /^reasoning(?:-start|-delta|-end)?$/.test(type);

/** Gemini's signatures are not bound to the conversation, and it wants them back. */
export const isSigned = (metadata: ByProvider = {}): boolean =>
  Object.entries(metadata).some(
    ([provider, own]) => provider !== 'google' && (own?.signature ?? own?.redactedData ?? own?.redactedContent) != null,
  );

/** The next request will name this part by its id, and the provider will put its own stored copy in that place. */
export const isStoredItem = ({ providerMetadata = {} }: Part): boolean =>
  Object.values(providerMetadata).some((own) => own?.itemId != null);

/** Removing every thinking block is the one way to change the tools of a conversation that Claude accepts. */
export const withoutThinking = (prompt: readonly Message[]): Message[] =>
  prompt.flatMap((message) => {
    const content = partsOf(message).filter((part) => !(isReasoning(part) && isSigned(part.providerOptions)));
    if (content.length === partsOf(message).length) return [message];
    return content.length > 0 ? [{ ...message, content }] : [];
  });

/** Remembers which stored reasoning led to which part, so that the two are kept or dropped together. */
export class ReasoningPairs {
  private readonly leads = new Map<Part, readonly Part[]>();
  private unpaired: Part[] = [];

  note(part: Part): void {
    if (isReasoning(part)) {
      if (isStoredItem(part)) this.unpaired.push(part);
    } else if (this.unpaired.length > 0 && (STARTS_ITEM.test(part.type) || part.type === 'finish')) {
      this.leads.set(part, this.unpaired);
      this.unpaired = [];
    }
  }

  before(part: Part): readonly Part[] {
    return this.leads.get(part) ?? [];
  }
}
