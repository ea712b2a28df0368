import type { RunFile } from '../config/run-file.js';
import { ScoregateError } from '../errors.js';
import type { Resources } from '../evaluators/evaluator.js';
import type { ModelCache } from '../models/cache.js';
import type { Models } from '../models/models.js';
import type { ModelUsage } from '../report/summary.js';
import type { ServiceMetrics } from '../suite/service-metrics.js';
import { openJudges } from './judges.js';
import type { RunDependencies, RunOptions } from './types.js';
import type { UserCode } from './user-code.js';

export interface RunResources extends Resources {
  /** The judge and a prompt share these, and so one rate limiter for each model. */
  models(): Promise<Models>;
  cache(): Promise<ModelCache>;
  /** Null when no evaluator asked for a judge. */
  judgeUsage(): Promise<ModelUsage | null>;
  /** From now on, what the user's evaluators print stays out of the log, as it may quote the items. */
  withholdOutput(): void;
  close(): Promise<void>;
}

type Needs = Pick<RunDependencies, 'tree' | 'directory' | 'env' | 'secrets' | 'log' | 'cacheDir' | 'signal'>;

export function runResources(
  settings: RunFile,
  deps: Needs,
  { runFile, refuseCode, cache: reuse = true }: Pick<RunOptions, 'runFile' | 'refuseCode' | 'cache'>,
): RunResources {
  let userCode: Promise<UserCode> | undefined;
  let openedCache: Promise<ModelCache> | undefined;
  let openedModels: Promise<Models> | undefined;
  let showsOutput = true;

  const codeLog = { ...deps.log, info: (text: string) => showsOutput && deps.log.info(text) };
  const cache = () => (openedCache ??= import('./cache.js').then(({ openCache }) => openCache(deps, reuse)));
  const models = () => (openedModels ??= startModels());

  async function startModels(): Promise<Models> {
    const { openModels } = await import('../models/models.js');
    return openModels({ env: deps.env, log: deps.log, cache: await cache() });
  }

  return {
    models,
    cache,
    ...openJudges(settings.judge, models),
    async importModule(source) {
      if (refuseCode) throw new ScoregateError(refuseCode);
      userCode ??= import('./user-code.js').then(({ openUserCode }) =>
        openUserCode(runFile, settings, { ...deps, log: codeLog }),
      );
      return (await userCode).load(source);
    },
    withholdOutput() {
      showsOutput = false;
    },
    async close() {
      await (await userCode)?.close();
      await (await openedModels?.catch(() => undefined))?.close();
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
