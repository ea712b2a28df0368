import { counted, withCommas } from '../../core/format.js';
import { MAX_SCORE, MIN_SCORE } from '../../core/scale.js';
import type { MetricComparison } from '../../core/verdict.js';
import type { Summary } from '../summary.js';
import { formatGap, formatMove, metricLookup, NO_VALUE, type Scale, scopeNamer, scoreCell } from './scores.js';
import { type Cell, leftOut, type Section } from './section.js';

const COLUMNS = ['Metric', 'Baseline', 'Change (95% interval)', 'Worse', 'Better', 'Pairs', 'Outcome'];
const OUTCOME_ORDER = ['regressed', 'inconclusive', 'improved', 'held'];
const PLAIN_SCALE: Scale = { raw_scale: null, direction: 'higher_is_better' };

export function comparisonSection(summary: Summary, limit: number): Section | null {
  const changes = summary.comparison?.metrics ?? [];
  if (changes.length === 0) return null;
  const metricOf = metricLookup(summary.scores);
  const nameIn = scopeNamer(summary);
  const shown = changes
    .toSorted((a, b) => OUTCOME_ORDER.indexOf(a.outcome) - OUTCOME_ORDER.indexOf(b.outcome))
    .slice(0, limit)
    .map((change) => ({
      change,
      name: nameIn(change.scope, change.metric_name),
      scale: metricOf(change) ?? PLAIN_SCALE,
    }));
  const tally = OUTCOME_ORDER.flatMap((outcome) => {
    const count = changes.filter((change) => change.outcome === outcome).length;
    return count > 0 ? [`${withCommas(count)} ${outcome}`] : [];
  });
  const rows = shown.map(({ change, name, scale }) => ({ cells: [name, ...changeCells(change, scale)] }));
  return {
    title: `Against the baseline: ${tally.join(', ')}`,
    urgent: false,
    tables: [{ columns: COLUMNS, rows }],
    notes: [
      ...shown.flatMap(({ change, name, scale }) => caveats(change, scale).map((caveat) => `${name}: ${caveat}.`)),
      ...leftOut(changes.length, limit, 'metric'),
    ],
  };
}

function changeCells(change: MetricComparison, scale: Scale): Cell[] {
  const { mean_difference, interval, adjusted_p_value: p } = change;
  const ends = interval?.map((end) => formatMove(possible(end), scale).replace(' pts', '')) ?? [];
  if (scale.direction === 'lower_is_better') ends.reverse();
  const range = interval ? ` (${ends.join(' to ')})` : '';
  const significance = p <= 0.001 ? 'p≤0.001' : `p=${p.toFixed(3)}`;
  return [
    scoreCell(change.baseline_mean, scale.raw_scale),
    mean_difference === null ? NO_VALUE : formatMove(mean_difference, scale) + range,
    withCommas(change.worsened_count),
    withCommas(change.improved_count),
    withCommas(change.paired_count),
    // The p-value tests for "worse", so beside an improvement it would only mislead.
    { text: change.outcome, aside: (mean_difference ?? 0) < 0 ? significance : '' },
  ];
}

function caveats({ outcome, interval, unscored_count }: MetricComparison, scale: Scale): string[] {
  const found = [];
  if (outcome === 'inconclusive' && interval !== null && interval[0] < 0) {
    const worsening = scale.direction === 'lower_is_better' ? 'rise' : 'drop';
    found.push(
      `the interval still allows a ${worsening} of up to ${formatGap(possible(interval[0]), scale.raw_scale)}`,
    );
  }
  if (unscored_count > 0) found.push(`${counted(unscored_count, 'pair')} left out, as one side is unscored`);
  return found;
}

/** On a few items, an interval reaches past any change that the scale allows. */
function possible(change: number): number {
  return Math.sign(change) * Math.min(Math.abs(change), MAX_SCORE - MIN_SCORE);
}
