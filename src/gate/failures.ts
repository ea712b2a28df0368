import type { Run } from '../core/case.js';
import { counted, withCommas } from '../core/format.js';
import { groupBy } from '../core/group-by.js';
import { isAnswer, NO_PREDICTION } from '../core/prediction.js';
import { clip } from '../core/values.js';

const MAX_ERROR_LENGTH = 1200;

/** Null when no prediction failed. With `isTotal` there is no answer at all, which says nothing about quality. */
export function predictionFailures(run: Run): { isTotal: boolean; description: string } | null {
  const errors: string[] = [];
  let total = 0;
  let answered = 0;
  for (const { cases } of run) {
    total += cases.length;
    for (const { prediction } of cases) {
      if (isAnswer(prediction)) answered++;
      else if (prediction !== NO_PREDICTION) errors.push(prediction.error);
    }
  }
  // Errors that differ only in a request id or a time are one error.
  const kinds = groupBy(errors, (error) => error.replace(/[\w-]*\d[\w-]*/g, (word) => (word.length > 3 ? '#' : word)));
  const [commonest] = [...kinds.values()].sort((a, b) => b.length - a.length);
  if (commonest === undefined) return null;

  const share = `${withCommas(errors.length)} of ${counted(total, 'prediction')} failed`;
  const which = kinds.size > 1 ? `; the commonest error (${counted(commonest.length, 'time')})` : '';
  const description = `${share}${which}: ${clip(commonest[0] ?? '', MAX_ERROR_LENGTH)}`;
  return { isTotal: answered === 0, description };
}
