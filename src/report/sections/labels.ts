import { percent, withCommas } from '../../core/format.js';
import type { MetricOverview } from '../metric-overview.js';
import type { Summary } from '../summary.js';
import { scopeNamer } from './scores.js';
import { failuresFirst, leftOut, type Section, tableOf } from './section.js';

const NO_LABEL = '(no label)';

/** A section for each classifier: its labels, worst first, and its commonest confusions. */
export function labelSections(summary: Summary, limit: number): Section[] {
  const nameIn = scopeNamer(summary);
  return failuresFirst(summary.scores)
    .filter(({ labels }) => labels)
    .slice(0, limit)
    .map((metric) => labelSection(nameIn(metric.scope, metric.metric_name), metric, limit));
}

function labelSection(name: string, { labels, confusions, macro_f1 }: MetricOverview, limit: number): Section {
  const worstFirst = Object.entries(labels ?? {}).sort(([, a], [, b]) => a.f1 - b.f1 || b.support - a.support);
  const labelRows = worstFirst.slice(0, limit).map(([label, { precision, recall, f1, support }]) => ({
    Label: label,
    Precision: percent(precision),
    Recall: percent(recall),
    F1: percent(f1),
    Results: withCommas(support),
  }));
  const confusionRows = (confusions ?? []).slice(0, limit).map(({ expected, predicted, count }) => ({
    Expected: expected,
    'Confused with': predicted ?? NO_LABEL,
    Results: withCommas(count),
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
