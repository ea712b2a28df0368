import type { ApplicationOf } from '../config/predict.js';
import type { Prediction } from '../core/prediction.js';
import { isUnscored } from '../models/judge.js';
import type { Models } from '../models/models.js';
import type { Generation } from '../models/types.js';
import type { Prompt } from './prompt-file.js';
import { outageError } from './retry.js';
import type { OpenPredictor } from './types.js';

/** A reply that was cut short is scored as it stands, since that is what the application's users would get. */
function predictionOf({ text, toolCalls, incomplete, usage, seconds }: Generation, offersTools: boolean): Prediction {
  if (text.trim() === '' && toolCalls.length === 0) return { error: incomplete ?? "the model's reply is empty" };
  // A server that counts no tokens gives zeros, and those would pass any budget.
  const tokens = usage.input_tokens > 0 && { input_tokens: usage.input_tokens, output_tokens: usage.output_tokens };
  const hasTools = offersTools || toolCalls.length > 0;
  return {
    output: text,
    fields: hasTools ? { tool_calls: toolCalls } : undefined,
    usage: { wall_time_s: seconds, ...tokens, ...(hasTools && { tool_calls: toolCalls.length }) },
    predictorName: null,
    traceId: null,
  };
}

/** The client caches each reply, paces the calls, and retries those that meet an outage. */
export function promptPredictor(
  { provider, model, params, concurrency, timeout_seconds }: ApplicationOf<'prompt'>,
  prompt: Prompt,
  models: Models,
): Required<OpenPredictor> {
  const { generate, usage } = models.client({ provider, max_concurrency: concurrency });
  return {
    async predict(task, signal) {
      const reply = await generate(
        model,
        { messages: prompt(task), params },
        { repeat: task.repeat, signal, timeoutSeconds: timeout_seconds },
      );
      if (!isUnscored(reply)) return predictionOf(reply, params?.tools !== undefined);
      if (reply.rejected) return { error: reply.unscored };
      throw outageError(`the prompt got no answer: ${reply.unscored}`);
    },
    usage,
    // The models are the run's, and the judge may still need them.
    close: async () => {},
  };
}
