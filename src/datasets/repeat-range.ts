import { InputError, type Place } from '../errors.js';

/** The repeats that the predictions name. If any is 0, all count from 0, also those in other files. */
export class RepeatRange {
  first = 1;
  #highest: { repeat: number; place: Place } | undefined;

  add(repeat: number, place: Place): void {
    if (repeat === 0) this.first = 0;
    if (this.#highest === undefined || repeat > this.#highest.repeat) this.#highest = { repeat, place };
  }

  /** The run file's number of repeats, else the files'. */
  count(declared: number | null): number | null {
    if (this.#highest === undefined) return declared;
    const { repeat, place } = this.#highest;
    const found = repeat - this.first + 1;
    if (declared === null || found <= declared) return declared ?? found;
    const cause = `this is repeat ${repeat}, counting from ${this.first}, but the run file has "repeats: ${declared}"`;
    throw new InputError({ ...place, message: `${cause}; raise that, or delete the row` });
  }
}
