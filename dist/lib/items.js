// The list of items in report.html: filters, pages, and each item's texts with their difference marked.
/** @import { Change } from 'diff' */
/** @import { PageItem } from '../page-item.js' */

const PAGE_SIZE = 25;
const OPEN_AT_FIRST = 3;
/** Past this many changed words two texts have little in common, and marking them would only slow the page. */
const MAX_EDITS = 400;

const { diffWordsWithSpace } = /** @type {typeof import('diff')} */ (Reflect.get(window, 'Diff'));

/** @type {<Kind extends HTMLElement>(id: string, kind: new () => Kind) => Kind} */
const find = (id, kind) => {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${id}`);
};

/**
 * Strings become text nodes, so nothing in an item is ever read as markup.
 * @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: (Node | string | null)[]) => HTMLElementTagNameMap[Tag]}
 */
const make = (tag, className, ...children) => {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children.filter((child) => child !== null));
  return node;
};

/** @param {string} label */
const badge = (label) => make('span', `badge ${label.replaceAll(' ', '-')}`, label);

/** @type {(label: string, content: (Node | string)[] | null) => HTMLElement | null} */
const pane = (label, content) => content && make('div', 'pane', make('h4', '', label), make('pre', '', ...content));

/** @param {string | null} text */
const unmarked = (text) => (text === null ? null : [text]);

/**
 * One side of a difference. A space between two changed words is marked too, so that they read as one phrase.
 * @type {(tag: 'del' | 'ins', parts: Change[]) => (Node | string)[]}
 */
const marked = (tag, parts) => {
  /** @param {number} index */
  const changed = (index) => parts[index]?.added || parts[index]?.removed;
  return parts.map(({ value }, index) =>
    changed(index) || (value === ' ' && changed(index - 1) && changed(index + 1)) ? make(tag, '', value) : value,
  );
};

/** @param {PageItem} item */
function comparedPanes({ expected, output }) {
  const parts = expected && output ? diffWordsWithSpace(expected, output, { maxEditLength: MAX_EDITS }) : undefined;
  const lost = parts?.filter((part) => !part.added);
  const gained = parts?.filter((part) => !part.removed);
  return [
    pane('Expected', lost ? marked('del', lost) : unmarked(expected)),
    pane('Got', gained ? marked('ins', gained) : unmarked(output)),
  ];
}

/** @param {PageItem} item */
function itemBody(item) {
  const findings = item.findings.map(({ metric, label, score, justification }) =>
    make('li', '', badge(label), make('b', '', metric), score, make('span', 'justification', justification)),
  );
  return make(
    'div',
    'body',
    make('ul', 'findings', ...findings),
    pane('Input', unmarked(item.input)),
    make('div', 'panes', ...comparedPanes(item), pane('Before', unmarked(item.before))),
    make('p', 'note', item.place),
  );
}

/**
 * An item's body, and so its difference, is built only once it is opened.
 * @type {(item: PageItem, index: number) => HTMLElement}
 */
const itemRow = (item, index) => {
  const problems = item.findings.filter(({ outcome }) => outcome !== 'passed').map(({ metric }) => metric);
  const summary = make(
    'summary',
    '',
    badge(item.outcome),
    make('code', '', item.name),
    ...[item.change, ...item.tags].map((label) => (label === null ? null : badge(label))),
    make('span', 'preview', item.input ?? ''),
    make('small', '', problems.join(', ')),
  );
  const row = make('details', 'item', summary);
  row.addEventListener('toggle', () => row.append(itemBody(item)), { once: true });
  row.open = index < OPEN_AT_FIRST;
  return row;
};

/**
 * With both a metric and an outcome chosen, it is that metric's outcome that counts.
 * @type {(item: PageItem, filter: { search: string, metric: string, outcome: string, change: string }) => boolean}
 */
const matches = (item, { search, metric, outcome, change }) => {
  if (change && item.change !== change) return false;
  const findings = item.findings.filter((finding) => !metric || finding.metric === metric);
  if (metric && findings.length === 0) return false;
  if (outcome === 'passed' && findings.some((finding) => finding.outcome !== outcome)) return false;
  if (outcome && outcome !== 'passed' && !findings.some((finding) => finding.outcome === outcome)) return false;
  const texts = [item.name, item.input, item.expected, item.output, item.before];
  return [...texts, ...findings.map((finding) => finding.justification)].some((text) =>
    text?.toLowerCase().includes(search),
  );
};

/**
 * Offers the values that occur, and hides a filter that has none.
 * @type {(id: string, values: (string | null)[]) => HTMLSelectElement}
 */
const choices = (id, values) => {
  const select = find(id, HTMLSelectElement);
  for (const value of new Set(values)) if (value !== null) select.add(new Option(value, value));
  select.closest('label')?.toggleAttribute('hidden', select.length === 1);
  return select;
};

/** @param {PageItem[]} items */
function start(items) {
  const findings = items.flatMap((item) => item.findings);
  const search = find('search', HTMLInputElement);
  const metric = choices(
    'metric',
    findings.map((finding) => finding.metric),
  );
  const outcome = choices(
    'outcome',
    findings.map((finding) => finding.outcome),
  );
  const change = choices(
    'change',
    items.map((item) => item.change),
  );
  const previous = find('previous', HTMLButtonElement);
  const next = find('next', HTMLButtonElement);
  const filters = find('filters', HTMLElement);
  let first = 0;

  /** @param {number} from */
  function show(from) {
    const text = search.value.trim().toLowerCase();
    const filter = { search: text, metric: metric.value, outcome: outcome.value, change: change.value };
    const found = items.filter((item) => matches(item, filter));
    const shown = found.slice(from, from + PAGE_SIZE);
    const [low, high, total] = [from + 1, from + shown.length, found.length].map((n) => n.toLocaleString('en'));
    first = from;
    find('list', HTMLElement).replaceChildren(...shown.map(itemRow));
    find('position', HTMLElement).textContent = shown.length > 0 ? `${low}–${high} of ${total}` : 'No item matches';
    previous.disabled = from === 0;
    next.disabled = from + PAGE_SIZE >= found.length;
  }

  /** @param {number} pages */
  function turn(pages) {
    show(first + pages * PAGE_SIZE);
    filters.scrollIntoView();
    document.querySelector('summary')?.focus({ preventScroll: true });
  }

  filters.addEventListener('input', () => show(0));
  previous.addEventListener('click', () => turn(-1));
  next.addEventListener('click', () => turn(1));
  show(0);
}

/** @type {PageItem[]} */
const items = JSON.parse(find('data', HTMLScriptElement).text);
if (items.length > 0) start(items);
