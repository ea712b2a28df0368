import type { MessagePort, Worker } from 'node:worker_threads';
import { messageOf, ScoregateError } from '../errors.js';
import { Refusal, type RefusalStatus } from './refusal.js';

type Handlers = Record<string, (input: never) => Promise<unknown>>;
type Question = { id: number; task: string; input: never };
type Outcome = { output: unknown } | { refusal: [RefusalStatus, string] } | { bug: Error };
type Reply = ({ id: number } & Outcome) | 'alive';

const HEARTBEAT_MS = 1000;

function outcomeOfThrow(error: unknown): Outcome {
  if (!(error instanceof ScoregateError)) return { bug: error instanceof Error ? error : new Error(messageOf(error)) };
  return { refusal: [error instanceof Refusal ? error.status : 422, error.message] };
}

export function buffersIn(value: unknown): ArrayBuffer[] {
  if (value instanceof Uint8Array) return [value.buffer as ArrayBuffer];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

/** The worker's side of a Thread. The bytes in an answer are moved, not copied. */
export function answerCalls(port: MessagePort, handlers: Handlers): void {
  const reply = (message: Reply) => port.postMessage(message, buffersIn(message));
  setInterval(reply, HEARTBEAT_MS, 'alive');
  port.on('message', async ({ id, task, input }: Question) => {
    try {
      reply({ id, output: await handlers[task]?.(input) });
    } catch (error) {
      reply({ id, ...outcomeOfThrow(error) });
    }
  });
}

export interface Thread<Tasks extends Handlers> {
  /** The buffers in `transfer` move to the thread, and are empty here afterwards. */
  call<Task extends keyof Tasks & string>(
    task: Task,
    input: Parameters<Tasks[Task]>[0],
    transfer?: ArrayBuffer[],
  ): ReturnType<Tasks[Task]>;
}

/** A worker thread behind promises. One that crashes or stays blocked fails its calls, and the next call replaces it. */
export function openThread<Tasks extends Handlers>(spawn: () => Worker, maxBlockedSeconds: number): Thread<Tasks> {
  const waiting = new Map<number, { resolve(output: unknown): void; reject(error: Error): void }>();
  let nextId = 0;

  function start(): Worker {
    const worker = spawn();
    // Ticks are counted rather than time, so that a suspended machine does not look like a blocked thread.
    let silentTicks = 0;
    const watchdog = setInterval(() => {
      if (++silentTicks * HEARTBEAT_MS <= maxBlockedSeconds * 1000) return;
      abandon(new Refusal(422, `one step took more than ${maxBlockedSeconds} s; shorten the longest item or schema`));
    }, HEARTBEAT_MS);

    function abandon(error: Error): void {
      if (current !== worker) return;
      current = undefined;
      clearInterval(watchdog);
      void worker.terminate();
      for (const { reject } of waiting.values()) reject(error);
      waiting.clear();
    }

    function receive(reply: Reply): void {
      silentTicks = 0;
      if (reply === 'alive') return;
      const caller = waiting.get(reply.id);
      waiting.delete(reply.id);
      if ('output' in reply) caller?.resolve(reply.output);
      else caller?.reject('bug' in reply ? reply.bug : new Refusal(...reply.refusal));
    }

    worker.on('message', receive).on('error', abandon);
    return worker.on('exit', (code) => abandon(new Error(`a worker thread exited with code ${code}`)));
  }

  let current: Worker | undefined;
  return {
    call(task, input, transfer = []) {
      const answer = new Promise((resolve, reject) => {
        const id = nextId++;
        current ??= start();
        current.postMessage({ id, task, input }, transfer);
        waiting.set(id, { resolve, reject });
      });
      return answer as ReturnType<Tasks[typeof task]>;
    },
  };
}
