import { countTags, type Facet, type Filter, facetsUnder, VIEW_KEYS } from '../../items/filter.js';
import type { PageData } from '../page-data.js';
import { casesIn, ordersOf } from './matches.js';
import type { SetView } from './view.js';
import { capitalized, counted, withCommas } from './words.js';

const TITLES = new Map([
  ['score', 'Score near'],
  ['against', 'Counts against'],
]);
/** A browser is slow to draw a longer list, and nobody reads one. */
const OPTION_LIMIT = 500;

interface ChoiceProps {
  name: string;
  value: string | undefined;
  /** The label of the empty value. */
  none: string;
  options: [value: string, label: string][];
  onChoose(value: string): void;
}

function Choice({ name, value = '', none, options, onChoose }: ChoiceProps) {
  // An address may name a value that this run does not have.
  const unknown = value !== '' && !options.some(([known]) => known === value);
  return (
    <label class={value ? 'chosen' : undefined}>
      <span>{TITLES.get(name) ?? capitalized(name)}</span>
      <select name={name} value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
        <option value="">{none}</option>
        {unknown && <option value={value}>{value}</option>}
        {options.map(([own, label]) => (
          <option key={own} value={own}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Each tag with what choosing it would find, beside the other filters. */
function optionsOf(facet: Facet, data: PageData, view: Filter): ChoiceProps['options'] {
  const { [facet.name]: _, ...others } = view;
  const { repeats } = data.index;
  const counts = countTags(facet, casesIn(data, others), repeats);
  const tags = facet.order ?? [...counts.keys()].sort(new Intl.Collator('en', { numeric: true }).compare);
  return tags
    .flatMap((tag) => {
      const count = counts.get(tag);
      if (count === undefined) return [];
      return [[tag, `${tag} (${repeats > 1 ? counted(count, facet.unit) : withCommas(count)})`] as [string, string]];
    })
    .slice(0, OPTION_LIMIT);
}

export function Filters({ data, view, setView }: { data: PageData; view: Filter; setView: SetView }) {
  const change = (more: Filter, how?: 'replace') => setView({ ...view, page: '', open: '', ...more }, how);
  const metrics = [...new Set(data.index.facets.flatMap(({ metric }) => metric ?? []))];
  const isOffered = ({ name, tags }: Facet): boolean => name in view || (name !== 'item' && tags.length > 1);

  /** Drops the filters that only the last metric had. */
  function chooseMetric(metric: string): void {
    const kept = [...VIEW_KEYS, ...facetsUnder(data.index, metric || undefined).map(({ name }) => name)];
    const dropped = Object.keys(view).filter((name) => !kept.includes(name));
    change({ ...Object.fromEntries(dropped.map((name) => [name, ''])), metric });
  }

  return (
    <search>
      <label class="search">
        <span>Search</span>
        <input
          type="search"
          placeholder="Words in an id, a text or a reason"
          value={view.q ?? ''}
          onInput={(event) => change({ q: event.currentTarget.value }, view.q ? 'replace' : undefined)}
        />
      </label>
      <Choice
        name="metric"
        value={view.metric}
        none="Any"
        options={metrics.map((it) => [it, it])}
        onChoose={chooseMetric}
      />
      {facetsUnder(data.index, view.metric)
        .filter(isOffered)
        .map((facet) => (
          <Choice
            key={facet.name}
            name={facet.name}
            value={view[facet.name]}
            none="Any"
            options={optionsOf(facet, data, view)}
            onChoose={(tag) => change({ [facet.name]: tag })}
          />
        ))}
      <Choice
        name="sort"
        value={view.sort}
        none="worst first"
        options={[...ordersOf(data).keys()].map((it) => [it, it])}
        onChoose={(sort) => change({ sort })}
      />
    </search>
  );
}
