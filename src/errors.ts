/** A failure whose message is written for the user. Any other error is a bug in Scoregate. */
export class ScoregateError extends Error {
  override name = 'ScoregateError';
}

export interface Place {
  file: string;
  line?: number | undefined;
}

/** One thing wrong with what the user gave: the message names the cause and the remedy. */
export interface Problem extends Partial<Place> {
  message: string;
}

export function describeProblem({ file, line, message }: Problem): string {
  if (file === undefined) return message;
  return line === undefined ? `${file}: ${message}` : `${file}:${line}: ${message}`;
}

/** A run file, dataset, request or setting that cannot be used. */
export class InputError extends ScoregateError {
  override name = 'InputError';
  readonly problems: readonly Problem[];

  constructor(problems: Problem | readonly Problem[]) {
    const list = [problems].flat();
    super(list.map(describeProblem).join('\n'));
    this.problems = list;
  }
}

/** The service ended a job in the `failed` status. */
export class ScoreJobFailedError extends ScoregateError {
  override name = 'ScoreJobFailedError';

  constructor(
    readonly jobId: string,
    readonly detail: string,
  ) {
    super(`scoring job ${jobId} failed: ${detail}`);
  }
}

/** The service answered with an error status. `detail` is its own message. */
export class ServiceHttpError extends ScoregateError {
  override name = 'ServiceHttpError';

  constructor(
    readonly status: number,
    readonly detail: string,
    call: string,
  ) {
    super(`the scoring service answered ${call} with HTTP ${status}: ${detail}`);
  }
}

/** The service could not be reached, or stopped answering. */
export class ServiceTransportError extends ScoregateError {
  override name = 'ServiceTransportError';
}

/** The service's answer breaks the contract, or contradicts the request or itself. */
export class ServiceResponseError extends ScoregateError {
  override name = 'ServiceResponseError';
}

/** The work was still unfinished when the wait limit ran out. */
export class WaitLimitError extends ScoregateError {
  override name = 'WaitLimitError';
}

/** The judge can grade nothing: a missing or bad key, an unknown model, a spent quota. */
export class ModelError extends ScoregateError {
  override name = 'ModelError';
}

/** The heap is too small. That is no fault of a file, so it must not pass for one that cannot be read. */
export class MemoryError extends ScoregateError {
  override name = 'MemoryError';

  constructor(readonly subject: string) {
    const remedy = 'split the run, or give Node more, as with NODE_OPTIONS=--max-old-space-size=8192';
    super(`there is not enough memory for ${subject}; ${remedy}`);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The code of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** What a user's mistake amounts to, as problems. Any other error is thrown on. */
export function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof InputError) return error.problems;
  if (error instanceof ScoregateError) return [{ message: error.message }];
  throw error;
}
