import type { ModelUsage } from '../report/summary.js';

/** Null when there are none. */
export function totalUsage(usages: readonly ModelUsage[]): ModelUsage | null {
  if (usages.length === 0) return null;
  const sum = (key: keyof ModelUsage): number => usages.reduce((total, usage) => total + usage[key], 0);
  return {
    calls: sum('calls'),
    cache_hits: sum('cache_hits'),
    input_tokens: sum('input_tokens'),
    output_tokens: sum('output_tokens'),
  };
}
