import { info, warning } from '@actions/core';
import type { Log } from '../core/environment.js';
import { withCommas } from '../core/format.js';
import { clip } from '../core/values.js';
import { plainLine } from '../report/plain.js';
import type { RunProgress } from '../run/types.js';

/** What the runner keeps of a step's annotations, for each level. */
export const ANNOTATION_LIMIT = 10;
export const ANNOTATION_LENGTH = 4096;

const PROGRESS_SECONDS = 5;

export function runnerLog(mask: (text: string) => string): Log {
  let warnings = 0;
  const clean = (text: string) => plainLine(mask(text));
  return {
    info: (message) => info(clean(message)),
    warning(message) {
      if (++warnings > ANNOTATION_LIMIT) info(clean(`Warning: ${message}`));
      else warning(clip(clean(message), ANNOTATION_LENGTH));
    },
  };
}

/** Logs each stage's first and last report, and one every few seconds between them. */
export function progressLogger(log: Log): (progress: RunProgress) => void {
  let last = { stage: '', done: 0, time: 0 };
  return ({ stage, done, total }) => {
    const time = performance.now();
    const due = done !== last.done && (done === total || time - last.time >= PROGRESS_SECONDS * 1000);
    if (stage === last.stage && !due) return;
    last = { stage, done, time };
    log.info(`${stage === 'predict' ? 'Predicting' : 'Scoring'}: ${withCommas(done)}/${withCommas(total)}`);
  };
}
