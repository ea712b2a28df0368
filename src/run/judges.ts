import type { JudgeOverride, JudgeSettings } from '../config/judge.js';
import { canonicalJson } from '../core/values.js';
import { ScoregateError } from '../errors.js';
import type { Judge } from '../models/judge.js';
import type { Models } from '../models/models.js';
import type { ModelUsage } from '../report/summary.js';
import { totalUsage } from './model-usage.js';

function completeJudge(ofRunFile: JudgeSettings | undefined, own: JudgeOverride | undefined): JudgeSettings {
  const { provider, model, ...rest } = { ...ofRunFile, ...own };
  if (provider && model) return { provider, model, ...rest };
  throw new ScoregateError('it needs a judge; add `judge: { provider: openai, model: … }` to the run file');
}

/** One judge for each distinct setting. They share the models, and so the cache and the rate limits. */
export function openJudges(ofRunFile: JudgeSettings | undefined, models: () => Promise<Models>) {
  const judges = new Map<string, Promise<Judge>>();

  async function start(settings: JudgeSettings): Promise<Judge> {
    return (await import('../models/create-judge.js')).createJudge(settings, await models());
  }

  async function judge(own?: JudgeOverride): Promise<Judge> {
    const settings = completeJudge(ofRunFile, own);
    const key = canonicalJson(settings);
    const starting = judges.get(key) ?? start(settings);
    judges.set(key, starting);
    return starting;
  }

  /** Of all the judges together. Null when no evaluator asked for one. */
  async function judgeUsage(): Promise<ModelUsage | null> {
    const started = await Promise.allSettled(judges.values());
    return totalUsage(started.flatMap((one) => (one.status === 'fulfilled' ? [one.value.usage()] : [])));
  }

  return { judge, judgeUsage };
}
