import { casesOf, type Run } from '../core/case.js';
import { counted, withCommas } from '../core/format.js';
import { groupBy } from '../core/group-by.js';
import { isAnswer, NO_PREDICTION } from '../core/prediction.js';
import { clip } from '../core/values.js';

const MAX_ERROR_LENGTH = 1200;

/** Null when no prediction failed. With `isTotal` there is no answer at all, which says nothing about quality. */
export function predictionFailures(run: Run): { isTotal: boolean; description: string } | null {
  const predictions = casesOf(run).map(({ prediction }) => prediction);
  const errors = predictions.flatMap((one) => (one === NO_PREDICTION ? [] : (one.error ?? [])));
  // Errors that differ only in a request id or a time are one error.
  const kinds = groupBy(errors, (error) => error.replace(/[\w-]*\d[\w-]*/g, (word) => (word.length > 3 ? '#' : word)));
  const [commonest] = [...kinds.values()].sort((a, b) => b.length - a.length);
  if (commonest === undefined) return null;

  const share = `${withCommas(errors.length)} of ${counted(predictions.length, 'prediction')} failed`;
  const which = kinds.size > 1 ? `; the commonest error (${counted(commonest.length, 'time')})` : '';
  const description = `${share}${which}: ${clip(commonest[0] ?? '', MAX_ERROR_LENGTH)}`;
  return { isTotal: !predictions.some(isAnswer), description };
}
