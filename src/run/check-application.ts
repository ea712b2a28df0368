import { applicationsIn } from '../config/predict.js';
import type { Suite } from '../core/case.js';
import type { Environment } from '../core/environment.js';
import { taskOf } from '../core/evaluate.js';
import type { Problems } from '../core/problems.js';
import { clip } from '../core/values.js';
import { describeProblem, InputError, type Problem, problemsOf } from '../errors.js';
import { type ApplicationSource, type Prepared, prepareApplication } from '../predictors/prepare.js';
import { cacheFiles } from './application-files.js';

const MAX_CAUSES = 5;

/** Names the first item for each cause: one misspelt name would else be reported for every item. */
export function checkTemplates({ check }: Prepared, suite: Suite, showsText = true): void {
  const found = new Map<string, Problem>();
  for (const { item } of check ? suite : []) {
    try {
      check?.(taskOf({ item, repeat: null }));
    } catch (error) {
      for (const problem of problemsOf(error)) {
        const subject = describeProblem({ ...item.source, message: `item "${clip(item.id, 100)}"` });
        const message = `${showsText ? problem.message : 'a template cannot be filled'} (${subject})`;
        if (!found.has(problem.message)) found.set(problem.message, { ...problem, message });
      }
      if (found.size >= MAX_CAUSES) break;
    }
  }
  if (found.size > 0) throw new InputError([...found.values()]);
}

/** Adds what is wrong with the files and templates of any variant. It runs none of the application's code. */
export async function checkApplications(
  source: ApplicationSource,
  suite: Suite,
  env: Environment,
  problems: Problems,
): Promise<void> {
  const { predict } = source.config.settings;
  // Variants share most of their faults.
  const found = new Map<string, Problem>();
  for (const [variant, application] of predict ? applicationsIn(predict) : []) {
    try {
      await cacheFiles(application, source, variant);
      checkTemplates(await prepareApplication(application, { ...source, variant, env }), suite);
    } catch (error) {
      for (const problem of problemsOf(error)) found.set(describeProblem(problem), problem);
    }
  }
  for (const problem of found.values()) problems.add(problem);
}
