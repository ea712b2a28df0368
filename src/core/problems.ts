import { InputError, MemoryError, ModelError, type Place, type Problem, problemsOf } from '../errors.js';

const MAX_PROBLEMS = 30;

/** Something wrong with one row, thrown by code that does not know where the row stands. */
export class RowFault extends Error {}

/** Gathers what is wrong with a run, so that the user learns it all at once. */
export class Problems {
  readonly #found: Problem[] = [];

  get count(): number {
    return this.#found.length;
  }

  /** Throws once there are too many to be worth reading on. */
  add(problem: Problem): void {
    if (this.count < MAX_PROBLEMS) this.#found.push(problem);
    else throw new InputError([...this.#found, { message: 'there are more problems; fix these first' }]);
  }

  /** Records a user's mistake, at `place` unless it has its own. Any other error is thrown on. */
  addFault(error: unknown, place?: Place & { subject?: string }): void {
    // These are about the environment, and would only be repeated for each judged metric or each file.
    if (error instanceof ModelError || error instanceof MemoryError) throw error;
    for (const problem of error instanceof RowFault ? [{ message: error.message }] : problemsOf(error)) {
      if ('file' in problem || place === undefined) this.add(problem);
      else {
        const { subject, ...at } = place;
        this.add({ ...at, message: subject ? `${subject}: ${problem.message}` : problem.message });
      }
    }
  }

  /** Gives undefined when the work meets a problem. */
  async attempt<T>(work: () => Promise<T>, place?: Place & { subject?: string }): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      this.addFault(error, place);
      return undefined;
    }
  }

  error(): InputError {
    return new InputError(this.#found);
  }

  throwIfAny(): void {
    if (this.count > 0) throw this.error();
  }
}
