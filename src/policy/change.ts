import { isSame, normalizedJson } from '../core/equality.js';
import { clipApart } from '../core/format.js';
import { asText, isObject } from '../core/values.js';
import type { BarChange } from '../core/verdict.js';
import { shortHash } from '../suite/fingerprint.js';

/** A change that needs acceptance, with its whole values. An absent one is undefined. */
export interface Change {
  subject: string;
  old: unknown;
  new: unknown;
  /** The values are an item's text, which some runs withhold. */
  quotesItem?: boolean;
}

const SHOWN_LENGTH = 160;

/** Binds an acceptance to just these changes of just this gate, in any order. */
export function digestOf(name: string, changes: readonly Change[]): string {
  const texts = changes.map(({ quotesItem: _, ...change }) => normalizedJson(change));
  return shortHash([name, texts.sort()]);
}

/** Steps into two objects while they differ under one key alone, and else drops the keys that they agree on. */
function narrow(path: string[], old: unknown, now: unknown): [string[], unknown, unknown] {
  if (!isObject(old) || !isObject(now)) return [path, old, now];
  const before = new Map(Object.entries(old));
  const after = new Map(Object.entries(now));
  const keys = [...new Set([...before.keys(), ...after.keys()])].filter(
    (key) => !isSame(before.get(key), after.get(key)),
  );
  const [only] = keys;
  if (only !== undefined && keys.length === 1) {
    return narrow([...path, only], before.get(only), after.get(only));
  }
  const pick = (side: Map<string, unknown>) => Object.fromEntries(keys.map((key) => [key, side.get(key)]));
  return [path, pick(before), pick(after)];
}

function textOf(value: unknown): string | null {
  if (value === undefined) return null;
  return value === '' ? '""' : asText(value);
}

/** Shows the part that differs. `mask` removes secrets, and must see the text before it is cut. */
export function describeChange(change: Change, mask: (text: string) => string): BarChange {
  const [path, ...values] = narrow([], change.old, change.new);
  const [old = null, now = null] = values.map(textOf).map((text) => text && mask(text));
  const [before, after] = clipApart(old, now, SHOWN_LENGTH);
  return { subject: [change.subject, path.join('.')].join(' ').trim(), old: before, new: after };
}

/** For a run that withholds its text: says only that the item changed. */
export function withoutItemText(change: Change): Change {
  if (!change.quotesItem) return change;
  return { subject: change.subject, old: 'its old text', new: change.new === undefined ? undefined : 'a new text' };
}
