import type { MetricSetting } from '../config/metric.js';
import type { RunItem } from '../core/case.js';
import { groupName, groupNames } from '../core/groups.js';
import type { Item } from '../core/item.js';
import type { Metric } from '../core/metric.js';
import { fieldAt } from '../core/values.js';
import type { MetricResults } from './results.js';

type Params = MetricSetting['evaluator_params'];

/** Its scores' details hold `expected_label` and `predicted_label`. */
export const isClassifier = ({ evaluator }: Metric): boolean => /^(Label|Choice)$/i.test(evaluator);

/** The part of an item's expected output that a metric with these params reads. */
export function expectedValue({ expected, expectedFields }: Item, { expected_field: path }: Params): unknown {
  return typeof path === 'string' ? fieldAt(expected, expectedFields, path) : expected;
}

// Not foldName, for which -1 and 1, or A- and A, are one name.
const fold = (label: string): string => label.toLowerCase().replace(/[\s_]+/g, ' ');

/** Gives an item's label as the evaluator spells it. An item with no score takes that of one which expects the same. */
export function expectedLabels({ items, scoreOf }: MetricResults, params: Params): (one: RunItem) => string {
  const written = ({ item }: RunItem): string => groupName(expectedValue(item, params));
  function reported({ cases }: RunItem): string | undefined {
    for (const scored of cases) {
      const label = scoreOf(scored).details?.expected_label;
      if (typeof label === 'string') return label;
    }
    return undefined;
  }

  const known = new Map<string, string>();
  for (const one of items) {
    const label = reported(one);
    if (label !== undefined) known.set(written(one), label);
  }
  const spellings = new Map([...known.values()].map((label) => [fold(label), label]));
  function firstAccepted({ item }: RunItem): string {
    const [text] = groupNames(expectedValue(item, params));
    const spelling = spellings.get(fold(text)) ?? text;
    spellings.set(fold(text), spelling);
    return spelling;
  }
  return (one) => reported(one) ?? known.get(written(one)) ?? firstAccepted(one);
}
