/** `Map.groupBy`, which Node 20 lacks. */
export declare function groupBy<T, Key>(values: readonly T[], keyOf: (value: T, index: number) => Key): Map<Key, T[]>;
