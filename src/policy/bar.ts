import { parseChecks } from '../config/checks.js';
import { loadRunFile, metricsIn, type RunConfig } from '../config/load.js';
import { isModule } from '../config/metric.js';
import { fileOf } from '../config/named-files.js';
import type { Source } from '../config/source.js';
import type { Item } from '../core/item.js';
import { Problems } from '../core/problems.js';
import { loadItems } from '../datasets/load.js';
import { datasetPlan } from '../datasets/plan.js';
import type { FileTree } from '../files/tree.js';
import { findAll } from './files.js';

/** What a run is measured by, as one tree has it. */
export interface Bar {
  tree: FileTree;
  config: RunConfig;
  items: Item[];
}

export interface BaseBar extends Bar {
  /** The item sources that the commit has no file for. */
  uncommitted: Source[];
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
  const items = hasFiles ? await loadItems(tree, { ...datasetPlan(config.settings), items: sources }) : [];
  return { tree, config, items, uncommitted };
}

/** The files of the bar that count whole: modules, what the items' checks name, and `protect` as `trees` have it. */
export async function guardedFiles({ config, items }: Bar, trees: readonly FileTree[]): Promise<Set<string>> {
  const modules = metricsIn(config.settings).flatMap(({ setting }) => (isModule(setting) ? [setting.evaluator] : []));
  const ofChecks = parseChecks(items).flatMap(({ checks }) =>
    checks.flatMap((check) => fileOf(config.file, check) ?? []),
  );
  const protectedFiles = await Promise.all(trees.map((tree) => findAll(tree, config.settings.protect)));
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
