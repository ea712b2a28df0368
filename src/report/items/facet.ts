import type { Case } from '../../core/case.js';
import type { Facet } from './filter.js';
import type { ReportItem } from './scored.js';

/** Items that follow one another, and the position of their first case. */
export interface Span {
  items: readonly ReportItem[];
  start: number;
  metric: string | null;
}

type Tags = string | readonly string[] | false | undefined;

/** `tagsOf` is called for every result or item of a run, so it should give a constant where it can. */
export function facetOf(
  name: string,
  unit: Facet['unit'],
  { items, start, metric }: Span,
  tagsOf: (one: ReportItem, scored: Case) => Tags,
): Facet {
  const tags: Facet['tags'] = [[]];
  const byKey = new Map<string, number>();
  function codeOf(own: Tags): number {
    if (!own || own.length === 0) return 0;
    const key = typeof own === 'string' ? own : own.length === 1 ? (own[0] as string) : own.join('\0');
    const known = byKey.get(key);
    if (known !== undefined) return known;
    byKey.set(key, tags.length);
    return tags.push(typeof own === 'string' ? [own] : own) - 1;
  }
  const repeats = items[0]?.cases.length ?? 0;
  const codes = new Array<number>(items.length * repeats);
  for (let at = 0; at < codes.length; at++) {
    const one = items[Math.floor(at / repeats)] as ReportItem;
    const isAsBefore = unit === 'item' && at % repeats > 0;
    codes[at] = isAsBefore ? (codes[at - 1] as number) : codeOf(tagsOf(one, one.cases[at % repeats] as Case));
  }
  return { name, metric, unit, tags, start, codes: tags.length > 1 ? codes : [] };
}

/** Gives each tag the broader ones that it belongs to. */
export function widened(facet: Facet, broader: Record<string, readonly string[]>): Facet {
  return { ...facet, tags: facet.tags.map((own) => own.concat(own.flatMap((tag) => broader[tag] ?? []))) };
}

export const NOT_PASSED = { failed: ['not passed'], missing: ['not passed'], unscored: ['not passed'] };
