import type { Worker } from 'node:worker_threads';
import PQueue from 'p-queue';
import { MIB } from '../files/limits.js';
import type { JobState, Lane } from './job.js';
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

  await judgeThread().ready();
  // Started now, so that a small job does not wait for a thread to load.
  for (const thread of idle)
    thread()
      .ready()
      .catch(() => {});
  return {
    /** Parts to score at once. A part keeps its slot until its slowest call ends, so the judge gets spare ones. */
    slots: { computed: COMPUTED_SLOTS, judged: Math.ceil(judgeConcurrency / 2) + 1 },
    /** Empties the chunks. */
    plan(body: Uint8Array[]) {
      const bytes = body.reduce((sum, chunk) => sum + chunk.length, 0);
      return queues[bytes > LARGE.bodyBytes ? 'large' : 'small'].add(() => run((tasks) => tasks.plan(body)));
    },
    score: (lane: Lane, part: Packed) =>
      lane === 'judged' ? judgeThread().score(part) : run((tasks) => tasks.score(part)),
    /** The finished ScoreJobResult, from the results of every part in order. */
    complete(state: JobState, outline: Packed, results: Packed[]) {
      const queue = queues[(state.total_evaluations ?? 0) > LARGE.evaluations ? 'large' : 'small'];
      return queue.add(() => run((tasks) => tasks.complete({ state, outline, results })));
    },
  };
}
