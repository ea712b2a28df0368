import { asStructure, asText, composed } from './values.js';

/** The group of the items that lack the attribute. */
export const NO_GROUP = '(none)';

export const groupName = (value: unknown): string => composed(asText(value ?? '').trim()) || NO_GROUP;

/** A list, also one that is written as JSON in a cell, names a group for each of its entries. */
export function groupNames(value: unknown): [string, ...string[]] {
  const list = asStructure(value);
  if (!Array.isArray(list)) return [groupName(value)];
  const [first = NO_GROUP, ...rest] = [...new Set(list.map(groupName))].filter((name) => name !== NO_GROUP);
  return [first, ...rest];
}

/** Like `groupBy`, where a member may be in several groups. */
export function groupsOf<T>(members: readonly T[], namesOf: (member: T) => readonly string[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const member of members) {
    for (const name of namesOf(member)) {
      const group = groups.get(name);
      if (group) group.push(member);
      else groups.set(name, [member]);
    }
  }
  return groups;
}
