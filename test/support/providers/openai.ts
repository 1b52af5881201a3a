import { demand, sse, words } from './server.js';

function checkPairs(items) {
  const ids = items.flatMap(({ id }) => id ?? []);
  demand(new Set(ids).size === ids.length, 'Duplicate item found.');
  for (const [index, item] of items.entries()) {
    const next = items[index + 1];
    const number = /^(?:rs|ws|msg|mcp|fc)_(\w+)$/.exec(item.id ?? '')?.[1];
    if (item.type === 'reasoning')
      demand(
        next?.type === 'function_call' || next?.id?.endsWith(`_${number}`),
        `${item.id} was provided without its required following item.`,
      );
    else if (number)
      demand(items[index - 1]?.id === `rs_${number}`, `${item.id} was provided without its required reasoning item.`);
    if (item.type === 'function_call')
      demand(
        items.some(({ type, call_id }) => type === 'function_call_output' && call_id === item.call_id),
        `No tool output found for ${item.call_id}.`,
      );
    if (item.type === 'function_call_output')
      demand(
        items.some(({ type, call_id }) => type === 'function_call' && call_id === item.call_id),
        `No tool call found for ${item.call_id}.`,
      );
    if (item.type === 'mcp_approval_request')
      demand(
        items.some(({ approval_request_id }) => approval_request_id === item.id),
        `${item.id} has no approval response.`,
      );
  }
}

function outputOf(body, turn, number, hostedRuns) {
  const output = [];
  const add = (prefix, item) => {
    const suffix = `${number}x${output.length}`;
    output.push({
      type: 'reasoning',
      id: `rs_${suffix}`,
      summary: [{ type: 'summary_text', text: `Thought ${number}.` }],
    });
    output.push({ id: `${prefix}_${suffix}`, status: 'completed', ...item });
  };
  const choice = body.tool_choice;
  const mcpIsOn =
    body.tools?.some(({ type }) => type === 'mcp') && choice !== 'none' && choice?.type !== 'allowed_tools';
  const hosted = ({ name, input }) => ({ name, server_label: 'shop', arguments: JSON.stringify(input) });
  if (turn.search) add('ws', { type: 'web_search_call', action: { type: 'search', query: 'returns' } });
  if (turn.mcp && mcpIsOn) {
    hostedRuns.push(turn.mcp.name);
    add('mcp', { type: 'mcp_call', ...hosted(turn.mcp), output: turn.mcp.output });
  }
  if (turn.text)
    add('msg', {
      type: 'message',
      role: 'assistant',
      content: [{ type: 'output_text', text: turn.text, annotations: [] }],
    });
  if (turn.approval && mcpIsOn)
    output.push({ type: 'mcp_approval_request', id: `mcpr_${number}`, ...hosted(turn.approval) });
  for (const { name, input } of turn.calls ?? [])
    add('fc', { type: 'function_call', call_id: `call_${number}`, name, arguments: JSON.stringify(input) });
  return output;
}

function eventsOf(item, output_index) {
  const at = { item_id: item.id, output_index };
  const deltas = {
    reasoning: () => [
      {
        type: 'response.reasoning_summary_part.added',
        ...at,
        summary_index: 0,
        part: { type: 'summary_text', text: '' },
      },
      { type: 'response.reasoning_summary_text.delta', ...at, summary_index: 0, delta: item.summary[0].text },
      { type: 'response.reasoning_summary_part.done', ...at, summary_index: 0 },
    ],
    message: () =>
      words(item.content[0].text).map((delta) => ({
        type: 'response.output_text.delta',
        ...at,
        content_index: 0,
        delta,
      })),
    function_call: () => [{ type: 'response.function_call_arguments.delta', ...at, delta: item.arguments }],
  };
  const empty = { reasoning: { summary: [] }, message: { content: [] }, function_call: { arguments: '' } };
  return [
    { type: 'response.output_item.added', output_index, item: { ...item, ...empty[item.type] } },
    ...(deltas[item.type]?.() ?? []),
    { type: 'response.output_item.done', output_index, item },
  ];
}

/** OpenAI's Responses API, with a reasoning model. It stores what it says. Each request gains the `context` that the model saw. */
export function openai(hostedRuns) {
  const stored = new Map();
  const histories = new Map();
  return (body, turn, number, url) => {
    demand(url.endsWith('/responses'), 'This model is only served by the Responses API.');
    const given = [body.input].flat().map((item) => (item.type === 'item_reference' ? stored.get(item.id) : item));
    demand(!given.includes(undefined), 'Item not found.');
    body.context = [...(histories.get(body.conversation ?? body.previous_response_id) ?? []), ...given];
    checkPairs(body.context);

    const output = outputOf(body, turn, number, hostedRuns);
    const id = `resp_${number}`;
    for (const item of output) stored.set(item.id, item);
    histories.set(body.conversation ?? id, [...body.context, ...output]);
    const usage = { input_tokens: 10, output_tokens: 5, total_tokens: 15 };
    const response = { id, object: 'response', created_at: 1, model: body.model, status: 'completed', output, usage };
    if (!body.stream) return { json: response };
    return {
      stream: sse([
        { type: 'response.created', response: { ...response, status: 'in_progress', output: [] } },
        ...output.flatMap(eventsOf),
        { type: 'response.completed', response },
      ]),
    };
  };
}
