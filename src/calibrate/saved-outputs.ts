import type { RunConfig } from '../config/load.js';
import type { RunFile } from '../config/run-file.js';
import { readTable } from '../datasets/formats/read-table.js';
import { roleOf } from '../datasets/roles.js';
import { findSourceFiles } from '../datasets/source-files.js';
import { InputError } from '../errors.js';
import type { FileTree } from '../files/tree.js';
import { withOverrides } from '../run/overrides.js';

const REMEDY =
  'label a copy of the predictions.jsonl in a report folder and pass it with --predictions, or add an "output" column here';

/** A label speaks of the output that a person read, and the application may now give another. So it is never run. */
export async function withSavedOutputs(
  config: RunConfig,
  predictions: string | undefined,
  tree: FileTree,
): Promise<RunFile> {
  const { settings } = withOverrides(config, { runFile: config.file, predictions });
  if (!settings.predict) return settings;
  for (const { file, source } of (await findSourceFiles(tree, settings.items)).files) {
    const { rows } = await readTable(tree, file, source);
    if (source.fields?.prediction || rows.some((row) => Object.keys(row).map(roleOf).includes('prediction'))) continue;
    const message = `labels need the outputs that people read, and \`predict\` would make new ones; ${REMEDY}`;
    throw new InputError({ file, message });
  }
  return { ...settings, predict: undefined };
}
