import { type CaseIndex, codeAt, type Facet, itemsAt, matchingCases } from '../items/filter.js';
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

/** Of these items, those that have the first `count` cases of each of the facet's codes. */
function firstOfEachCode(facet: Facet, ranked: readonly number[], repeats: number, count: number): number[] {
  const wanted = new Int32Array(facet.tags.length).fill(count, 1);
  const total = count * (wanted.length - 1);
  const found: number[] = [];
  for (let at = 0; at < ranked.length * repeats && found.length < total; at++) {
    const position = ranked[Math.floor(at / repeats)] as number;
    const code = codeAt(facet, position * repeats + (at % repeats));
    if (wanted[code] === 0) continue;
    (wanted[code] as number) -= 1;
    found.push(position);
  }
  return found;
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
    const count = Math.ceil(limit / 2 / facets.length / Math.max(1, facet.tags.length - 1));
    for (const position of firstOfEachCode(facet, ranked, repeats, count))
      if (held.size < limit / 2) held.add(position);
  }
  for (let rank = 0; held.size < limit; rank++) held.add(ranked[rank] as number);
  return ranked.filter((position) => held.has(position));
}
