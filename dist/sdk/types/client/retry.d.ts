import type { Call, NoReply, Reply } from './transport.js';
/** A read is always safe to repeat. A submission is safe only if it cannot have created a job. */
export declare function mayRetry(method: Call['method'], outcome: Reply | NoReply): boolean;
/** The wait after a failed try, counted from 1. */
export declare function backoffSeconds(initialSeconds: number, attempt: number): number;
