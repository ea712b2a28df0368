import type { RunConfig } from '../config/load.js';
import { applicationsIn } from '../config/predict.js';
import { predictFiles } from '../config/predict-files.js';
import { loadItems } from '../datasets/load.js';
import { datasetPlan } from '../datasets/plan.js';
import { InputError } from '../errors.js';
import { besideFile, matcher } from '../files/paths.js';
import { barFiles, loadBaseBar } from '../policy/bar.js';
import type { RunContext } from './context.js';

export const IGNORED = 'nothing was scored: this change touches only files that `ignore` lists';

/** The files that `predict` names or caches on. Any word of a command may be one. */
function applicationFiles({ file, settings: { predict } }: RunConfig): string[] {
  const commands = [...(predict ? applicationsIn(predict).values() : [])].flatMap(({ command }) => command ?? []);
  const words = commands.flatMap((command) => [
    ...(command.match(/[^\s"'=<>;|&()!]+/g) ?? []),
    ...(command.match(/(?<=["'])[^"'!]+(?=["'])/g) ?? []),
  ]);
  return [...predictFiles(predict), ...words.map((word) => besideFile(file, word))];
}

/** The base's list counts too, so that a change cannot excuse itself; and no list excuses what the gate reads. */
export async function isIgnored(config: RunConfig, { base, tree }: RunContext): Promise<boolean> {
  const { ignore, predictions = [], static_checks: checks } = config.settings;
  const changed = ignore.length > 0 ? await base?.changedFiles() : null;
  if (!base || !changed?.length || !changed.every(matcher(ignore))) return false;
  try {
    const bar = await loadBaseBar(base.tree, config.file);
    if (!bar || !changed.every(matcher(bar.config.settings.ignore))) return false;
    const items = bar.uncommitted.length > 0 ? [] : await loadItems(tree, datasetPlan(config.settings));
    const gated = new Set([...(await barFiles(bar)), ...(await barFiles({ tree, config, items }))]);
    const sources = [...predictions, ...(checks.manifest ? [checks.manifest] : [])].map(({ path }) => path);
    const isRead = matcher([...sources, ...(checks.required_files ?? [])]);
    const isApplication = matcher(applicationFiles(config));
    return !changed.some((path) => gated.has(path) || isRead(path) || isApplication(path));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
