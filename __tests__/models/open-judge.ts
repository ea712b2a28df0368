import { onTestFinished } from 'vitest';
import { diskCache } from '../../src/models/cache.js';
import { createJudge } from '../../src/models/create-judge.js';
import { openModels } from '../../src/models/models.js';
import { project } from '../support/project.js';

/** A judge with an empty cache unless `dir` names one, closed when the test ends. */
export async function openJudge(env, { dir = project().dir, warnings = [], ...settings } = {}) {
  const log = { info() {}, warning: (message) => warnings.push(message) };
  const judge = createJudge(
    { provider: 'openai', model: 'grader', ...settings },
    openModels({ env, cache: diskCache(dir), log }),
  );
  onTestFinished(() => judge.close());
  return judge;
}
