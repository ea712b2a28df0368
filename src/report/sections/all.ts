import { FLOOR_KEYS } from '../../config/floors.js';
import { floorSubject } from '../../gate/floors/rules.js';
import type { Summary } from '../summary.js';
import { comparisonSection } from './comparison.js';
import { flakySection } from './flaky.js';
import { groupSections } from './groups.js';
import { labelSections } from './labels.js';
import { metricsSection } from './metrics.js';
import { retestsSection } from './retests.js';
import { barSection, rulesSection } from './rules.js';
import { tracesSection } from './traces.js';

/** Beside the floors. The other rules repeat what the metrics, the cases or the comparison show. */
const RULES_SHOWN_NOWHERE_ELSE = ['case_rate', 'static_check', 'budget'];

/** A report's sections. Metrics, rules and the bar decide the verdict; the details only describe the run. */
export function sectionsOf(summary: Summary, decisiveRows: number, detailRows: number) {
  const floors = new Set(
    summary.scores.flatMap(({ scope, metric_name }) => FLOOR_KEYS.map((key) => floorSubject(scope, metric_name, key))),
  );
  const otherRules = summary.rules.filter(
    ({ rule, subject }) => RULES_SHOWN_NOWHERE_ELSE.includes(rule) || floors.has(subject),
  );
  const details = [
    comparisonSection(summary, detailRows),
    retestsSection(summary, detailRows),
    ...labelSections(summary, detailRows),
    ...groupSections(summary, detailRows),
    flakySection(summary, detailRows),
    tracesSection(summary, detailRows),
  ];
  return {
    metrics: metricsSection(summary, decisiveRows),
    otherRules: rulesSection(summary.scores.length > 0 ? 'Other rules' : 'Rules', otherRules, decisiveRows),
    bar: barSection(summary, decisiveRows),
    details: detailRows > 0 ? details.filter((section) => section !== null) : [],
  };
}
