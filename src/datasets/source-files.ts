import type { Source } from '../config/source.js';
import { matcher } from '../files/paths.js';
import type { FileTree } from '../files/tree.js';

export interface SourceFile {
  file: string;
  source: Source;
}

const isException = ({ path }: Source) => path.startsWith('!');

/** The sources' files in order, less those that a `!glob` names, and the sources that have none. */
export async function findSourceFiles(tree: FileTree, sources: readonly Source[]) {
  const isLeftOut = matcher(sources.filter(isException).map(({ path }) => path.slice(1)));
  const found = new Map<string, SourceFile>();
  const empty: Source[] = [];
  for (const source of sources.every(isException) ? sources : sources.filter((one) => !isException(one))) {
    const files = (await tree.find(source.path)).filter((file) => !isLeftOut(file));
    if (files.length === 0) empty.push(source);
    // Overlapping globs name a file twice, and its rows must not count twice.
    for (const file of files) found.set(JSON.stringify({ ...source, path: file }), { file, source });
  }
  return { files: [...found.values()], empty };
}

/** Only two named lists or sheets of one file are known to be different rows. */
export function haveSameRows(a: SourceFile, b: SourceFile): boolean {
  const one = a.source.records;
  const other = b.source.records;
  return a.file === b.file && (one === other || one === undefined || other === undefined);
}
