import { fingerprintItem } from '../baseline/past-run.js';
import { loadItems } from '../datasets/load.js';
import { InputError } from '../errors.js';
import type { FileTree } from '../files/tree.js';
import { datasetPlan } from '../policy/bar.js';
import { fileDigest } from '../policy/files.js';
import { withLfsFiles } from '../policy/lfs.js';
import type { LoadedRun } from '../suite/load.js';
import type { MetricResult } from '../wire/response.js';
import { isMissing } from '../wire/result-kinds.js';
import type { RunContext } from './context.js';
import type { RunItem } from './score.js';

export const TEXT_WITHHELD =
  'the repository is public and the items are not committed, so this report holds only ids and scores; `show-text` changes that';

async function areCommitted({ config, dataset }: LoadedRun, tree: FileTree, commit: FileTree): Promise<boolean> {
  const same = dataset.itemFiles.map(
    async (path) => (await fileDigest(commit, path)) === (await fileDigest(tree, path)),
  );
  if (!(await Promise.all(same)).includes(false)) return true;
  // The files may differ in their predictions or line ends alone; or a private set may have replaced a committed sample.
  try {
    const items = await loadItems(commit, datasetPlan(config.settings));
    const known = new Set(items.map(({ item }) => fingerprintItem(item).content));
    return dataset.items.every(({ item }) => known.has(fingerprintItem(item).content));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export async function mayShowText(run: LoadedRun, { options, tree, committed }: RunContext): Promise<boolean> {
  if (options.showText !== 'if-committed') return options.showText !== 'never';
  const commit = await committed?.();
  return commit ? areCommitted(run, tree, withLfsFiles(commit, tree)) : false;
}

/** Justifications and details quote the items and the predictions. */
export function withoutText(items: readonly RunItem[]): RunItem[] {
  const bare = (result: MetricResult): MetricResult => ({
    ...result,
    justification: null,
    details: isMissing(result) ? { missing_prediction: true } : {},
  });
  return items.map((owner) => ({
    ...owner,
    cases: owner.cases.map((scored) => ({
      ...scored,
      metrics: scored.metrics.map(bare),
      checks: scored.checks.map(bare),
    })),
  }));
}
