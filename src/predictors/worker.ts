import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { JsonObject } from '../core/values.js';
import { asText, clip } from '../core/values.js';
import type { LineKinds } from './line-kinds.js';
import { type LineReader, MAX_LINE_MEBIBYTES, readLines } from './output.js';
import { type Answer, isEcho, mayAnswer, type PrintedRow, requestLine, type Task, trailingObject } from './protocol.js';
import type { Supervisor } from './supervisor.js';

/** What the workers of one run share. */
export interface WorkerContext {
  supervisor: Supervisor;
  timeoutSeconds: number;
  kinds: LineKinds;
  log(line: string): void;
  /** A process gave more answers than it had requests, so no answer of it can be trusted to be its item's. */
  onSurplus(line: string): void;
}

/** A failure carries the exit code when the process ended by itself. */
export type Reply = Answer & { exitCode?: number | null };

interface Request {
  task: Task;
  sentAt: number;
  timers: NodeJS.Timeout[];
  settle(reply: Reply): void;
  doubtful: { printed: PrintedRow; line: string; answer: Answer }[];
}

const EXIT_GRACE_MS = 2000;
const DOUBT_MS = 100;

/** One predictor process. It has one request at a time, and takes no other after a failure. */
export class Worker {
  readonly #context: WorkerContext;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #stdout: LineReader;
  readonly #stderr: LineReader;
  readonly #closed: Promise<void>;
  #request: Request | undefined;
  #lastAnswered: Task | undefined;
  #slowestMs = 0;
  /** Why the process was stopped. */
  #fault: string | undefined;

  constructor(context: WorkerContext) {
    this.#context = context;
    this.#child = context.supervisor
      .start()
      .on('error', (error) => this.#stop(`could not be started: ${error.message}`));
    const oversized = () => this.#stop(`printed a line of more than ${MAX_LINE_MEBIBYTES} MiB`);
    this.#stdout = readLines(this.#child.stdout, (line) => this.#read(line), oversized);
    this.#stderr = readLines(this.#child.stderr, context.log);
    // A write fails when the process has ended, and its exit says why.
    this.#child.stdin.on('error', () => {});
    this.#closed = new Promise((resolve) =>
      this.#child.on('close', (code, signal) => resolve(this.#end(code, signal))),
    );
  }

  get isOpen(): boolean {
    return this.#fault === undefined && this.#child.stdin.writable;
  }

  ask(task: Task): Promise<Reply> {
    const { timeoutSeconds } = this.#context;
    const timeout = () => this.#stop(`timed out: no answer within ${timeoutSeconds} s (predict.timeout_seconds)`);
    return new Promise((settle) => {
      const timers = [setTimeout(timeout, timeoutSeconds * 1000)];
      this.#child.stdin.write(requestLine(task));
      this.#request = { task, sentAt: performance.now(), timers, settle, doubtful: [] };
    });
  }

  /** Closes the input, and waits long enough for a process that is one answer behind to give itself away. */
  async finish(): Promise<void> {
    this.#child.stdin.end();
    const timer = setTimeout(() => this.#context.supervisor.kill(this.#child), EXIT_GRACE_MS + 2 * this.#slowestMs);
    await this.#closed;
    clearTimeout(timer);
  }

  #read(line: string): void {
    const printed = this.#fault === undefined ? trailingObject(line) : undefined;
    const asked = [this.#request?.task, this.#lastAnswered];
    if (printed === undefined || asked.some((task) => task && isEcho(printed.row, task))) {
      this.#context.log(line);
      return;
    }
    const kind = this.#context.kinds.kindOf(printed);
    this.#context.log(kind === 'answer' ? printed.prefix : line);
    if (kind === 'answer') this.#accept(printed.row, line);
    if (kind === 'doubtful') this.#doubt(printed, line);
  }

  #accept(row: JsonObject, line: string): void {
    const request = this.#request;
    if (request !== undefined && mayAnswer(row, request.task)) {
      this.#slowestMs = Math.max(this.#slowestMs, performance.now() - request.sentAt);
      this.#lastAnswered = request.task;
      for (const { printed } of request.doubtful) this.#context.kinds.learn(printed, 'debug');
      this.#settle(answerTo(request, row));
    } else if (request === undefined || (this.#lastAnswered !== undefined && mayAnswer(row, this.#lastAnswered))) {
      this.#context.onSurplus(line);
    } else {
      const named = asText({ item_id: row.item_id, scope: row.scope, repeat: row.repeat });
      this.#stop(`answered for ${clip(named, 200)}, which is not what it was asked`);
    }
  }

  /** Closing the input decides it: a process that then exits cleanly, with no other answer, meant this one. */
  #doubt(printed: PrintedRow, line: string): void {
    const request = this.#request;
    if (request === undefined || !mayAnswer(printed.row, request.task)) return;
    request.doubtful.push({ printed, line, answer: answerTo(request, printed.row) });
    request.timers.push(setTimeout(() => this.#child.stdin.end(), DOUBT_MS));
  }

  #stop(fault: string): void {
    this.#fault ??= fault;
    this.#context.supervisor.kill(this.#child);
  }

  #end(code: number | null, signal: string | null): void {
    const exitCode = this.#fault === undefined ? code : null;
    const [doubtful, rival] = this.#request?.doubtful ?? [];
    // After an earlier answer, the doubtful line might be late debug text about that one.
    if (exitCode === 0 && doubtful !== undefined && this.#lastAnswered === undefined) {
      if (rival !== undefined) this.#context.onSurplus(rival.line);
      this.#context.kinds.learn(doubtful.printed, 'answer');
      this.#settle(doubtful.answer);
      return;
    }
    this.#fault ??= code === null ? `was ended by ${signal}` : `exited with code ${code} before it answered`;
    // Where it has never answered, the likely cause is an answer in a form that does not count as one.
    const stdout = this.#lastAnswered === undefined ? this.#stdout.tail() : '';
    const stderr = this.#stderr.tail();
    const parts = [
      `the predictor ${this.#fault}`,
      stderr && `its stderr ends: ${stderr}`,
      stdout && `its stdout holds no answer, and ends: ${stdout}`,
    ];
    this.#settle({ error: parts.filter(Boolean).join('; '), exitCode });
  }

  #settle(reply: Reply): void {
    this.#request?.timers.forEach(clearTimeout);
    this.#request?.settle(reply);
    this.#request = undefined;
  }
}

function answerTo({ sentAt }: Request, row: JsonObject): Answer {
  return { row, seconds: Math.round((performance.now() - sentAt) * 1000) / 1e6 };
}
