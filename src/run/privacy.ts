import type { Run } from '../core/case.js';
import type { Item } from '../core/item.js';
import type { Metric } from '../core/metric.js';
import { isAnswer, NO_PREDICTION } from '../core/prediction.js';
import { loadItems } from '../datasets/load.js';
import { datasetPlan } from '../datasets/plan.js';
import { InputError } from '../errors.js';
import { withLfsFiles } from '../files/lfs.js';
import { fileDigest } from '../files/meaning.js';
import type { FileTree } from '../files/tree.js';
import { wholeItem } from '../policy/items.js';
import type { LoadedSuite } from '../suite/load.js';
import type { RunContext } from './context.js';

export const TEXT_WITHHELD =
  'the repository is public and the items are not committed, so this report holds only ids and scores; `show-text` changes that';

async function areCommitted({ config, dataset }: LoadedSuite, tree: FileTree, commit: FileTree): Promise<boolean> {
  const same = dataset.itemFiles.map(
    async (path) => (await fileDigest(commit, path)) === (await fileDigest(tree, path)),
  );
  if (!(await Promise.all(same)).includes(false)) return true;
  // The files may differ in their predictions or line ends alone; or a private set may have replaced a committed sample.
  try {
    const items = await loadItems(commit, datasetPlan(config.settings));
    const textOf = (item: Item): string => wholeItem({ ...item, metadata: {} });
    const known = new Set(items.map(textOf));
    return dataset.items.every((item) => known.has(textOf(item)));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export async function mayShowText(run: LoadedSuite, { options, tree, committed }: RunContext): Promise<boolean> {
  if (options.showText !== 'if-committed') return options.showText !== 'never';
  const commit = await committed?.();
  return commit ? areCommitted(run, tree, withLfsFiles(commit, tree)) : false;
}

const WITHHELD_ERROR = { error: 'the cause is withheld with the text' };

/** A short check is named by its value. One that is renamed already stays the same object, by which a retest knows it. */
function withoutCheckNames(metrics: readonly Metric[]): readonly Metric[] {
  let count = 0;
  return metrics.map((one) => {
    const name = one.role === 'check' ? `check:${++count}:${one.evaluator}` : one.name;
    return name === one.name ? one : { ...one, name };
  });
}

/** Errors, justifications, details and the names of checks quote the items and the predictions. */
export function withoutText(run: Run): Run {
  return run.map((one) => {
    const metrics = one.item.checks.length > 0 ? withoutCheckNames(one.metrics) : one.metrics;
    const cases = one.cases.map(({ prediction, scores, ...rest }) => ({
      ...rest,
      metrics,
      prediction: isAnswer(prediction) || prediction === NO_PREDICTION ? prediction : WITHHELD_ERROR,
      scores: scores.map((score) => ({ ...score, justification: null, details: undefined })),
    }));
    return { ...one, metrics, cases };
  });
}
