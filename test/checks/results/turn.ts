/** A question, and each call that answered it as `[tool, arguments, result]`. */
export const asked = (question, ...calls) => ({
  messages: [
    { role: 'user', content: question },
    ...calls.flatMap(([name, input, result], at) => [
      {
        role: 'assistant',
        tool_calls: [{ id: `c${at}`, type: 'function', function: { name, arguments: JSON.stringify(input) } }],
      },
      { role: 'tool', tool_call_id: `c${at}`, content: typeof result === 'string' ? result : JSON.stringify(result) },
    ]),
  ],
});
