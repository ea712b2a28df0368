import { floorAttributes } from '../config/floors.js';
import { metricsIn } from '../config/load.js';
import { isSame, normalizedJson } from '../core/equality.js';
import { contentHashOf, type Item, mustPass } from '../core/item.js';
import { pairUp } from '../core/pairing.js';
import { overlap } from '../datasets/columns.js';
import { groupingColumns } from '../datasets/plan.js';
import type { Bar } from './bar.js';
import type { Change } from './change.js';
import { checkChanges } from './metrics.js';

const NEVER_JUST_GROUPING = ['must_pass', 'category'];

/** The head's items that the base has too, edited or not, each with the checks that it has there. */
export type SharedItems = Map<Item, readonly unknown[]>;

/** Equal for items that differ in nothing but their ids and places. */
export function wholeItem(item: Item): string {
  return contentHashOf(item) + normalizedJson([item.checks, item.metadata]);
}

/** The columns that only group the report, or that the head's new floors bring. The base's floors and checks decide. */
function freeColumns(base: Bar, head: Bar): Set<string> {
  const attributesOf = ({ config }: Bar): string[] => floorAttributes(metricsIn(config.settings));
  const deciding = [...NEVER_JUST_GROUPING, ...attributesOf(base)];
  const columns = [...[base, head].flatMap(({ config }) => groupingColumns(config.settings)), ...attributesOf(head)];
  if (columns.length === 0) return new Set();
  const checks = [base.config.settings, ...base.items].map((owner) => JSON.stringify(owner.checks));
  const readingMetadata = checks.filter((text) => text.includes('metadata'));
  const decides = (column: string): boolean =>
    deciding.some((attribute) => overlap(attribute, column)) ||
    readingMetadata.some((text) => column.split('.').every((key) => text.includes(key)));
  return new Set(columns.filter((column) => !decides(column)));
}

export function compareItems(base: Bar, head: Bar): { changes: Change[]; shared: SharedItems } {
  const grouping = freeColumns(base, head);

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
    const [subject, now] = [`item ${old.scope} / ${old.id}`, pairs[index]];
    if (!now || contentHashOf(now) !== contentHashOf(old) || !isSame(metadataOf(old), metadataOf(now))) {
      changes.push({ subject, old: shown(old), new: now && shown(now) });
    }
    if (!now) continue;
    shared.set(now, old.checks);
    if (mustPass(old) && !mustPass(now)) changes.push({ subject: `${subject} must_pass`, old: true, new: false });
    changes.push(...checkChanges(`${subject} checks`, old.checks, now.checks, head.config.settings.checks));
  }
  return { changes, shared };
}
