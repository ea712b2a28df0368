import { groupBy } from './group-by.js';

/**
 * For each of `ours`, the one of `theirs` that has the same key. The keys are tried in turn, each on what is still
 * unpaired. Equal keys pair in their order.
 */
export function pairUp<Side, Theirs extends Side>(
  ours: readonly Side[],
  theirs: readonly Theirs[],
  keys: readonly ((one: Side) => string)[],
): (Theirs | undefined)[] {
  const pairs = new Array<Theirs | undefined>(ours.length).fill(undefined);
  let unpaired = theirs.toReversed();
  for (const keyOf of keys) {
    if (unpaired.length === 0) break;
    const byKey = groupBy(unpaired, keyOf);
    for (const [index, one] of ours.entries()) pairs[index] ??= byKey.get(keyOf(one))?.pop();
    const taken = new Set(pairs);
    unpaired = unpaired.filter((other) => !taken.has(other));
  }
  return pairs;
}
