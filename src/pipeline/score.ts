import type { EvaluationItem, MetricConfig, PredictionRecord } from '../contracts/request.js';
import type { MetricResult } from '../contracts/response.js';
import { TRACE_METRICS, TRACE_UNITS } from '../contracts/result-kinds.js';
import type { DatasetItem, Trace } from '../datasets/dataset.js';
import { type Evaluation, evaluateAll } from '../engine/evaluate.js';
import type { Metric, MetricHeader } from '../engine/metric.js';
import { makeResult, missingResult, type Slot } from '../engine/result.js';
import type { ScoredCase, ScoredItem } from '../gate/case.js';
import type { RunContext } from './context.js';
import type { LoadedRun } from './load.js';
import type { PlannedMetric } from './plan-metrics.js';

export interface RemoteEvaluation extends Slot {
  metric: MetricHeader & { scope: string; remote: MetricConfig };
  prediction: PredictionRecord;
}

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

function listEvaluations({ items, metrics, checks }: Work) {
  const local: Evaluation[] = [];
  const remote: RemoteEvaluation[] = [];
  for (const { item, predictions } of items) {
    for (const made of predictions) {
      if (!made?.record) continue;
      const prediction = made.record;
      const { repeat } = prediction;
      for (const metric of metrics.get(item.scope) ?? NONE) {
        if ('remote' in metric) remote.push({ metric, item, repeat, prediction });
        else local.push({ metric, item, repeat, prediction });
      }
      for (const metric of checks.get(item) ?? NONE) local.push({ metric, item, repeat, prediction });
    }
  }
  return { local, remote };
}

/** Deals the results back to the items, in the order in which `listEvaluations` asked for them. */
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
  const { local, remote } = listEvaluations(work);
  const report = (done: number): void =>
    context.onProgress?.({ stage: 'score', done, total: local.length + remote.length });
  const byService =
    service && remote.length > 0
      ? await (await import('./remote.js')).scoreRemotely(service, remote, {
          gate: work.config.settings.gate,
          signal,
          onSubmitted: (id) => jobIds.push(id),
          onProgress: report,
        })
      : { results: [], objections: [] };
  const inProcess = await evaluateAll(local, { signal, onProgress: (done) => report(remote.length + done) });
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
