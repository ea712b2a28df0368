import type { Summary } from '../summary.js';
import { comparisonSection } from './comparison.js';
import { flakySection } from './flaky.js';
import { groupSections } from './groups.js';
import type { Section } from './section.js';
import { tracesSection } from './traces.js';

/** The sections that describe a run without deciding it, with at most `limit` rows each. */
export function detailSections(summary: Summary, limit: number): Section[] {
  return [
    comparisonSection(summary, limit),
    ...groupSections(summary, limit),
    flakySection(summary, limit),
    tracesSection(summary, limit),
  ].filter((section) => section !== null);
}
