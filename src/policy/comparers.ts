import { isSame } from '../core/equality.js';
import { type MetricDirection, meetsThreshold } from '../core/scale.js';
import type { Change } from './change.js';

type Optional<T> = T | null | undefined;

/** Any difference is a change. */
export function fixed(subject: string, old: unknown, now: unknown): Change[] {
  return isSame(old, now) ? [] : [{ subject, old, new: now }];
}

/** Adding it is free. */
export function kept(subject: string, old: unknown, now: unknown): Change[] {
  return old === undefined ? [] : fixed(subject, old, now);
}

/** Adding it is free, and so is moving it in the direction that is better. */
export function limit(
  subject: string,
  old: Optional<number>,
  now: Optional<number>,
  stricter: MetricDirection,
  format: (value: number) => string = String,
): Change[] {
  if (typeof old !== 'number' || (typeof now === 'number' && meetsThreshold(now, old, stricter))) return [];
  return [{ subject, old: format(old), new: typeof now === 'number' ? format(now) : undefined }];
}

/** A list that may only grow, or only shrink. An absent list is an empty one. */
export function listed(
  subject: string,
  old: Optional<string[]>,
  now: Optional<string[]>,
  may: 'grow' | 'shrink',
): Change[] {
  const [part, whole] = may === 'grow' ? [old, now] : [now, old];
  if ((part ?? []).every((entry) => whole?.includes(entry))) return [];
  const show = (list: Optional<string[]>) => (list?.length ? list.toSorted().join(', ') : undefined);
  return [{ subject, old: show(old), new: show(now) }];
}

/** Whatever else a block holds, now or in a later release, is fixed. */
export function others(subject: string, old: Optional<object>, now: Optional<object>, handled: string[]): Change[] {
  const rest = (block: Optional<object>) =>
    Object.fromEntries(Object.entries(block ?? {}).filter(([key]) => !handled.includes(key)));
  return fixed(subject, rest(old), rest(now));
}
