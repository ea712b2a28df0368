import type * as z from 'zod';
import { asStructure, asText, clip, isObject } from '../core/values.js';
import { ServiceResponseError } from '../errors.js';
import { describeFaults } from './faults.js';
import type { Reply } from './transport.js';

const DETAIL_LENGTH = 2000;
/** Hiding a placeholder such as `key` would garble the message. */
const MIN_SECRET_LENGTH = 8;

/** A service may quote the key that it was sent. */
export function withoutKey(text: string, apiKey: string): string {
  return apiKey.length < MIN_SECRET_LENGTH ? text : text.replaceAll(apiKey, '***');
}

/** Python services list validation errors as `{loc, msg, input}`, where `input` repeats the user's data. */
function describeDetail(detail: unknown): string {
  if (Array.isArray(detail)) return detail.map(describeDetail).join('; ');
  if (!isObject(detail)) return asText(detail);
  const message = asText(detail.msg ?? detail.message ?? detail);
  return Array.isArray(detail.loc) ? `${detail.loc.join('.')}: ${message}` : message;
}

/** The service's own message for an error status. */
export function detailOf({ status, text, location }: Reply, apiKey: string): string {
  const body = asStructure(text);
  const detail =
    status < 400 && location !== undefined
      ? `it redirects to ${location}, and redirects are not followed; correct the service URL`
      : describeDetail(isObject(body) ? (body.detail ?? body.error ?? body) : body);
  return clip(withoutKey(detail, apiKey).trim(), DETAIL_LENGTH) || 'it gave no reason';
}

/** `call` is the method and the path. */
export type NamedReply = Reply & { call: string };

export function parseReply<Schema extends z.ZodType>(schema: Schema, { text, call }: NamedReply): z.output<Schema> {
  const body = asStructure(text);
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const cause =
    typeof body === 'string'
      ? 'is not JSON; check the service URL'
      : `breaks the contract: ${describeFaults(parsed.error)}`;
  throw new ServiceResponseError(`the scoring service's answer to ${call} ${cause}`);
}
