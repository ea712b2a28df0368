import { type CaseIndex, itemsAt, matchingCases } from '../items/filter.js';
import type { ScoredRun } from '../items/scored.js';

/** Enough for most golden sets whole, and few enough to write in milliseconds and to open at once. */
const CASE_LIMIT = 1500;

/** The items that do not pass, worst first, then those that changed, then the rest. */
function worstFirst({ run }: ScoredRun, index: CaseIndex): number[] {
  const severityAt = (position: number): number => run[position]?.severity ?? 0;
  const notPassed = itemsAt(matchingCases(index, { outcome: 'not passed' }), index.repeats);
  const isTaken = new Uint8Array(run.length);
  for (const position of notPassed) isTaken[position] = 1;
  const changed: number[] = [];
  const rest: number[] = [];
  run.forEach(({ changes }, position) => {
    if (!isTaken[position]) (changes.length > 0 ? changed : rest).push(position);
  });
  return notPassed.sort((a, b) => severityAt(b) - severityAt(a)).concat(changed, rest);
}

/**
 * The positions of the items whose text the page holds, worst first. Where that is not all of them, up to half are the
 * worst few of each tag, so that a figure such as "better" or a small group still leads to some.
 */
export function heldItems(scoredRun: ScoredRun, index: CaseIndex): number[] {
  const { facets, repeats } = index;
  const ranked = worstFirst(scoredRun, index);
  const limit = Math.ceil(CASE_LIMIT / repeats);
  if (ranked.length <= limit) return ranked;

  const held = new Set<number>();
  for (const { tags, codes, start } of facets.toSorted((a, b) => a.tags.length - b.tags.length)) {
    const wanted = tags.map((_, code) => (code === 0 ? 0 : Math.ceil(limit / 2 / facets.length / (tags.length - 1))));
    for (let rank = 0; rank < ranked.length && held.size < limit / 2; rank++) {
      const position = ranked[rank] as number;
      for (let at = position * repeats - start, end = at + repeats; at < end && at >= 0 && at < codes.length; at++) {
        if ((wanted[codes[at] as number] as number)-- > 0) held.add(position);
      }
    }
  }
  for (let rank = 0; held.size < limit; rank++) held.add(ranked[rank] as number);
  return ranked.filter((position) => held.has(position));
}
