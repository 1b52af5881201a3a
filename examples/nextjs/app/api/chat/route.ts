import {
  convertToModelMessages,
  createUIMessageStream,
  createUIMessageStreamResponse,
  stepCountIs,
  streamText,
  toUIMessageStream,
} from 'ai';
import { messageMetadata, withVerification } from 'claimlint/ai';
import { describeError } from '../../../lib/errors';
import type { DeskMessage } from '../../../lib/message';
import { chooseModel } from '../../../lib/model';
import { tools } from '../../../lib/tools';

export async function POST(request: Request) {
  // The browser posts the history, so it could forge a tool result. A real desk loads the history from its own store.
  const { messages }: { messages: DeskMessage[] } = await request.json();
  const { stream } = streamText({
    model: withVerification(chooseModel(), { policy: 'repair' }),
    instructions: 'You are the support desk of an outdoor shop. Use the tools, and answer briefly in plain text.',
    messages: await convertToModelMessages(messages, { ignoreIncompleteToolCalls: true }),
    tools,
    stopWhen: stepCountIs(5),
    timeout: 120_000,
    abortSignal: request.signal,
  });
  // This page is for staff, so it shows rejected claims and tool results. Send customers only what they may see.
  const reports = messageMetadata({ rejected: true });
  const parts = toUIMessageStream({ stream, messageMetadata: reports, onError: describeError });
  // A model's stream that breaks would break the response too. Merged, it ends in an error that the page can show.
  return createUIMessageStreamResponse({
    stream: createUIMessageStream({ execute: ({ writer }) => writer.merge(parts), onError: describeError }),
  });
}
