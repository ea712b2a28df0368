import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { expect, test } from 'vitest';
import { project, root } from '../support/project.js';
import { gatedJudge, redisServer, startService } from '../support/service.js';

// Each key's DUMP from Redis 7.0, after release 0.1.0 was killed with a judged job of 12 items under way.
const fixture = join(root, '__tests__/fixtures/service-v1/redis.json');

test('version 1 jobs in Redis are served and resumed', async () => {
  const { finished, unfinished, keys } = JSON.parse(readFileSync(fixture, 'utf8'));
  const folder = project();
  const [judge, redis] = [await gatedJudge(), await redisServer(folder.dir)];
  await redis.start();
  const client = new Redis(redis.url);
  for (const key of Object.keys(keys)) await client.restore(key, 0, Buffer.from(keys[key], 'base64'));
  await client.quit();
  const service = await startService(folder, ['--redis-url', redis.url, ...judge.args], judge.env);

  expect((await service.poll(finished.job_id)).body).toEqual(finished);
  const { result } = await service.finished(unfinished);
  expect(result.metric_results.map((one) => one.normalized_score)).toEqual(Array(3).fill([1, 5, 5, 5]).flat());
});
