/**
 * The files of the working folder, or of one commit. Paths use `/` and are relative to the folder that the run
 * started in, so that messages can show them as they are. They may be absolute or climb out with `..`; a commit
 * has no file outside its repository.
 */
export interface FileTree {
  /** The file's size in bytes, or null when there is no such file. Follows symbolic links. */
  size(path: string): Promise<number | null>;
  /** The file's bytes, in chunks. Throws an InputError when it cannot be read. */
  open(path: string): AsyncIterable<Uint8Array>;
  /** The files that a path or glob names, sorted. A path that exists is never taken for a glob. */
  find(pattern: string): Promise<string[]>;
}
