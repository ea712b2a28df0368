import { useMemo } from 'preact/hooks';
import { addressOf, type Filter, itemsAt } from '../../items/filter.js';
import type { PageData } from '../page-data.js';
import { Filters } from './filters.js';
import { ItemRow } from './item-row.js';
import { casesIn, rowsOf } from './matches.js';
import { goToItems, useView } from './view.js';
import { counted, withCommas } from './words.js';

const PAGE_SIZE = 25;

/** What the list leaves out of the items that match, if anything. */
function leftOut({ index, items }: PageData, view: Filter, matching: number, listed: number): string | null {
  const rest = 'results.jsonl has every result.';
  if (view.q?.trim() && items.length < index.itemCount) {
    const others = withCommas(index.itemCount - items.length);
    return `Only the ${counted(items.length, 'item')} that this page holds were searched, and not the other ${others}; ${rest}`;
  }
  if (listed === matching) return null;
  return `This page holds ${withCommas(listed)} of them, mostly the worst, and leaves out ${withCommas(matching - listed)}; ${rest}`;
}

export function Explorer(data: PageData) {
  const [view, setView] = useView();
  const { open, page: asked, ...query } = view;
  const key = addressOf(query);
  const cases = useMemo(() => casesIn(data, query), [key]);
  const rows = useMemo(() => rowsOf(data, cases, query), [cases]);
  const filters = useMemo(() => <Filters data={data} view={query} setView={setView} />, [key]);

  const { repeats } = data.index;
  const matching = itemsAt(cases, repeats).length;
  const pages = Math.ceil(rows.length / PAGE_SIZE);
  const page = Math.max(1, Math.min(pages, Math.floor(Number(asked)) || 1));
  const shown = rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  const gap = leftOut(data, view, matching, rows.length);

  function turnTo(next: number): void {
    setView({ ...query, page: next > 1 ? String(next) : '' });
    goToItems();
  }

  return (
    <>
      {filters}
      <p id="matches" role="status" tabIndex={-1}>
        <b>{matching === 0 ? 'No item matches' : counted(matching, 'item')}</b>
        {matching > 0 && repeats > 1 && <b>, {counted(cases.length, 'result')}</b>}
        {gap && <span class="note"> {gap}</span>}
        {key !== '#' && (
          <button type="button" class="link" onClick={() => setView({})}>
            Clear filters
          </button>
        )}
      </p>
      {shown.map((row, at) => (
        <ItemRow
          key={`${key} ${row.item.position}`}
          {...row}
          metric={view.metric}
          startsOpen={open === undefined ? at === 0 : open === row.item.name}
          onToggle={(isOpen) =>
            (isOpen || open === row.item.name) && setView({ ...view, open: isOpen ? row.item.name : '' }, 'replace')
          }
        />
      ))}
      {pages > 1 && (
        <nav class="pages" aria-label="Pages of items">
          <button type="button" disabled={page === 1} onClick={() => turnTo(page - 1)}>
            Previous
          </button>
          <span>
            Page {page} of {pages}
          </span>
          <button type="button" disabled={page === pages} onClick={() => turnTo(page + 1)}>
            Next
          </button>
        </nav>
      )}
    </>
  );
}
