import type * as z from 'zod';
import type { Reply } from './transport.js';
/** A service may quote the key that it was sent. */
export declare function withoutKey(text: string, apiKey: string): string;
/** The service's own message for an error status. */
export declare function detailOf({ status, text, location }: Reply, apiKey: string): string;
/** `call` is the method and the path. */
export type NamedReply = Reply & {
    call: string;
};
export declare function parseReply<Schema extends z.ZodType>(schema: Schema, { text, call }: NamedReply): z.output<Schema>;
