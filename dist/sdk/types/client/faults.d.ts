import type * as z from 'zod';
/** The first places where a value breaks its contract, on one line. */
export declare function describeFaults({ issues }: z.ZodError): string;
