import { fileDigest } from './meaning.js';
import { readBytes } from './read.js';
import type { FileTree } from './tree.js';

const POINTER = /^version https:\/\/git-lfs\.\S+\noid sha256:([0-9a-f]{64})\n/;
const POINTER_BYTES = { min: 100, max: 200 };

/** A commit holds only a pointer to a file in Git LFS. Where the working tree has that very file, it stands in. */
export function withLfsFiles(commit: FileTree, working: FileTree): FileTree {
  async function holderOf(path: string): Promise<FileTree> {
    const size = (await commit.size(path)) ?? 0;
    if (size < POINTER_BYTES.min || size > POINTER_BYTES.max) return commit;
    const digest = POINTER.exec(Buffer.from(await readBytes(commit, path)).toString())?.[1];
    return digest !== undefined && digest === (await fileDigest(working, path)) ? working : commit;
  }
  return {
    find: (pattern) => commit.find(pattern),
    size: async (path) => (await holderOf(path)).size(path),
    async *open(path) {
      yield* (await holderOf(path)).open(path);
    },
  };
}
