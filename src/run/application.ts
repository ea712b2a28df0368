import { hash } from 'node:crypto';
import { dirname, resolve } from 'node:path';
import { applicationFor, type PredictSettings } from '../config/predict.js';
import type { Suite } from '../core/case.js';
import { isAnswer, type Prediction, type Predictor } from '../core/prediction.js';
import { canonicalJson } from '../core/values.js';
import { answerReader } from '../datasets/prediction-row.js';
import { ModelError, ScoregateError } from '../errors.js';
import { cached } from '../predictors/cache.js';
import { type ApplicationSource, prepareApplication } from '../predictors/prepare.js';
import type { Predict } from '../predictors/types.js';
import { type Mask, maskAll, masksFor } from '../report/masking.js';
import { isOrdinaryWord } from '../report/secrets.js';
import type { ModelUsage } from '../report/summary.js';
import { cacheFiles, digestOfFiles } from './application-files.js';
import { checkTemplates } from './check-application.js';
import type { RunContext } from './context.js';
import type { RunResources } from './resources.js';

export type { ApplicationSource };

export interface OpenApplication extends Predictor {
  /** Throws an InputError if a template cannot be filled from one of the items. It sends nothing. */
  check(suite: Suite): void;
  usage(): ModelUsage;
}

const WITHHELD = 'the predictor did not work; the cause is withheld with its output, so run the CLI or set `show-text`';

/**
 * The application that the run's key chooses, behind its cache, with whatever it prints and throws made fit to show.
 * No process starts before the first task that the cache cannot answer.
 */
export async function openApplication(
  source: ApplicationSource,
  showsText: boolean,
  resources: RunResources,
  context: RunContext,
): Promise<OpenApplication> {
  const { env, identity, log, signal } = context;
  const application = applicationFor(source.config.settings.predict as PredictSettings, identity.key);
  const prepared = await prepareApplication(application, { ...source, variant: identity.key, env });
  const { all = [], credentials = [] } = prepared.variables ?? {};
  const maskCredentials = masksFor(
    {},
    credentials.filter((value) => !isOrdinaryWord(value)),
  ).mask;
  const maskVariables = masksFor({}, all).mask;
  const maskDiagnostics: Mask = (text) => maskVariables(context.maskDiagnostics(text));
  const print = (level: keyof typeof log) => (text: string) => showsText && log[level](maskDiagnostics(text));
  const predictor = await prepared.open({
    directory: resolve(source.directory, dirname(source.config.file)),
    env,
    log: { info: print('info'), warning: print('warning') },
    toPrediction: answerReader(),
    models: resources.models,
  });

  const usage = { calls: 0, cache_hits: 0, input_tokens: 0, output_tokens: 0 };
  let predict: Predict = async (task, stop) => {
    const prediction = await predictor.predict(task, stop);
    usage.calls++;
    usage.input_tokens += Math.round((isAnswer(prediction) && prediction.usage.input_tokens) || 0);
    usage.output_tokens += Math.round((isAnswer(prediction) && prediction.usage.output_tokens) || 0);
    return prediction;
  };
  if (application.cache) {
    const files = await digestOfFiles(source, await cacheFiles(application, source, identity.key));
    const fingerprint = hash('sha256', canonicalJson([source.config.file, application, identity.key, files]));
    const { get, set } = await resources.cache();
    predict = cached(predict, {
      get,
      set: async (key, json) => (maskCredentials(json) === json ? set(key, json) : undefined),
      keyOf: (task) => [fingerprint, prepared.identify?.(task), task.input, task.inputFields, task.repeat],
      onHit: () => usage.cache_hits++,
    });
  }

  function fitToShow(prediction: Prediction): Prediction {
    if (!isAnswer(prediction)) return { error: maskDiagnostics(prediction.error) };
    return credentials.length > 0 ? maskAll(prediction, maskCredentials) : prediction;
  }
  function fail(error: unknown): never {
    // A ModelError is about the key or the model, and quotes no item.
    if (signal.aborted || !(error instanceof ScoregateError) || error instanceof ModelError) throw error;
    throw new ScoregateError(showsText ? maskDiagnostics(error.message) : WITHHELD);
  }
  return {
    check: (suite) => checkTemplates(prepared, suite, showsText),
    predict: (task, stop) => Promise.resolve(predict(task, stop)).then(fitToShow, fail),
    usage: predictor.usage ?? (() => ({ ...usage })),
    close: () => predictor.close().catch(fail),
  };
}
