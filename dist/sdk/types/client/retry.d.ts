import type { Call, NoReply, Reply } from './transport.js';
/** A read or a cancellation is always safe to repeat. A submission is safe only if it cannot have created a job. */
export declare function mayRetry(method: Call['method'], outcome: Reply | NoReply): boolean;
/** The wait after a failed try, counted from 1. */
export declare function backoffSeconds(initialSeconds: number, attempt: number): number;
/** The wait that a `Retry-After` header asks for, as a number of seconds or as a date. */
export declare function retryAfterSeconds(header: string | undefined): number | undefined;
