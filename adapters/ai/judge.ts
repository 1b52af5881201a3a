import { promptJudge } from '../../src/engine/prompt-judge.js';
import type { Judge } from '../../src/model/judge.js';
import { asModel, unwrapped } from './model.js';
import type { LanguageModel } from './spec.js';

/** A judge that asks an AI SDK model, with no tools, about the claims that rules could not settle. */
export function modelJudge(model: LanguageModel): Judge {
  // If the judge were guarded, each of its answers would be sent to the judge in turn.
  const judge = unwrapped(asModel(model, 'modelJudge'));
  return promptJudge(async ({ system, user }, abortSignal) => {
    const prompt = [
      { role: 'system', content: system },
      { role: 'user', content: [{ type: 'text', text: user }] },
    ];
    const { content } = await judge.doGenerate({ prompt, abortSignal });
    return content.map((part) => (part.type === 'text' ? part.text : '')).join('');
  });
}
