import { InputError, JudgeError, type Place, type Problem, problemsOf } from '../errors.js';

const MAX_LISTED = 50;

/** Gathers what is wrong with a run, so that the user learns it all at once. */
export class Problems {
  private readonly found: Problem[] = [];

  add(problem: Problem): void {
    this.found.push(problem);
  }

  /** Gives undefined when the work meets a problem. One that has no place of its own gets `place` and `subject`. */
  async attempt<T>(work: () => Promise<T>, place?: Place & { subject: string }): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      // It is about the environment, and would only be repeated for each judged metric.
      if (error instanceof JudgeError) throw error;
      for (const problem of problemsOf(error)) {
        if (problem.file !== undefined || place === undefined) this.add(problem);
        else this.add({ file: place.file, line: place.line, message: `${place.subject}: ${problem.message}` });
      }
      return undefined;
    }
  }

  error(): InputError {
    const rest = this.found.length - MAX_LISTED;
    const more = rest > 1 ? [{ message: `and ${rest} more problems` }] : this.found.slice(MAX_LISTED);
    return new InputError([...this.found.slice(0, MAX_LISTED), ...more]);
  }

  throwIfAny(): void {
    if (this.found.length > 0) throw this.error();
  }
}
