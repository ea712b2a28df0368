import { useLayoutEffect, useState } from 'preact/hooks';
import { addressOf, type Filter } from '../../items/filter.js';

/** The filters, the search, the order, the page and the open item. An empty value removes its key. */
export type SetView = (view: Filter, how?: 'push' | 'replace') => void;

const viewInAddress = (): Filter => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export function goToItems(): void {
  document.getElementById('items')?.scrollIntoView();
  document.getElementById('matches')?.focus({ preventScroll: true });
}

/** The view lives in the address, so that it can be shared, and survives Back and a reload. */
export function useView(): [Filter, SetView] {
  const [view, setView] = useState(viewInAddress);
  useLayoutEffect(() => {
    addEventListener('hashchange', () => setView(viewInAddress()));
    // Not on `hashchange`: Back should return to the figure, and a second click on it should work too.
    addEventListener('click', ({ target }) => {
      if (target instanceof Element && target.closest('a[href^="#"]')) setTimeout(goToItems);
    });
    if (location.hash) goToItems();
  }, []);
  return [
    view,
    (next, how = 'push') => {
      const filled = Object.fromEntries(Object.entries(next).filter(([, value]) => value));
      history[`${how}State`](null, '', addressOf(filled));
      setView(filled);
    },
  ];
}
