import { formatScore, withCommas } from '../../core/format.js';
import { metricLabel } from '../../core/metric.js';
import { MAX_SCORE, MIN_SCORE, readsAsPercent, signOf } from '../../core/scale.js';
import type { MetricOverview } from '../metric-overview.js';
import type { Summary } from '../summary.js';
import type { Cell } from './section.js';

export const NO_VALUE = '–';

type MetricId = Pick<MetricOverview, 'scope' | 'metric_name'>;

/** What is needed to format a metric's figures. */
export type Scale = Pick<MetricOverview, 'raw_scale' | 'direction'>;

export function metricLookup<Entry extends MetricId>(entries: readonly Entry[]): (id: MetricId) => Entry | undefined {
  const keyOf = (id: MetricId) => `${id.scope.length}:${id.scope}${id.metric_name}`;
  const byKey = new Map(entries.map((entry) => [keyOf(entry), entry]));
  return (id) => byKey.get(keyOf(id));
}

/** Puts its scope before a name, in a run that has more than one. */
export function scopeNamer(summary: Summary): (scope: string, name: string) => string {
  const several = Object.keys(summary.item_count_by_scope).length > 1;
  return (scope, name) => (several ? metricLabel(scope, name) : name);
}

export const itemCell = (name: string): Cell => ({ text: name, filter: { item: name } });

export function scoreCell(score: number | null, scale: string | null): Cell {
  return { text: score === null ? NO_VALUE : formatScore(score, scale) };
}

/** The size of a difference between two scores: `9.5 pts` of a percentage, or `0.38`. */
export function formatGap(gap: number, scale: string | null): string {
  const size = Math.abs(gap);
  return readsAsPercent(scale) ? `${((size * 100) / (MAX_SCORE - MIN_SCORE)).toFixed(1)} pts` : size.toFixed(2);
}

/** A signed change. `gain` is negative for worse, so its sign flips for a lower-is-better score. */
export function formatChange(gain: number, { raw_scale, direction }: Scale): string {
  const move = signOf(direction) * gain;
  const size = formatGap(move, raw_scale);
  if (Number.parseFloat(size) === 0) return size;
  return `${move < 0 ? '−' : '+'}${size}`;
}

export function outOf(part: number, whole: number): string {
  return `${withCommas(part)}/${withCommas(whole)}`;
}
