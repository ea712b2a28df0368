import { connectService } from '../client/connect.js';
import type { Log } from '../core/environment.js';
import { withGitIgnore } from '../files/git-ignore.js';
import { workingTree } from '../files/working-tree.js';
import { defaultCacheDir } from '../models/cache-dir.js';
import type { RunDependencies } from '../run/types.js';

export async function localDependencies(serviceUrl: string | undefined, log: Log): Promise<RunDependencies> {
  const directory = process.cwd();
  const env = process.env;
  return {
    directory,
    env,
    log,
    tree: withGitIgnore(workingTree(directory), directory),
    service: await connectService(serviceUrl, env.SCOREGATE_API_KEY, log),
    secrets: [],
    cacheDir: async () => defaultCacheDir(env),
  };
}
