import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf } from '../../errors.js';
import { FORMAT_VERSION } from '../job.js';
import { KEEP_FINISHED_SECONDS } from '../limits.js';

/** A job has a `plan` file until it has an `outcome` file. */
type Kind = 'plan' | 'outcome';

export type JobFiles = Awaited<ReturnType<typeof openJobFiles>>;

function ignoreMissing(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
}

/** Every file appears whole or not at all, so neither a crash nor a second server can leave one half written. */
export async function openJobFiles(dataDir: string) {
  const folder = join(dataDir, `jobs-${FORMAT_VERSION}`);
  const pathOf = (key: string, kind: Kind) => join(folder, `${key}.${kind}`);
  await mkdir(folder, { recursive: true, mode: 0o700 });

  async function syncFolder(): Promise<void> {
    // Windows cannot sync a folder.
    if (process.platform === 'win32') return;
    const handle = await open(folder);
    await handle.sync().finally(() => handle.close());
  }

  async function write(key: string, kind: Kind, chunks: Uint8Array[]): Promise<void> {
    const draft = join(folder, `${randomUUID()}.draft`);
    try {
      await writeFile(draft, chunks, { flush: true, mode: 0o600 });
      await rename(draft, pathOf(key, kind));
    } catch (error) {
      await rm(draft, { force: true });
      throw error;
    }
    await syncFolder();
  }

  /** Removes old outcomes, and temporary files left by crashes. */
  async function expire(): Promise<void> {
    for (const name of await readdir(folder)) {
      if (!/\.(outcome|draft)$/.test(name)) continue;
      const stats = await stat(join(folder, name)).catch(ignoreMissing);
      const expired = stats && stats.mtimeMs < Date.now() - KEEP_FINISHED_SECONDS * 1000;
      if (expired) await rm(join(folder, name), { force: true });
    }
  }

  async function unfinishedKeys(): Promise<string[]> {
    return (await readdir(folder)).filter((name) => name.endsWith('.plan')).map((name) => name.replace(/\.plan$/, ''));
  }

  return {
    write,
    expire,
    unfinishedKeys,
    read: (key: string, kind: Kind) => readFile(pathOf(key, kind)).catch(ignoreMissing),
    has: async (key: string, kind: Kind) => (await stat(pathOf(key, kind)).catch(ignoreMissing)) !== undefined,
    remove: (key: string, kind: Kind) => rm(pathOf(key, kind), { force: true }),
  };
}
