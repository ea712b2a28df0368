import { setTimeout as sleep } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import PQueue from 'p-queue';
import { MIB } from '../files/limits.js';
import type { JobState, QueueName } from './job.js';
import { MAX_BLOCKED_SECONDS } from './limits.js';
import type { Packed } from './packed.js';
import type { Tasks } from './tasks.js';
import { openThread } from './thread.js';

export type WorkerPool = Awaited<ReturnType<typeof startWorkerPool>>;

/** Larger jobs are planned and completed in their own queue, so that small ones do not wait for them. */
const LARGE = { bodyBytes: MIB, evaluations: 5000 };
/** With two, one slow item blocks no other job. */
const COMPUTED_SLOTS = 2;
const DEFAULT_JUDGE_CONCURRENCY = 64;
const WATCH_INTERVAL_MS = 250;

/** Does the heavy work of jobs off the HTTP thread. Throws if the judge cannot work, such as without a key. */
export async function startWorkerPool(spawn: () => Worker, judgeConcurrency = DEFAULT_JUDGE_CONCURRENCY) {
  const newThread = () => openThread<Tasks>(spawn, MAX_BLOCKED_SECONDS, 'plan');
  // One thread makes every judge call, so that a process has one rate limit.
  const judgeThread = newThread();
  // Any other task gets a thread to itself. The queues and slots limit their number.
  const idle = Array.from({ length: COMPUTED_SLOTS + 1 }, newThread);
  const queues = { small: new PQueue({ concurrency: 1 }), large: new PQueue({ concurrency: 1 }) };

  async function run<Output>(task: (tasks: Tasks) => Promise<Output>): Promise<Output> {
    const thread = idle.pop() ?? newThread();
    return task(thread()).finally(() => idle.push(thread));
  }

  /** The parts that the judge is scoring. */
  const judging = new Set<{ key: string }>();

  function judge(key: string, part: Packed, isSmall: boolean): Promise<Packed> {
    const running = { key };
    judging.add(running);
    return judgeThread()
      .score(key, part, isSmall)
      .finally(() => judging.delete(running));
  }

  const stop = (key: string) =>
    judgeThread()
      .stop(key)
      .catch(() => {});
  // A part keeps its slot until its slowest call ends, so the judge gets spare ones.
  const judgeSlots = Math.ceil(judgeConcurrency / 2) + 1;

  await judgeThread().ready();
  // Started now, so that a small job does not wait for a thread to load.
  for (const thread of idle)
    thread()
      .ready()
      .catch(() => {});
  return {
    /** Parts to score at once. */
    slots: { computed: COMPUTED_SLOTS, judged: judgeSlots, small: judgeSlots },
    /** Empties the chunks. */
    plan(body: Uint8Array[]) {
      const bytes = body.reduce((sum, chunk) => sum + chunk.length, 0);
      return queues[bytes > LARGE.bodyBytes ? 'large' : 'small'].add(() => run((tasks) => tasks.plan(body)));
    },
    score: (queue: QueueName, key: string, part: Packed) =>
      queue === 'computed' ? run((tasks) => tasks.score(key, part)) : judge(key, part, queue === 'small'),
    /** Ends the judge calls of a job, whose running parts then fail. */
    stop,
    /** Does that, from now on, for each job that another process ends. */
    async stopEndedJobs(hasEnded: (key: string) => Promise<boolean>): Promise<never> {
      for (;;) {
        await sleep(WATCH_INTERVAL_MS, undefined, { ref: false });
        for (const key of new Set([...judging].map((part) => part.key))) {
          if (await hasEnded(key).catch(() => false)) await stop(key);
        }
      }
    },
    /** The finished ScoreJobResult, from the results of every part in order. */
    complete(state: JobState, outline: Packed, results: Packed[]) {
      const queue = queues[(state.total_evaluations ?? 0) > LARGE.evaluations ? 'large' : 'small'];
      return queue.add(() => run((tasks) => tasks.complete({ state, outline, results })));
    },
  };
}
