import { hash } from 'node:crypto';
import type { Log } from '../core/environment.js';
import { messageOf } from '../errors.js';
import type { JudgeUsage } from '../report/summary.js';
import type { JudgeCache } from './cache.js';
import { type Demand, sharedWork } from './demand.js';
import { isUnscored, type Unscored } from './judge.js';

/** Raised whenever the same question could get another result: a new reply schema, or a new reading of replies. */
const KEY_VERSION = 1;

/** Pays for each result once: it comes from the cache, or from an identical call under way. */
export function remembering({ cache, log, usage }: { cache: JudgeCache; log: Log; usage: JudgeUsage }) {
  const share = sharedWork<unknown>();
  const neverAborted = new AbortController().signal;
  let warned = false;

  function warnOnce(error: unknown): void {
    if (!warned) log.warning(`the judge's cache cannot be written, so a re-run will pay again: ${messageOf(error)}`);
    warned = true;
  }

  async function recall(key: string): Promise<unknown> {
    try {
      return JSON.parse((await cache.get(key)) ?? 'null');
    } catch {
      return null;
    }
  }

  /** `question` is everything that decides the result. */
  return async <Value>(
    question: readonly (string | number)[],
    signal: AbortSignal | undefined,
    pay: (demand: Demand) => Promise<Value | Unscored>,
  ): Promise<Value | Unscored> => {
    const key = hash('sha256', JSON.stringify([KEY_VERSION, question]));
    let paid = false;
    const result = await share(key, signal ?? neverAborted, async (demand) => {
      const known = await recall(key);
      if (known !== null) return known;
      paid = true;
      const fresh = await pay(demand);
      if (isUnscored(fresh)) return { unscored: fresh.unscored };
      await cache.set(key, JSON.stringify(fresh)).catch(warnOnce);
      return fresh;
    });
    if (!paid && !isUnscored(result)) usage.cache_hits++;
    return result as Value | Unscored;
  };
}
