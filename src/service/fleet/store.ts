import { once } from 'node:events';
import { FlowProducer, Queue } from 'bullmq';
import { awaitWithin } from '../../client/deadline.js';
import { codeOf, messageOf } from '../../errors.js';
import { HttpError } from '../http-error.js';
import { cancelled, failJob, type JobStore, type Plan } from '../job.js';
import type { Logger } from '../log.js';
import type { WorkerPool } from '../worker-pool.js';
import { backlogOf, flowOf, PARENT_QUEUE } from './flow.js';
import { jobRecords } from './records.js';
import { checkWritable, connect, PREFIX } from './redis.js';
import { startWorkers } from './workers.js';

const TIMEOUT_SECONDS = 5;

const unavailable = () => new HttpError(503, 'the service cannot use its Redis; try again shortly');

/** Shares jobs with every replica on the same Redis, through BullMQ. It opens whether or not Redis is up. */
export async function openFleetStore(url: string, pool: WorkerPool, log: Logger): Promise<JobStore> {
  const redis = connect(url);
  let lastError: string | undefined;
  redis.on('error', (error) => {
    // The connection's own errors, such as a wrong password, quote no item.
    const fault = codeOf(error) ?? messageOf(error);
    if (fault !== lastError) log.error({ fault }, 'cannot reach Redis');
    lastError = fault;
  });
  redis.on('ready', () => {
    redis.once('close', () => log.warn('lost Redis, or it became a replica; waiting for a primary'));
    lastError = undefined;
    log.info('connected to Redis');
  });
  const firstTry = once(redis, 'ready', { signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000) }).catch(() => {});

  const records = jobRecords(redis);
  const shared = { connection: redis, prefix: PREFIX };
  const flows = new FlowProducer(shared).on('error', () => {});
  const parents = new Queue(PARENT_QUEUE, shared).on('error', () => {});
  const workers = startWorkers(redis, records, pool, log);

  /** Workers wait for Redis, but a caller gets a 503 at once, and its client retries. */
  async function or503<Output>(command: () => Promise<Output>): Promise<Output> {
    if (redis.status !== 'ready') throw unavailable();
    try {
      return await awaitWithin({ seconds: TIMEOUT_SECONDS, reason: unavailable, signal: undefined }, command);
    } catch (error) {
      log.error({ error }, 'a Redis command failed');
      throw unavailable();
    }
  }

  async function add(key: string, plan: Plan): Promise<void> {
    try {
      await or503(() => records.create(key, plan));
      // One at a time, so that polls get their turn on the connection.
      for (const [index, { request }] of plan.parts.entries()) await or503(() => records.addPart(key, index, request));
      await or503(() => flows.add(flowOf(key, plan)));
    } catch (error) {
      // The caller will submit again, so whatever did reach Redis must not be scored as well.
      records.discard(key).catch(() => {});
      throw error;
    }
  }

  const unfinishedIds = () => parents.getRanges(['waiting-children'], 0, -1);

  async function cancel(key: string): Promise<boolean> {
    const state = await records.state(key);
    if (!state) return records.hasOutcome(key);
    await records.end(key, failJob(state, cancelled(), log));
    void pool.stop(key);
    // Its queued parts would do nothing, but it would count as unfinished until each had had its turn.
    const id = (await unfinishedIds()).find((one) => one.endsWith(key));
    if (id) await (await parents.getJob(id))?.removeUnprocessedChildren();
    return true;
  }

  await firstTry;
  return {
    add,
    find: (key) => or503(() => records.find(key)),
    cancel: (key) => or503(() => cancel(key)),
    backlog: async () => backlogOf(await or503(() => checkWritable(redis).then(unfinishedIds))),
    async drain() {
      if (redis.status === 'ready') await Promise.all(workers.map((worker) => worker.close()));
    },
  };
}
