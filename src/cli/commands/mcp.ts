import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import * as z from 'zod';
import { formatReport } from '../../format/format-report.js';
import { shortReport, shortText } from '../../format/short-report.js';
import { VERSION } from '../../model/version.js';
import { currentRepo, type SettingsFlags, setUp } from '../config.js';
import { EXIT } from '../terminal.js';

const DESCRIPTION =
  'Checks the claims in an answer before it is given: files, imports, symbols and scripts against the repository, ' +
  'actions and values against a log of tool calls, and citations against sources. It reads only, and runs nothing. ' +
  'A status of "incomplete" or "nothing-to-check" does not mean that the answer is true.';

const objects = (what: string) => z.array(z.looseObject({})).optional().describe(what);

// Strict, because a misspelt key would leave its evidence unchecked without a word.
const inputSchema = z.strictObject({
  text: z.string().describe('The answer to check, as Markdown.'),
  toolCalls: objects('Calls that the answer asks for and that have not run, as { name, input }.'),
  messages: objects('The conversation before the answer, in OpenAI, Anthropic, AI SDK or LangChain form.'),
  tools: objects('The definitions of the tools that the model had.'),
  log: z
    .array(z.looseObject({ name: z.string(), input: z.unknown().optional(), result: z.unknown().optional() }))
    .optional()
    .describe('The tool calls that ran, with their results.'),
  sources: z
    .array(z.union([z.string(), z.looseObject({ id: z.string(), text: z.string().optional() })]))
    .optional()
    .describe('The documents that the answer rests on.'),
  schema: z.looseObject({}).optional().describe('A JSON Schema that the answer must fit.'),
  all: z.boolean().optional().describe('Return the whole report, supported claims included. It can be long.'),
});

/** Serves until the client closes stdin. The repository is fixed at the start, so no call can name another folder. */
export async function mcp(flags: SettingsFlags): Promise<number> {
  const { verifier, repo } = await setUp(flags, { repo: currentRepo() });
  const server = new McpServer({ name: 'claimlint', version: VERSION });
  const annotations = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };
  server.registerTool(
    'verify',
    { title: 'Verify an answer', description: DESCRIPTION, inputSchema, annotations },
    async ({ text, toolCalls, all, ...evidence }, { signal }) => {
      const report = await verifier.verify({ text, toolCalls }, { ...evidence, repo }, { signal });
      const shown = all ? report : shortReport(report);
      return {
        content: [{ type: 'text', text: all ? formatReport(report, { text, all }) : shortText(report, text) }],
        structuredContent: { ...shown },
      };
    },
  );
  await server.connect(new StdioServerTransport());
  return EXIT.ok;
}
