import type { Compared } from '../baseline/compare.js';
import { type Case, outcomeOf, type Run, type RunItem, standingOf } from '../core/case.js';
import { type Item, mustPass } from '../core/item.js';
import { passMark } from '../core/metric.js';
import { isAnswer } from '../core/prediction.js';
import type { Score } from '../core/score.js';
import { asText, clip } from '../core/values.js';
import { HTML_CASE_LIMIT } from './html.js';
import type { Mask } from './masking.js';
import type { CaseView, Finding, Summary } from './summary.js';

/** An input, expected value or output as a report may show it; null when it is absent or withheld. */
export type Quote = (value: unknown, length: number) => string | null;

type Changes = ReadonlyMap<Item, { change: CaseView['change']; baselineOutput: string | null }>;

/** An item that newly fails under any metric does so as a whole. It is newly fixed only if it now passes all. */
function changesOf(compared: Compared | null): Changes {
  const changes = new Map<Item, { change: CaseView['change']; baselineOutput: string | null }>();
  for (const {
    pair: { ours, past },
    kind,
  } of compared?.changes ?? []) {
    if (kind === 'maybe_failing' || changes.get(ours.item)?.change === 'newly_failing') continue;
    if (kind === 'newly_fixed' && (standingOf(ours.cases) ?? 'passed') !== 'passed') continue;
    changes.set(ours.item, { change: kind, baselineOutput: past.output });
  }
  return changes;
}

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
  /** Every case, uncut, where there are few and that was asked for. */
  whole?: CaseView[] | undefined;
}

const HIGHLIGHTS = 25;
const HIGHLIGHT_LENGTH = 600;
const FULL_LENGTH = 2000;
const FEW_CASES = 10;
/** Each outranks any sum of those after it. A failed result also adds how far it fell short. */
const WEIGHT = { mustPass: 1e12, newlyFailing: 1e9, failed: 1e3, unscored: 1e-3 };

/** A long text loses its middle, since the answer tends to be at its end. It is masked first, or a cut could hide a secret. */
export function quoter(mask: Mask): Quote {
  return (value, length) => {
    if (value === undefined) return null;
    const text = asText(value);
    if (text.length <= length) return text;
    const masked = mask(text);
    const end = masked.slice(-length / 2).replace(/^\p{Cs}/u, '');
    return masked.length <= length ? masked : clip(masked, length / 2) + end;
  };
}

function severityOf({ prediction, metrics, scores }: Case): number {
  if (!isAnswer(prediction)) return (metrics.length + 1) * WEIGHT.failed;
  return metrics.reduce((severity, metric, index) => {
    const score = scores[index] as Score;
    if (score.value === null) return severity + WEIGHT.unscored;
    if (outcomeOf(metric, score) === 'passed') return severity;
    return severity + WEIGHT.failed + Math.abs(score.value - (metric.threshold ?? 0));
  }, 0);
}

/** Wrong under a binary metric, even one that has no threshold. */
function isWrong({ metrics, scores }: Case): boolean {
  return metrics.some(
    (metric, index) => outcomeOf({ ...metric, threshold: passMark(metric) }, scores[index] as Score) === 'failed',
  );
}

function rank(run: Run, changes: Changes): { failing: Ranked[]; passing: Ranked[] } {
  const failing: Ranked[] = [];
  const passing: Ranked[] = [];
  for (const owner of run) {
    const change = changes.get(owner.item)?.change;
    const urgency =
      (mustPass(owner.item) ? WEIGHT.mustPass : 0) + (change === 'newly_failing' ? WEIGHT.newlyFailing : 0);
    owner.cases.forEach((scored, index) => {
      const own = severityOf(scored);
      if (own > 0 || (change === 'newly_failing' && isWrong(scored)))
        failing.push({ owner, index, severity: urgency + own });
      else if (change === 'newly_fixed') passing.push({ owner, index, severity: 1 });
      else if (passing.length < HTML_CASE_LIMIT) passing.push({ owner, index, severity: 0 });
    });
  }
  const worstFirst = (a: Ranked, b: Ranked): number => b.severity - a.severity;
  return { failing: failing.sort(worstFirst), passing: passing.sort(worstFirst) };
}

function findingsOf({ prediction, metrics, scores }: Case, length: number): Finding[] {
  if (!isAnswer(prediction)) {
    // What a failed predictor last wrote is at the end, and is bounded already.
    const justification = scores[0]?.justification ?? null;
    return [{ metric_name: 'prediction', outcome: 'missing', score: null, raw_scale: null, justification }];
  }
  return metrics.map((metric, index) => {
    const score = scores[index] as Score;
    return {
      metric_name: metric.name,
      outcome: outcomeOf(metric, score),
      score: score.value,
      raw_scale: score.rawScale,
      justification: score.justification && clip(score.justification, length),
    };
  });
}

/** Picks the cases that the reports show, worst first. */
export function selectCases(run: Run, compared: Compared | null, quote: Quote, wantsWhole = false): CaseSelection {
  const changes = changesOf(compared);
  function view({ owner: { item, cases }, index }: Ranked, length: number): CaseView {
    const scored = cases[index] as Case;
    const changed = changes.get(item);
    return {
      scope: item.scope,
      item_id: item.id,
      repeat: cases.length > 1 ? index + 1 : null,
      file: item.source.file,
      line: item.source.line ?? null,
      must_pass: mustPass(item),
      input: quote(item.input ?? item.inputFields, length),
      expected: quote(item.expected ?? item.expectedFields, length),
      output: quote(isAnswer(scored.prediction) ? scored.prediction.output : undefined, length),
      baseline_output: quote(changed?.baselineOutput ?? undefined, length),
      change: changed?.change ?? null,
      findings: findingsOf(scored, length),
    };
  }

  function highlight(ranked: readonly Ranked[], change: CaseView['change']) {
    const worstOfEach = new Map<RunItem, Ranked>();
    for (const one of ranked) {
      if ((changes.get(one.owner.item)?.change ?? null) === change && !worstOfEach.has(one.owner))
        worstOfEach.set(one.owner, one);
    }
    const shown = [...worstOfEach.values()].slice(0, HIGHLIGHTS).map((one) => view(one, HIGHLIGHT_LENGTH));
    return { count: worstOfEach.size, shown };
  }

  const { failing, passing } = rank(run, changes);
  const caseCount = run.length * (run[0]?.cases.length ?? 0);
  const listed = failing.slice(0, HTML_CASE_LIMIT).concat(passing).slice(0, HTML_CASE_LIMIT);
  return {
    highlights: {
      newly_failing: highlight(failing, 'newly_failing'),
      failing: highlight(failing, null),
      newly_fixed: highlight(passing, 'newly_fixed'),
    },
    cases: listed.map((one) => view(one, FULL_LENGTH)),
    whole: wantsWhole && caseCount <= FEW_CASES ? listed.map((one) => view(one, Number.POSITIVE_INFINITY)) : undefined,
    caseCount,
    failingCount: failing.length,
  };
}
