import { listed } from '../../datasets/columns.js';
import { formatOf } from '../../datasets/formats/read-table.js';
import { isRecognised } from '../../datasets/roles.js';
import { InputError } from '../../errors.js';
import type { FileTree } from '../../files/tree.js';
import { guessColumns } from './guess-columns.js';
import { ignoreInputError, openSource } from './open-source.js';
import { sampleOf } from './sampled-columns.js';

export const NOT_THE_PROJECT = /(^|\/)(\.|~\$|(venv|site-packages|vendor|dist|build)\/)/;

export async function findOnlyDataset(tree: FileTree): Promise<string> {
  const found: string[] = [];
  for (const file of await tree.find('**')) {
    if (!NOT_THE_PROJECT.test(file) && (await isDataset(tree, file))) found.push(file);
  }
  const [only, other] = found;
  if (only !== undefined && other === undefined) return only;
  const cause =
    only === undefined
      ? 'there is no JSON Lines, JSON, YAML, CSV, TSV, Parquet or xlsx dataset in this folder'
      : `there are several datasets here (${listed(found)})`;
  throw new InputError({ message: `${cause}; name the one with the items: scoregate init DATASET` });
}

/** Most JSON and YAML files are settings, so these count only when they hold records with an input or an answer. */
async function isDataset(tree: FileTree, file: string): Promise<boolean> {
  const format = formatOf(file);
  if (format !== 'json' && format !== 'yaml') return format !== undefined;
  const opened = await openSource(tree, file).catch(ignoreInputError);
  if (opened === undefined) return false;
  const { input, expected_output, prediction } = guessColumns(sampleOf(opened.table.rows)).roles;
  // A loose name, such as `text`, is not enough on its own.
  return Boolean(
    (input && (expected_output ?? prediction)) || [input, expected_output].some((one) => one && isRecognised(one.path)),
  );
}
