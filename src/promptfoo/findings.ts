import { clip } from '../core/values.js';
import type { Place } from '../errors.js';

export interface Finding extends Place {
  /** A few words, such as `redteam` or `the assertion moderation`. */
  subject: string;
  advice: string;
  /** In how many places it was met. The place is the first of them. */
  count: number;
}

/** Thrown for a part of the suite that has no counterpart. It is left out, and the rest is still converted. */
export class Unconvertible extends Error {
  constructor(
    readonly subject: string,
    readonly advice: string,
  ) {
    super(`${subject}: ${advice}`);
  }
}

const oneLine = (text: string, length: number): string => clip(text.replace(/\s+/g, ' '), length);

class FindingList {
  readonly #places = new Map<string, { first: Omit<Finding, 'count'>; all: Set<string> }>();

  add({ file, line }: Place, subject: string, advice: string): void {
    const key = `${subject}\n${advice}`;
    const known = this.#places.get(key) ?? {
      first: { file, line, subject: oneLine(subject, 80), advice: oneLine(advice, 240) },
      all: new Set<string>(),
    };
    known.all.add(`${file}:${line}`);
    this.#places.set(key, known);
  }

  get all(): Finding[] {
    return [...this.#places.values()].map(({ first, all }) => ({ ...first, count: all.size }));
  }
}

/** What the user must be told about a conversion. */
export class Findings {
  /** What was not converted. Each keeps the run from passing until a person resolves it. */
  readonly todos = new FindingList();
  /** What was converted by a choice, or changes no verdict. */
  readonly notes = new FindingList();

  /** Gives undefined for work that meets something unconvertible. */
  async attempt<T>(place: Place, work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Unconvertible)) throw error;
      this.todos.add(place, error.subject, error.advice);
      return undefined;
    }
  }

  /** The results of the parts that could be converted. */
  async collect<Part extends { place: Place }, T>(
    parts: readonly Part[],
    convert: (part: Part) => T[] | Promise<T[]>,
  ): Promise<T[]> {
    const results: T[][] = [];
    for (const part of parts) results.push((await this.attempt(part.place, () => convert(part))) ?? []);
    return results.flat();
  }
}

export function describeFinding({ file, line, subject, advice, count }: Finding): string {
  const more = count > 1 ? ` and ${count - 1} more` : '';
  return `${subject} (${file}:${line ?? 1}${more}): ${advice}`;
}
