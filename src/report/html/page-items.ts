import { OUTCOMES, outcomeOf } from '../../core/case.js';
import { formatScore } from '../../core/format.js';
import { mustPass } from '../../core/item.js';
import { goalOf, metricLabel } from '../../core/metric.js';
import { meanOfScored } from '../../stats/estimate.js';
import type { Tally } from '../../stats/tally.js';
import type { CaseIndex } from '../items/filter.js';
import { changeUnder, pairsOf, type ReportItem, type ScoredRun, scoreUnder } from '../items/scored.js';
import { meritOf } from '../items/telling-repeat.js';
import { caseHeading } from '../sections/cases.js';
import { formatChange, outOf } from '../sections/scores.js';
import type { Summary } from '../summary.js';
import { entriesOf, turnsOf } from './entries.js';
import { heldItems } from './held-items.js';
import { pageCase } from './page-case.js';
import type { PageData, PageItem, PageScore } from './page-data.js';

/** The fewer cases the page holds, the longer each of their texts may be. */
const TEXT_LENGTH = { allCases: 3_000_000, most: 100_000 };

function scoreOf(tally: Tally, one: ReportItem): PageScore | undefined {
  if (one.item.scope !== tally.scope) return undefined;
  const scores = one.cases.map((scored) => scoreUnder(tally, scored)).filter((score) => score !== undefined);
  if (scores.length === 0) return undefined;
  const goal = goalOf(tally);
  const outcomes = scores.map((score) => outcomeOf(goal, score));
  const worst = OUTCOMES.find((outcome) => outcomes.includes(outcome)) ?? 'passed';
  const mean = meanOfScored(scores.map(({ value }) => value));
  const passes = scores.length > 1 ? outOf(outcomes.filter((it) => it === 'passed').length, scores.length) : '';
  const { kind, gain = 0 } = changeUnder(tally, one) ?? {};
  const scale = { raw_scale: tally.rawScale, direction: tally.direction };
  return {
    metric: metricLabel(tally.scope, tally.name),
    name: tally.name,
    outcome: worst === 'passed' && goal.threshold === null ? 'scored' : worst,
    text: Number.isNaN(mean) ? worst : tally.rawScale === 'binary' ? passes : formatScore(mean, tally.rawScale),
    merit: meritOf(tally, Number.isNaN(mean) ? null : mean),
    gain,
    change: kind?.replace('_', ' ') ?? (gain !== 0 ? formatChange(gain, scale) : undefined),
  };
}

export function pageData(scoredRun: ScoredRun, index: CaseIndex, summary: Summary): PageData {
  const { run, tallies, quote } = scoredRun;
  const positions = heldItems(scoredRun, index);
  const held = positions.map((position) => run[position] as ReportItem);
  const pairs = pairsOf(held, scoredRun);
  const length = Math.min(TEXT_LENGTH.most, Math.floor(TEXT_LENGTH.allCases / (held.length * index.repeats)));
  const headingOf = caseHeading(summary);
  const items = held.map((one, at): PageItem => {
    const { scope, id, source, input } = one.item;
    const place = { file: source.file, line: source.line ?? null };
    return {
      position: positions[at] as number,
      ...headingOf({ scope, item_id: id, ...place, must_pass: mustPass(one.item), repeat: null }),
      input: entriesOf(turnsOf(input) ?? [['', input]], length, quote),
      scores: tallies.map((tally) => scoreOf(tally, one)).filter((score) => score !== undefined),
      cases: one.cases.map((scored) => pageCase(scored, pairs.get(one.item), length, scoredRun)),
    };
  });
  return { index, items };
}
