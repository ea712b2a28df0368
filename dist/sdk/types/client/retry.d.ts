import type { Answer, Call, Fault } from './transport.js';
/** A read is always safe to repeat. A submission is only when it cannot have made a job. */
export declare function mayRetry(method: Call['method'], outcome: Answer | Fault): boolean;
/** The wait after a failed try, counted from 1. */
export declare function backoffSeconds(initialSeconds: number, attempt: number): number;
