import { hash } from 'node:crypto';
import { join } from 'node:path';
import { itemKey } from '../baseline/past-run.js';
import type { Suite } from '../core/case.js';
import { suggestName } from '../core/names.js';
import { InputError } from '../errors.js';
import { compileGlob } from '../files/paths.js';
import { PARTIAL_FOLDER } from '../report/folder.js';

/** Which items a partial run takes. Each part narrows what the one before it left. */
export interface Selection {
  /** Ids, or globs of them. */
  only?: readonly string[] | undefined;
  /** Those that did not pass in the last report. */
  failed?: boolean | undefined;
  sample?: number | undefined;
}

/** The keys of the items that failed in the last full report, or else in the last partial one. */
export async function lastFailures(fullReport: string): Promise<ReadonlySet<string>> {
  const { failedItemsIn } = await import('../baseline/failed-items.js');
  const full = await failedItemsIn(fullReport);
  const failed = typeof full === 'string' ? await failedItemsIn(join(fullReport, PARTIAL_FOLDER)) : full;
  if (typeof failed !== 'string') return failed;
  throw new InputError({ message: `--failed needs the last report, but ${fullReport} ${full}; run once without it` });
}

function withIds(suite: Suite, globs: readonly string[]): Suite {
  // An id is no path, so a wildcard also stands for a slash.
  const flat = (text: string): string => text.replaceAll('/', '\u2215');
  const chosen = globs.map((glob) => {
    const matches = compileGlob(flat(glob));
    const found = suite.filter(({ item }) => item.id === glob || matches(flat(item.id)));
    if (found.length > 0) return found;
    const ids = suite.slice(0, 1000).map(({ item }) => item.id);
    throw new InputError({ message: `--only: no item has the id "${glob}"; ${suggestName(glob, ids)}` });
  });
  const wanted = new Set(chosen.flat());
  return suite.filter((one) => wanted.has(one));
}

/** The same items on every run, and nearly the same when the suite or the sample grows. */
function sampleOf(suite: Suite, size: number): Suite {
  const ranked = suite.map((one) => ({ one, rank: hash('sha1', itemKey(one.item.scope, one.item.id)) }));
  const drawn = new Set(
    ranked
      .sort((a, b) => (a.rank < b.rank ? -1 : 1))
      .slice(0, size)
      .map(({ one }) => one),
  );
  return suite.filter((one) => drawn.has(one));
}

/** Never gives an empty suite, which would pass on nothing. */
export function select(suite: Suite, { only, sample }: Selection, failures: ReadonlySet<string> | undefined): Suite {
  const named = only ? withIds(suite, only) : suite;
  const failed = failures ? named.filter(({ item }) => failures.has(itemKey(item.scope, item.id))) : named;
  if (failed.length === 0)
    throw new InputError({ message: '--failed: none of these items failed in the last report; run without it' });
  return sample === undefined ? failed : sampleOf(failed, sample);
}
