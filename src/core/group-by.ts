/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(values: readonly T[], keyOf: (value: T, index: number) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (let index = 0; index < values.length; index++) {
    const value = values[index] as T;
    const key = keyOf(value, index);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}
