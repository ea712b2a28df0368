import type { Task } from '../core/prediction.js';
import { asText, isObject, type JsonObject } from '../core/values.js';
import { ScoregateError } from '../errors.js';

/** What one `{{ … }}` gave. It is data, and is never read as a template again. */
export interface Inserted {
  value: unknown;
  /** The name that the expression starts with, such as `env` in `env.URL`. */
  root: string | undefined;
  /** Its last filter. After `tojson` or `urlencode` the value is escaped already. */
  filter: string | undefined;
}

/** A rendered template keeps its own text apart from the values, so that each use can escape the values its own way. */
export type Part = string | Inserted;

/** Throws a TemplateError for an undefined name, or for too much work. */
export type Template = (names: JsonObject) => Part[];

export class TemplateError extends ScoregateError {
  override name = 'TemplateError';

  constructor(
    message: string,
    /** In the template's own text, from 1. */
    readonly line?: number,
  ) {
    super(message);
  }
}

export const RAW_BLOCK = /\{%-?\s*raw\s*-?%\}(.*?)\{%-?\s*endraw\s*-?%\}/gs;

/** What every template sees. An input with a key named `input` gives that key. */
export function namesOf({ input, inputFields }: Pick<Task, 'input' | 'inputFields'>): JsonObject {
  const keys = isObject(input) ? input : {};
  return { input, ...keys, context: inputFields?.context ?? keys.context };
}

/** A list or an object is written as JSON, and null as nothing. */
export const textOf = (part: Part): string => (typeof part === 'string' ? part : asText(part.value ?? ''));

/** `encodeURIComponent` throws on half a surrogate pair, which a trip through UTF-8 replaces. */
export const urlEncoded = (text: string): string => encodeURIComponent(Buffer.from(text).toString());

export const toText = (parts: Part[]): string => parts.map(textOf).join('');

/** A template that is one expression and nothing else keeps the type of its value. */
export function toValue(parts: Part[]): unknown {
  const [only] = parts;
  return parts.length === 1 && typeof only === 'object' ? (only.value ?? null) : toText(parts);
}
