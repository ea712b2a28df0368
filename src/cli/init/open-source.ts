import type { Source } from '../../config/source.js';
import { formatOf, readTable } from '../../datasets/formats/read-table.js';
import { SeveralTablesError, type Table } from '../../datasets/formats/table.js';
import { InputError } from '../../errors.js';
import type { FileTree } from '../../files/tree.js';
import { guessColumns } from './guess-columns.js';
import { sampleOf } from './sampled-columns.js';

const MAX_TABLES = 20;
/** Each is often saved under the other's extension. */
const OTHER_FORMAT = new Map<unknown, Source['format']>([
  ['json', 'jsonl'],
  ['jsonl', 'json'],
]);

export interface OpenSource {
  source: Source;
  table: Table;
}

/** The file's table, and the source that reads it. Of several tables, the one that is most like a golden set. */
export async function openSource(tree: FileTree, path: string): Promise<OpenSource> {
  const open = async (source: Source) => ({ source, table: await readTable(tree, path, source) });
  try {
    return await open({ path });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const format = OTHER_FORMAT.get(formatOf(path));
    const sources =
      error instanceof SeveralTablesError
        ? error.choices.slice(0, MAX_TABLES).map((records) => ({ path, records }))
        : [{ path, format }].filter(() => format);
    let best: (OpenSource & { merit: number }) | undefined;
    for (const source of sources) {
      const opened = await open(source).catch(ignoreInputError);
      const merit = opened ? meritOf(opened) : -1;
      if (opened && merit > (best?.merit ?? -1)) best = { ...opened, merit };
    }
    if (best) return best;
    throw error;
  }
}

export function ignoreInputError(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}

function meritOf({ source, table }: OpenSource): number {
  const { input, expected_output } = guessColumns(sampleOf(table.rows)).roles;
  const isForTests = /test|eval|gold/i.test(source.records ?? '');
  return (input ? 4 : 0) + (expected_output ? 2 : 0) + (isForTests ? 1 : 0);
}
