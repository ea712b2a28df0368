import type { RunConfig } from '../config/load.js';
import type { Run } from '../core/case.js';
import type { Metric } from '../core/metric.js';
import { isAnswer, NO_PREDICTION } from '../core/prediction.js';
import { loadItems } from '../datasets/load.js';
import { datasetPlan } from '../datasets/plan.js';
import { findSourceFiles } from '../datasets/source-files.js';
import { describeProblem, InputError, type Problem } from '../errors.js';
import { withLfsFiles } from '../files/lfs.js';
import { fileDigest } from '../files/meaning.js';
import type { FileTree } from '../files/tree.js';
import { wholeItem } from '../policy/items.js';
import type { RunContext } from './context.js';

export const TEXT_WITHHELD =
  'the repository is public and the items are not committed, so this report holds only ids and scores; `show-text` changes that';

const FAULT_WITHHELD =
  'the data cannot be used; the cause may quote it and is withheld, so run `scoregate validate` or set `show-text`';

async function areCommitted({ settings }: RunConfig, tree: FileTree, commit: FileTree): Promise<boolean> {
  const { files } = await findSourceFiles(tree, settings.items);
  const same = files.map(async ({ file }) => (await fileDigest(commit, file)) === (await fileDigest(tree, file)));
  if (!(await Promise.all(same)).includes(false)) return true;
  // The files may differ in their predictions or line ends alone; or a private set may have replaced a committed sample.
  try {
    const textsIn = async (where: FileTree): Promise<string[]> =>
      (await loadItems(where, datasetPlan(settings))).map((item) => wholeItem({ ...item, metadata: {} }));
    const known = new Set(await textsIn(commit));
    return (await textsIn(tree)).every((text) => known.has(text));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export async function mayShowText(config: RunConfig, { options, tree, committed }: RunContext): Promise<boolean> {
  if (options.showText !== 'if-committed') return options.showText !== 'never';
  const commit = await committed?.();
  return commit ? areCommitted(config, tree, withLfsFiles(commit, tree)) : false;
}

/** Keeps the problems that cannot quote the data: an absent source, and those of the run file that name no data file. */
export async function withoutDataFaults(error: InputError, config: RunConfig, tree: FileTree): Promise<InputError> {
  const { items, predictions = [] } = config.settings;
  const sources = await Promise.all([items, predictions].map((some) => findSourceFiles(tree, some)));
  const present = sources.flatMap(({ files }) => files.map(({ file }) => file));
  const absent = sources.flatMap(({ empty }) => empty.map(({ path }) => path));
  const problems = error.problems.map((problem): Problem => {
    const { file = config.file, message } = problem;
    const isOfRunFile = file === config.file;
    if (absent.includes(file) || (isOfRunFile && !present.some((path) => message.includes(path)))) return problem;
    // The name of any other file may be a value in an item's check.
    return { ...((isOfRunFile || present.includes(file)) && problem), message: FAULT_WITHHELD };
  });
  return new InputError([...new Map(problems.map((problem) => [describeProblem(problem), problem])).values()]);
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
