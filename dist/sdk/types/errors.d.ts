/** A failure whose message is written for the user. Any other error is a bug in Scoregate. */
export declare class ScoregateError extends Error {
    name: string;
}
export interface Place {
    file: string;
    line?: number | undefined;
}
/** One thing wrong with what the user gave: the message names the cause and the remedy. */
export interface Problem extends Partial<Place> {
    message: string;
}
export declare function describeProblem({ file, line, message }: Problem): string;
/** A run file, dataset, request or setting that cannot be used. */
export declare class InputError extends ScoregateError {
    name: string;
    readonly problems: readonly Problem[];
    constructor(problems: Problem | readonly Problem[]);
}
/** The service ended a job in the `failed` status. */
export declare class ScoreJobFailedError extends ScoregateError {
    readonly jobId: string;
    readonly detail: string;
    name: string;
    constructor(jobId: string, detail: string);
}
/** The service answered with an error status. `detail` is its own message. */
export declare class ServiceHttpError extends ScoregateError {
    readonly status: number;
    readonly detail: string;
    name: string;
    constructor(status: number, detail: string, call: string);
}
/** The service could not be reached, or stopped answering. */
export declare class ServiceTransportError extends ScoregateError {
    name: string;
}
/** The service's answer breaks the contract, or contradicts the request or itself. */
export declare class ServiceResponseError extends ScoregateError {
    name: string;
}
/** The work was still unfinished when the wait limit ran out. */
export declare class WaitLimitError extends ScoregateError {
    name: string;
}
/** The judge can grade nothing: a missing or bad key, an unknown model, a spent quota. */
export declare class ModelError extends ScoregateError {
    name: string;
}
/** The heap is too small. That is no fault of a file, so it must not pass for one that cannot be read. */
export declare class MemoryError extends ScoregateError {
    readonly subject: string;
    name: string;
    constructor(subject: string);
}
export declare function messageOf(error: unknown): string;
/** The code of a system error, such as `ENOENT`. */
export declare function codeOf(error: unknown): string | undefined;
/** What a user's mistake amounts to, as problems. Any other error is thrown on. */
export declare function problemsOf(error: unknown): readonly Problem[];
