import { promptJudge } from '../../src/engine/model-tier/prompt-judge.js';
import type { Judge } from '../../src/model/judge.js';
import { askOf, asModel } from './ask.js';
import type { LanguageModel } from './spec.js';

/** A judge that asks an AI SDK model, with no tools, about the claims that rules could not settle. */
export const modelJudge = (model: LanguageModel): Judge => promptJudge(askOf(asModel(model, 'modelJudge')));
