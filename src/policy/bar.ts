import { type Check, validChecks } from '../config/checks.js';
import { loadRunFile, metricsIn, type RunConfig } from '../config/load.js';
import { moduleFile } from '../config/metric.js';
import { fileOf } from '../config/named-files.js';
import type { Source } from '../config/source.js';
import type { Item } from '../core/item.js';
import { Problems } from '../core/problems.js';
import type { Dataset, DatasetPlan } from '../datasets/dataset.js';
import { loadDataset, loadItems } from '../datasets/load.js';
import { datasetPlan } from '../datasets/plan.js';
import { InputError } from '../errors.js';
import type { CheckedOutTree } from '../files/git-ignore.js';
import type { FileTree } from '../files/tree.js';
import { findAll } from './files.js';

/** What a run is measured by, as one tree has it. */
export interface Bar {
  tree: CheckedOutTree;
  config: RunConfig;
  items: Item[];
  /** As the run file says, or else as the predictions have it. Unset where neither is known. */
  repeats?: number | null | undefined;
}

export interface BaseBar extends Bar {
  /** The item sources that the commit has no file for. */
  uncommitted: Source[];
  /** With its predictions, where those had to be read. A second copy of a large one might not fit in memory. */
  dataset?: Dataset;
}

/** The predictions are read for their repeats, and the bar stands without them. */
async function readItems(tree: FileTree, plan: DatasetPlan): Promise<Pick<BaseBar, 'items' | 'repeats' | 'dataset'>> {
  try {
    if (plan.repeats === null && plan.predictions !== 'predictor') {
      const dataset = await loadDataset(tree, plan);
      return { items: dataset.items, repeats: dataset.repeats, dataset };
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return { items: await loadItems(tree, plan), repeats: plan.repeats };
}

/** Null when the commit lacks the run file. Throws an InputError when its bar cannot be read. */
export async function loadBaseBar(tree: FileTree, runFile: string): Promise<BaseBar | null> {
  if ((await tree.size(runFile)) === null) return null;
  const problems = new Problems();
  const config = await loadRunFile(tree, runFile, problems);
  problems.throwIfAny();
  const uncommitted: Source[] = [];
  for (const source of config.settings.items) {
    if (!source.path.startsWith('!') && (await tree.find(source.path)).length === 0) uncommitted.push(source);
  }
  const sources = config.settings.items.filter((source) => !uncommitted.includes(source));
  const hasFiles = sources.some(({ path }) => !path.startsWith('!'));
  const read = hasFiles ? await readItems(tree, { ...datasetPlan(config.settings), items: sources }) : { items: [] };
  return { tree, config, ...read, uncommitted };
}

async function findProtected(tree: CheckedOutTree, globs: string[]): Promise<string[]> {
  const found = await findAll(tree, globs);
  return found.length > 0 && tree.withoutIgnored ? tree.withoutIgnored(found) : found;
}

export const checksIn = ({ config, items }: Bar): Check[] =>
  validChecks([config.settings, ...items].flatMap(({ checks }) => checks));

/** The files of the bar that count whole: modules, what checks name, and `protect` as `trees` have it. */
export async function guardedFiles(bar: Bar, trees: readonly CheckedOutTree[]): Promise<Set<string>> {
  const { config } = bar;
  const modules = metricsIn(config.settings).flatMap(({ setting }) => moduleFile(setting) ?? []);
  const ofChecks = checksIn(bar).flatMap(({ setting }) => fileOf(config.file, setting) ?? []);
  const protectedFiles = await Promise.all(trees.map((tree) => findProtected(tree, config.settings.protect)));
  return new Set([...modules, ...ofChecks, ...protectedFiles.flat()]);
}

/** Every file that the bar is read from. */
export async function barFiles(bar: Bar): Promise<Set<string>> {
  const { tree, config } = bar;
  const itemFiles = await findAll(
    tree,
    config.settings.items.map(({ path }) => path),
  );
  return new Set([config.file, ...config.namedFiles, ...itemFiles, ...(await guardedFiles(bar, [tree]))]);
}
