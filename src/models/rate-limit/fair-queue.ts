/** A queue for each caller, served in rotation. An entry may wait in several queues, and is served once. */
export class FairQueue<Entry> {
  private readonly queues = new Map<unknown, Set<Entry>>();
  private readonly callersOf = new Map<Entry, unknown[]>();

  add(entry: Entry, caller: unknown): void {
    this.queues.set(caller, (this.queues.get(caller) ?? new Set<Entry>()).add(entry));
    this.callersOf.set(entry, [...(this.callersOf.get(entry) ?? []), caller]);
  }

  remove(entry: Entry): void {
    for (const caller of this.callersOf.get(entry) ?? []) {
      const queue = this.queues.get(caller);
      if (queue?.delete(entry) && queue.size === 0) this.queues.delete(caller);
    }
    this.callersOf.delete(entry);
  }

  /** The entry whose turn it is. */
  peek(): Entry | undefined {
    return this.queues.values().next().value?.values().next().value;
  }

  /** Gives the turn to the next caller. */
  rotate(): void {
    const [turn] = this.queues;
    if (turn && this.queues.delete(turn[0])) this.queues.set(...turn);
  }
}
