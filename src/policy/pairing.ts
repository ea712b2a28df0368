import { groupBy } from '../core/group-by.js';

export interface Pairable {
  scope: string;
  item_id: string;
  content: string;
}

/**
 * For each of `ours`, the one of `theirs` in its scope with the same content. Among equals, the same id wins, and
 * then the order: ids that were made from the input swap when duplicate rows move.
 */
export function pairByContent<Theirs extends Pairable>(
  ours: readonly Pairable[],
  theirs: readonly Theirs[],
): (Theirs | undefined)[] {
  const byId = new Map(theirs.map((other) => [`${other.scope}\0${other.item_id}`, other]));
  const pairs = ours.map(({ scope, item_id, content }) => {
    const other = byId.get(`${scope}\0${item_id}`);
    return other?.content === content ? other : undefined;
  });
  const taken = new Set(pairs);
  const spare = groupBy(
    theirs.filter((other) => !taken.has(other)).reverse(),
    (other) => `${other.scope}\0${other.content}`,
  );
  return ours.map(({ scope, content }, index) => pairs[index] ?? spare.get(`${scope}\0${content}`)?.pop());
}
