import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** Refuses the request with a 400, as the provider would. */
export class Refusal extends Error {}

export function demand(holds, rule) {
  if (!holds) throw new Refusal(rule);
}

export const words = (text = '') => text.match(/\s*\S+|\s+/g) ?? [];

export const sse = (events) =>
  events.map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`).join('');

/**
 * A scripted provider on loopback that enforces that provider's rules. An answer of the script is a string or
 * `{ before, search, mcp, text, approval, calls, compaction }`. The model runs `mcp` whenever the request lets it.
 */
export async function serveProvider(dialect, script) {
  const seen = { requests: [], refusals: [], hostedRuns: [], url: '' };
  const respond = dialect(seen.hostedRuns);
  const server = createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const number = seen.requests.push(body);
    try {
      const answer = script[number - 1];
      demand(answer !== undefined, `The script has no answer ${number}.`);
      const turn = typeof answer === 'string' ? { text: answer } : answer;
      const { json, stream, type = 'text/event-stream' } = respond(body, turn, number, request.url);
      response.writeHead(200, { 'content-type': json ? 'application/json' : type }).end(stream ?? JSON.stringify(json));
    } catch (error) {
      const { message } = error;
      seen.refusals.push(error instanceof Refusal ? message : error.stack);
      response.writeHead(400, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ type: 'error', message, error: { type: 'invalid_request_error', message } }));
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  seen.url = `http://127.0.0.1:${server.address().port}`;
  return seen;
}
