import { demand, sse, words } from './server.js';

/** The Gemini API, with a model that signs its function calls and wants each signature back. */
export const google = () => (body, turn, number, url) => {
  for (const [index, { parts }] of body.contents.entries()) {
    demand(parts.length > 0, 'contents.parts must not be empty.');
    const calls = parts.filter((part) => part.functionCall);
    if (calls.length === 0) continue;
    demand(calls[0].thoughtSignature?.startsWith('signed'), 'Function call is missing a thought_signature.');
    const responses = body.contents[index + 1]?.parts.filter((part) => part.functionResponse);
    demand(responses?.length === calls.length, 'Each function call needs a function response.');
  }
  demand(body.contents.at(-1).role !== 'model', 'The conversation must not end with the model.');
  const calls = (turn.calls ?? []).map(({ name, input }) => ({
    functionCall: { name, args: input },
    thoughtSignature: `signed${number}`,
  }));
  const usageMetadata = { promptTokenCount: 10, candidatesTokenCount: 5, totalTokenCount: 15 };
  const chunk = (parts, last) => ({
    candidates: [{ index: 0, content: { role: 'model', parts }, ...(last && { finishReason: 'STOP' }) }],
    ...(last && { usageMetadata }),
  });
  if (!url.includes('stream')) return { json: chunk([...(turn.text ? [{ text: turn.text }] : []), ...calls], true) };
  const parts = [...words(turn.text).map((text) => ({ text })), ...calls];
  return { stream: sse(parts.map((part) => chunk([part], part === parts.at(-1)))) };
};
