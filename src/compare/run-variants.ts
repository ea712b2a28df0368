import { loadRunFile } from '../config/load.js';
import { applicationsIn } from '../config/predict.js';
import { Problems } from '../core/problems.js';
import { InputError, ScoregateError } from '../errors.js';
import { runPipeline } from '../run/run.js';
import type { RunDependencies, RunOptions } from '../run/types.js';

/** A report folder, and what to call it. */
export interface NamedFolder {
  name: string;
  directory: string;
}

async function keysOf(runFile: string, { tree }: RunDependencies): Promise<(string | null)[]> {
  const problems = new Problems();
  const config = await loadRunFile(tree, runFile, problems);
  problems.throwIfAny();
  const keys = config.settings.predict ? [...applicationsIn(config.settings.predict).keys()] : [];
  if (keys.length > 1) return keys;
  const message = 'there is nothing to compare; add `predict.variants`, or name two or more report folders';
  throw new InputError({ ...config.placeOf('predict'), message });
}

/** One after another, since they may share a rate limit. A variant that scores nothing ends it. */
export async function runVariants(options: RunOptions, deps: RunDependencies): Promise<NamedFolder[]> {
  const keys = await keysOf(options.runFile, deps);
  const folders: NamedFolder[] = [];
  for (const key of keys) {
    const name = key ?? '(default)';
    deps.log.info(`Running ${name}`);
    const { summary, reportDir } = await runPipeline({ ...options, key: key ?? undefined }, deps);
    if (!summary.scores.some(({ scored_count }) => scored_count > 0)) {
      throw new ScoregateError(summary.reasons.map((reason) => `${name}: ${reason}`).join('\n'));
    }
    folders.push({ name, directory: reportDir });
  }
  return folders;
}
