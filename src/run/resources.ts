import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { RunFile } from '../config/run-file.js';
import { ScoregateError } from '../errors.js';
import type { Resources } from '../evaluators/evaluator.js';
import type { Judge } from '../models/judge.js';
import type { ModelUsage } from '../report/summary.js';
import type { ServiceMetrics } from '../suite/service-metrics.js';
import type { RunDependencies, RunOptions } from './types.js';

export interface RunResources extends Resources {
  /** Null when no evaluator asked for a judge. */
  judgeUsage(): Promise<ModelUsage | null>;
  close(): Promise<void>;
}

type Needs = Pick<RunDependencies, 'tree' | 'directory' | 'env' | 'log' | 'cacheDir'>;

export function runResources(
  settings: RunFile,
  deps: Needs,
  { refuseCode }: Pick<RunOptions, 'refuseCode' | 'cache'> = {},
): RunResources {
  let judge: Promise<Judge> | undefined;

  async function startJudge(): Promise<Judge> {
    if (!settings.judge) {
      throw new ScoregateError('it needs a judge; add `judge: { provider: openai, model: … }` to the run file');
    }
    const [{ createJudge }, { diskCache }] = await Promise.all([
      import('../models/create.js'),
      import('../models/cache.js'),
    ]);
    return createJudge(settings.judge, { env: deps.env, log: deps.log, cache: diskCache(await deps.cacheDir()) });
  }

  return {
    judge: () => {
      judge ??= startJudge();
      return judge;
    },
    judgeUsage: async () => (await judge?.catch(() => undefined))?.usage() ?? null,
    close: async () => (await judge?.catch(() => undefined))?.close(),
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
