import type { Writable } from 'node:stream';
import { openInputPipe } from './input-pipe.js';
import { keepTail, MAX_LINE_MEBIBYTES, readLines, readLogLines } from './output.js';
import type { Child, Supervisor } from './supervisor.js';

/** How to talk to one process. Each process gets its own, so it may remember what that process has printed. */
export interface Protocol<Request, Answer> {
  /** One line, with its line end. */
  encode(request: Request): string;
  /** Reads a line of stdout. Undefined is debug output, a fault ends the process, and a throw ends the pool. */
  decode(line: string, pending: Request | undefined): { answer: Answer } | { fault: string } | undefined;
  /** Whether a process that exits after an answer was already leaving, so a new one should get the request. */
  wasLeaving(exitCode: number): boolean;
  /** Whether to wait a whole timeout for the process to exit, because it may still print something that matters. */
  needsFullWait(): boolean;
}

interface Failure {
  error: string;
  /** Null unless the process ended by itself. */
  exitCode: number | null;
}

export type Reply<Answer> = { answer: Answer; seconds: number } | Failure;

/** What the workers of one pool share. */
export interface WorkerContext {
  /** What messages call the process, such as "predictor". */
  name: string;
  timeoutSeconds: number;
  /** The setting that a timeout's message names. */
  timeoutKey: string;
  supervisor: Supervisor;
  log(line: string): void;
  endPool(reason: unknown): void;
}

/** How long a process may take to exit once its input is closed. */
export const EXIT_GRACE_MS = 2000;

export const timeoutMessage = (seconds: number, key: string): string =>
  `timed out: no answer within ${seconds} s (${key})`;

/** One process. It has one request at a time, and takes no other after a failure. */
export class Worker<Request, Answer> {
  readonly #pipe = openInputPipe();
  readonly #child: Child;
  readonly #stdin: Writable;
  readonly #closed: Promise<void>;
  #pending: { request: Request; startedAt: number; settle(reply: Reply<Answer>): void } | undefined;
  #hasAnswered = false;
  #slowestMs = 0;
  /** Why the process ended. */
  #fault: string | undefined;

  constructor(
    private readonly context: WorkerContext,
    readonly protocol: Protocol<Request, Answer>,
  ) {
    this.#child = context.supervisor.start(this.#pipe?.fd);
    this.#child.on('error', (error) => this.#kill(`could not be started: ${error.message}`));
    // A write fails when the process has ended, and its exit says why.
    this.#stdin = (this.#pipe?.writer ?? (this.#child.stdin as Writable)).on('error', () => {});
    const { stdout, stderr } = this.#child;
    const stdoutTail = keepTail(stdout);
    const stderrTail = keepTail(stderr);
    const onOversized = () => this.#kill(`printed a line of more than ${MAX_LINE_MEBIBYTES} MiB`);
    readLines(stdout, (line) => this.#read(line), onOversized);
    readLogLines(stderr, context.log);
    this.#closed = new Promise((resolve) => {
      this.#child.on('close', (code, signal) => resolve(this.#onClose(code, signal, stdoutTail(), stderrTail())));
    });
  }

  get isOpen(): boolean {
    return this.#fault === undefined;
  }

  ask(request: Request): Promise<Reply<Answer>> {
    const { timeoutSeconds, timeoutKey } = this.context;
    const line = this.protocol.encode(request);
    const onTimeout = () => this.#kill(timeoutMessage(timeoutSeconds, timeoutKey));
    const timer = setTimeout(onTimeout, timeoutSeconds * 1000);
    return new Promise<Reply<Answer>>((settle) => {
      const pending = { request, startedAt: performance.now(), settle };
      this.#pending = pending;
      // The clock starts again for as long as the first request lies unread, which leaves start-up out.
      const restartClock = () => Object.assign(pending, { startedAt: performance.now() });
      if (this.#pipe && !this.#hasAnswered) this.#pipe.writeFirst(line, restartClock);
      else this.#stdin.write(line);
    }).finally(() => clearTimeout(timer));
  }

  /** Closes the input, and waits long enough for a process that is one answer behind to print that answer. */
  async finish(): Promise<void> {
    this.#stdin.end();
    const fullWaitMs = this.protocol.needsFullWait() ? this.context.timeoutSeconds * 1000 : 0;
    const waitMs = Math.max(fullWaitMs, EXIT_GRACE_MS + 2 * this.#slowestMs);
    const timer = setTimeout(() => this.#kill('did not exit'), waitMs);
    await this.#closed;
    clearTimeout(timer);
  }

  #read(line: string): void {
    try {
      const decoded = this.isOpen ? this.protocol.decode(line, this.#pending?.request) : undefined;
      if (decoded === undefined) this.context.log(line);
      else if ('fault' in decoded) this.#kill(decoded.fault);
      else this.#onAnswer(decoded.answer);
    } catch (error) {
      this.context.endPool(error);
    }
  }

  #onAnswer(answer: Answer): void {
    if (this.#pending === undefined) return;
    const ms = performance.now() - this.#pending.startedAt;
    this.#pipe?.stopWatching();
    this.#hasAnswered = true;
    this.#slowestMs = Math.max(this.#slowestMs, ms);
    this.#pending.settle({ answer, seconds: Math.round(ms * 1000) / 1e6 });
    this.#pending = undefined;
  }

  #kill(fault: string): void {
    this.#fault ??= fault;
    this.context.supervisor.kill(this.#child);
  }

  #onClose(code: number | null, signal: string | null, stdout: string, stderr: string): void {
    this.#pipe?.close();
    const exitCode = this.isOpen ? code : null;
    this.#fault ??= code === null ? `was ended by ${signal}` : `exited with code ${code} before it answered`;
    const parts = [
      `the ${this.context.name} ${this.#fault}`,
      stderr && `its stderr ends: ${stderr}`,
      // Where it has never answered, the likely cause is an answer in a form that does not count as one.
      stdout && !this.#hasAnswered && `its stdout holds no answer, and ends: ${stdout}`,
    ];
    this.#pending?.settle({ error: parts.filter(Boolean).join('; '), exitCode });
  }
}
