import type { FlowJob, JobsOptions } from 'bullmq';
import { type Backlog, type Plan, type QueueName, queueOf } from '../job.js';

/** One of BullMQ's jobs: a part to score, or the parent that completes the response once they all are. */
export type Step = { key: string } & ({ index: number; evaluations: number } | { partCount: number });

export const PARENT_QUEUE: QueueName = 'computed';

const RETRY_OPTIONS: JobsOptions = {
  attempts: 3,
  backoff: { type: 'exponential', delay: 1000 },
  removeOnComplete: true,
  removeOnFail: true,
};

export function flowOf(key: string, plan: Plan): FlowJob {
  const { parts, requestBytes } = plan;
  return {
    name: 'complete',
    queueName: PARENT_QUEUE,
    data: { key, partCount: parts.length } satisfies Step,
    // With the size in the id, the waiting parents' ids are the backlog, and no counter can drift from it.
    opts: { ...RETRY_OPTIONS, jobId: `${requestBytes}_${key}` },
    children: parts.map(({ evaluations }, index) => ({
      name: 'score',
      queueName: queueOf(plan),
      data: { key, index, evaluations } satisfies Step,
      // Every job's first part goes before any job's second.
      opts: { ...RETRY_OPTIONS, priority: index + 1, ignoreDependencyOnFailure: true },
    })),
  };
}

export function backlogOf(parentIds: readonly string[]): Backlog {
  return { jobs: parentIds.length, bytes: parentIds.reduce((sum, id) => sum + Number.parseInt(id, 10), 0) };
}
