import { canonicalJson, composed } from '../core/values.js';
import type { DatasetItem } from '../datasets/dataset.js';
import type { EvaluationItem } from '../wire/request.js';
import { type Bar, groupingColumns } from './bar.js';
import type { Change } from './change.js';
import { pairByContent } from './pairing.js';

const NEVER_JUST_GROUPING = ['must_pass', 'category'];

export interface ItemComparison {
  changes: Change[];
  /** The head's items that the base has too, edited or not. */
  shared: Set<EvaluationItem>;
}

export function compareItems(base: Bar, head: Bar): ItemComparison {
  const grouping = new Set([base, head].flatMap(({ config }) => groupingColumns(config.settings)));
  for (const column of NEVER_JUST_GROUPING) grouping.delete(column);

  const view = ({ item }: DatasetItem) => {
    const kept = Object.entries(item.metadata).filter(([key]) => key !== 'must_pass' && !grouping.has(key));
    const metadata = kept.length > 0 ? Object.fromEntries(kept) : undefined;
    const value = { input: item.input, expected_output: item.expected_output ?? undefined, metadata };
    const { scope, item_id } = item;
    return { scope, item_id, item, value, content: composed(canonicalJson(value)) };
  };
  // Must-pass items choose first, so that one is never paired with an ordinary twin.
  const mustPassFirst = (items: DatasetItem[]) =>
    items
      .map(view)
      .sort((a, b) => Number(b.item.metadata.must_pass === true) - Number(a.item.metadata.must_pass === true));
  const [before, after] = [mustPassFirst(base.items), mustPassFirst(head.items)];
  const pairs = pairByContent(before, after);
  const paired = new Set(pairs);
  const unpaired = new Map(after.filter((one) => !paired.has(one)).map((one) => [`${one.scope}\0${one.item_id}`, one]));

  const changes: Change[] = [];
  const shared = new Set<EvaluationItem>();
  before.forEach((old, index) => {
    const subject = `item ${old.scope} / ${old.item_id}`;
    const now = pairs[index] ?? unpaired.get(`${old.scope}\0${old.item_id}`);
    if (now) shared.add(now.item);
    if (now?.content !== old.content) changes.push({ subject, old: old.value, new: now?.value });
    if (now && old.item.metadata.must_pass === true && now.item.metadata.must_pass !== true) {
      changes.push({ subject: `${subject} must_pass`, old: true, new: false });
    }
  });
  return { changes, shared };
}
