import type { LanguageModel } from 'ai';

export type Model = Extract<LanguageModel, { specificationVersion: 'v4' }>;
type Prompt = Parameters<Model['doStream']>[0]['prompt'];
type Line = { text: string } | { tool: string; orderId: string };

interface Result {
  error?: string;
  item?: string;
  total?: number;
  status?: string;
  parcel?: string;
}

const textOf = ({ content }: Prompt[number]) =>
  typeof content === 'string' ? content : content.map((part) => ('text' in part ? part.text : '')).join('');

function resultIn(messages: Prompt): Result | undefined {
  const part = messages.findLast((message) => message.role === 'tool')?.content[0];
  return part?.type === 'tool-result' && part.output.type === 'json' ? (part.output.value as Result) : undefined;
}

/** What the scripted model says next. It has two planted faults: it calls every refund a success, and it makes up a price. */
export function nextLine(prompt: Prompt): Line {
  const isRepair = (message: Prompt[number]) => textOf(message).startsWith('Your draft');
  const asked = prompt.findLastIndex((message) => message.role === 'user' && !isRepair(message));
  const question = textOf(prompt[asked]);
  const result = resultIn(prompt.slice(asked));
  const orderId = /ORD-\d+/i.exec(question)?.[0].toUpperCase();
  // Only a plain request counts. "Don't refund it" and "Was it refunded?" get a lookup.
  const refund = /\brefund\b/i.test(question) && !/\b(?:not?|never|dont|without|why|how|if)\b|n['’]t\b/i.test(question);

  if (/express/i.test(question)) return { text: 'Express delivery costs $14.50. Shall I look into it for you?' };
  if (!orderId) return { text: 'I can look up an order or refund it. What is the order number?' };
  if (!result) return { tool: refund ? 'refund_order' : 'get_order', orderId };
  if (refund && prompt.slice(asked).some(isRepair))
    return { text: `I couldn't refund order ${orderId}. ${result.error} Would you like to talk to a colleague?` };
  if (refund) return { text: `Thanks for waiting. I've refunded order ${orderId} in full.` };
  if (result.error) return { text: `I couldn't find that. ${result.error}` };
  const { item, status, parcel, total } = result;
  return { text: `Your ${item} shows as ${status}, in parcel ${parcel}. The total was $${total}.` };
}
