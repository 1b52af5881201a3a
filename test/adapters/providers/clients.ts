import { createAmazonBedrock } from '@ai-sdk/amazon-bedrock';
import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createMistral } from '@ai-sdk/mistral';
import { createOpenAI } from '@ai-sdk/openai';
import { BedrockRuntimeClient } from '@aws-sdk/client-bedrock-runtime';
import { ChatAnthropic } from '@langchain/anthropic';
import { ChatBedrockConverse } from '@langchain/aws';
import { HumanMessage } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import { ChatGoogleGenerativeAI } from '@langchain/google-genai';
import { ChatMistralAI } from '@langchain/mistralai';
import { ChatOpenAI } from '@langchain/openai';
import { NodeHttpHandler } from '@smithy/node-http-handler';
import * as ai7 from 'ai';
import * as ai5 from 'ai5';
import { createAnthropic as createAnthropic5 } from 'anthropic5';
import * as forAi from 'claimlint/ai';
import * as forLangChain from 'claimlint/langchain';
import { anthropic } from '../../support/providers/anthropic.js';
import { bedrock } from '../../support/providers/bedrock.js';
import { google } from '../../support/providers/google.js';
import { mistral } from '../../support/providers/mistral.js';
import { openai } from '../../support/providers/openai.js';
import { serveProvider } from '../../support/providers/server.js';
import { deskTools } from '../../support/scenarios.js';

globalThis.AI_SDK_LOG_WARNINGS = false;

const apiKey = 'none';
const CLAUDE = 'claude-opus-5-5';
const MCP_URL = 'https://shop.example/mcp';
const MOST_STEPS = 5;

/** `say(text)` runs one turn of an AI SDK agent. With `keeps`, the provider holds the history. */
function aiAgent(ai, { model, tools: hosted, providerOptions }, desk, options, { streamed, keeps }) {
  const own = desk.tools.map(({ name, description, schema, run }) => [
    name,
    ai.tool({ description, inputSchema: schema, execute: run }),
  ]);
  const common = {
    model: forAi.withVerification(model, options),
    tools: { ...Object.fromEntries(own), ...hosted },
    maxRetries: 0,
  };
  let messages = [];
  let pointer = keeps === 'conversation' ? { conversation: 'conv_1' } : { previousResponseId: 'resp_0' };
  return async (content) => {
    messages.push({ role: 'user', content });
    let said = '';
    for (let step = 0; step < MOST_STEPS; step++) {
      const request = { ...common, messages, providerOptions: keeps ? { openai: pointer } : providerOptions };
      const result = streamed ? ai.streamText({ ...request, onError() {} }) : await ai.generateText(request);
      said += await result.text;
      const added = (await result.response).messages;
      messages = keeps ? added.filter(({ role }) => role === 'tool') : [...messages, ...added];
      if (keeps === 'response') pointer = { previousResponseId: (await result.providerMetadata).openai.responseId };
      if (added.at(-1)?.role !== 'tool') break;
    }
    return said;
  };
}

/** The same for LangChain. */
function langChainAgent({ model, tools: hosted = [], callOptions }, desk, options, { streamed, keeps }) {
  const tools = desk.tools.map(({ run, ...definition }) => tool(run, definition));
  const guarded = forLangChain.withVerification(model, options).bindTools([...tools, ...hosted]);
  let messages = [];
  let previous_response_id = keeps === 'response' ? 'resp_0' : undefined;
  async function answer() {
    const given = { ...callOptions, ...(previous_response_id && { previous_response_id }) };
    if (!streamed) return guarded.invoke(messages, given);
    let whole: unknown;
    for await (const chunk of await guarded.stream(messages, given)) whole = whole?.concat(chunk) ?? chunk;
    return whole;
  }
  return async (content) => {
    messages.push(new HumanMessage(content));
    let said = '';
    for (let step = 0; step < MOST_STEPS; step++) {
      const reply = await answer();
      said += reply.text;
      const results = await Promise.all(
        reply.tool_calls.map((call) =>
          tools.find(({ name }) => name === call.name).invoke({ ...call, type: 'tool_call' }),
        ),
      );
      messages = keeps ? results : [...messages, reply, ...results];
      if (keeps === 'response') previous_response_id = reply.response_metadata.id;
      if (results.length === 0) break;
    }
    return said;
  };
}

function client(name, dialect, agent, connect) {
  return {
    name,
    dialect: dialect.name,
    /** `hosted` is `search` or `mcp`. */
    async start(script, { options = { policy: 'repair' }, ...how }) {
      const server = await serveProvider(dialect, script);
      const desk = deskTools();
      const reports = [];
      const say = agent(
        connect(server.url, how),
        desk,
        { ...options, onReport: (report) => reports.push(report) },
        how,
      );
      return { server, say, reports, runs: desk.runs };
    },
  };
}

const claudeFor =
  (create) =>
  (baseURL, { hosted }) => {
    const provider = create({ baseURL, apiKey });
    const mcpServers = hosted === 'mcp' ? [{ type: 'url', name: 'shop', url: MCP_URL }] : undefined;
    return {
      model: provider(CLAUDE),
      tools: hosted === 'search' && { web_search: provider.tools.webSearch_20250305({}) },
      providerOptions: { anthropic: { ...(mcpServers && { mcpServers }) } },
    };
  };

const chatOpenAI =
  (fields) =>
  (baseURL, { hosted, keeps }) => ({
    model: new ChatOpenAI({
      ...{ model: 'gpt-5', apiKey, maxRetries: 0, useResponsesApi: true, configuration: { baseURL }, ...fields },
      modelKwargs: keeps === 'conversation' ? { conversation: 'conv_1' } : undefined,
    }),
    tools: { search: [{ type: 'web_search' }], mcp: [{ type: 'mcp', server_label: 'shop', server_url: MCP_URL }] }[
      hosted
    ],
  });

const aws = { region: 'us-east-1', credentials: { accessKeyId: 'none', secretAccessKey: 'none' } };
const ai = (...rest) => aiAgent(ai7, ...rest);

/** Each provider's real client, under each framework. */
export const clients = [
  client('AI SDK, Anthropic', anthropic, ai, claudeFor(createAnthropic)),
  client('AI SDK 5, Anthropic', anthropic, (...rest) => aiAgent(ai5, ...rest), claudeFor(createAnthropic5)),
  client('AI SDK, OpenAI', openai, ai, (baseURL, { hosted }) => {
    const provider = createOpenAI({ baseURL, apiKey });
    const tools = {
      search: { web_search: provider.tools.webSearch({}) },
      mcp: { mcp: provider.tools.mcp({ serverLabel: 'shop', serverUrl: MCP_URL }) },
    };
    return { model: provider.responses('gpt-5'), tools: tools[hosted] };
  }),
  client('AI SDK, Bedrock', bedrock, ai, (baseURL) => ({
    model: createAmazonBedrock({ baseURL, apiKey, region: aws.region })(`anthropic.${CLAUDE}`),
  })),
  client('AI SDK, Google', google, ai, (baseURL) => ({
    model: createGoogleGenerativeAI({ baseURL, apiKey })('gemini-3-pro-preview'),
  })),
  client('AI SDK, Mistral', mistral, ai, (baseURL) => ({
    model: createMistral({ baseURL, apiKey })('mistral-large-latest'),
  })),
  client('LangChain, Anthropic', anthropic, langChainAgent, (anthropicApiUrl, { hosted }) => ({
    model: new ChatAnthropic({ model: CLAUDE, apiKey, anthropicApiUrl, maxRetries: 0, maxTokens: 1024 }),
    tools: hosted === 'search' ? [{ type: 'web_search_20250305', name: 'web_search' }] : [],
    callOptions: hosted === 'mcp' && { mcp_servers: [{ type: 'url', name: 'shop', url: MCP_URL }] },
  })),
  client('LangChain, OpenAI', openai, langChainAgent, chatOpenAI({})),
  client('LangChain, Bedrock', bedrock, langChainAgent, (endpoint) => {
    const runtime = new BedrockRuntimeClient({
      ...aws,
      endpoint,
      defaultsMode: 'standard',
      maxAttempts: 1,
      requestHandler: new NodeHttpHandler(),
    });
    return { model: new ChatBedrockConverse({ ...aws, model: `anthropic.${CLAUDE}`, maxRetries: 0, client: runtime }) };
  }),
  client('LangChain, Google', google, langChainAgent, (baseUrl) => ({
    model: new ChatGoogleGenerativeAI({ model: 'gemini-3-pro-preview', apiKey, baseUrl, maxRetries: 0 }),
  })),
  client('LangChain, Mistral', mistral, langChainAgent, (serverURL) => ({
    model: new ChatMistralAI({ model: 'mistral-large-latest', apiKey, serverURL, maxRetries: 0 }),
  })),
];

export const standardContent = client(
  'LangChain, OpenAI, standard content',
  openai,
  langChainAgent,
  chatOpenAI({ outputVersion: 'v1' }),
);

/** Runs `define` for each client, streamed and not. */
export function eachClient(chosen, define) {
  for (const { name, start } of chosen)
    for (const streamed of [false, true])
      describe(`${name}, ${streamed ? 'streamed' : 'whole'}`, () =>
        define((script, how) => start(script, { streamed, ...how }), { name, streamed }));
}

export const fixedServer = client('LangChain, OpenAI, MCP server in modelKwargs', openai, langChainAgent, (baseURL) => {
  const modelKwargs = { tools: [{ type: 'mcp', server_label: 'shop', server_url: MCP_URL }] };
  return {
    model: new ChatOpenAI({ model: 'gpt-5', apiKey, useResponsesApi: true, configuration: { baseURL }, modelKwargs }),
  };
});
