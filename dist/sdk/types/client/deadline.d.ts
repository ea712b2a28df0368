interface Deadline {
    seconds: number | null;
    reason(): Error;
    signal: AbortSignal | undefined;
}
/**
 * Runs work under a signal that aborts at the deadline, with the caller's signal, or once the work is over.
 * Work that was cut short throws the reason for that, whatever its own failure looked like.
 */
export declare function withDeadline<T>(deadline: Deadline, work: (signal: AbortSignal) => Promise<T>): Promise<T>;
/** The same for work that takes no signal: it is no longer waited for, though it may go on. */
export declare function awaitWithin<T>(deadline: Deadline, work: () => Promise<T>): Promise<T>;
export {};
