import { dirname, resolve } from 'node:path';
import { applicationFor, type PredictSettings } from '../config/predict.js';
import type { Suite } from '../core/case.js';
import { isAnswer, type Prediction, type Predictor } from '../core/prediction.js';
import { answerReader } from '../datasets/prediction-row.js';
import { ModelError, ScoregateError } from '../errors.js';
import { cached } from '../predictors/cache.js';
import { type ApplicationSource, type Prepared, prepareApplication } from '../predictors/prepare.js';
import { type Masks, maskAll, masksFor } from '../report/masking.js';
import { isOrdinaryWord } from '../report/secrets.js';
import type { ModelUsage } from '../report/summary.js';
import { fingerprintOf } from './application-files.js';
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

/** Adds the tokens that the application says it used. It stands behind the cache, so a reused answer adds none. */
function countingTokens(predictor: Predictor, usage: ModelUsage): Predictor {
  return {
    close: predictor.close,
    async predict(task, signal) {
      const prediction = await predictor.predict(task, signal);
      const used = isAnswer(prediction) ? prediction.usage : {};
      usage.input_tokens += Math.round(used.input_tokens ?? 0);
      usage.output_tokens += Math.round(used.output_tokens ?? 0);
      return prediction;
    },
  };
}

/** The run's masks find secrets by a variable's name. These also mask the variables that the application is sent. */
function masksOf({ variables: { all, credentials } = { all: [], credentials: [] } }: Prepared, run: Masks): Masks {
  const secrets = credentials.filter((value) => !isOrdinaryWord(value));
  const maskVariables = masksFor({}, all).mask;
  return { mask: masksFor({}, secrets).mask, maskDiagnostics: (text) => maskVariables(run.maskDiagnostics(text)) };
}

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
  const { mask: maskCredentials, maskDiagnostics } = masksOf(prepared, context);
  const print = (level: keyof typeof log) => (text: string) => showsText && log[level](maskDiagnostics(text));
  const usage = { calls: 0, cache_hits: 0, input_tokens: 0, output_tokens: 0 };
  const opened = await prepared.open({
    directory: resolve(source.directory, dirname(source.config.file)),
    env,
    signal,
    log: { info: print('info'), warning: print('warning') },
    onCall: () => usage.calls++,
    toPrediction: answerReader(),
    models: resources.models,
  });

  let predictor = countingTokens(opened, usage);
  if (application.cache) {
    const fingerprint = await fingerprintOf(application, source, identity.key);
    const { get, set } = await resources.cache();
    predictor = cached(predictor, {
      get,
      set: async (key, json) => (maskCredentials(json) === json ? set(key, json) : undefined),
      keyOf: (task) => [fingerprint, prepared.identify?.(task), task.input, task.inputFields, task.repeat],
      onHit: () => usage.cache_hits++,
    });
  }

  function fitToShow(prediction: Prediction): Prediction {
    if (!isAnswer(prediction)) return { error: maskDiagnostics(prediction.error) };
    return prepared.variables ? maskAll(prediction, maskCredentials) : prediction;
  }
  function fail(error: unknown): never {
    // A ModelError is about the key or the model, and quotes no item.
    if (signal.aborted || !(error instanceof ScoregateError) || error instanceof ModelError) throw error;
    throw new ScoregateError(showsText ? maskDiagnostics(error.message) : WITHHELD);
  }
  return {
    check: (suite) => checkTemplates(prepared, suite, showsText),
    predict: (task, stop) => Promise.resolve(predictor.predict(task, stop)).then(fitToShow, fail),
    usage: opened.usage ?? (() => ({ ...usage })),
    close: () => predictor.close().catch(fail),
  };
}
