import type { Source } from '../config/source.js';
import { isSame } from '../core/equality.js';
import { counted } from '../core/format.js';
import type { Item } from '../core/item.js';
import { loadItems } from '../datasets/load.js';
import { datasetPlan } from '../datasets/plan.js';
import { findSourceFiles } from '../datasets/source-files.js';
import { InputError } from '../errors.js';
import type { FileTree } from '../files/tree.js';
import type { Bar, BaseBar } from './bar.js';
import { type Change, digestOf } from './change.js';
import { compareItems } from './items.js';

const SUBJECT = 'the items that are not committed';

type Committed = () => Promise<FileTree | null>;

/** What is not committed cannot be compared, so where it comes from, and how it is read, must stay as it is. */
async function sourceChanges(base: BaseBar, head: Bar, committed: Committed): Promise<Change[]> {
  const changes: Change[] = [];
  const asItems = ({ fields, ...source }: Source) => ({ ...source, fields: { ...fields, prediction: undefined } });
  for (const source of base.uncommitted) {
    const subject = `items ${source.path}`;
    const namesakes = head.config.settings.items.filter(({ path }) => path === source.path).map(asItems);
    if (!namesakes.some((other) => isSame(other, asItems(source)))) {
      changes.push({ subject, old: asItems(source), new: namesakes[0] });
    } else if ((await (await committed())?.find(source.path))?.length) {
      changes.push({ subject, old: 'not committed', new: 'committed' });
    }
  }
  return changes;
}

/** The items that the base's run file would read from the files on disk that no commit has. */
async function itemsOnDisk(base: BaseBar, head: Bar, committed: Committed): Promise<Item[]> {
  const plan = datasetPlan(base.config.settings);
  const headPlan = datasetPlan(head.config.settings);
  const sources: Source[] = [];
  for (const { file, source } of (await findSourceFiles(head.tree, plan.items)).files) {
    if ((await base.tree.size(file)) !== null || ((await (await committed())?.size(file)) ?? null) !== null) continue;
    sources.push({ ...source, path: file });
  }
  if (sources.length === 0) return [];
  if (!isSame(plan, headPlan)) return loadItems(head.tree, { ...plan, items: sources });
  const files = new Set(sources.map(({ path }) => path));
  return head.items.filter(({ source }) => files.has(source.file));
}

/** The base's items that are not committed, and the changes that drop or alter any. No change shows their text. */
export async function reviewUncommitted(base: BaseBar, head: Bar, committed: Committed) {
  const changes = await sourceChanges(base, head, committed);
  if (changes.length > 0) return { items: [], changes };
  const items = await itemsOnDisk(base, head, committed).catch((error) => {
    if (error instanceof InputError) return null;
    throw error;
  });
  if (items === null) {
    const now = `those of ${head.config.settings.items.map(({ path }) => path).join(', ')}`;
    return { items: [], changes: [{ subject: SUBJECT, old: 'some that cannot be read', new: now }] };
  }
  const lost = items.length > 0 ? (await compareItems({ ...base, items }, head)).changes : [];
  if (lost.length === 0) return { items, changes: [] };
  const now = `${lost.length} left out or read differently (${digestOf('', lost)})`;
  return { items, changes: [{ subject: SUBJECT, old: counted(items.length, 'item'), new: now }] };
}
