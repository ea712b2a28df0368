/** A label as part of a file's name or a key. */
export const slugOf = (label = ''): string =>
  (label.toLowerCase().match(/[\p{L}\p{N}]+(\.\p{N}+)*/gu) ?? [])
    .join('-')
    .replace(/^(?=.{41})(.{20,40})-.*/, '$1')
    .slice(0, 60);

/** Numbers a name that is taken already. */
export class UniqueNames {
  readonly #taken = new Set<string>();
  readonly #counts = new Map<string, number>();

  constructor(private readonly separator: string) {}

  take(wanted: string): string {
    let count = this.#counts.get(wanted) ?? 1;
    let name = wanted;
    while (this.#taken.has(name)) name = `${wanted}${this.separator}${++count}`;
    this.#counts.set(wanted, count);
    this.#taken.add(name);
    return name;
  }
}
