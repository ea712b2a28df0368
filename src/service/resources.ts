import type { Environment } from '../core/environment.js';
import { ScoregateError } from '../errors.js';
import type { Resources } from '../evaluators/evaluator.js';
import { diskCache, type ModelCache } from '../models/cache.js';
import { createJudge } from '../models/create-judge.js';
import type { Judge } from '../models/judge.js';
import { openModels } from '../models/models.js';
import type { Logger } from './log.js';
import type { JudgeSetup } from './settings.js';

async function openCache(where: JudgeSetup['cache']): Promise<ModelCache> {
  if ('directory' in where) return diskCache(where.directory);
  return (await import('./fleet/redis.js')).redisCache(where.redisUrl);
}

/** What a service offers its evaluators: the operator's judge, if any, and never a file. */
export function serviceResources(setup: JudgeSetup | undefined, env: Environment, logger: Logger): Resources {
  async function openJudge(): Promise<Judge> {
    if (!setup) {
      throw new ScoregateError('this service has no judge; its operator can add --judge-provider and --judge-model');
    }
    const log = { info: (message: string) => logger.info(message), warning: (message: string) => logger.warn(message) };
    return createJudge(setup.settings, openModels({ env, log, cache: await openCache(setup.cache) }));
  }

  let judge: Promise<Judge> | undefined;
  return {
    judge: () => (judge ??= openJudge()),
    importModule: () => Promise.reject(new ScoregateError('a service runs no `module` evaluator; score it in process')),
  };
}
