import type { BaseLanguageModelInput } from '@langchain/core/language_models/base';
import type { BaseMessage } from '@langchain/core/messages';
import type { Runnable } from '@langchain/core/runnables';
import { promptJudge } from '../../src/engine/model-tier/prompt-judge.js';
import { ConfigError } from '../../src/model/errors.js';
import type { Judge } from '../../src/model/judge.js';
import { askOf } from './ask.js';
import { isBoundModel, isRunnable, replaceModels, unguarded } from './replace-models.js';

/** The `judge` option, from a chat model. Its calls never show in the run's streams or callbacks. */
export function modelJudge(model: Runnable<BaseLanguageModelInput, BaseMessage>): Judge {
  if (!isRunnable(model) || !isBoundModel(model)) {
    throw new ConfigError('modelJudge needs a LangChain chat model, such as new ChatOpenAI({ model }).');
  }
  return promptJudge(askOf(replaceModels(model, unguarded)));
}
