import { resolve } from 'node:path';
import type { RunConfig } from '../config/load.js';
import { type Application, type ApplicationOf, PREDICT_DEFAULTS } from '../config/predict.js';
import { parseTarget } from '../config/target.js';
import type { Environment } from '../core/environment.js';
import type { Task } from '../core/prediction.js';
import { valueAt } from '../core/values.js';
import { InputError, type Place } from '../errors.js';
import type { FileTree } from '../files/tree.js';
import type { Models } from '../models/models.js';
import { withRetries } from './retry.js';
import type { OpenPredictor, PredictorDependencies } from './types.js';

/** Where an application is: its run file, the files beside it, and the absolute folder that their paths start from. */
export interface ApplicationSource {
  config: RunConfig;
  tree: FileTree;
  directory: string;
}

export interface Opening extends PredictorDependencies {
  models(): Promise<Models>;
}

/** An application whose files and templates have been read. Nothing has been started or sent. */
export interface Prepared {
  /** Throws an InputError for a task that its templates cannot be filled from. */
  check?(task: Task): unknown;
  /** What decides an answer, beside the settings, the files and the task's input. */
  identify?(task: Task): unknown;
  /** The variables that it sends, and those of them that are credentials. */
  variables?: { all: string[]; credentials: string[] };
  open(deps: Opening): Promise<OpenPredictor>;
}

interface Preparing extends ApplicationSource {
  env: Environment;
  placeOf(...path: string[]): Place;
}

const paced = <T extends Application>(application: T) => ({ ...PREDICT_DEFAULTS, ...application });

function retrying(predictor: OpenPredictor, application: Application, { onCall }: Opening): OpenPredictor {
  const settings = { retries: paced(application).retries, onCall };
  return {
    ...predictor,
    predict: (task, signal) => withRetries(() => predictor.predict(task, signal), settings, signal),
  };
}

async function requireFile(key: string, file: string, { tree, placeOf }: Preparing): Promise<void> {
  if ((await tree.size(file)) !== null) return;
  throw new InputError({ ...placeOf(key), message: `\`${key}\` must name a file, and there is none at ${file}` });
}

async function preparePrompt(application: ApplicationOf<'prompt'>, source: Preparing): Promise<Prepared> {
  await requireFile('prompt', application.prompt, source);
  const [{ loadPrompt }, { promptPredictor }] = await Promise.all([import('./prompt-file.js'), import('./prompt.js')]);
  const prompt = await loadPrompt(source.tree, application.prompt);
  return {
    check: prompt,
    open: async (deps) => retrying(promptPredictor(application, prompt, await deps.models()), application, deps),
  };
}

async function prepareFunction(application: ApplicationOf<'function'>, source: Preparing): Promise<Prepared> {
  const written = parseTarget(application.function);
  if (written === undefined) throw new Error('the schema let a bad `function` through');
  await requireFile('function', written.file, source);
  const settings = { ...paced(application), target: { ...written, file: resolve(source.directory, written.file) } };
  return { open: async (deps) => (await import('./function.js')).functionPredictor(settings, deps) };
}

async function prepareHttp(application: ApplicationOf<'http'>, { env, placeOf }: Preparing): Promise<Prepared> {
  const { compileRequest, variablesIn } = await import('./http-request.js');
  const { url, headers, body, output } = application.http;
  const request = await compileRequest(application.http, env, (key) => placeOf('http', key));
  const valuesIn = (templates: unknown) => Object.values(variablesIn(templates, env));
  // Another address or body is another application, but another credential is not.
  const sent = valuesIn([url, body]);
  const query = url?.split('?')[1];
  return {
    check: request,
    identify: () => sent,
    variables: { all: valuesIn(application.http), credentials: valuesIn([headers, query]) },
    open: async (deps) => (await import('./http.js')).httpPredictor({ ...paced(application), request, output }, deps),
  };
}

function prepareCommand(application: ApplicationOf<'command'>): Prepared {
  return {
    identify: ({ scope, id }) => [scope, id],
    open: async (deps) =>
      retrying((await import('./command.js')).commandPredictor(paced(application), deps), application, deps),
  };
}

/** The place of a setting: in the variant where that overrides it, and else in `predict`. */
export function placeIn({ settings, placeOf }: RunConfig, variant: string | null, ...path: string[]): Place {
  const overrides = variant === null ? undefined : settings.predict?.variants?.[variant];
  const isOverridden = variant !== null && valueAt(overrides, path.join('.')) !== undefined;
  return placeOf('predict', ...(isOverridden ? ['variants', variant] : []), ...path);
}

export async function prepareApplication(
  application: Application,
  source: ApplicationSource & { variant: string | null; env: Environment },
): Promise<Prepared> {
  const preparing = { ...source, placeOf: (...path: string[]) => placeIn(source.config, source.variant, ...path) };
  switch (application.kind) {
    case 'prompt':
      return preparePrompt(application, preparing);
    case 'function':
      return prepareFunction(application, preparing);
    case 'http':
      return prepareHttp(application, preparing);
    case 'command':
      return prepareCommand(application);
  }
}
