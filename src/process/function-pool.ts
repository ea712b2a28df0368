import { basename } from 'node:path';
import type { Target } from '../config/target.js';
import type { Environment, Log } from '../core/environment.js';
import type { JsonObject } from '../core/values.js';
import { ScoregateError } from '../errors.js';
import { CallPace } from './call-pace.js';
import { openChannels } from './channel.js';
import { type Arguments, type Call, type CallResult, FunctionHost, type HostContext } from './function-host.js';
import { superviseHosts, TYPESCRIPT_LOADER } from './launch.js';
import { boundedLog } from './output.js';
import type { WorkerContext } from './worker.js';

export interface FunctionPoolOptions extends Pick<WorkerContext, 'name' | 'timeoutSeconds' | 'timeoutKey'> {
  /** Absolute. */
  file: string;
  language: Target['language'];
  /** The first of these that the file defines is called. `default` is a default export, or Python's only function. */
  names: string[];
  /** The module-level values that `load` gives. */
  constants?: string[];
  /** A JavaScript evaluator gets `signal` among its keywords, and fails if it reads only keywords that do not exist. */
  isEvaluator?: boolean;
  /** A shell command, such as `uv run python`. */
  interpreter?: string | undefined;
  /** The absolute folder that the processes run in. */
  directory: string;
  env: Environment;
  log: Log;
  concurrency: number;
}

export interface FunctionPool {
  /** Loads the file, and gives those of `constants` that it defines. Throws a ScoregateError if it cannot be loaded. */
  load(signal: AbortSignal): Promise<JsonObject>;
  /** Waits for its turn, and throws as `load` does. An abort ends the whole pool, and rejects every call. */
  call(given: Partial<Arguments>, signal: AbortSignal): Promise<CallResult>;
  close(): Promise<void>;
}

/**
 * Calls a Python, TypeScript or JavaScript function of the user's. Nothing starts before the first use. An async
 * function has all its calls in one process. Any other has a process for each call that is under way, if it is slow.
 */
export function functionPool(options: FunctionPoolOptions): FunctionPool {
  const { file, names, constants = [], isEvaluator = false, concurrency } = options;
  const hosts = new Set<FunctionHost>();
  const waiting: Call[] = [];
  const unsettled = new Set<(reason: unknown) => void>();
  const watched = new WeakSet<AbortSignal>();
  const ended = new AbortController();
  const pace = new CallPace(dispatch);
  let context: HostContext | undefined;
  let loading: Promise<JsonObject> | undefined;
  let onLoaded: ((constants: JsonObject) => void) | undefined;
  /** Calls at once in one process. Undefined until the first process has loaded the function. */
  let slots: number | undefined;
  /** False once a further process could not load the file, as when the first holds a lock or a port. */
  let canGrow = true;

  /** A promise that the end of the pool rejects. */
  function pending<T>(start: (resolve: (value: T) => void) => void): Promise<T> {
    return new Promise((resolve, reject) => {
      ended.signal.throwIfAborted();
      unsettled.add(reject);
      start((value) => unsettled.delete(reject) && resolve(value));
    });
  }

  const isBusy = (): boolean => unsettled.size > 0 || slots === undefined;
  const maxHosts = (slots: number): number => (canGrow ? concurrency / slots : 1);

  function end(reason: unknown): Promise<void> | undefined {
    ended.abort(reason);
    for (const reject of unsettled) reject(ended.signal.reason);
    unsettled.clear();
    waiting.length = 0;
    context?.channels.close();
    return context?.supervisor.close();
  }

  function dispatch(): void {
    if (context === undefined || slots === undefined) return;
    for (const host of hosts) {
      while (waiting.length > 0 && host.hasRoom(slots)) host.send(waiting.shift() as Call);
    }
    if (waiting.length === 0 || hosts.size >= maxHosts(slots)) return;
    if (hosts.size > 0 && !pace.isSlow) pace.expectAnswer();
    else addHosts(context, slots);
  }

  function addHosts(context: HostContext, slots: number): void {
    const starting = [...hosts].filter((host) => !host.loaded).length;
    const wanted = Math.min(maxHosts(slots) - hosts.size, waiting.length - starting);
    for (let count = 0; count < wanted; count++) hosts.add(new FunctionHost(context));
  }

  function onFree({ loaded }: FunctionHost): void {
    slots ??= loaded?.is_async ? concurrency : 1;
    onLoaded?.(loaded?.constants ?? {});
    dispatch();
  }

  function onEnd(host: FunctionHost, cause: string, unanswered: Call[]): void {
    hosts.delete(host);
    if (ended.signal.aborted) return;
    if (!host.loaded && [...hosts].some(({ loaded }) => loaded)) {
      if (canGrow) options.log.warning(`the ${options.name} gets no more processes, as one could not load: ${cause}`);
      canGrow = false;
    } else if (!host.loaded) {
      end(new ScoregateError(`the ${options.name} in ${basename(file)} cannot be loaded: ${cause}`));
    } else if (unanswered.length > 1) {
      // Any one of them may be the cause. From now on each call has a process to itself, and can harm no other.
      slots = 1;
      waiting.unshift(...unanswered);
    } else unanswered[0]?.settle({ error: cause, endedProcess: true });
    dispatch();
  }

  async function start(): Promise<JsonObject> {
    const channels = await openChannels();
    if (ended.signal.aborted) channels.close();
    return pending((resolve) => {
      onLoaded = resolve;
      const setup = { file, names, constants, is_evaluator: isEvaluator, typescript: TYPESCRIPT_LOADER.href };
      const supervisor = superviseHosts(options.language, options);
      const log = boundedLog(options.name, options.log);
      context = { ...options, channels, supervisor, log, setup, onFree, onEnd };
      hosts.add(new FunctionHost(context));
    });
  }

  function load(signal: AbortSignal): Promise<JsonObject> {
    signal.throwIfAborted();
    if (!watched.has(signal)) {
      watched.add(signal);
      // A signal also aborts when its work is over, and the pool may then serve other work.
      signal.addEventListener('abort', () => isBusy() && end(signal.reason), { signal: ended.signal });
    }
    loading ??= start();
    return loading;
  }

  return {
    load,
    async call({ args = [], keywords = {} }, signal) {
      await load(signal);
      return pending<CallResult>((resolve) => {
        function settle(result: CallResult): void {
          if ('seconds' in result) pace.record(result.seconds);
          resolve(result);
        }
        waiting.push({ args, keywords, settle });
        dispatch();
      });
    },
    async close() {
      const reason = new Error(`the ${options.name} is closed`);
      waiting.length = 0;
      ended.abort(reason);
      await Promise.all([...hosts].map((host) => host.finish()));
      await end(reason);
    },
  };
}
