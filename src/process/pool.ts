import PQueue from 'p-queue';
import type { Environment, Log } from '../core/environment.js';
import { childEnvironment } from './environment.js';
import { boundedLog } from './output.js';
import { type Supervisor, supervise } from './supervisor.js';
import { type Protocol, type Reply, Worker, type WorkerContext } from './worker.js';

export interface PoolOptions<Request, Answer> extends Pick<WorkerContext, 'name' | 'timeoutSeconds' | 'timeoutKey'> {
  /** Run by the system's shell. */
  command: string;
  /** The absolute folder that the command runs in. */
  directory: string;
  env: Environment;
  log: Log;
  concurrency: number;
  /** Ends the pool at any time, also while it waits for its processes to exit. */
  signal: AbortSignal;
  createProtocol(): Protocol<Request, Answer>;
  /** Sees each reply before the next request is sent. A throw ends the pool. */
  onReply(request: Request, reply: Reply<Answer>): void;
}

export interface ProcessPool<Request, Answer> {
  /** Waits for a free process. An abort while any request is open kills the processes and rejects every request. */
  ask(request: Request, signal: AbortSignal): Promise<Reply<Answer>>;
  /** Lets the processes exit, and kills what is left. Throws what a protocol threw, since no request may have. */
  close(): Promise<void>;
}

/** Starts processes as requests need them, reuses them, and replaces those that fail. */
export function processPool<Request, Answer>(options: PoolOptions<Request, Answer>): ProcessPool<Request, Answer> {
  const queue = new PQueue({ concurrency: options.concurrency });
  const idle: Worker<Request, Answer>[] = [];
  const log = boundedLog(options.name, options.log);
  const ended = new AbortController();
  const watched = new WeakSet<AbortSignal>();
  const closed = new AbortController();
  let supervisor: Supervisor | undefined;
  let protocolError: unknown;

  function end(reason: unknown): Promise<void> | undefined {
    ended.abort(reason);
    return supervisor?.close();
  }

  function endPool(error: unknown): void {
    if (!ended.signal.aborted) protocolError = error;
    end(error);
  }

  /** One listener for each signal, however many requests share it. */
  function watch(signal: AbortSignal): void {
    if (signal.aborted) end(signal.reason);
    if (watched.has(signal)) return;
    watched.add(signal);
    // A request's signal also aborts when its work is over, and a process may then still have something to print.
    const onAbort = () => (signal === options.signal || queue.pending > 0) && end(signal.reason);
    signal.addEventListener('abort', onAbort, { signal: closed.signal });
  }

  function startWorker(): Worker<Request, Answer> {
    ended.signal.throwIfAborted();
    supervisor ??= supervise(options.command, options.directory, childEnvironment(options.env));
    return new Worker({ ...options, supervisor, log, endPool }, options.createProtocol());
  }

  async function send(request: Request): Promise<Reply<Answer>> {
    ended.signal.throwIfAborted();
    let worker = idle.pop();
    let reply = worker?.isOpen ? await worker.ask(request) : undefined;
    const exitCode = reply && 'error' in reply ? reply.exitCode : null;
    if (!worker || !reply || (exitCode !== null && worker.protocol.wasLeaving(exitCode))) {
      worker = startWorker();
      reply = await worker.ask(request);
    }
    ended.signal.throwIfAborted();
    idle.push(worker);
    options.onReply(request, reply);
    return reply;
  }

  watch(options.signal);
  return {
    ask(request, signal) {
      watch(signal);
      return queue.add(() =>
        send(request).catch((error) => {
          if (!ended.signal.aborted) end(error);
          throw error;
        }),
      );
    },
    async close() {
      await Promise.all(idle.splice(0).map((worker) => worker.finish()));
      await end(new Error(`the ${options.name} is closed`));
      closed.abort();
      if (protocolError !== undefined) throw protocolError;
    },
  };
}
