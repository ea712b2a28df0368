import { hash } from 'node:crypto';
import type { Item } from '../core/item.js';
import { isCheck } from '../core/metric.js';
import { canonicalJson, composed, isObject, type JsonObject, VALUE_KEY } from '../core/values.js';
import { packExpected, packValue } from '../wire/values.js';
import type { PastItem, PastRun } from './past-run.js';

// A version 1 folder hashed an item's wire form, checks included and scope left out, and knew a check by its name.

function spell(wire: JsonObject | null): string {
  const text = wire?.[VALUE_KEY];
  if (typeof text !== 'string' || Object.keys(wire ?? {}).length > 1) return composed(canonicalJson(wire));
  return `${composed(text).length}:${composed(text)}`;
}

/** Each way in which an object can have stood on the wire. */
function wireForms(value: unknown, wire: JsonObject | null): (JsonObject | null)[] {
  if (!isObject(value)) return [wire];
  const { [VALUE_KEY]: _, ...fields } = wire === value ? {} : (wire ?? {});
  const wrapped = { [VALUE_KEY]: value, ...fields };
  return [wrapped, { ...value, ...fields }, { checks: [], ...wrapped }];
}

export function versionOneKeys(items: readonly PastItem[]): Pick<PastRun, 'contentHashOf' | 'keyOf'> {
  const stored = new Set(items.map(({ contentHash }) => contentHash));
  const hashesOf = (item: Item): string[] =>
    wireForms(item.input, packValue(item.input, item.inputFields)).flatMap((input) =>
      wireForms(item.expected, packExpected(item)).map((expected) =>
        versionOneHash(item.scope, hash('sha1', spell(input) + spell(expected), 'base64url').slice(0, 16)),
      ),
    );
  return {
    contentHashOf: (item) => hashesOf(item).find((one) => stored.has(one)) ?? '',
    keyOf: (metric) => (isCheck(metric) ? metric.name : metric.id),
  };
}

export const versionOneHash = (scope: string, content: string): string => content + scope;
