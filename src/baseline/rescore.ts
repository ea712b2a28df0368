import { type Run, repeatsOf, type Suite } from '../core/case.js';
import type { Metric } from '../core/metric.js';
import { type Answer, isAnswer, NO_PREDICTION, type Prediction, type Predictor } from '../core/prediction.js';
import type { Score } from '../core/score.js';
import { ELLIPSIS } from '../core/values.js';
import { isUnchanged, type Pair } from './pairs.js';
import { itemKey, type PastRun } from './past-run.js';

// A score by another revision of an evaluator means something else. It is made again from the baseline's answer, or left out.

export interface Rescoring {
  revisionOf(evaluator: string): number;
  /** An output as a report stores it. */
  asStored(output: unknown): string | null;
  score(suite: Suite, predictor: Pick<Predictor, 'predict'>): Promise<Run>;
}

/** The baseline's predictions for an item. Unless `isWhole`, they may lack parts, such as tool calls. */
interface Recovered {
  predictions: readonly (Prediction | undefined)[];
  isWhole: boolean;
}

const NOTHING: Recovered = { predictions: [], isWhole: false };

const firstAnswer = (predictions: Recovered['predictions']) =>
  predictions.find((one): one is Answer => !!one && isAnswer(one));
const answerNow = ({ ours }: Pair) => firstAnswer(ours.cases.map(({ prediction }) => prediction));

/** A report without predictions still holds each item's first output, unless that was cut short or masked. */
function recover(pair: Pair, saved: Prediction[] = [], { asStored }: Rescoring): Recovered {
  const { output } = pair.past;
  if (output === null) return NOTHING;
  // The file may be left from another run into the same folder.
  if (asStored(firstAnswer(saved)?.output) === output) return { predictions: saved, isWhole: true };
  const now = answerNow(pair);
  if (now && asStored(now.output) === output) return { predictions: [now], isWhole: false };
  if (output.includes(ELLIPSIS) || output.includes('***')) return NOTHING;
  const answer = { output, fields: undefined, usage: {}, predictorName: null, traceId: null };
  return { predictions: [answer], isWhole: false };
}

/** The same output with the same scores has not changed, whichever revision gave them. */
function outdatedMetrics(pair: Pair, revisions: Record<string, number>, deps: Rescoring): Metric[] {
  const outdated = pair.ours.metrics.filter(
    ({ evaluator }, index) =>
      deps.revisionOf(evaluator) !== (revisions[evaluator] ?? 1) &&
      pair.before[index]?.some(({ status }) => status !== 'missing'),
  );
  if (outdated.length === 0 || deps.asStored(answerNow(pair)?.output) !== pair.past.output) return outdated;
  return outdated.filter((metric) => !isUnchanged(pair, pair.ours.metrics.indexOf(metric)));
}

/** Brings the pairs' stored scores up to today's evaluators. Gives those that it had to take out of their pairs. */
export async function rescore(pairs: readonly Pair[], { outdated }: PastRun, deps: Rescoring) {
  const leftOut: { pair: Pair; metric: Metric }[] = [];
  if (!outdated) return leftOut;
  const stale = pairs
    .map((pair) => ({ pair, metrics: outdatedMetrics(pair, outdated.revisions, deps) }))
    .filter(({ metrics }) => metrics.length > 0);
  const work = stale.map(({ pair, metrics }) => {
    const answers = recover(pair, outdated.predictionsOf(pair.past), deps);
    return { pair, answers, item: pair.ours.item, metrics, repeats: repeatsOf(answers.predictions.length) };
  });
  const byItem = new Map(work.map(({ item, answers }) => [itemKey(item.scope, item.id), answers.predictions]));
  const run = await deps.score(work, {
    predict: ({ scope, id, repeat }) => byItem.get(itemKey(scope, id))?.[repeat - 1] ?? NO_PREDICTION,
  });
  for (const [position, { pair, metrics, answers }] of work.entries()) {
    for (const [column, metric] of metrics.entries()) {
      const index = pair.ours.metrics.indexOf(metric);
      const fresh = run[position]?.cases.map(({ scores }) => scores[column] as Score) ?? [];
      // An answer that may lack parts can only confirm the stored score.
      const isSound = answers.isWhole || (fresh[0] && fresh[0].value === pair.before[index]?.[0]?.value);
      pair.before[index] = isSound ? fresh : undefined;
      if (!isSound) leftOut.push({ pair, metric });
    }
  }
  return leftOut;
}
