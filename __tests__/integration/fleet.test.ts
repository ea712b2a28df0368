import { connect, createServer } from 'node:net';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../support/fake-service.js';
import { project } from '../support/project.js';
import { requestOf } from '../support/requests.js';
import { gatedJudge, redisServer, startService, until } from '../support/service.js';
import { judgedRequest, testEveryMode } from '../support/service-modes.js';

testEveryMode(async (folder) => {
  const redis = await redisServer(folder.dir);
  await redis.start();
  return ['--redis-url', redis.url];
});

async function setUp(allowance) {
  const folder = project();
  const [judge, redis] = [await gatedJudge(allowance), await redisServer(folder.dir)];
  const replica = () => startService(folder, ['--redis-url', redis.url, ...judge.args], judge.env);
  return { judge, redis, replica };
}

const healthy = (service) => until(async () => (await service.call('/health')).status === 200);

test("replicas share a job and a cache, and a dead one's share is retried", async () => {
  const { judge, redis, replica } = await setUp(0);
  await redis.start();
  const [first, second, third] = await Promise.all([replica(), replica(), replica()]);
  const id = await first.submit(judgedRequest(100));
  await until(() => judge.running === 3 * 2);
  await first.stop('SIGKILL');

  judge.allow();
  const job = await second.finished(id);
  expect(job.result.aggregate_results).toMatchObject([{ mean_score: 4, scored_count: 100 }]);
  expect(await third.finished(id)).toEqual(job);
  await Promise.all([second.stop('SIGTERM'), third.stop('SIGTERM')]);
  const again = await (await replica()).score(judgedRequest(100));
  expect(again.result.metric_results).toEqual(job.result.metric_results);
  expect(judge.requests).toHaveLength(100 + 2);
});

test('Redis being down is a 503, at start-up and in mid-job, and the service recovers by itself', async () => {
  const { judge, redis, replica } = await setUp(0);
  const service = await replica();
  const statuses = async (id) => {
    const answers = await Promise.all([service.post(requestOf(1)), service.poll(id), service.call('/health')]);
    return answers.map(({ status }) => status);
  };
  expect(await statuses(crypto.randomUUID())).toEqual([503, 503, 503]);

  await redis.start();
  await healthy(service);
  const id = await service.submit(judgedRequest(40));
  await until(() => judge.running === 2);
  await redis.kill();
  expect(await statuses(id)).toEqual([503, 503, 503]);

  judge.allow();
  await redis.start();
  expect(await service.finished(id)).toMatchObject({ status: 'completed', completed_evaluations: 40 });
  expect(judge.requests).toHaveLength(40);

  redis.signal('SIGSTOP');
  expect(await statuses(id)).toEqual([503, 503, 503]);
  redis.signal('SIGCONT');
  expect(await service.score(requestOf(4))).toMatchObject({ status: 'completed' });
  await redis.kill();
  expect(await service.stop('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
});

test('after a failover the service is unhealthy until its URL leads to the new primary, and the job goes on', async () => {
  const judge = await gatedJudge(10);
  const [old, next] = [await redisServer(project().dir), await redisServer(project().dir)];
  await Promise.all([old.start(), next.start()]);
  const [toOld, toNext] = [new Redis(old.url), new Redis(next.url)];
  onTestFinished(() => [toOld, toNext].forEach((client) => void client.disconnect()));
  await toOld.config('SET', 'repl-diskless-sync-delay', 0);
  await toNext.replicaof('127.0.0.1', old.port);
  // Like a name in DNS: a change moves only new connections.
  let target = old;
  const name = createServer((socket) => {
    const upstream = connect(target.port, '127.0.0.1').on('error', () => socket.destroy());
    socket
      .on('error', () => upstream.destroy())
      .pipe(upstream)
      .pipe(socket);
  });
  const url = (await listen(name)).replace('http', 'redis');
  const service = await startService(project(), ['--redis-url', url, ...judge.args], judge.env);
  const id = await service.submit(judgedRequest(120));
  await until(() => judge.requests.length === 10 + 2);

  await until(() => toOld.call('FAILOVER').catch(() => false));
  await until(async () => (await toOld.info('replication')).includes('master_link_status:up'));
  judge.allow();
  const answers = await Promise.all([service.call('/health'), service.post(requestOf(1))]);
  expect(answers.map(({ status }) => status)).toEqual([503, 503]);

  target = next;
  await healthy(service);
  expect(await service.finished(id)).toMatchObject({ status: 'completed', completed_evaluations: 120 });
  expect(await service.score(judgedRequest(4, 'later'))).toMatchObject({ status: 'completed' });
  expect(judge.requests).toHaveLength(120 + 4);
});

test('a Redis that is out of memory is unhealthy', async () => {
  const { redis, replica } = await setUp();
  await redis.start();
  const [service, client] = [await replica(), new Redis(redis.url)];
  onTestFinished(() => client.disconnect());
  await client.config('SET', 'maxmemory', 1);
  expect((await service.call('/health')).status).toBe(503);
});

test('unfinished jobs are counted across the fleet, and all that a job leaves in Redis expires', async () => {
  const { judge, redis, replica } = await setUp(0);
  await redis.start();
  const [first, second] = await Promise.all([replica(), replica()]);
  const id = await first.submit(judgedRequest(8));
  expect((await second.call('/health')).body.unfinished_jobs).toBe(1);
  judge.allow();
  await first.finished(id);
  await Promise.all([first.stop('SIGTERM'), second.stop('SIGTERM')]);

  const client = new Redis(redis.url);
  onTestFinished(() => client.disconnect());
  const left = await client.keys('*');
  const lasting = [];
  for (const key of left) if ((await client.ttl(key)) < 0) lasting.push(key);
  expect(left.filter((key) => key.includes(id))).toEqual([expect.stringContaining('scoregate:v1:outcome:')]);
  expect(lasting.filter((key) => !/:(computed|judged|small):(meta|id|events|pc|marker)$/.test(key))).toEqual([]);
});
