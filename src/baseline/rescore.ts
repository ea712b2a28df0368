import { type Run, repeatsOf, type Suite } from '../core/case.js';
import type { Metric } from '../core/metric.js';
import { isAnswer, NO_PREDICTION, type Prediction, type Predictor } from '../core/prediction.js';
import type { Score } from '../core/score.js';
import { ELLIPSIS } from '../core/values.js';
import type { Quote } from '../report/quote.js';
import { asAnswer, isExcerpt } from '../report/stored-answer.js';
import { isUnchanged, type Pair } from './pairs.js';
import { itemKey, type PastRun } from './past-run.js';

// A score by another revision of an evaluator means something else. It is made again from the baseline's answer, or left out.

export interface Rescoring {
  /** Of the evaluators that score this run. */
  revisions: Record<string, number>;
  quote: Quote;
  score(suite: Suite, predictor: Pick<Predictor, 'predict'>): Promise<Run>;
}

/** The baseline's predictions for an item. Unless `isWhole`, they may lack parts, such as tool calls. */
interface Recovered {
  predictions: readonly (Prediction | undefined)[];
  isWhole: boolean;
}

const NOTHING: Recovered = { predictions: [], isWhole: false };

type Outdated = NonNullable<PastRun['outdated']>;

/** Whether these predictions have the outputs that the report stored, as far as it shows them. */
function areStored({ past }: Pair, predictions: Recovered['predictions'], length: number, quote: Quote): boolean {
  const textOf = (one: Prediction | undefined) => (one && isAnswer(one) ? quote(one.output, length) : null);
  return past.answers.every((stored, repeat) => textOf(asAnswer(stored)) === textOf(predictions[repeat]));
}

const predictionsNow = ({ ours }: Pair): Prediction[] => ours.cases.map(({ prediction }) => prediction);

function recover(pair: Pair, { predictionsOf, answerLength }: Outdated, { quote }: Rescoring): Recovered {
  const { answers } = pair.past;
  if (answers.every((stored) => stored === null)) return NOTHING;
  const excerpts = answers.filter(isExcerpt);
  if (excerpts.length === 0) return { predictions: answers.map(asAnswer), isWhole: true };
  // The file may be left from another run into the same folder.
  const saved = predictionsOf(pair.past) ?? [];
  if (areStored(pair, saved, answerLength, quote)) return { predictions: saved, isWhole: true };
  const now = predictionsNow(pair);
  if (areStored(pair, now, answerLength, quote)) return { predictions: now.slice(0, answers.length), isWhole: false };
  const isCut = excerpts.some(({ excerpt }) => excerpt.includes(ELLIPSIS) || excerpt.includes('***'));
  return isCut ? NOTHING : { predictions: answers.map(asAnswer), isWhole: false };
}

/** The same output with the same scores has not changed, whichever revision gave them. */
function outdatedMetrics(pair: Pair, { revisions, answerLength }: Outdated, deps: Rescoring): Metric[] {
  const outdated = pair.ours.metrics.filter(
    ({ evaluator }, index) =>
      deps.revisions[evaluator] !== revisions[evaluator] &&
      pair.before[index]?.some(({ status }) => status !== 'missing'),
  );
  if (outdated.length === 0 || !areStored(pair, predictionsNow(pair), answerLength, deps.quote)) return outdated;
  return outdated.filter((metric) => !isUnchanged(pair, pair.ours.metrics.indexOf(metric)));
}

/** Brings the pairs' stored scores up to today's evaluators. Gives those that it had to take out of their pairs. */
export async function rescore(pairs: readonly Pair[], { outdated }: PastRun, deps: Rescoring) {
  const leftOut: { pair: Pair; metric: Metric }[] = [];
  if (!outdated) return leftOut;
  const stale = pairs
    .map((pair) => ({ pair, metrics: outdatedMetrics(pair, outdated, deps) }))
    .filter(({ metrics }) => metrics.length > 0);
  const work = stale.map(({ pair, metrics }) => {
    const answers = recover(pair, outdated, deps);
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
      const isConfirmed = fresh.length > 0 && fresh.every(({ value }, at) => value === pair.before[index]?.[at]?.value);
      const isSound = answers.isWhole || isConfirmed;
      pair.before[index] = isSound ? fresh : undefined;
      if (!isSound) leftOut.push({ pair, metric });
    }
  }
  return leftOut;
}
