import type * as z from 'zod';
/** The first places where a value breaks its contract, on one line. `parent` is the path to the value itself. */
export declare function describeFaults({ issues }: z.ZodError, parent?: PropertyKey[]): string;
