// Shared with the page's script, so that a figure and the list that it leads to are counted by the same code.

/** Facet → the tag that a case must have. `metric` chooses whose facets count. It is also the page's address. */
export type Filter = Record<string, string>;

/** One attribute of every case of the run, such as its outcome under a metric. Each case has a code for its tags. */
export interface Facet {
  name: string;
  /** The metric's label, or null for a facet of the whole run. */
  metric: string | null;
  /** Whether its figures count items or results. */
  unit: 'item' | 'result';
  /** Code → the tags of a case that has it. Code 0 has none. */
  tags: (readonly string[])[];
  /** Its tags, where they have an order of their own. */
  order?: string[];
  /** The position of the first case that has a code here. */
  start: number;
  /** How many cases share each code: one, or all the repeats of an item. */
  stride: number;
  codes: number[];
}

export function codeAt({ start, stride, codes }: Facet, position: number): number {
  const at = Math.floor((position - start) / stride);
  return at >= 0 && at < codes.length ? (codes[at] as number) : 0;
}

/** An item's cases have the positions from `its position × repeats`. */
export interface CaseIndex {
  itemCount: number;
  repeats: number;
  facets: Facet[];
}

/** Keys of the address that arrange the list, and name no facet. */
export const VIEW_KEYS = ['metric', 'q', 'sort', 'page', 'open'];

export const addressOf = (filter: Filter): string => `#${new URLSearchParams(filter)}`;

/** A metric's own facets stand in for those of the whole run that have their name. */
export function facetsUnder({ facets }: CaseIndex, metric: string | undefined): Facet[] {
  const own = facets.filter((facet) => facet.metric === metric);
  return own.concat(facets.filter((facet) => facet.metric === null && !own.some(({ name }) => name === facet.name)));
}

/** The positions of the cases that match, in order. */
export function matchingCases(index: CaseIndex, filter: Filter): number[] {
  const facets = facetsUnder(index, filter.metric);
  const conditions = Object.entries(filter).filter(([name]) => !VIEW_KEYS.includes(name));
  const outcomes = facets.find(({ name, metric }) => name === 'outcome' && metric === (filter.metric ?? null));
  const tests = conditions.flatMap(([name, tag]) => {
    const facet = facets.find((one) => one.name === name);
    const accepted = facet?.tags.map((own) => own.includes(tag));
    return facet && accepted?.includes(true) ? (position: number) => accepted[codeAt(facet, position)] : [];
  });
  // Many filters name a tag that no case has.
  if (!outcomes || tests.length < conditions.length) return [];
  const [first, ...others] = tests;
  const positions: number[] = [];
  for (let at = 0; at < outcomes.codes.length; at++) {
    const position = outcomes.start + at;
    if (outcomes.codes[at] !== 0 && (!first || first(position))) positions.push(position);
  }
  return others.reduce((kept, holds) => kept.filter(holds), positions);
}

/** The positions of the items that these cases belong to. */
export function itemsAt(cases: readonly number[], repeats: number): number[] {
  if (repeats === 1) return [...cases];
  return cases.map((position) => Math.floor(position / repeats)).filter((item, at, all) => item !== all[at - 1]);
}

/** For each tag, how many of these cases have it, in the facet's unit. */
export function countTags(facet: Facet, cases: readonly number[], repeats: number): Map<string, number> {
  const positions = facet.unit === 'item' ? itemsAt(cases, repeats).map((item) => item * repeats) : cases;
  const counts = new Map(facet.tags.flat().map((tag) => [tag, 0]));
  const byCode = new Int32Array(facet.tags.length);
  for (const position of positions) (byCode[codeAt(facet, position)] as number) += 1;
  facet.tags.forEach((own, code) => {
    for (const tag of own) counts.set(tag, (counts.get(tag) ?? 0) + (byCode[code] as number));
  });
  return counts;
}
