import { type Job, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { ScoregateError } from '../../errors.js';
import { failJob, QUEUES, type QueueName } from '../job.js';
import type { Logger } from '../log.js';
import type { Packed } from '../packed.js';
import type { WorkerPool } from '../worker-pool.js';
import type { Step } from './flow.js';
import type { JobRecords } from './records.js';
import { PREFIX } from './redis.js';

/** Short locks free a dead replica's parts soon. They are safe, as the thread that renews them never scores. */
const RECOVERY = { lockDuration: 10_000, stalledInterval: 2000, maxStalledCount: 10 };

/** Starts this replica's workers, which take parts of any job in the fleet. */
export function startWorkers(redis: Redis, records: JobRecords, pool: WorkerPool, log: Logger) {
  async function scorePart(queue: QueueName, key: string, index: number, evaluations: number): Promise<void> {
    const part = await records.claimPart(key, index);
    if (part) await records.finishPart(key, index, await pool.score(queue, key, part), evaluations);
  }

  async function complete(key: string, partCount: number): Promise<void> {
    const state = await records.state(key);
    if (!state) return;
    const results: Packed[] = [];
    for (let index = 0; index < partCount; index++) results.push(await records.results(key, index));
    await records.end(key, await pool.complete(state, await records.outline(key), results));
    log.info({ job_id: state.job_id }, 'job completed');
  }

  async function fail(key: string, error: unknown): Promise<void> {
    const state = await records.state(key);
    if (state) await records.end(key, failJob(state, error, log));
  }

  async function run(queue: QueueName, step: Step): Promise<void> {
    try {
      await ('index' in step
        ? scorePart(queue, step.key, step.index, step.evaluations)
        : complete(step.key, step.partCount));
    } catch (error) {
      // A known error would only happen again. BullMQ retries any other.
      if (!(error instanceof ScoregateError)) throw error;
      await fail(step.key, error);
    }
  }

  function onFailed(job: Job<Step> | undefined, error: Error): void {
    if (!job?.finishedOn) log.warn({ error }, 'a part failed and will be retried');
    else fail(job.data.key, error).catch((error) => log.error({ error }, 'cannot store an outcome'));
  }

  void pool.stopEndedJobs(async (key) => !(await records.state(key)));
  return QUEUES.map((queue) => {
    const options = { connection: redis, prefix: PREFIX, concurrency: pool.slots[queue], ...RECOVERY };
    return new Worker<Step>(queue, ({ data }) => run(queue, data), { ...options, runRetryDelay: 1000 })
      .on('failed', onFailed)
      .on('stalled', () => log.warn('took back a part from a replica that stopped'))
      .on('error', (error) => redis.status === 'ready' && log.warn({ error }, 'queue fault'));
  });
}
