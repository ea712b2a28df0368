import type { Worker } from 'node:worker_threads';
import PQueue from 'p-queue';
import { MIB } from '../files/limits.js';
import type { JobState, Lane, Plan } from './job.js';
import { MAX_BLOCKED_SECONDS } from './limits.js';
import type { Packed } from './packed.js';
import type { Tasks } from './tasks.js';
import { buffersIn, openThread, type Thread } from './thread.js';

/** All the heavy work of a job, done away from the thread that answers HTTP. */
export interface Workshop {
  /** How many parts of each lane to score at once. */
  slots: Record<Lane, number>;
  /** Empties the chunks. */
  plan(body: Uint8Array[]): Promise<Plan>;
  score(lane: Lane, part: Packed): Promise<Packed>;
  /** The finished ScoreJobResult, from the results of every part in order. */
  complete(state: JobState, outline: Packed, results: Packed[]): Promise<Packed>;
}

/** Planning or completing a job above these sizes holds a thread long enough to notice. */
const LARGE = { bodyBytes: MIB, evaluations: 5000 };
/** With two, one slow item holds up no other job. */
const COMPUTED_SLOTS = 2;
/** Sizes the judged lane when the judge has no cap, and finds its own pace. */
const USUAL_JUDGE_CONCURRENCY = 64;

/** Throws for a judge that cannot work, such as one without a key. */
export async function openWorkshop(spawn: () => Worker, judgeConcurrency = USUAL_JUDGE_CONCURRENCY): Promise<Workshop> {
  const newThread = () => openThread<Tasks>(spawn, MAX_BLOCKED_SECONDS);
  // One thread makes every judge call, so that a process has one pace and one limit.
  const judging = newThread();
  // Other work has a thread to itself. The queues and slots bound how many there are.
  const idle = Array.from({ length: COMPUTED_SLOTS + 1 }, newThread);
  const queues = { small: new PQueue({ concurrency: 1 }), large: new PQueue({ concurrency: 1 }) };

  async function alone<Output>(work: (thread: Thread<Tasks>) => Promise<Output>): Promise<Output> {
    const thread = idle.pop() ?? newThread();
    return work(thread).finally(() => idle.push(thread));
  }

  function inTurn<Output>(large: boolean, work: (thread: Thread<Tasks>) => Promise<Output>): Promise<Output> {
    return queues[large ? 'large' : 'small'].add(() => alone(work));
  }

  await judging.call('ready', undefined);
  // Warmed ahead, so that a small job does not wait for a thread to start while a large one holds the others.
  for (const thread of idle) thread.call('ready', undefined).catch(() => {});
  return {
    // A part keeps its slot until its slowest call ends, so more calls are on hand than the judge takes at once.
    slots: { computed: COMPUTED_SLOTS, judged: Math.ceil(judgeConcurrency / 2) + 1 },
    plan(body) {
      const bytes = body.reduce((sum, chunk) => sum + chunk.length, 0);
      return inTurn(bytes > LARGE.bodyBytes, (thread) => thread.call('plan', body, buffersIn(body)));
    },
    score: (lane, part) =>
      lane === 'judged' ? judging.call('score', part) : alone((thread) => thread.call('score', part)),
    complete(state, outline, results) {
      const large = (state.total_evaluations ?? 0) > LARGE.evaluations;
      return inTurn(large, (thread) => thread.call('complete', { state, outline, results }));
    },
  };
}
