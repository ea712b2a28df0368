import { once } from 'node:events';
import { FlowProducer, Queue } from 'bullmq';
import { awaitWithin } from '../../client/deadline.js';
import { codeOf, messageOf } from '../../errors.js';
import { HttpError } from '../http-error.js';
import type { JobStore, Plan } from '../job.js';
import type { Logger } from '../log.js';
import type { WorkerPool } from '../worker-pool.js';
import { backlogOf, flowOf, PARENT_LANE } from './flow.js';
import { jobRecords } from './records.js';
import { connect, PREFIX } from './redis.js';
import { startWorkers } from './workers.js';

const ANSWER_SECONDS = 5;

const unavailable = () => new HttpError(503, 'the service cannot use its Redis; try again shortly');

/** Shares jobs with every replica on the same Redis, through BullMQ. It opens whether or not Redis is up. */
export async function openFleetStore(url: string, pool: WorkerPool, log: Logger): Promise<JobStore> {
  const redis = connect(url);
  let lastFault: string | undefined;
  redis.on('error', (error) => {
    // The connection's own faults, such as a wrong password, quote no item.
    const fault = codeOf(error) ?? messageOf(error);
    if (fault !== lastFault) log.error({ fault }, 'cannot reach Redis');
    lastFault = fault;
  });
  redis.on('ready', () => {
    lastFault = undefined;
    log.info('connected to Redis');
  });
  const firstTry = once(redis, 'ready', { signal: AbortSignal.timeout(ANSWER_SECONDS * 1000) }).catch(() => {});

  const records = jobRecords(redis);
  const shared = { connection: redis, prefix: PREFIX };
  const flows = new FlowProducer(shared).on('error', () => {});
  const parents = new Queue(PARENT_LANE, shared).on('error', () => {});
  const workers = startWorkers(redis, records, pool, log);

  /** Workers wait for Redis. A caller is told at once, and its client retries. */
  async function promptly<Output>(ask: () => Promise<Output>): Promise<Output> {
    if (redis.status !== 'ready') throw unavailable();
    try {
      return await awaitWithin({ seconds: ANSWER_SECONDS, reason: unavailable, signal: undefined }, ask);
    } catch (error) {
      log.error({ error }, 'a Redis command failed');
      throw unavailable();
    }
  }

  async function add(key: string, plan: Plan): Promise<void> {
    try {
      await promptly(() => records.create(key, plan));
      // One at a time, so that polls get their turn on the connection.
      for (const [index, part] of plan.parts.entries()) await promptly(() => records.addPart(key, index, part.request));
      await promptly(() => flows.add(flowOf(key, plan)));
    } catch (error) {
      // The caller will submit again, so whatever did reach Redis must not be scored as well.
      records.discard(key).catch(() => {});
      throw error;
    }
  }

  await firstTry;
  return {
    add,
    find: (key) => promptly(() => records.find(key)),
    backlog: async () => backlogOf(await promptly(() => parents.getRanges(['waiting-children'], 0, -1))),
    async drain() {
      if (redis.status === 'ready') await Promise.all(workers.map((worker) => worker.close()));
    },
  };
}
