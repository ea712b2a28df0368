import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { HttpError } from '../http-error.js';
import { cancelled, failJob, idOf, type JobState, type JobStore, now, type Plan, queueOf, stateOf } from '../job.js';
import type { Logger } from '../log.js';
import { DAMAGED, type Packed } from '../packed.js';
import type { WorkerPool } from '../worker-pool.js';
import type { JobFiles } from './files.js';
import { decodeJob, encodeJob, type StoredJob } from './stored-job.js';

interface ActiveJob {
  state: JobState;
  bytes: number;
  /** Aborts with the reason when the job fails or is cancelled. */
  stop: AbortController;
  /** Set only while the outcome cannot be written to disk. */
  outcome?: Packed;
  ended?: Promise<void>;
}

const EXPIRY_INTERVAL_MS = 600_000;
const SAVE_RETRY_MS = 5000;
/** Jobs that are nearly done may finish before a drain stops taking parts. */
const GRACE_MS = 5000;

/**
 * Scores jobs in this process. Results are stored only when a job ends: after a restart it starts again, and the
 * judge cache answers the calls that were paid for.
 */
export async function openDiskStore(files: JobFiles, pool: WorkerPool, log: Logger): Promise<JobStore> {
  const active = new Map<string, ActiveJob>();
  const queues = {
    computed: new PQueue({ concurrency: pool.slots.computed }),
    judged: new PQueue({ concurrency: pool.slots.judged }),
    small: new PQueue({ concurrency: pool.slots.small }),
  };

  async function score(key: string, { state, stop }: ActiveJob, plan: Plan): Promise<Packed> {
    const queue = queueOf(plan);
    const scorePart = async ({ request, evaluations }: Plan['parts'][number]): Promise<Packed> => {
      stop.signal.throwIfAborted();
      state.started_at ??= now();
      const results = await pool.score(queue, key, request).catch((error) => {
        stop.abort(error);
        throw error;
      });
      state.completed_evaluations = (state.completed_evaluations ?? 0) + evaluations;
      return results;
    };
    const stopped = once(stop.signal, 'abort').then(() => {
      void pool.stop(key);
      throw stop.signal.reason;
    });
    // Every job's first part goes before any job's second.
    const parts = plan.parts.map((part, index) => queues[queue].add(() => scorePart(part), { priority: -index }));
    const results = await Promise.race([Promise.all(parts), stopped]);
    const completed = await pool.complete(state, plan.outline, results);
    log.info({ job_id: state.job_id }, 'job completed');
    return completed;
  }

  /** On a full disk the outcome is served from memory until there is room. */
  async function saveOutcome(key: string, job: ActiveJob, outcome: Packed): Promise<void> {
    try {
      // A second server on this folder may have finished first, and a caller may have seen its outcome.
      if (!(await files.has(key, 'outcome'))) await files.write(key, 'outcome', [outcome]);
      await files.remove(key, 'plan');
      active.delete(key);
    } catch (error) {
      log.error({ job_id: idOf(key), error }, 'cannot store an outcome');
      job.outcome = outcome;
      setTimeout(saveOutcome, SAVE_RETRY_MS, key, job, outcome).unref();
    }
  }

  function start(key: string, stored: StoredJob | undefined): JobState {
    const counts = { completed_evaluations: 0, total_evaluations: stored?.plan.evaluations };
    const state = stateOf(key, stored && { submitted_at: stored.submitted_at, ...counts });
    const job: ActiveJob = { state, bytes: stored?.plan.requestBytes ?? 0, stop: new AbortController() };
    const scored = stored ? score(key, job, stored.plan) : Promise.reject(new HttpError(422, DAMAGED));
    job.ended = scored.catch((error) => failJob(state, error, log)).then((outcome) => saveOutcome(key, job, outcome));
    active.set(key, job);
    return state;
  }

  /** Resumes a job accepted by an earlier server, or by one that shares the folder and may have stopped. */
  async function resume(key: string): Promise<JobState | undefined> {
    const bytes = await files.read(key, 'plan');
    return bytes && (active.get(key)?.state ?? start(key, decodeJob(bytes)));
  }

  /** The outcome is read again last, as another server may swap the plan for it at any moment. */
  async function findStored(key: string): Promise<JobState | Packed | undefined> {
    return (await files.read(key, 'outcome')) ?? (await resume(key)) ?? files.read(key, 'outcome');
  }

  function unavailable(error: unknown): never {
    log.error({ error }, 'cannot use the data folder');
    throw new HttpError(503, 'the service cannot use its data folder; try again later');
  }

  const expire = () => files.expire().catch((error) => log.error({ error }, 'cannot remove expired jobs'));
  setInterval(expire, EXPIRY_INTERVAL_MS).unref();
  await expire();
  void pool.stopEndedJobs((key) => files.has(key, 'outcome'));
  for (const key of await files.unfinishedKeys()) {
    await resume(key).catch((error) => log.error({ job_id: idOf(key), error }, 'cannot read a job'));
  }

  return {
    async add(key, plan) {
      const stored = { submitted_at: now(), plan };
      await files.write(key, 'plan', encodeJob(stored)).catch(unavailable);
      start(key, stored);
    },
    async find(key) {
      const job = active.get(key);
      return job ? (job.outcome ?? job.state) : findStored(key).catch(unavailable);
    },
    async cancel(key) {
      const isKnown = active.has(key) || (await findStored(key).catch(unavailable)) !== undefined;
      const job = active.get(key);
      job?.stop.abort(cancelled());
      await job?.ended;
      return isKnown;
    },
    async backlog() {
      return { jobs: active.size, bytes: [...active.values()].reduce((sum, { bytes }) => sum + bytes, 0) };
    },
    async drain() {
      await Promise.race([Promise.all([...active.values()].map(({ ended }) => ended)), sleep(GRACE_MS)]);
      for (const queue of Object.values(queues)) queue.pause();
      await Promise.all(Object.values(queues).map((queue) => queue.onPendingZero()));
    },
  };
}
