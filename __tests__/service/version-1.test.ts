import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, root } from '../support/project.js';
import { gatedJudge, startService } from '../support/service.js';

// Written by release 0.1.0, killed with one job finished and one judged job of 12 items under way.
const fixtures = join(root, '__tests__/fixtures/service-v1');

test('version 1 jobs on disk are served and resumed', async () => {
  const { finished, unfinished } = JSON.parse(readFileSync(join(fixtures, 'disk.json'), 'utf8'));
  const [folder, judge] = [project(), await gatedJudge()];
  cpSync(join(fixtures, 'jobs-v1'), folder.path('data/jobs-v1'), { recursive: true });
  const service = await startService(folder, ['--data-dir', 'data', ...judge.args], judge.env);

  expect((await service.poll(finished.job_id)).body).toEqual(finished);
  const { result } = await service.finished(unfinished);
  expect(result.metric_results.map((one) => one.normalized_score)).toEqual(Array(3).fill([1, 5, 5, 5]).flat());
});
