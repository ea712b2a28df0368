import type { Environment, Log } from '../core/environment.js';
import { clip } from '../core/values.js';
import { ScoregateError } from '../errors.js';
import { predictorEnvironment } from './environment.js';
import type { LineKinds } from './line-kinds.js';
import { boundedLog } from './output.js';
import type { Answer, Task } from './protocol.js';
import { supervise } from './supervisor.js';
import { type Reply, Worker, type WorkerContext } from './worker.js';

export interface PredictSettings {
  command: string;
  concurrency: number;
  timeout_seconds: number;
}

export interface PoolDependencies {
  /** The absolute folder that the command runs in. */
  directory: string;
  env: Environment;
  log: Log;
  onProgress?: ((done: number) => void) | undefined;
  signal?: AbortSignal | undefined;
}

const MAX_FAILURES_IN_A_ROW = 20;

/** How shells exit when they cannot find or execute a command. */
const CANNOT_RUN_CODES: readonly unknown[] = [126, 127, 9009];

/** Shares the tasks among worker processes, and replaces those that fail. */
export async function runPool(
  tasks: readonly Task[],
  settings: PredictSettings,
  kinds: LineKinds,
  deps: PoolDependencies,
): Promise<Answer[]> {
  deps.signal?.throwIfAborted();
  const supervisor = supervise(settings.command, deps.directory, predictorEnvironment(deps.env));
  const ending = new AbortController();
  const endRun = (reason: unknown) => ending.abort(reason);
  const cancel = () => endRun(deps.signal?.reason);
  ending.signal.addEventListener('abort', supervisor.killAll);
  deps.signal?.addEventListener('abort', cancel);

  const context: WorkerContext = {
    supervisor,
    timeoutSeconds: settings.timeout_seconds,
    kinds,
    log: boundedLog(deps.log),
    onSurplus: (line) => endRun(new SurplusError(line)),
  };
  const queue = tasks.entries();
  const answers = new Array<Answer | undefined>(tasks.length).fill(undefined);
  let done = 0;
  let hasAnswered = false;

  function record(index: number, reply: Reply): void {
    answers[index] = 'row' in reply ? reply : { error: reply.error };
    deps.onProgress?.(++done);
    if ('row' in reply) {
      hasAnswered = true;
    } else if (!hasAnswered && CANNOT_RUN_CODES.includes(reply.exitCode)) {
      throw new ScoregateError(`predict.command cannot be run, so correct it or install it: ${reply.error}`);
    } else if (failuresAround(answers, index) >= MAX_FAILURES_IN_A_ROW) {
      throw new ScoregateError(`${MAX_FAILURES_IN_A_ROW} predictions in a row failed, the last as ${reply.error}`);
    }
  }

  async function work(): Promise<void> {
    let worker: Worker | undefined;
    let previous: Reply | undefined;
    for (const [index, task] of queue) {
      if (ending.signal.aborted) return;
      let reply = worker?.isOpen ? await worker.ask(task) : undefined;
      if (reply === undefined || wasLeaving(previous, reply)) {
        await worker?.finish();
        ending.signal.throwIfAborted();
        worker = new Worker(context);
        reply = await worker.ask(task);
        if ('row' in reply) reply.includesStart = true;
      }
      ending.signal.throwIfAborted();
      record(index, reply);
      previous = reply;
    }
    await worker?.finish();
  }

  await Promise.all(Array.from({ length: Math.min(settings.concurrency, tasks.length) }, () => work().catch(endRun)));
  deps.signal?.removeEventListener('abort', cancel);
  await supervisor.close();
  ending.signal.throwIfAborted();
  return answers.filter((answer) => answer !== undefined);
}

/** Some scripts serve one request each, and some exit after reporting an error. The next item is not at fault. */
function wasLeaving(previous: Reply | undefined, { exitCode = null }: Reply): boolean {
  return exitCode === 0 || (exitCode !== null && previous !== undefined && 'row' in previous && !!previous.row.error);
}

/** Counts in task order: in the order of finishing, scattered timeouts would all arrive together at the end. */
function failuresAround(answers: readonly (Answer | undefined)[], index: number): number {
  const failed = (at: number) => 'error' in (answers[at] ?? {});
  let [first, last] = [index, index];
  while (failed(first - 1)) first--;
  while (failed(last + 1)) last++;
  return last - first + 1;
}

export class SurplusError extends ScoregateError {
  constructor(line: string) {
    super(
      'the predictor printed more answers than it had requests, so they cannot be matched to items; print one ' +
        `answer for each request, and other JSON to stderr. The line left over: ${clip(line.trim(), 300)}`,
    );
  }
}
