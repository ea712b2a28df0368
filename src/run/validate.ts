import { loadRunFile } from '../config/load.js';
import { counted } from '../core/format.js';
import { Problems } from '../core/problems.js';
import { InputError } from '../errors.js';
import { resultsOf } from '../gate/case.js';
import { decide } from '../gate/gate.js';
import { runStaticChecks } from '../release/static-checks.js';
import { tallyResults } from '../stats/aggregate.js';
import { type LoadedRun, loadRun } from '../suite/load.js';
import { runResources } from './resources.js';
import { unpredicted } from './score.js';
import type { RunDependencies } from './types.js';

type Needs = Pick<RunDependencies, 'tree' | 'directory' | 'env' | 'log' | 'judgeCacheDir' | 'service'>;

/** No judge is called, so none of its keys has to be at hand. */
const UNUSED_KEYS = { OPENAI_API_KEY: 'unused', ANTHROPIC_API_KEY: 'unused' };

/** With every prediction missing nothing is unscored, so a rule that is still an error would be one in any run. */
async function ruleErrors(run: LoadedRun, { tree }: Needs): Promise<string[]> {
  const { settings } = run.config;
  const items = unpredicted({ ...run, repeats: run.dataset.repeats });
  const tallies = tallyResults(resultsOf(items, 'metrics'));
  const { rules } = decide({ settings, items, tallies, staticChecks: await runStaticChecks(tree, run.staticChecks) });
  return rules.flatMap(({ rule, verdict, reason }) => {
    const isCertain = rule === 'item_count' || (verdict === 'error' && !(rule === 'metric' && settings.regression));
    return isCertain && reason ? [reason] : [];
  });
}

/** Checks the run file and all its data, and spends nothing. Gives a description of the run, or throws an InputError. */
export async function validateRun(runFile: string, deps: Needs): Promise<string> {
  const problems = new Problems();
  const config = await loadRunFile(deps.tree, runFile, problems);
  const resources = runResources(config.settings, { ...deps, env: { ...deps.env, ...UNUSED_KEYS } });
  const catalogue = (await deps.service?.listEvaluators())?.entries ?? [];
  const run = await loadRun({ config, tree: deps.tree, resources, catalogue, problems });
  const errors = await ruleErrors(run, deps);
  if (errors.length > 0) throw new InputError(errors.map((message) => ({ file: runFile, message })));

  const expected = run.items.length * (run.dataset.repeats ?? 1);
  const made = run.items.reduce((sum, { predictions }) => sum + predictions.filter((one) => one?.record).length, 0);
  const missing = made < expected ? ` (${expected - made} missing, which will count as failures)` : '';
  const predictions = config.settings.predict
    ? `${counted(expected, 'prediction')} to make`
    : counted(made, 'prediction') + missing;
  return `${counted(run.items.length, 'item')}, ${predictions}, ${counted([...run.metrics.values()].flat().length, 'metric')}`;
}
