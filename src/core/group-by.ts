/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(values: readonly T[], keyOf: (value: T, index: number) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const [index, value] of values.entries()) {
    const key = keyOf(value, index);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}
