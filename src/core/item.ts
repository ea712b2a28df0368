import { hash } from 'node:crypto';
import type { Place } from '../errors.js';
import { normalizedJson, withUnixLineEnds } from './equality.js';
import { asText, composed, type JsonObject } from './values.js';

/** One question of a golden set, with what is expected of its answer. An absent part is undefined. */
export interface Item {
  id: string;
  scope: string;
  input: unknown;
  /** What stands beside the input, such as `context`. */
  inputFields: JsonObject | undefined;
  expected: unknown;
  /** What stands beside the expected output, such as `expected_tools` and `expected_status`. */
  expectedFields: JsonObject | undefined;
  /** The item's own checks, as they were written. */
  checks: readonly unknown[];
  /** `must_pass`, where present, is a boolean. */
  metadata: JsonObject;
  datasetName: string | null;
  source: Place;
  /** Kept by `contentHashOf`. */
  contentHash: string | undefined;
}

export const NO_CHECKS: readonly unknown[] = [];

export const mustPass = (item: Item): boolean => item.metadata.must_pass === true;

export function asStatus(value: unknown): string | null {
  return value === undefined || value === null ? null : asText(value).trim();
}

export const expectedStatusOf = (item: Item): string | null => asStatus(item.expectedFields?.expected_status);

export const hasChecks = (item: Item): boolean => item.checks.length > 0 || expectedStatusOf(item) !== null;

/** Plain text, the usual case, is spared the escaping. Its length keeps it apart from what follows. */
function partOf(value: unknown): string {
  if (typeof value !== 'string') return value === undefined ? ';' : `${normalizedJson(value)};`;
  const text = composed(withUnixLineEnds(value));
  return `${text.length}:${text}`;
}

/** An item's identity: equal for items of one scope that ask the same and expect the same, whatever their ids. */
export function contentHashOf(item: Item): string {
  if (item.contentHash === undefined) {
    const parts = [item.scope, item.input, item.inputFields, item.expected, item.expectedFields].map(partOf);
    item.contentHash = hash('sha1', parts.join(''), 'base64url').slice(0, 16);
  }
  return item.contentHash;
}
