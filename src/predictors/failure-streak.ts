import type { Task } from '../core/prediction.js';
import { ScoregateError } from '../errors.js';

const MAX_FAILURES_IN_A_ROW = 20;

/**
 * Ends a run whose predictions keep failing. It counts tasks in the order in which they were first asked, because
 * scattered timeouts and retries all finish together at the end.
 */
export class FailureStreak {
  readonly #positions = new Map<string, number>();
  readonly #failed = new Set<number>();

  /** Gives the task's position, which a retry keeps. */
  register({ scope, id, repeat }: Task): number {
    const key = JSON.stringify([scope, id, repeat]);
    const position = this.#positions.get(key) ?? this.#positions.size;
    this.#positions.set(key, position);
    return position;
  }

  record(task: Task, error: string | undefined): void {
    const position = this.register(task);
    if (error === undefined) {
      this.#failed.delete(position);
      return;
    }
    this.#failed.add(position);
    let first = position;
    let last = position;
    while (this.#failed.has(first - 1)) first--;
    while (this.#failed.has(last + 1)) last++;
    if (last - first + 1 >= MAX_FAILURES_IN_A_ROW) {
      throw new ScoregateError(`${MAX_FAILURES_IN_A_ROW} predictions in a row failed, the last as ${error}`);
    }
  }
}
