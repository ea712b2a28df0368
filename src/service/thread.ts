import type { MessagePort, Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import { ScoregateError } from '../errors.js';
import { HttpError } from './http-error.js';

const HEARTBEAT_MS = 1000;

function buffersIn(value: unknown): ArrayBuffer[] {
  if (value instanceof Uint8Array) return [value.buffer as ArrayBuffer];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

/** The worker's side. The bytes in a result are moved, not copied. */
export function answerCalls(port: MessagePort, tasks: object): void {
  setInterval(() => port.postMessage({}), HEARTBEAT_MS);
  createBirpc(tasks, {
    on: (receive) => void port.on('message', receive),
    post: (reply) => port.postMessage(reply, buffersIn(reply)),
    // An error (`e`) loses its class between threads, so one that is meant for the caller is sent as data.
    serialize: (reply) =>
      reply.e instanceof ScoregateError ? { ...reply, httpError: [reply.e.status ?? 422, reply.e.message] } : reply,
  });
}

/**
 * Returns a function that gives the worker's tasks. A worker that crashes or stays blocked fails its calls, and the
 * next call starts a new one. The bytes passed to the task named `moveInputOf` are moved, not copied.
 */
export function openThread<Tasks extends object>(
  spawn: () => Worker,
  maxBlockedSeconds: number,
  moveInputOf?: keyof Tasks,
) {
  function start(): BirpcReturn<Tasks> {
    const worker = spawn();
    const rpc = createBirpc<Tasks>(
      {},
      {
        on: (receive) => void worker.on('message', receive),
        post: (call) => worker.postMessage(call, call.m === moveInputOf ? buffersIn(call) : []),
        deserialize: ({ httpError, ...reply }) =>
          httpError ? { ...reply, e: new HttpError(httpError[0], httpError[1]) } : reply,
        timeout: -1,
      },
    );
    // Counting ticks, not time, keeps a suspended machine from looking like a blocked thread.
    let silentTicks = 0;
    const watchdog = setInterval(() => {
      if (++silentTicks * HEARTBEAT_MS <= maxBlockedSeconds * 1000) return;
      stop(new HttpError(422, `one step took more than ${maxBlockedSeconds} s; shorten the longest item or schema`));
    }, HEARTBEAT_MS);

    function stop(error: Error): void {
      clearInterval(watchdog);
      rpc.$close(error);
      void worker.terminate();
    }

    worker.on('message', () => (silentTicks = 0)).on('error', stop);
    worker.on('exit', (code) => stop(new Error(`a worker thread exited with code ${code}`)));
    return rpc;
  }

  let current: BirpcReturn<Tasks> | undefined;
  return (): BirpcReturn<Tasks> => {
    if (!current || current.$closed) current = start();
    return current;
  };
}
