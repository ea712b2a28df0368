import { InputError, MemoryError } from '../errors.js';
import { fileMeaning } from '../files/meaning.js';
import { matcher } from '../files/paths.js';
import type { FileTree } from '../files/tree.js';
import { shortHash } from '../suite/fingerprint.js';
import { type Bar, type BaseBar, guardedFiles, loadBaseBar } from './bar.js';
import { findBaseRunFile } from './base-run-file.js';
import type { Change } from './change.js';
import { limit } from './comparers.js';
import { fileChanges } from './files.js';
import { compareItems, type SharedItems, wholeItem } from './items.js';
import { settingChanges } from './settings.js';
import { reviewUncommitted } from './uncommitted.js';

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
  const digest = shortHash([head.config.settings, items, files]);
  const [cause] = error.message.split('\n');
  return { subject: "the base's bar", old: `one that cannot be read (${cause})`, new: `this one (${digest})` };
}

function noticesOf(base: BaseBar, head: Bar): string[] {
  const sourcesOf = ({ config: { settings } }: Bar) =>
    settings.predictions?.map(({ path }) => path).join(', ') ?? "the items' files";
  const isMoved = !base.config.settings.predict && !head.config.settings.predict && sourcesOf(base) !== sourcesOf(head);
  return [
    ...(base.config.file === head.config.file ? [] : [`the bar is compared with the base's ${base.config.file}`]),
    ...(isMoved ? [`the predictions are now read from ${sourcesOf(head)}, and no longer from ${sourcesOf(base)}`] : []),
    ...base.uncommitted.map(({ path }) => `the items in ${path} are not committed, so changes to them cannot be seen`),
  ];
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
    const runFile = await findBaseRunFile(baseTree, head.tree, head.config);
    base = runFile === null ? null : await loadBaseBar(baseTree, runFile);
  } catch (error) {
    if (error instanceof MemoryError) throw new MemoryError(`the base's ${error.subject} beside this change's data`);
    if (!(error instanceof InputError)) throw error;
    return { ...none, changes: [await unreadable(error, head)] };
  }
  if (base === null)
    return { ...none, notices: [`the base has no ${head.config.file}, so this change sets the first bar`] };

  const { changes: itemChanges, shared } = await compareItems(base, head);
  const uncommitted = await reviewUncommitted(base, head, committed);
  const isUncommitted = matcher(base.uncommitted.map(({ path }) => path));
  for (const item of head.items) if (isUncommitted(item.source.file)) shared.set(item, item.checks);
  const changes = [
    ...settingChanges({ ...base, items: base.items.concat(uncommitted.items) }, head),
    ...(await fileChanges(base.tree, head.tree, await guardedFiles(base, [base.tree, head.tree]), signal)),
    ...uncommitted.changes,
  ].concat(itemChanges);
  return { base, changes, notices: noticesOf(base, head), shared };
}

/** Where the base neither writes `repeats` nor commits its predictions, only its stored report tells how many it had. */
export function storedRepeatChanges({ base }: Review, head: Bar, stored: readonly { scores: unknown[][] }[]): Change[] {
  if (!base || base.repeats || base.config.settings.repeats || base.config.settings.predict) return [];
  const repeats = stored.reduce((most, { scores }) => Math.max(most, scores[0]?.length ?? 1), 1);
  return limit('repeats', repeats, head.repeats ?? 1, 'higher_is_better');
}
