import { InputError, type Place, type Problem } from '../errors.js';

const MAX_PROBLEMS = 30;

/** Something wrong with one row, thrown by code that does not know where the row stands. */
export class RowFault extends Error {}

/** Gathers problems, to report them together. */
export class Problems {
  readonly #found: Problem[] = [];

  get count(): number {
    return this.#found.length;
  }

  /** Throws once there are too many to be worth reading on. */
  add(problem: Problem): void {
    if (this.count < MAX_PROBLEMS) this.#found.push(problem);
    else throw new InputError([...this.#found, { message: 'there are more problems; mend these first' }]);
  }

  /** Records a RowFault at this place, or an InputError's own problems. Any other error is thrown on. */
  addFault(error: unknown, place: Place): void {
    if (error instanceof RowFault) this.add({ ...place, message: error.message });
    else if (error instanceof InputError) for (const problem of error.problems) this.add(problem);
    else throw error;
  }

  throwIfAny(): void {
    if (this.count > 0) throw new InputError(this.#found);
  }
}
