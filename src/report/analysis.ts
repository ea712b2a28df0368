import type { RunFile } from '../config/run-file.js';
import { byScope, type Case, type Run } from '../core/case.js';
import { groupNames, groupsOf } from '../core/groups.js';
import { isAnswer } from '../core/prediction.js';
import { fieldAt, valueAt } from '../core/values.js';
import { thresholdRule } from '../gate/metrics.js';
import { agreementOf, metricNamedBy } from '../stats/agreement.js';
import { meanInterval } from '../stats/interval.js';
import { type Tally, tallyScores, tallyUsage } from '../stats/tally.js';
import { aggregateOf } from '../wire/aggregate.js';
import { classificationOf, everyRepeatOf } from './floor-figures.js';
import type { MetricOverview } from './metric-overview.js';
import type { Summary } from './summary.js';

/** The whole run and each group go through this one function. */
async function aggregate(run: Run, tallies = tallyScores(run)) {
  const hasRepeats = run[0]?.cases.length !== 1;
  const scored = await Promise.all(
    tallies.map(async (tally) => {
      const interval = await meanInterval(tally.itemMeans, tally.rawScale === 'binary' && !hasRepeats);
      return { ...aggregateOf(tally), details: { interval } };
    }),
  );
  return { scored, all: [...scored, ...tallyUsage(run).map(aggregateOf)] };
}

async function aggregateGroups(run: Run, attributes: readonly string[]): Promise<Summary['aggregate_results']> {
  const aggregates: Summary['aggregate_results'] = [];
  for (const group_by of attributes) {
    const groups = groupsOf(run, ({ item }) => groupNames(valueAt(item.metadata, group_by)));
    for (const [group_value, members] of groups) {
      for (const one of (await aggregate(members)).all) aggregates.push({ ...one, group_by, group_value });
    }
  }
  return aggregates;
}

function agreementIn(run: Run, settings: NonNullable<RunFile['agreement']>): Summary['agreement'] {
  const name = metricNamedBy(settings.field);
  const valueIn = ({ prediction, metrics, scores }: Case): unknown => {
    if (name !== undefined) return scores[metrics.findIndex((metric) => metric.name === name)]?.value;
    return isAnswer(prediction) ? fieldAt(prediction.output, prediction.fields, settings.field) : null;
  };
  const repeated = run
    .filter(({ metrics }) => name === undefined || metrics.some((metric) => metric.name === name))
    .map(({ item, cases }) => ({ item, values: cases.map((one) => valueIn(one) ?? null) }));
  return agreementOf(repeated, settings, run[0]?.cases.length ?? 1);
}

/** `withheld` is the run as it was scored, where `run` has lost its text. Groups, agreement and labels quote it. */
export async function analyse(
  run: Run,
  tallies: Tally[],
  { aggregate_by, agreement, evaluators }: RunFile,
  withheld?: Run,
): Promise<Pick<Summary, 'aggregate_results' | 'scores' | 'agreement'>> {
  const { scored, all } = await aggregate(run, tallies);
  function floorFigures(tally: Tally) {
    const items = byScope(withheld ?? run).get(tally.scope) ?? [];
    const params = tally.metric && evaluators[tally.scope]?.metrics[tally.name]?.evaluator_params;
    return { every_repeat: everyRepeatOf(items, tally), ...classificationOf(items, tally, params ?? {}, !withheld) };
  }
  const scores = tallies.map(
    (tally, index): MetricOverview => ({
      scope: tally.scope,
      metric_name: tally.name,
      evaluator: tally.metric?.evaluator ?? 'checks',
      fingerprint: tally.metric?.fingerprint ?? '',
      id: tally.metric?.id ?? null,
      raw_scale: tally.rawScale,
      threshold: tally.threshold,
      direction: tally.direction,
      verdict: thresholdRule(tally)?.verdict ?? null,
      mean_score: scored[index]?.mean_score ?? null,
      interval: scored[index]?.details.interval ?? null,
      result_count: tally.count,
      scored_count: tally.values.length,
      missing_count: tally.missing,
      passing_count: tally.threshold === null ? null : tally.passing,
      ...floorFigures(tally),
    }),
  );
  return {
    scores,
    aggregate_results: all.concat(await aggregateGroups(run, withheld ? [] : aggregate_by)),
    agreement: agreement && !withheld ? agreementIn(run, agreement) : null,
  };
}
