import { type Evaluation, evaluateAll } from '../core/evaluate.js';
import { TRACE_METRICS, TRACE_UNITS } from '../core/prediction.js';
import type { DatasetItem, Trace } from '../datasets/dataset.js';
import type { Metric } from '../engine/metric.js';
import { makeResult, missingResult } from '../engine/result.js';
import type { ScoredCase, ScoredItem } from '../gate/case.js';
import type { LoadedRun } from '../suite/load.js';
import type { PlannedMetric } from '../suite/metrics.js';
import type { EvaluationItem, ScopeEvaluatorConfig, ScoreRequest } from '../wire/request.js';
import type { MetricResult } from '../wire/response.js';
import type { RunContext } from './context.js';

/** A dataset's item with its results: `cases` and `predictions` go by repeat alike. */
export type RunItem = DatasetItem & ScoredItem;

type Work = Pick<LoadedRun, 'config' | 'items' | 'metrics' | 'checks'> & { repeats: number | null };

const NONE: readonly never[] = [];
const TRACE_HEADERS = TRACE_METRICS.map((name) => ({ name, threshold: null, direction: 'lower_is_better' as const }));

function traceResults(item: EvaluationItem, repeat: number | null, trace: Trace): readonly MetricResult[] {
  let results: MetricResult[] | undefined;
  for (const metric of TRACE_HEADERS) {
    const value = trace[metric.name];
    if (value === undefined) continue;
    results ??= [];
    results.push(makeResult({ metric, item, repeat }, null, value, TRACE_UNITS[metric.name], null));
  }
  return results ?? NONE;
}

/** Made one at a time, since a list of them all would take as much memory as the predictions. */
function* localEvaluations({ items, metrics, checks }: Work): Generator<Evaluation> {
  for (const { item, predictions } of items) {
    const ofScope = metrics.get(item.scope) ?? NONE;
    const own = checks.get(item) ?? NONE;
    for (const made of predictions) {
      if (!made?.record) continue;
      const prediction = made.record;
      const { repeat } = prediction;
      for (const metric of ofScope) if ('scoring' in metric) yield { metric, item, repeat, prediction };
      for (const metric of own) yield { metric, item, repeat, prediction };
    }
  }
}

function countEvaluations({ items, metrics, checks }: Work): { local: number; remote: number } {
  const counts = { local: 0, remote: 0 };
  for (const { item, predictions } of items) {
    const made = predictions.reduce((sum, prediction) => sum + (prediction?.record ? 1 : 0), 0);
    counts.local += made * (checks.get(item)?.length ?? 0);
    for (const metric of metrics.get(item.scope) ?? NONE) counts['remote' in metric ? 'remote' : 'local'] += made;
  }
  return counts;
}

/** The service's share: its metrics, and the items that have a prediction for them. */
function remoteRequest({ config, items, metrics }: Work): ScoreRequest {
  const evaluators = new Map<string, ScopeEvaluatorConfig>();
  for (const [scope, planned] of metrics) {
    const theirs = planned.flatMap((metric) => ('remote' in metric ? [[metric.name, metric.remote] as const] : []));
    if (theirs.length > 0) evaluators.set(scope, { metrics: Object.fromEntries(theirs) });
  }
  const sent = items.filter(
    ({ item, predictions }) => evaluators.has(item.scope) && predictions.some((made) => made?.record),
  );
  return {
    items: sent.map(({ item }) => item),
    predictions: sent.flatMap(({ predictions }) => predictions.flatMap((made) => made?.record ?? [])),
    evaluators: Object.fromEntries(evaluators),
    gate: config.settings.gate,
    scopes: null,
  };
}

/** Deals the results back to the items, in the order in which they were asked for: by item, repeat and metric. */
function assemble({ items, metrics, checks, repeats }: Work, local: MetricResult[], remote: MetricResult[]): RunItem[] {
  let [nextLocal, nextRemote] = [0, 0];
  const take = (metric: PlannedMetric | Metric) =>
    ('remote' in metric ? remote[nextRemote++] : local[nextLocal++]) as MetricResult;

  function caseOf(item: EvaluationItem, made: DatasetItem['predictions'][number], repeat: number | null): ScoredCase {
    const ofScope = metrics.get(item.scope) ?? NONE;
    const own = checks.get(item);
    if (made?.record) {
      const traces = traceResults(item, repeat, made.trace);
      return { predicted: true, metrics: ofScope.map(take), checks: own?.map(take) ?? NONE, traces };
    }
    return {
      predicted: false,
      metrics: ofScope.map((metric) => missingResult({ metric, item, repeat }, metric.rawScale, made?.error)),
      checks:
        own?.map((metric) => missingResult({ metric, item, repeat }, metric.scoring.rawScale, made?.error)) ?? NONE,
      traces: NONE,
    };
  }

  return items.map(({ item, file, line, generatedId, predictions }) => {
    const cases = predictions.map((made, index) => caseOf(item, made, repeats === null ? null : index + 1));
    return { item, file, line, generatedId, predictions, cases };
  });
}

export async function scoreItems(work: Work, context: RunContext): Promise<{ items: RunItem[]; objections: string[] }> {
  const { service, signal, jobIds } = context;
  const { local, remote } = countEvaluations(work);
  const report = (done: number): void => context.onProgress?.({ stage: 'score', done, total: local + remote });
  const byService =
    service && remote > 0
      ? await (await import('../suite/service-metrics.js')).scoreRemotely(service, remoteRequest(work), {
          signal,
          onSubmitted: (id) => jobIds.push(id),
          onProgress: report,
        })
      : { results: [], objections: [] };
  const inProcess = await evaluateAll(localEvaluations(work), local, {
    signal,
    onProgress: (done) => report(remote + done),
  });
  return { items: assemble(work, inProcess, byService.results), objections: byService.objections };
}

/** The items as they would stand if no prediction had been made. */
export function unpredicted(work: Work): RunItem[] {
  return assemble(
    {
      ...work,
      items: work.items.map((entry) => ({ ...entry, predictions: Array.from(entry.predictions, () => undefined) })),
    },
    [],
    [],
  );
}
