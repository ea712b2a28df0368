import { publicMessage } from './http-error.js';
import { failedJob, type JobState } from './job.js';
import type { Logger } from './log.js';
import { type Packed, pack } from './packed.js';

/** Logs a job's failure, and gives the ScoreJobResult that tells its caller why. */
export function failJob(state: JobState, error: unknown, log: Logger): Packed {
  log.error({ job_id: state.job_id, error }, 'job failed');
  return pack(failedJob(state, publicMessage(error)));
}
