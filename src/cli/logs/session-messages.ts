/** A result that came after its call was first answered, as when a job in the background ends. */
export const lateResult = (id: unknown, content: unknown, failed = false) => ({
  role: 'user',
  content: [{ type: 'tool_result', tool_use_id: id, content, is_error: failed }],
});

/** A call with its result, which is evidence and is no turn of the agent. */
export const finishedCall = (id: unknown, name: unknown, input: unknown, output: unknown, failed = false): object => ({
  role: 'user',
  content: [{ type: 'server_tool_use', id, name, input }, ...lateResult(id, output, failed).content],
});

/** A command that the user ran in the agent's shell. */
export const userCommand = (command: string, output: string): object =>
  finishedCall('user_command', 'shell', { command }, output);

/** The text inside a tag, with which a coding agent's log marks what the user did not type as a prompt. */
export function tagged(text: string, tag: string): string | undefined {
  const start = text.indexOf(`<${tag}>`);
  const end = text.lastIndexOf(`</${tag}>`);
  return start < 0 || end < start ? undefined : text.slice(start + tag.length + 2, end).trim();
}

/** The text of a message that holds nothing else. */
export function onlyText(content: unknown): string {
  const text: unknown = Array.isArray(content) && content.length === 1 ? content[0]?.text : content;
  return typeof text === 'string' ? text : '';
}
