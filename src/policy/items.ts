import { isSame, normalizedJson } from '../core/equality.js';
import { contentHashOf, type Item, mustPass } from '../core/item.js';
import { pairUp } from '../core/pairing.js';
import type { Bar } from './bar.js';
import type { Change } from './change.js';
import { freeColumns } from './free-columns.js';
import { checkChanges } from './metrics.js';

/** The head's items that the base has too, edited or not, each with the checks that it has there. */
export type SharedItems = Map<Item, readonly unknown[]>;

/** Equal for items that differ in nothing but their ids and places. */
export function wholeItem(item: Item): string {
  return contentHashOf(item) + normalizedJson([item.checks, item.metadata]);
}

export async function compareItems(base: Bar, head: Bar): Promise<{ changes: Change[]; shared: SharedItems }> {
  const grouping = await freeColumns(base, head);

  function metadataOf({ metadata }: Item) {
    const kept = Object.entries(metadata).filter(([key]) => key !== 'must_pass' && !grouping.has(key));
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  }

  const shown = (item: Item) => ({
    input: item.input,
    ...item.inputFields,
    expected_output: item.expected,
    ...item.expectedFields,
    metadata: metadataOf(item),
  });

  // Twins pair by all that they hold first, since generated ids swap when rows move. An edited item pairs by its id.
  const pairs = pairUp(base.items, head.items, [
    (item) => `${wholeItem(item)}\0${item.id}`,
    wholeItem,
    (item) => contentHashOf(item) + normalizedJson([item.checks, metadataOf(item)]),
    (item) => `${contentHashOf(item)}\0${item.id}`,
    contentHashOf,
    (item) => `${item.scope}\0${item.id}`,
  ]);

  const changes: Change[] = [];
  const shared: SharedItems = new Map();
  for (const [index, old] of base.items.entries()) {
    const subject = `item ${old.scope} / ${old.id}`;
    const now = pairs[index];
    if (!now || contentHashOf(now) !== contentHashOf(old) || !isSame(metadataOf(old), metadataOf(now))) {
      changes.push({ subject, old: shown(old), new: now && shown(now), quotesItem: true });
    }
    if (!now) continue;
    shared.set(now, old.checks);
    if (mustPass(old) && !mustPass(now)) changes.push({ subject: `${subject} must_pass`, old: true, new: false });
    const ofChecks = checkChanges(`${subject} checks`, old.checks, now.checks, head.config.settings.checks);
    changes.push(...ofChecks.map((change) => ({ ...change, quotesItem: true })));
  }
  return { changes, shared };
}
