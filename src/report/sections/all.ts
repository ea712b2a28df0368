import type { Summary } from '../summary.js';
import { comparisonSection } from './comparison.js';
import { flakySection } from './flaky.js';
import { groupSections } from './groups.js';
import { metricsSection } from './metrics.js';
import { barSection, rulesSection } from './rules.js';
import { tracesSection } from './traces.js';

/** The other rules repeat what the metrics, the cases or the comparison show. */
const RULES_SHOWN_NOWHERE_ELSE = ['case_rate', 'static_check', 'budget'];

/** A report's sections. Metrics, rules and the bar decide the verdict; the details only describe the run. */
export function sectionsOf(summary: Summary, decisiveRows: number, detailRows: number) {
  const otherRules = summary.rules.filter(({ rule }) => RULES_SHOWN_NOWHERE_ELSE.includes(rule));
  const details = [
    comparisonSection(summary, detailRows),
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
