import type { JudgeUsage } from '../contracts/summary.js';

export const PROVIDERS = ['openai', 'anthropic'] as const;

/** A model that grades and embeds, behind its pacing and cache. */
export interface Judge {
  /** What this judge has spent and saved so far. */
  usage(): JudgeUsage;
  /** Finishes writing the cache and releases connections. */
  close(): Promise<void>;
}
