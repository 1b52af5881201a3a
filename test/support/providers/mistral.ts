import { demand, sse, words } from './server.js';

/** Mistral's chat API, which is strict about the order of roles. */
export const mistral = () => (body, turn, number) => {
  for (const [index, { role, content, tool_calls }] of body.messages.entries()) {
    const previous = body.messages[index - 1]?.role;
    if (role === 'user')
      demand(previous !== 'tool' && previous !== 'user', `Unexpected role 'user' after role '${previous}'.`);
    if (role === 'assistant')
      demand(content?.length || tool_calls?.length, 'Assistant message must have content or tool_calls.');
    for (const { id } of tool_calls ?? [])
      demand(
        body.messages.some(({ tool_call_id }) => tool_call_id === id),
        'Not the same number of function calls and responses.',
      );
  }
  demand(body.messages.at(-1).role !== 'assistant', 'Expected last role User or Tool.');
  const tool_calls = turn.calls?.map(({ name, input }, index) => ({
    id: `call0000${number}`,
    index,
    function: { name, arguments: JSON.stringify(input) },
  }));
  const finish_reason = tool_calls ? 'tool_calls' : 'stop';
  const head = { id: `chat_${number}`, created: 1, model: body.model };
  const usage = { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 };
  const message = { role: 'assistant', content: turn.text ?? '', tool_calls };
  if (!body.stream)
    return { json: { ...head, object: 'chat.completion', usage, choices: [{ index: 0, message, finish_reason }] } };
  const chunk = (delta, reason = null) => ({
    ...head,
    choices: [{ index: 0, delta: { role: 'assistant', ...delta }, finish_reason: reason }],
  });
  const chunks = [
    ...words(turn.text).map((content) => chunk({ content })),
    { ...chunk({ content: '', tool_calls }, finish_reason), usage },
  ];
  return { stream: `${sse(chunks)}data: [DONE]\n\n` };
};
