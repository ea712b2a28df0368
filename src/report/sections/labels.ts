import { percent, withCommas } from '../../core/format.js';
import { NO_LABEL, ofMetric } from '../items/terms.js';
import type { MetricOverview } from '../metric-overview.js';
import type { Summary } from '../summary.js';
import { scopeNamer } from './scores.js';
import { failuresFirst, leftOut, type Section, tableOf } from './section.js';

/** A section for each classifier: its labels, worst first, and its commonest confusions. */
export function labelSections(summary: Summary, limit: number): Section[] {
  const nameIn = scopeNamer(summary);
  return failuresFirst(summary.scores)
    .filter(({ labels }) => labels)
    .slice(0, limit)
    .map((metric) => labelSection(nameIn(metric.scope, metric.metric_name), metric, limit));
}

function labelSection(name: string, metric: MetricOverview, limit: number): Section {
  const { labels, confusions, macro_f1 } = metric;
  const worstFirst = Object.entries(labels ?? {}).sort(([, a], [, b]) => a.f1 - b.f1 || b.support - a.support);
  const labelRows = worstFirst.slice(0, limit).map(([label, { precision, recall, f1, support }]) => ({
    Label: label,
    Precision: { text: percent(precision), filter: ofMetric(metric, { predicted: label }) },
    Recall: { text: percent(recall), filter: ofMetric(metric, { expected: label }) },
    F1: percent(f1),
    Results: { text: withCommas(support), filter: ofMetric(metric, { expected: label }) },
  }));
  const confusionRows = (confusions ?? []).slice(0, limit).map(({ expected, predicted, count }) => ({
    Expected: expected,
    'Confused with': predicted ?? NO_LABEL,
    Results: {
      text: withCommas(count),
      filter: ofMetric(metric, { expected, predicted: predicted ?? NO_LABEL, outcome: 'not passed' }),
    },
  }));
  return {
    title: `Labels of ${name}, weakest first: macro-F1 ${percent(macro_f1 ?? 0)}`,
    tables: [
      tableOf(labelRows),
      ...(confusionRows.length > 0 ? [{ caption: 'Commonest confusions', ...tableOf(confusionRows) }] : []),
    ],
    notes: leftOut(worstFirst.length, limit, 'label'),
  };
}
