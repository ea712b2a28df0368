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
    let best: (OpenSource & { merit: number }) | undefined;
    for (const source of otherReadings(path, error)) {
      const opened = await open(source).catch(ignoreInputError);
      if (opened === undefined) continue;
      const merit = meritOf(opened);
      if (best === undefined || merit > best.merit) best = { ...opened, merit };
    }
    if (best) return best;
    throw error;
  }
}

/** The sources to try for a file that cannot be read as its name says. */
function otherReadings(path: string, error: InputError): Source[] {
  if (error instanceof SeveralTablesError) {
    return error.choices.slice(0, MAX_TABLES).map((records) => ({ path, records }));
  }
  const format = OTHER_FORMAT.get(formatOf(path));
  return format ? [{ path, format }] : [];
}

export function ignoreInputError(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}

function meritOf({ source, table }: OpenSource): number {
  const { input, expected_output } = guessColumns(sampleOf(table.rows)).roles;
  const isForTests = /test|eval|gold/i.test(source.records ?? '');
  return (input ? 4 : 0) + (expected_output ? 2 : 0) + (isForTests ? 1 : 0);
}
