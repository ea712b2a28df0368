import { listed } from '../../datasets/columns.js';
import { formatOf, readTable } from '../../datasets/formats/read-table.js';
import { roleOf } from '../../datasets/roles.js';
import { InputError } from '../../errors.js';
import type { FileTree } from '../../files/tree.js';

const NOT_THE_PROJECT = /(^|\/)(\.|(venv|site-packages|vendor|dist|build)\/)/;

export async function findOnlyDataset(tree: FileTree): Promise<string> {
  const found: string[] = [];
  for (const file of await tree.find('**')) {
    if (!NOT_THE_PROJECT.test(file) && (await isDataset(tree, file))) found.push(file);
  }
  const [only, other] = found;
  if (only !== undefined && other === undefined) return only;
  const cause =
    only === undefined
      ? 'there is no JSON Lines, JSON, YAML, CSV or TSV dataset in this folder'
      : `there are several datasets here (${listed(found)})`;
  throw new InputError({ message: `${cause}; name the one with the items: scoregate init DATASET` });
}

/** Most JSON and YAML files are settings, so these count only when they hold records with an input or an answer. */
async function isDataset(tree: FileTree, file: string): Promise<boolean> {
  const format = formatOf(file);
  if (format !== 'json' && format !== 'yaml') return format !== undefined;
  try {
    const [first = {}] = (await readTable(tree, file, {})).rows;
    return Object.keys(first).some((name) => /^(input|expected_output|answer)$/.test(roleOf(name) ?? ''));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
