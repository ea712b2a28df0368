import { type CaseIndex, codeAt, itemsAt, matchingCases } from '../items/filter.js';
import type { ScoredRun } from '../items/scored.js';

/** Enough for most golden sets whole, and few enough to write in milliseconds and to open at once. */
const CASE_LIMIT = 1500;

/** The items that do not pass, worst first, then those that changed, then the rest. */
function worstFirst({ run }: ScoredRun, index: CaseIndex): number[] {
  const severities = run.map(({ severity }) => severity);
  const notPassed = itemsAt(matchingCases(index, { outcome: 'not passed' }), index.repeats);
  const isTaken = new Uint8Array(run.length);
  for (const position of notPassed) isTaken[position] = 1;
  const changed: number[] = [];
  const rest: number[] = [];
  run.forEach(({ changes }, position) => {
    if (!isTaken[position]) (changes.length > 0 ? changed : rest).push(position);
  });
  return notPassed.sort((a, b) => (severities[b] as number) - (severities[a] as number)).concat(changed, rest);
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
  for (const facet of facets.toSorted((a, b) => a.tags.length - b.tags.length)) {
    const { tags } = facet;
    const wanted = tags.map((_, code) => (code === 0 ? 0 : Math.ceil(limit / 2 / facets.length / (tags.length - 1))));
    let left = wanted.reduce((sum, count) => sum + count, 0);
    for (let rank = 0; rank < ranked.length && left > 0 && held.size < limit / 2; rank++) {
      const position = ranked[rank] as number;
      for (let at = position * repeats; at < (position + 1) * repeats; at++) {
        const code = codeAt(facet, at);
        if (!wanted[code]) continue;
        (wanted[code] as number) -= 1;
        held.add(position);
        left--;
      }
    }
  }
  for (let rank = 0; held.size < limit; rank++) held.add(ranked[rank] as number);
  return ranked.filter((position) => held.has(position));
}
