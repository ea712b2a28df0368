import { hash } from 'node:crypto';
import { isSame } from '../core/equality.js';
import { canonicalJson } from '../core/values.js';
import { InputError } from '../errors.js';
import { fileMeaning } from '../files/meaning.js';
import { matcher } from '../files/paths.js';
import type { FileTree } from '../files/tree.js';
import { type Bar, type BaseBar, guardedFiles, loadBaseBar } from './bar.js';
import type { Change } from './change.js';
import { fileChanges } from './files.js';
import { compareItems, type SharedItems, wholeItem } from './items.js';
import { settingChanges } from './settings.js';

/** The head's bar against the base's. */
export interface Review {
  /** Null when the base has no bar, or none that can be read. */
  base: BaseBar | null;
  changes: Change[];
  notices: string[];
  shared: SharedItems;
}

/** With nothing to compare, the acceptance is bound to the whole of the head's bar. */
async function unreadable(error: InputError, head: Bar): Promise<Change> {
  const files = await Promise.all(
    [...(await guardedFiles(head, [head.tree]))].map((path) => fileMeaning(head.tree, path)),
  );
  const items = head.items.map(wholeItem).sort();
  const digest = hash('sha256', canonicalJson([head.config.settings, items, files])).slice(0, 16);
  const [cause] = error.message.split('\n');
  return { subject: "the base's bar", old: `one that cannot be read (${cause})`, new: `this one (${digest})` };
}

/** What is not committed cannot be compared, so where it comes from, and how it is read, must stay as it is. */
async function uncommittedChanges(base: BaseBar, head: Bar, committed: FileTree | null): Promise<Change[]> {
  const changes: Change[] = [];
  const asItems = ({ fields, ...source }: BaseBar['uncommitted'][number]) => ({
    ...source,
    fields: { ...fields, prediction: undefined },
  });
  for (const source of base.uncommitted) {
    const subject = `items ${source.path}`;
    const namesakes = head.config.settings.items.filter(({ path }) => path === source.path).map(asItems);
    if (!namesakes.some((other) => isSame(other, asItems(source)))) {
      changes.push({ subject, old: asItems(source), new: namesakes[0] });
    } else if ((await committed?.find(source.path))?.length) {
      changes.push({ subject, old: 'not committed', new: 'committed' });
    }
  }
  return changes;
}

/** `committed` gives the head's own commit. */
export async function reviewBar(
  baseTree: FileTree,
  head: Bar,
  committed: () => Promise<FileTree | null>,
  signal?: AbortSignal,
): Promise<Review> {
  const none: Review = { base: null, changes: [], notices: [], shared: new Map() };
  let base: BaseBar | null;
  try {
    base = await loadBaseBar(baseTree, head.config.file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...none, changes: [await unreadable(error, head)] };
  }
  if (base === null)
    return { ...none, notices: [`the base has no ${head.config.file}, so this change sets the first bar`] };

  const { changes: itemChanges, shared } = compareItems(base, head);
  const uncommittedPaths = base.uncommitted.map(({ path }) => path);
  const isUncommitted = matcher(uncommittedPaths);
  for (const item of head.items) if (isUncommitted(item.source.file)) shared.set(item, item.checks);
  const changes = [
    ...settingChanges(base, head),
    ...(await fileChanges(base.tree, head.tree, await guardedFiles(base, [base.tree, head.tree]), signal)),
    ...(uncommittedPaths.length > 0 ? await uncommittedChanges(base, head, await committed()) : []),
  ].concat(itemChanges);
  const notices = uncommittedPaths.map(
    (path) => `the items in ${path} are not committed, so changes to them cannot be seen`,
  );
  return { base, changes, notices, shared };
}
