import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { RunFile } from '../config/run-file.js';
import { ScoregateError } from '../errors.js';
import type { Resources } from '../evaluators/evaluator.js';
import type { Judge } from '../models/judge.js';
import type { ServiceMetrics } from '../suite/service-metrics.js';
import type { RunDependencies } from './types.js';

export interface RunResources extends Resources {
  /** The judge, if any evaluator asked for one. */
  startedJudge(): Promise<Judge | undefined>;
}

type Needs = Pick<RunDependencies, 'tree' | 'directory' | 'env' | 'log' | 'judgeCacheDir'>;

export function runResources(settings: RunFile, deps: Needs, refuseCode?: string): RunResources {
  let judge: Promise<Judge> | undefined;

  async function startJudge(): Promise<Judge> {
    if (!settings.judge) {
      throw new ScoregateError('it needs a judge; add `judge: { provider: openai, model: … }` to the run file');
    }
    const [{ createJudge }, { diskCache }] = await Promise.all([
      import('../models/create.js'),
      import('../models/cache.js'),
    ]);
    return createJudge(settings.judge, { env: deps.env, log: deps.log, cache: diskCache(await deps.judgeCacheDir()) });
  }

  return {
    judge: () => {
      judge ??= startJudge();
      return judge;
    },
    startedJudge: async () => judge?.catch(() => undefined),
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
