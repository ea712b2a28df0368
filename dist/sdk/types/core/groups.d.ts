/** The group of the items that lack the attribute. */
export declare const NO_GROUP = "(none)";
export declare const groupName: (value: unknown) => string;
/** A list, also one that is written as JSON in a cell, names a group for each of its entries. */
export declare function groupNames(value: unknown): [string, ...string[]];
/** Like `groupBy`, where a member may be in several groups. */
export declare function groupsOf<T>(members: readonly T[], namesOf: (member: T) => readonly string[]): Map<string, T[]>;
