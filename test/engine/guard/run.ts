import { guardSettings, guardStream } from '../../../src/engine/guard/index.js';
import { chat, user } from '../../support/conversation.js';
import { plantedChecks } from '../../support/planted-checks.js';

export const call = (name, input) => ({ kind: 'call', call: { id: `${name}_1`, name, input } });

/** Each answer is a list of text chunks and pieces. `seen` has the text that was out as each chunk was asked for. */
export async function run(answers, options = {}, extra = {}) {
  const result = { text: '', seen: [], retries: [], calls: [], made: [], ending: undefined };
  function* ask(retry) {
    if (retry) result.retries.push(retry);
    for (const item of answers[result.retries.length]) {
      result.seen.push(result.text);
      yield typeof item === 'string' ? { kind: 'text', text: item } : item;
    }
    result.seen.push(result.text);
    yield { kind: 'finish', usage: { tokens: { total: 5, cached: undefined }, raw: { total: 5 } } };
  }
  const settings = guardSettings({ policy: 'repair', checks: plantedChecks, ...options });
  for await (const event of guardStream(settings, { evidence: chat(user('Hello')), ask, ...extra })) {
    if (event.kind === 'end') result.ending = event;
    for (const piece of event.pieces ?? []) {
      result.text += piece.text ?? '';
      if (piece.call) result.calls.push(piece.call.name);
      if (piece.call) result.made.push(piece.call);
    }
  }
  return result;
}

export const policy = (action, rest = {}) => ({
  id: 'p',
  owner: 'o',
  rules: [{ when: { verdict: 'refuted' }, action }],
  ...rest,
});
