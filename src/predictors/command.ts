import type { Predictor, Task } from '../core/prediction.js';
import type { JsonObject } from '../core/values.js';
import { ScoregateError } from '../errors.js';
import { processPool } from '../process/pool.js';
import type { Reply } from '../process/worker.js';
import { ambiguousOutput, commandProtocol } from './command-protocol.js';
import { FailureStreak } from './failure-streak.js';
import { type Pace, type PredictorDependencies, withLatency } from './types.js';

/** How shells exit when they cannot find or execute a command. */
const CANNOT_RUN_CODES: readonly unknown[] = [126, 127, 9009];

/** Runs the user's command as a pool of processes, each answering one line of JSON with another. */
export function commandPredictor(settings: Pace & { command: string }, deps: PredictorDependencies): Predictor {
  const streak = new FailureStreak();
  const skippedLines = new WeakMap<Task, string>();
  let hasAnswered = false;

  function endRunIfBroken(task: Task, reply: Reply<JsonObject>): void {
    streak.record(task, 'error' in reply ? reply.error : undefined);
    hasAnswered ||= 'answer' in reply;
    if (hasAnswered || 'answer' in reply) return;
    if (CANNOT_RUN_CODES.includes(reply.exitCode)) {
      throw new ScoregateError(`predict.command cannot be run, so correct it or install it: ${reply.error}`);
    }
    const skipped = skippedLines.get(task);
    // After a crash, the exit code explains the missing answer.
    if (skipped !== undefined && !reply.exitCode) {
      throw ambiguousOutput('gave no answer, only JSON after other text on the same line', skipped);
    }
  }

  const pool = processPool<Task, JsonObject>({
    name: 'predictor',
    command: settings.command,
    concurrency: settings.concurrency,
    timeoutSeconds: settings.timeout_seconds,
    timeoutKey: 'predict.timeout_seconds',
    directory: deps.directory,
    env: deps.env,
    log: deps.log,
    signal: deps.signal,
    createProtocol: () => commandProtocol((task, line) => hasAnswered || skippedLines.set(task, line)),
    onReply: endRunIfBroken,
  });

  return {
    async predict(task, signal) {
      streak.register(task);
      const reply = await pool.ask(task, signal);
      return 'error' in reply ? { error: reply.error } : withLatency(deps.toPrediction(reply.answer), reply.seconds);
    },
    close: pool.close,
  };
}
