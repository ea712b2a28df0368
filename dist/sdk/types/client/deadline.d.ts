interface Deadline {
    seconds: number | null;
    reason(): Error;
    signal: AbortSignal | undefined;
}
/**
 * Runs work under a signal that aborts at the deadline, with the caller's signal, or once the work is over.
 * Aborted work throws the abort's reason, not its own error.
 */
export declare function withDeadline<T>(deadline: Deadline, work: (signal: AbortSignal) => Promise<T>): Promise<T>;
/** The same for work that takes no signal: the wait ends, but the work may continue. */
export declare function awaitWithin<T>(deadline: Deadline, work: () => Promise<T>): Promise<T>;
export {};
