import { loadRunFile } from '../config/load.js';
import { casesOf } from '../core/case.js';
import { evaluate, taskOf } from '../core/evaluate.js';
import { counted } from '../core/format.js';
import { isAnswer, NO_PREDICTION } from '../core/prediction.js';
import { Problems } from '../core/problems.js';
import type { RuleResult } from '../core/verdict.js';
import { decide, NO_RULE_SUBJECT } from '../gate/gate.js';
import { runStaticChecks } from '../release/static-checks.js';
import { tallyScores } from '../stats/tally.js';
import { loadSuite } from '../suite/load.js';
import { checkApplications } from './check-application.js';
import { requireRoomForResults } from './memory.js';
import { runResources, serviceMetrics } from './resources.js';
import type { RunDependencies } from './types.js';

type Needs = Pick<RunDependencies, 'tree' | 'directory' | 'env' | 'secrets' | 'log' | 'cacheDir' | 'service'>;

/** No judge is called, so neither its key nor its address has to be at hand. */
const UNUSED_KEYS = { OPENAI_API_KEY: 'unused', ANTHROPIC_API_KEY: 'unused' };
const UNUSED_URLS = { OPENAI_BASE_URL: 'http://unused.invalid', ANTHROPIC_BASE_URL: 'http://unused.invalid' };

const EXPLORING =
  'there is no rule that could fail yet, so `run` will show the scores, suggest a `threshold` for each metric and end in an error';

/** Checks the run file and all its data, and spends nothing. Gives a description of the run, or throws an InputError. */
export async function validateRun(runFile: string, deps: Needs): Promise<string> {
  const problems = new Problems();
  const config = await loadRunFile(deps.tree, runFile, problems);
  const env = { ...UNUSED_URLS, ...deps.env, ...UNUSED_KEYS };
  const resources = runResources(config.settings, { ...deps, env }, { runFile });
  const service = await serviceMetrics(config.settings, deps);
  const loading = loadSuite({ config, tree: deps.tree, resources, service, problems });
  const loaded = await loading.finally(resources.close);
  requireRoomForResults(loaded);
  const { suite, dataset, staticChecks } = loaded;
  await checkApplications({ ...deps, config }, suite, deps.env, problems);

  // With every prediction missing nothing is unscored, so a rule that is still an error would be one in any run.
  const { settings } = config;
  const run = await evaluate(suite, { predict: () => NO_PREDICTION });
  const tallies = tallyScores(run);
  const { rules } = decide({ settings, run, tallies, staticChecks: await runStaticChecks(deps.tree, staticChecks) });
  const isNoRule = ({ rule, subject }: RuleResult) => rule === 'metric' && subject === NO_RULE_SUBJECT;
  for (const { rule, verdict, reason } of rules.filter((result) => !isNoRule(result))) {
    if (reason === null) continue;
    if (rule === 'item_count' || verdict === 'error') problems.add({ file: runFile, message: reason });
    else if (rule === 'static_check') deps.log.warning(reason);
  }
  problems.throwIfAny();
  if (rules.some(isNoRule) && !settings.regression) deps.log.warning(EXPLORING);

  const cases = casesOf(run);
  const made = cases.filter((one) => isAnswer(dataset.predict(taskOf(one)))).length;
  const missing = made < cases.length ? ` (${cases.length - made} missing, which will count as failures)` : '';
  const predictions = settings.predict
    ? `${counted(cases.length, 'prediction')} to make`
    : counted(made, 'prediction') + missing;
  return `${counted(run.length, 'item')}, ${predictions}, ${counted(tallies.length, 'metric')}`;
}
