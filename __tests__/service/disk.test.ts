import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project } from '../support/project.js';
import { requestOf } from '../support/requests.js';
import { gatedJudge, startService, until } from '../support/service.js';
import { judgedRequest, testEveryMode } from '../support/service-modes.js';

testEveryMode(() => ['--data-dir', 'data']);

async function setUp(allowance) {
  const folder = project();
  const judge = await gatedJudge(allowance);
  const jobs = folder.path('data/jobs-v1');
  const start = () => startService(folder, ['--data-dir', 'data', ...judge.args], judge.env);
  const fileOf = (id) =>
    join(
      jobs,
      readdirSync(jobs).find((name) => name.startsWith(id)),
    );
  const settled = () => until(() => readdirSync(jobs).every((name) => name.endsWith('.outcome')));
  return { judge, jobs, start, fileOf, settled, service: await start() };
}

test('a damaged file fails its own job alone', async () => {
  const { service, judge, start, fileOf, settled } = await setUp(0);
  const damages = [
    () => '',
    (bytes) => bytes.subarray(0, bytes.length / 2),
    (bytes) => bytes.fill(0, bytes.length - 40, bytes.length - 30),
  ];
  const finished = await Promise.all(damages.map(async () => (await service.score(requestOf(4))).job_id));
  await settled();
  const unfinished = await Promise.all(damages.map(() => service.submit(judgedRequest(4))));
  const sound = await service.submit(judgedRequest(4));
  await service.stop('SIGKILL');
  for (const ids of [finished, unfinished]) {
    for (const [index, id] of ids.entries()) writeFileSync(fileOf(id), damages[index](readFileSync(fileOf(id))));
  }

  judge.allow();
  const restarted = await start();
  for (const job_id of [...finished, ...unfinished]) {
    const failure = { job_id, status: 'failed', error: expect.stringContaining('damaged') };
    expect(await restarted.finished(job_id)).toMatchObject(failure);
  }
  expect(await restarted.finished(sound)).toMatchObject({ status: 'completed' });
});

test('a finished job expires after a day, and an unfinished one does not', async () => {
  const { service, judge, start, fileOf, settled } = await setUp(0);
  const [old, recent] = [await service.score(requestOf(1)), await service.score(requestOf(1))];
  await settled();
  const unfinished = await service.submit(judgedRequest(4));
  await service.stop('SIGKILL');
  for (const [id, hours] of Object.entries({ [old.job_id]: 25, [recent.job_id]: 23, [unfinished]: 25 })) {
    const then = new Date(Date.now() - hours * 3600_000);
    utimesSync(fileOf(id), then, then);
  }

  judge.allow();
  const restarted = await start();
  expect((await restarted.poll(old.job_id)).status).toBe(404);
  expect((await restarted.poll(recent.job_id)).body).toEqual(recent);
  expect(await restarted.finished(unfinished)).toMatchObject({ status: 'completed' });
});

test("two servers on one folder agree on every job, and one takes up the other's", async () => {
  const { service, judge, start, settled } = await setUp(0);
  const shared = await service.submit(judgedRequest(12));
  const second = await start();
  judge.allow(24);
  await settled();
  expect(await second.finished(shared)).toEqual(await service.finished(shared));

  const orphan = await service.submit(judgedRequest(60, 'orphan'));
  await service.stop('SIGKILL');
  judge.allow();
  expect((await second.finished(orphan)).result.metric_results).toHaveLength(60);
});

test('a job that cannot be stored is not accepted, and one under way still reaches its caller', async () => {
  const { service, judge, jobs } = await setUp(0);
  const id = await service.submit(judgedRequest(4));
  rmSync(jobs, { recursive: true });
  expect(await service.post(requestOf(1))).toMatchObject({ status: 503 });
  judge.allow();
  expect(await service.finished(id)).toMatchObject({ status: 'completed' });
});

test('a judged job with many parts under way leaves no warning in the log', async () => {
  const judge = await gatedJudge();
  const args = ['--data-dir', 'data', ...judge.args, '--judge-max-concurrency', '64'];
  const service = await startService(project(), args, judge.env);
  expect(await service.finished(await service.submit(judgedRequest(200)))).toMatchObject({ status: 'completed' });
  expect(await service.stop('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
});
