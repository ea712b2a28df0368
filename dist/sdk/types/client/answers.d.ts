import type * as z from 'zod';
import type { Answer } from './transport.js';
/** A service may quote the key that it was sent. */
export declare function withoutKey(text: string, apiKey: string): string;
/** The service's own account of an error status. */
export declare function detailOf({ status, text, location }: Answer, apiKey: string): string;
export declare function parseAnswer<Schema extends z.ZodType>(schema: Schema, answer: Answer, call: string): z.output<Schema>;
