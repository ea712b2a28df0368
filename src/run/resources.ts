import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { RunFile } from '../config/run-file.js';
import { ScoregateError } from '../errors.js';
import type { Resources } from '../evaluators/evaluator.js';
import type { JudgeCache } from '../models/cache.js';
import type { Judge } from '../models/judge.js';
import type { Models } from '../models/models.js';
import type { ModelUsage } from '../report/summary.js';
import type { ServiceMetrics } from '../suite/service-metrics.js';
import type { RunDependencies, RunOptions } from './types.js';

export interface RunResources extends Resources {
  /** The judge and a prompt share these, and so one rate limiter for each model. */
  models(): Promise<Models>;
  cache(): Promise<JudgeCache>;
  /** Null when no evaluator asked for a judge. */
  judgeUsage(): Promise<ModelUsage | null>;
  close(): Promise<void>;
}

type Needs = Pick<RunDependencies, 'tree' | 'directory' | 'env' | 'secrets' | 'log' | 'cacheDir'>;

export function runResources(
  settings: RunFile,
  deps: Needs,
  { refuseCode, cache: reuse = true }: Pick<RunOptions, 'refuseCode' | 'cache'> = {},
): RunResources {
  let judge: Promise<Judge> | undefined;
  let openedCache: Promise<JudgeCache> | undefined;
  let openedModels: Promise<Models> | undefined;

  const cache = () => (openedCache ??= import('./cache.js').then(({ openCache }) => openCache(deps, reuse)));
  const models = () => (openedModels ??= startModels());

  async function startModels(): Promise<Models> {
    const { openModels } = await import('../models/models.js');
    return openModels({ env: deps.env, log: deps.log, cache: await cache() });
  }

  async function startJudge(): Promise<Judge> {
    if (!settings.judge) {
      throw new ScoregateError('it needs a judge; add `judge: { provider: openai, model: … }` to the run file');
    }
    return (await import('../models/create.js')).createJudge(settings.judge, await models());
  }

  return {
    models,
    cache,
    judge: () => {
      judge ??= startJudge();
      return judge;
    },
    judgeUsage: async () => (await judge?.catch(() => undefined))?.usage() ?? null,
    close: async () => (await openedModels?.catch(() => undefined))?.close(),
    async importModule(path) {
      if (refuseCode) throw new ScoregateError(refuseCode);
      // Asking the tree also refuses a path that leads out of it.
      if ((await deps.tree.size(path)) === null) throw new ScoregateError(`there is no file ${path}`);
      return import(/* webpackIgnore: true */ pathToFileURL(resolve(deps.directory, path)).href);
    },
  };
}

export async function serviceMetrics(
  { gate }: RunFile,
  { service, signal }: Pick<RunDependencies, 'service' | 'signal'>,
): Promise<ServiceMetrics | undefined> {
  if (!service) return undefined;
  const { entries } = await service.listEvaluators({ signal });
  return new (await import('../suite/service-metrics.js')).ServiceMetrics(service, entries, gate);
}
