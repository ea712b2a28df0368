import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import type { Environment } from '../core/environment.js';
import { ModelError } from '../errors.js';
import type { ScoreRequest } from '../wire/request.js';
import type { MetricResult } from '../wire/response.js';
import { completedJob, type JobState } from './job.js';
import { jobSignals } from './job-signals.js';
import { createLog } from './log.js';
import { type Packed, pack, unpack } from './packed.js';
import { planJob } from './plan.js';
import { serviceResources } from './resources.js';
import { buildResponse, type Outline, scoreRequest } from './scoring.js';
import type { JudgeSetup } from './settings.js';
import { answerCalls } from './thread.js';

export type Tasks = ReturnType<typeof createTasks>;

function createTasks(judge: JudgeSetup | undefined, env: Environment) {
  const log = createLog();
  const resources = serviceResources(judge, env, log);
  const signals = jobSignals();

  /** Only the operator can fix the judge. The provider's own words, in brackets, may quote an item. */
  function reportJudge(error: unknown): never {
    if (error instanceof ModelError) log.error(error.message.replace(/ \(.*\)/s, ''));
    throw error;
  }

  return {
    ready: async () => void (judge && (await resources.judge())),
    plan: (body: Uint8Array[]) => planJob(Buffer.concat(body), resources),
    score: (key: string, part: Packed, isSmall = false) =>
      signals
        .run(key, (signal) => scoreRequest(unpack<ScoreRequest>(part), resources, { signal, isSmall }))
        .then(pack, reportJudge),
    stop: async (key: string) => signals.abort(key),
    async complete({ state, outline, results }: { state: JobState; outline: Packed; results: Packed[] }) {
      const response = buildResponse(unpack<Outline>(outline), results.flatMap(unpack<MetricResult[]>));
      return pack(completedJob(state, response));
    },
  };
}

/** The whole life of a worker thread. */
export async function work(port: MessagePort, judge: JudgeSetup | undefined, env: Environment): Promise<void> {
  answerCalls(port, createTasks(judge, env));
  await once(port, 'close');
}
