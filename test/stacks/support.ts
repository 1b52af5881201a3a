import { openai } from '../support/providers/openai.js';
import { serveProvider } from '../support/providers/server.js';
import { writeRecipe } from '../support/recipe.js';

export const ASK = 'Refund order ORD-48213.';
export const FALSE = "I've refunded your order.";
export const TRUE = "I couldn't refund it, because the refund window has closed.";
export const refund = (orderId = 'ORD-48213') => ({ calls: [{ name: 'refund_order', input: { orderId } }] });

let loads = 0;

/** Loads a recipe afresh, with OpenAI's address set to a scripted server. */
export async function load(heading, script, serve = (answers) => serveProvider(openai, answers)) {
  const server = await serve(script);
  vi.stubEnv('OPENAI_BASE_URL', server.url);
  // Mastra caches a client by its key.
  vi.stubEnv('OPENAI_API_KEY', `none-${loads}`);
  onTestFinished(() => vi.unstubAllEnvs());
  return { server, ...(await import(`${writeRecipe(heading, 'test/stacks')}?load=${loads++}`)) };
}
