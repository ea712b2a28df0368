import type { GitHub } from '../github/api.js';
import { type CacheEntry, restoreJudgeCache, saveJudgeCache } from '../github/judge-cache.js';
import type { Summary } from '../report/summary.js';
import { remember } from './state.js';

/** Restores the judge's cache if the run asks for it, and sees that it is saved however the run ends. */
export function cacheKeeper(github: GitHub, label: string) {
  let unsaved: CacheEntry | null = null;
  return {
    async restore(): Promise<string> {
      const { directory, entry } = await restoreJudgeCache(github, label);
      unsaved = entry;
      remember('cache', entry);
      return directory;
    },
    async save({ judge_usage }: Summary): Promise<void> {
      // A cancelled step has no time left for it, but its post step has.
      if (unsaved === null || github.signal.aborted) return;
      if (judge_usage?.calls !== 0) await saveJudgeCache(github, unsaved);
      remember('cache', null);
    },
  };
}
