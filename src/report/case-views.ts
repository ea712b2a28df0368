import type { ItemChange } from '../baseline/compare.js';
import type { JsonObject } from '../core/values.js';
import { clip } from '../core/values.js';
import { outcomeOf, type ScoredCase } from '../gate/case.js';
import type { RunItem } from '../run/score.js';
import type { MetricResult } from '../wire/response.js';
import { HTML_CASE_LIMIT } from './html.js';
import type { Quote } from './quote.js';
import type { CaseView, Finding, Summary } from './summary.js';

interface Ranked {
  owner: RunItem;
  index: number;
  severity: number;
}

export interface CaseSelection {
  highlights: Summary['highlights'];
  cases: CaseView[];
  caseCount: number;
  failingCount: number;
}

const HIGHLIGHTS = 25;
const HIGHLIGHT_LENGTH = 600;
const FULL_LENGTH = 2000;
/** Each outranks any sum of those after it. A failed result also adds how far it fell short. */
const WEIGHT = { mustPass: 1e12, newlyFailing: 1e9, failed: 1e3, unscored: 1e-3 };

function severityOf(results: readonly MetricResult[]): number {
  let severity = 0;
  for (const { normalized_score: score, threshold, passed } of results) {
    if (passed === false) severity += WEIGHT.failed + Math.abs((score ?? 0) - (threshold ?? 0));
    else if (score === null) severity += WEIGHT.unscored;
  }
  return severity;
}

function rank(
  items: readonly RunItem[],
  changes: ReadonlyMap<RunItem, ItemChange>,
): { failing: Ranked[]; passing: Ranked[] } {
  const failing: Ranked[] = [];
  const passing: Ranked[] = [];
  for (const owner of items) {
    const change = changes.get(owner)?.change;
    const urgency =
      (owner.item.metadata.must_pass === true ? WEIGHT.mustPass : 0) +
      (change === 'newly_failing' ? WEIGHT.newlyFailing : 0);
    owner.cases.forEach(({ predicted, metrics, checks }, index) => {
      const own = predicted
        ? severityOf(metrics) + severityOf(checks)
        : (metrics.length + checks.length + 1) * WEIGHT.failed;
      if (own > 0) failing.push({ owner, index, severity: urgency + own });
      else if (change === 'newly_fixed') passing.push({ owner, index, severity: 1 });
      else if (passing.length < HTML_CASE_LIMIT) passing.push({ owner, index, severity: 0 });
    });
  }
  const worstFirst = (a: Ranked, b: Ranked): number => b.severity - a.severity;
  return { failing: failing.sort(worstFirst), passing: passing.sort(worstFirst) };
}

function findingsOf({ predicted, metrics, checks }: ScoredCase, length: number): Finding[] {
  const results = [...metrics, ...checks];
  const finding = (result: MetricResult): Finding => ({
    metric_name: result.metric_name,
    outcome: outcomeOf(result),
    score: result.normalized_score,
    raw_scale: result.raw_scale,
    // What a failed predictor last wrote is at the end, and is bounded already.
    justification: result.justification && (predicted ? clip(result.justification, length) : result.justification),
  });
  return predicted
    ? results.map(finding)
    : results.slice(0, 1).map((result) => ({ ...finding(result), metric_name: 'prediction' }));
}

/** Checks show as findings. Null when nothing else is left. */
function shownPart(wire: JsonObject | null): JsonObject | null {
  const { checks: _, ...rest } = wire ?? {};
  return Object.keys(rest).length > 0 ? rest : null;
}

/** Picks the cases that the reports show, worst first. Without `quote`, they hold no text. */
export function selectCases(
  items: readonly RunItem[],
  changes: ReadonlyMap<RunItem, ItemChange>,
  quote: Quote | null,
): CaseSelection {
  function view({ owner, index }: Ranked, length: number): CaseView {
    const { item, file, line, predictions, cases } = owner;
    const text = (wire: JsonObject | null | undefined) => quote?.(wire, length) ?? null;
    const changed = changes.get(owner);
    return {
      scope: item.scope,
      item_id: item.item_id,
      repeat: cases.length > 1 ? index + 1 : null,
      file,
      line,
      must_pass: item.metadata.must_pass === true,
      input: text(shownPart(item.input)),
      expected: text(shownPart(item.expected_output)),
      output: text(predictions[index]?.record?.prediction),
      baseline_output: quote && (changed?.baselineOutput ?? null),
      change: changed?.change ?? null,
      findings: findingsOf(cases[index] as ScoredCase, length),
    };
  }

  function highlight(ranked: readonly Ranked[], change: CaseView['change']) {
    const worstOfEach = new Map<RunItem, Ranked>();
    for (const one of ranked) {
      if ((changes.get(one.owner)?.change ?? null) === change && !worstOfEach.has(one.owner))
        worstOfEach.set(one.owner, one);
    }
    const shown = [...worstOfEach.values()].slice(0, HIGHLIGHTS).map((one) => view(one, HIGHLIGHT_LENGTH));
    return { count: worstOfEach.size, shown };
  }

  const { failing, passing } = rank(items, changes);
  const listed = failing.slice(0, HTML_CASE_LIMIT).concat(passing).slice(0, HTML_CASE_LIMIT);
  return {
    highlights: {
      newly_failing: highlight(failing, 'newly_failing'),
      failing: highlight(failing, null),
      newly_fixed: highlight(passing, 'newly_fixed'),
    },
    cases: listed.map((one) => view(one, FULL_LENGTH)),
    caseCount: items.length * (items[0]?.cases.length ?? 0),
    failingCount: failing.length,
  };
}
