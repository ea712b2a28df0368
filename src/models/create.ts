import type { JudgeSettings } from '../config/run-file.js';
import type { Environment, Log } from '../core/environment.js';
import { InputError } from '../errors.js';
import type { JudgeCache } from './cache.js';
import { readEndpoint } from './endpoint.js';
import { readGrade } from './grade.js';
import type { Judge } from './judge.js';
import { openModels } from './models.js';
import { remembering } from './remember.js';
import { batchedSimilarity } from './similarity.js';

/** Throws a JudgeError for a missing key, and sends nothing. Closing the judge closes the cache. */
export async function createJudge(
  settings: JudgeSettings,
  { env, cache, log }: { env: Environment; cache: JudgeCache; log: Log },
): Promise<Judge> {
  const { provider, model } = settings;
  const endpoint = readEndpoint(provider, env);
  const usage = { calls: 0, cache_hits: 0, input_tokens: 0, output_tokens: 0 };
  const models = openModels(settings, { endpoint, env, usage });
  const remember = remembering({ cache, log, usage });

  return {
    grade: (prompt, repeat, signal) =>
      remember(
        ['grade', provider, endpoint.address, model, prompt.instructions, prompt.material, repeat],
        signal,
        (demand) =>
          models.ask({ model, send: (sdk, ended) => sdk.complete(model, prompt, ended), read: readGrade }, demand),
      ),

    similarity(embeddingModel) {
      if (provider === 'anthropic') {
        throw new InputError({
          message: 'the provider `anthropic` has no embeddings; use `openai`, or another evaluator',
        });
      }
      const compare = batchedSimilarity(embeddingModel, models.ask);
      // The cosine is what is kept: the vectors are a hundred times its size, and would crowd out the grades.
      return (a, b, signal) =>
        remember(['similarity', endpoint.address, embeddingModel, a, b], signal, (demand) => compare([a, b], demand));
    },

    usage: () => ({ ...usage }),

    async close() {
      models.close();
      await cache.close();
    },
  };
}
