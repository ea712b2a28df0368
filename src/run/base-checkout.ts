import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { Environment } from '../core/environment.js';
import type { RunContext } from './context.js';

const BASE_IMPORTS = new URL('../process/hosts/base-imports.py', import.meta.url);

async function inTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'scoregate-base-'));
  try {
    return await work(folder);
  } finally {
    // Windows keeps a folder that a daemon of the set-up still works in, which must not cost the run.
    await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);
  }
}

/** Gives `work` the base's files, and an environment in which every Python process imports those. */
export function withBaseCheckout<T>(
  { base, directory, env, signal }: RunContext,
  work: (checkout: string, env: Environment) => Promise<T>,
): Promise<T> {
  return inTemporaryFolder((folder) =>
    inTemporaryFolder(async (startup) => {
      const checkout = (await base?.checkout(folder, signal)) ?? folder;
      const script = join(startup, 'sitecustomize.py');
      await copyFile(BASE_IMPORTS, script);
      return work(checkout, {
        ...env,
        PYTHONPATH: [startup, env.PYTHONPATH].filter(Boolean).join(delimiter),
        SCOREGATE_BASE_IMPORTS: script,
        SCOREGATE_BASE_FOLDERS: JSON.stringify([directory, checkout]),
      });
    }),
  );
}
