import { counted, withCommas } from '../../core/format.js';
import { groupBy } from '../../core/group-by.js';
import { MAX_SCORE, MIN_SCORE } from '../../core/scale.js';
import type { MetricComparison } from '../../core/verdict.js';
import { ofMetric } from '../items/terms.js';
import type { Summary } from '../summary.js';
import { formatChange, formatGap, metricLookup, NO_VALUE, type Scale, scopeNamer, scoreCell } from './scores.js';
import { type Cell, listSection, type Row, type Section } from './section.js';

const OUTCOME_ORDER = ['regressed', 'inconclusive', 'improved', 'held'];
const PLAIN_SCALE: Scale = { raw_scale: null, direction: 'higher_is_better' };

type Change = MetricComparison & { name: string; scale: Scale };

export function comparisonSection(summary: Summary, limit: number): Section | null {
  const metricOf = metricLookup(summary.scores);
  const nameIn = scopeNamer(summary);
  const changes = (summary.comparison?.metrics ?? [])
    .map((it) => ({ ...it, name: nameIn(it.scope, it.metric_name), scale: metricOf(it) ?? PLAIN_SCALE }))
    .sort((a, b) => OUTCOME_ORDER.indexOf(a.outcome) - OUTCOME_ORDER.indexOf(b.outcome));
  if (changes.length === 0) return null;
  const byOutcome = groupBy(changes, (change) => change.outcome);
  const counts = [...byOutcome].map(([outcome, same]) => `${withCommas(same.length)} ${outcome}`);
  const section = listSection(`Against the baseline: ${counts.join(', ')}`, 'metric', changes, limit, toRow);
  return { ...section, notes: [...changes.slice(0, limit).flatMap(caveats), ...section.notes] };
}

export function changeCell({ mean_difference: gain, interval }: MetricComparison, scale: Scale): string {
  const ends = interval?.map((end) => formatChange(clampToScale(end), scale).replace(' pts', '')) ?? [];
  if (scale.direction === 'lower_is_better') ends.reverse();
  return gain === null ? NO_VALUE : formatChange(gain, scale) + (interval ? ` (${ends.join(' to ')})` : '');
}

/** The p-value tests for "worse", so beside an improvement it would only mislead. */
export function outcomeCell({ outcome, mean_difference: gain, adjusted_p_value: p }: MetricComparison): Cell {
  return { text: outcome, aside: (gain ?? 0) < 0 && (p <= 0.001 ? 'p≤0.001' : `p=${p.toFixed(3)}`) };
}

function toRow({ name, scale, ...change }: Change): Row {
  return {
    Metric: { text: name, filter: ofMetric(change) },
    Baseline: scoreCell(change.baseline_mean, scale.raw_scale),
    'Change (95% interval)': changeCell(change, scale),
    Worse: {
      text: withCommas(change.worsened_count),
      filter: ofMetric(change, { change: 'worse', sort: 'largest drop' }),
    },
    Better: {
      text: withCommas(change.improved_count),
      filter: ofMetric(change, { change: 'better', sort: 'largest gain' }),
    },
    Pairs: withCommas(change.paired_count),
    Outcome: outcomeCell(change),
  };
}

function caveats({ name, scale, outcome, interval, unscored_count }: Change): string[] {
  const notes = [];
  if (outcome === 'inconclusive' && interval !== null && interval[0] < 0) {
    const worsening = scale.direction === 'lower_is_better' ? 'rise' : 'drop';
    const gap = formatGap(clampToScale(interval[0]), scale.raw_scale);
    notes.push(`${name}: the interval still allows a ${worsening} of up to ${gap}.`);
  }
  if (unscored_count > 0) notes.push(`${name}: ${counted(unscored_count, 'pair')} left out, as one side is unscored.`);
  return notes;
}

/** With few items, an interval can be wider than the scale. */
function clampToScale(change: number): number {
  return Math.sign(change) * Math.min(Math.abs(change), MAX_SCORE - MIN_SCORE);
}
