import type { Case } from '../../core/case.js';
import type { Facet } from './filter.js';
import type { ReportItem } from './scored.js';

/** Items that follow one another, their cases, and the position of the first case. */
export interface Span {
  items: readonly ReportItem[];
  cases: readonly Case[];
  start: number;
  metric: string | null;
}

type Tags = string | readonly string[] | false | undefined;

/** `tagsOf` is called for every result or item of a run, so it should give a constant where it can. */
function encode<T>(values: readonly T[], tagsOf: (value: T) => Tags): Pick<Facet, 'tags' | 'codes'> {
  const tags: Facet['tags'] = [[]];
  const byKey = new Map<string, number>();
  const codes = values.map((value) => {
    const own = tagsOf(value);
    if (!own || own.length === 0) return 0;
    const key = typeof own === 'string' ? own : own.length === 1 ? (own[0] as string) : own.join('\0');
    const known = byKey.get(key);
    if (known !== undefined) return known;
    byKey.set(key, tags.length);
    return tags.push(typeof own === 'string' ? [own] : own) - 1;
  });
  return { tags, codes: tags.length > 1 ? codes : [] };
}

/** `results` has an entry for each case of the span. */
export function resultFacet<T>(name: string, span: Span, results: readonly T[], tagsOf: (result: T) => Tags): Facet {
  return { name, metric: span.metric, unit: 'result', start: span.start, stride: 1, ...encode(results, tagsOf) };
}

/** Every case has the tags of its item. */
export function itemFacet(name: string, span: Span, tagsOf: (one: ReportItem) => Tags): Facet {
  const { items, start, metric } = span;
  return { name, metric, unit: 'item', start, stride: items[0]?.cases.length ?? 1, ...encode(items, tagsOf) };
}

/** Gives each tag the broader ones that it belongs to. */
export function widened(facet: Facet, broader: Record<string, readonly string[]>): Facet {
  return { ...facet, tags: facet.tags.map((own) => own.concat(own.flatMap((tag) => broader[tag] ?? []))) };
}

export const NOT_PASSED = { failed: ['not passed'], missing: ['not passed'], unscored: ['not passed'] };
