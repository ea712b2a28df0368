import { formatApart, formatScore, withCommas } from '../../core/format.js';
import { MAX_SCORE, MIN_SCORE, readsAsPercent } from '../../core/scale.js';
import type { MetricOverview, Summary } from '../summary.js';
import type { Cell } from './section.js';

export const NO_VALUE = '–';

interface MetricId {
  scope: string;
  metric_name: string;
}

/** What it takes to read a metric's figures. */
export type Scale = Pick<MetricOverview, 'raw_scale' | 'direction'>;

export function metricLookup<Entry extends MetricId>(entries: readonly Entry[]): (id: MetricId) => Entry | undefined {
  const keyOf = (id: MetricId) => `${id.scope.length}:${id.scope}${id.metric_name}`;
  const byKey = new Map(entries.map((entry) => [keyOf(entry), entry]));
  return (id) => byKey.get(keyOf(id));
}

/** Puts its scope before a name, in a run that has more than one. */
export function scopeNamer(summary: Summary): (scope: string, name: string) => string {
  const several = Object.keys(summary.item_count_by_scope).length > 1;
  return (scope, name) => (several ? `${scope} / ${name}` : name);
}

/** A score's text, with its 1-to-5 value beside it where the text is a percentage. */
export function scoreCell(score: number | null, scale: string | null, text?: string): Cell {
  if (score === null) return NO_VALUE;
  return {
    text: text ?? formatScore(score, scale),
    aside: readsAsPercent(scale) ? `${score.toFixed(2)}/${MAX_SCORE}` : '',
  };
}

/** The mean with its interval, and the threshold, written so that a near miss does not look like a tie. */
export function meanAndThreshold(metric: MetricOverview): [mean: Cell, threshold: Cell] {
  const { mean_score: mean, threshold, interval, raw_scale: scale } = metric;
  const format = (score: number, extraDigits = 0) => formatScore(score, scale, extraDigits);
  const [meanText, limitText] = formatApart(mean ?? threshold ?? 0, threshold ?? mean ?? 0, format);
  const range = interval ? ` (${format(interval[0]).replace('%', '')}–${format(interval[1])})` : '';
  const sign = metric.direction === 'lower_is_better' ? '≤' : '≥';
  return [scoreCell(mean, scale, meanText + range), scoreCell(threshold, scale, `${sign} ${limitText}`)];
}

/** The size of a difference between two scores: `9.5 pts` of a percentage, or `0.38`. */
export function formatGap(gap: number, scale: string | null): string {
  const size = Math.abs(gap);
  return readsAsPercent(scale) ? `${((size * 100) / (MAX_SCORE - MIN_SCORE)).toFixed(1)} pts` : size.toFixed(2);
}

/** How a score moved, given a `gain` that is negative for worse: a lower-is-better score that got worse rose. */
export function formatMove(gain: number, { raw_scale, direction }: Scale): string {
  const move = direction === 'lower_is_better' ? -gain : gain;
  const size = formatGap(move, raw_scale);
  if (Number.parseFloat(size) === 0) return size;
  return `${move < 0 ? '−' : '+'}${size}`;
}

export function outOf(part: number, whole: number): string {
  return `${withCommas(part)}/${withCommas(whole)}`;
}
