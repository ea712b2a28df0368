/** A queue for each caller, served in rotation. An entry may wait in several queues, and is served once. */
export class FairQueue<Entry> {
  private readonly queues = new Map<unknown, Set<Entry>>();
  private readonly callersOf = new Map<Entry, unknown[]>();

  get size(): number {
    return this.callersOf.size;
  }

  add(entry: Entry, caller: unknown): void {
    this.queues.set(caller, (this.queues.get(caller) ?? new Set<Entry>()).add(entry));
    this.callersOf.set(entry, [...(this.callersOf.get(entry) ?? []), caller]);
  }

  remove(entry: Entry): void {
    for (const caller of this.callersOf.get(entry) ?? []) {
      const queue = this.queues.get(caller);
      queue?.delete(entry);
      if (queue?.size === 0) this.queues.delete(caller);
    }
    this.callersOf.delete(entry);
  }

  take(): Entry | undefined {
    for (const [caller, queue] of this.queues) {
      this.queues.delete(caller);
      this.queues.set(caller, queue);
      for (const entry of queue) {
        this.remove(entry);
        return entry;
      }
    }
    return undefined;
  }
}
