import type { Socket } from 'node:net';
import * as z from 'zod';
import { clip, JsonObject } from '../core/values.js';
import { parseLenientJson } from '../files/json-text.js';
import type { Channels } from './channel.js';
import { keepTail, MAX_LINE_MEBIBYTES, readLogLines } from './output.js';
import { requestLine } from './request-line.js';
import type { Child } from './supervisor.js';
import { EXIT_GRACE_MS, timeoutMessage, type WorkerContext } from './worker.js';

/** Python gets only the keywords that the function takes. JavaScript gets them as one last argument, if any. */
export interface Arguments {
  args: unknown[];
  keywords: JsonObject;
}

/** `endedProcess` tells a crash or a hang from an exception, and `kinds` are its classes, codes and statuses. */
export type CallResult =
  { value: unknown; seconds: number } | { error: string; endedProcess?: boolean; kinds?: (string | number)[] };

export interface Call extends Arguments {
  settle(result: CallResult): void;
}

const Loaded = z.object({ is_async: z.boolean(), constants: JsonObject });
/** A host script first says whether it has loaded the function. Then it sends one message with an `id` for each call. */
const Message = z.union([
  z.object({ id: z.int(), seconds: z.number(), value: z.unknown().optional() }),
  z.object({ id: z.int(), error: z.string(), kinds: z.array(z.union([z.string(), z.number()])) }),
  z.object({ id: z.int(), timed_out: z.literal(true) }),
  z.object({ load_error: z.string() }),
  Loaded,
]);
export type Loaded = z.output<typeof Loaded>;

export interface HostContext extends Omit<WorkerContext, 'endPool' | 'name'> {
  channels: Channels;
  /** What the host script is to load. */
  setup: JsonObject;
  /** The host can take another call. */
  onFree(host: FunctionHost): void;
  onEnd(host: FunctionHost, cause: string, unanswered: Call[]): void;
}

const MIN_LOAD_SECONDS = 120;
/** A host reports a timeout itself when it can, which spares its other calls. */
const TIMEOUT_GRACE_MS = 500;
const MAX_ERROR_LENGTH = 2000;

/** One process that has loaded the user's function. */
export class FunctionHost {
  loaded: Loaded | undefined;
  readonly #calls = new Map<number, { call: Call; timer: NodeJS.Timeout }>();
  readonly #child: Child;
  readonly #closed: Promise<void>;
  readonly #loadTimer: NodeJS.Timeout;
  #socket: Socket | undefined;
  #lastId = 0;
  /** Why the process was killed. */
  #fault: string | undefined;

  constructor(private readonly context: HostContext) {
    const address = context.channels.expect({
      onConnect: (socket) => (this.#socket = socket),
      onLine: (line) => this.#read(line),
      onOversized: () => this.#kill(`it returned more than ${MAX_LINE_MEBIBYTES} MiB`),
    });
    const setup = JSON.stringify({ ...context.setup, ...address, timeout_seconds: context.timeoutSeconds });
    this.#child = context.supervisor.start('ignore', { SCOREGATE_HOST_SETUP: setup });
    this.#child.on('error', (error) => this.#kill(`its process could not be started: ${error.message}`));
    const { stdout, stderr } = this.#child;
    const stderrTail = keepTail(stderr);
    for (const stream of [stdout, stderr]) readLogLines(stream, context.log);
    const loadSeconds = Math.max(MIN_LOAD_SECONDS, context.timeoutSeconds);
    this.#loadTimer = setTimeout(() => this.#kill(this.#timeout(loadSeconds)), loadSeconds * 1000);
    this.#closed = new Promise((resolve) => {
      this.#child.on('close', (code, signal) => resolve(this.#onClose(code, signal, stderrTail())));
    });
  }

  hasRoom(slots: number): boolean {
    return this.loaded !== undefined && this.#fault === undefined && this.#calls.size < slots;
  }

  send(call: Call): void {
    const id = ++this.#lastId;
    const waitMs = this.context.timeoutSeconds * 1000 + TIMEOUT_GRACE_MS;
    this.#calls.set(id, { call, timer: setTimeout(() => this.#kill(this.#timeout()), waitMs) });
    // The calls of one tick go out in one write, which costs far more than a call does.
    this.#socket?.cork();
    process.nextTick(() => this.#socket?.uncork());
    this.#socket?.write(requestLine({ id, args: call.args, keywords: call.keywords }));
  }

  /** Lets the process exit by itself, so that its exit handlers run. */
  async finish(): Promise<void> {
    this.#socket?.end();
    const timer = setTimeout(() => this.#kill('it was closed'), this.loaded ? EXIT_GRACE_MS : 0);
    await this.#closed;
    clearTimeout(timer);
  }

  #read(line: string): void {
    const { data: message } = Message.safeParse(parseLenientJson(line));
    if (this.#fault !== undefined) return;
    if (message === undefined) this.#kill('its process sent a damaged reply');
    else if ('load_error' in message) this.#kill(clip(message.load_error, MAX_ERROR_LENGTH));
    else if ('is_async' in message) this.#onLoaded(message);
    else if ('seconds' in message) this.#settle(message.id, { value: message.value, seconds: message.seconds });
    else if ('error' in message)
      this.#settle(message.id, { error: clip(message.error, MAX_ERROR_LENGTH), kinds: message.kinds });
    else this.#settle(message.id, { error: this.#timeout() });
  }

  #onLoaded(loaded: Loaded): void {
    clearTimeout(this.#loadTimer);
    this.loaded = loaded;
    this.context.onFree(this);
  }

  #settle(id: number, result: CallResult): void {
    const pending = this.#calls.get(id);
    clearTimeout(pending?.timer);
    this.#calls.delete(id);
    pending?.call.settle(result);
    this.context.onFree(this);
  }

  #timeout(seconds = this.context.timeoutSeconds): string {
    return timeoutMessage(seconds, this.context.timeoutKey);
  }

  #kill(fault: string): void {
    this.#fault ??= fault;
    this.context.supervisor.kill(this.#child);
  }

  #onClose(code: number | null, signal: string | null, stderr: string): void {
    const ended = code === null ? `was ended by ${signal}` : `exited with code ${code}`;
    this.#fault ??= `its process ${ended}${stderr && `; its stderr ends: ${stderr}`}`;
    const pending = [...this.#calls.values()];
    clearTimeout(this.#loadTimer);
    for (const { timer } of pending) clearTimeout(timer);
    const unanswered = pending.map(({ call }) => call);
    this.context.onEnd(this, this.#fault, unanswered);
  }
}
