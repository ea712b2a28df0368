import { posix, resolve } from 'node:path';
import type { RunConfig } from '../config/load.js';
import type { Verdict } from '../core/verdict.js';
import { buildPackage, checkPackageLimits, type PackageOptions } from '../release/package.js';
import { REPORT_FILES } from '../report/folder.js';
import type { Summary } from '../report/summary.js';
import type { RunContext } from './context.js';

export interface Packaged {
  stage: Summary['package'];
  zip?: Uint8Array | undefined;
}

function packageOptions({ file }: RunConfig, include: string[], { folder, directory }: RunContext): PackageOptions {
  const ownFiles = new Set(REPORT_FILES.map((name) => folder.path(name)));
  return { include, root: posix.dirname(file), exclude: (path) => ownFiles.has(resolve(directory, path)) };
}

/** Before anything is spent on a run that could not be packaged. */
export async function refuseOversizedPackage(config: RunConfig, context: RunContext): Promise<void> {
  const include = context.options.select ? undefined : config.settings.package?.include;
  if (include) await checkPackageLimits(context.tree, packageOptions(config, include, context));
}

export async function packageIfEarned(config: RunConfig, verdict: Verdict, context: RunContext): Promise<Packaged> {
  const { tree, options } = context;
  const wanted = config.settings.package;
  if (!wanted) return { stage: { written: false, unsafe: false, note: null } };
  if (options.select)
    return { stage: { written: false, unsafe: false, note: 'no package was written, because the run is partial' } };
  const unsafe = verdict === 'failed' && options.allowFailedPackage === true;
  if (verdict !== 'passed' && !unsafe) {
    const cause = verdict === 'failed' ? 'the gate failed' : 'the run ended in an error';
    return { stage: { written: false, unsafe, note: `failed: no package was written, because ${cause}` } };
  }
  const zip = await buildPackage(tree, packageOptions(config, wanted.include, context));
  const note = unsafe ? 'UNSAFE: package.zip was written although the gate failed' : 'package.zip was written';
  return { stage: { written: true, unsafe, note }, zip };
}
