// What a sample may use without declaring it: the things that a reader's own app already has.
import type { StructuredTool } from '@langchain/core/tools';
import type { LanguageModel, ModelMessage, streamText as StreamText, ToolSet } from 'ai';

declare global {
  const model: Exclude<LanguageModel, string>;
  const messages: ModelMessage[];
  const tools: ToolSet;
  const streamText: typeof StreamText;
  const result: ReturnType<typeof StreamText>;
  const refund: StructuredTool;
}
