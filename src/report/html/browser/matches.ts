import { type Filter, matchingCases } from '../../items/filter.js';
import type { PageData, PageItem } from '../page-data.js';
import { searcher } from './search.js';

/** An item that the page holds, and which of its repeats match. */
export interface Row {
  item: PageItem;
  repeats: number[];
}

/** The positions of the cases that match. Filters cover the whole run; a search, only the items that the page holds. */
export function casesIn({ index, items }: PageData, view: Filter): number[] {
  const cases = matchingCases(index, view);
  const isFound = searcher(view.q ?? '');
  if (!isFound) return cases;
  const found = new Set(
    items.flatMap((item) =>
      item.cases.flatMap((one, at) => (isFound(item, one) ? item.position * index.repeats + at : [])),
    ),
  );
  return cases.filter((position) => found.has(position));
}

export const scoresOf = ({ scores }: PageItem, metric: string | undefined) =>
  scores.filter((score) => !metric || score.metric === metric);

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

type Order = (item: PageItem, metric: string | undefined) => number;

/** A drop outweighs any score. */
const worstUnder: Order = (item, metric) =>
  mean(scoresOf(item, metric).map(({ gain, merit }) => 1000 * Math.min(gain, 0) + merit));

/** By name, what to sort by, least first. The items come worst first, which also settles ties. */
export function ordersOf({ index, items }: PageData): Map<string, Order> {
  const merit: Order = (item, metric) => mean(scoresOf(item, metric).map((score) => score.merit));
  const gains = (item: PageItem, metric: string | undefined) => scoresOf(item, metric).map((score) => score.gain);
  const orders = new Map<string, Order>([
    ['lowest score', merit],
    ['highest score', (item, metric) => -merit(item, metric)],
  ]);
  if (index.facets.some(({ name }) => name === 'change')) {
    orders.set('largest drop', (item, metric) => Math.min(...gains(item, metric)));
    orders.set('largest gain', (item, metric) => -Math.max(...gains(item, metric)));
  }
  for (const name of new Set(items.flatMap(({ cases }) => cases.flatMap(({ usage }) => Object.keys(usage))))) {
    orders.set(`most ${name}`, ({ cases }) => -Math.max(...cases.map(({ usage }) => usage[name] ?? 0)));
  }
  return orders.set('file order', ({ position }) => position);
}

export function rowsOf(data: PageData, cases: readonly number[], { sort = '', metric }: Filter): Row[] {
  const matching = new Set(cases);
  const rows = data.items
    .map((item) => ({
      item,
      repeats: [...item.cases.keys()].filter((at) => matching.has(item.position * data.index.repeats + at)),
    }))
    .filter(({ repeats }) => repeats.length > 0);
  const order = ordersOf(data).get(sort) ?? (metric ? worstUnder : undefined);
  return order ? rows.sort((a, b) => order(a.item, metric) - order(b.item, metric)) : rows;
}
