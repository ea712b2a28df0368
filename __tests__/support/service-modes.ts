import { expect, test } from 'vitest';
import { ScoreRequest } from '../../src/index.js';
import { buildResponse, scoreRequest } from '../../src/service/scoring.js';
import { jsonl, project } from './project.js';
import { repository, runFile, WORSE } from './repository.js';
import { EXACT, JUDGED, requestOf } from './requests.js';
import { startAction } from './runner.js';
import { gatedJudge, startService, until } from './service.js';
import { testWith } from './systems.js';

export const judgedRequest = (count, topic) => requestOf(count, { correct: { ...JUDGED, threshold: 3 } }, topic);

/** A run with two scopes, repeats, a missing prediction, awkward text and a judge. */
function mixedRun(count) {
  const items = Array.from({ length: count }, (_, index) => ({
    id: index,
    scope: index % 3 ? 'answers' : 'summaries',
    input: `question ${index}`,
    expected: `réponse ${index} 🙂`,
  }));
  const predictions = items
    .slice(1)
    .flatMap(({ id, scope, expected }) =>
      [1, 2].map((repeat) => ({ id, scope, repeat, output: (id + repeat) % 4 ? expected : 'no idea \ud800' })),
    );
  const evaluators = {
    answers: { metrics: { exact: { evaluator: 'ExactMatch', threshold: '50%' }, f1: { evaluator: 'TokenF1' } } },
    summaries: { metrics: { correct: { evaluator: 'Correctness', threshold: 3 } } },
  };
  const sources = { items: 'items.jsonl', predictions: 'predictions.jsonl', repeats: 2 };
  return {
    'items.jsonl': jsonl(items),
    'predictions.jsonl': jsonl(predictions),
    'scoregate.yaml': { name: 'mixed', ...sources, evaluators, judge: { provider: 'openai', model: 'grader' } },
  };
}

/** What holds of one process and of a fleet alike. `storage(folder)` gives the flags that choose between them. */
export function testEveryMode(storage) {
  async function setUp({ allowance, files, args = [] } = {}) {
    const folder = project(files);
    const judge = await gatedJudge(allowance);
    const flags = [...(await storage(folder)), ...judge.args, ...args];
    const start = (...more) => startService(folder, [...flags, ...more], judge.env);
    return { folder, judge, start, service: await start() };
  }

  test('a job goes from pending through running to completed', async () => {
    const { service, judge } = await setUp({ allowance: 0 });
    const first = await service.submit(judgedRequest(20, 'first'));
    await until(async () => (await service.poll(first)).body.status === 'running' && judge.running === 2);
    const id = await service.submit(judgedRequest(40));
    const blank = { finished_at: null, result: null, error: null, total_evaluations: 40 };
    expect((await service.poll(id)).body).toMatchObject({ ...blank, status: 'pending', started_at: null });

    judge.allow(30);
    await until(async () => (await service.poll(id)).body.completed_evaluations > 0);
    expect((await service.poll(id)).body).toMatchObject({ ...blank, status: 'running' });

    judge.allow();
    const job = await service.finished(id);
    expect(job).toMatchObject({ job_id: id, status: 'completed', completed_evaluations: 40, error: null });
    expect(job.result.aggregate_results).toMatchObject([{ mean_score: 4, scored_count: 40, passed: true }]);
    const times = [job.submitted_at, job.started_at, job.finished_at];
    expect(times.map((time) => new Date(time).toISOString()).sort()).toEqual(times);
  });

  test('a job of many parts gives the response of a single part', async () => {
    const { service } = await setUp();
    const request = { ...requestOf(3500, { exact: { ...EXACT, threshold: 4.5 } }), gate: { minimum_item_count: 3000 } };
    request.predictions = request.predictions.slice(5).reverse();
    const parsed = ScoreRequest.parse(request);
    const expected = buildResponse(parsed, await scoreRequest(parsed, {}));
    expected.gate_result.evaluated_at = expect.any(String);
    expect((await service.score(request)).result).toEqual(expected);
  });

  test('a run gives the same results.jsonl as in process', async () => {
    const { folder, service, judge } = await setUp({ files: mixedRun(90) });
    const results = async (args, env) => {
      const { summary } = await folder.run(args, env);
      expect(summary.reasons).toEqual([]);
      return folder.read('.scoregate/out/results.jsonl');
    };
    const local = await results([], judge.env);
    expect(local.split('\n').length).toBeGreaterThan(290);
    expect(await results(['--service-url', service.url])).toEqual(local);
  });

  test('small jobs of both kinds overtake large ones, without waiting for a part of theirs to end', async () => {
    const { service, judge } = await setUp({ allowance: 0 });
    // Each part of these makes 12 calls.
    const large = await Promise.all(['a', 'b'].map((topic) => service.submit(judgedRequest(12_000, topic))));
    await until(() => judge.running === 2);
    expect(await service.score(requestOf(4))).toMatchObject({ status: 'completed' });
    const small = await service.submit(judgedRequest(2, 'small'));
    await until(async () => (await service.poll(small)).body.status === 'running');
    const asked = () => judge.requests.filter(({ prompt }) => /small \d/.test(prompt)).length;
    while (asked() < 2) {
      const before = judge.requests.length;
      judge.allow(1);
      await until(() => judge.requests.length > before);
    }
    expect(judge.requests.length).toBeLessThanOrEqual(8);
    judge.allow(2);
    expect(await service.finished(small)).toMatchObject({ status: 'completed' });
    expect((await service.poll(large[0])).body.finished_at).toBe(null);
  });

  test('a cancelled job makes no more calls, stays cancelled after a restart, and spares an identical one', async () => {
    const { service, judge, start } = await setUp({ allowance: 0 });
    const id = await service.submit(judgedRequest(400));
    await until(() => judge.running === 2);
    const twin = await service.submit(judgedRequest(8));
    await until(async () => (await service.poll(twin)).body.status === 'running');
    expect([(await service.cancel(id)).status, (await service.cancel(id)).status]).toEqual([204, 204]);
    const { body: cancelled } = await service.poll(id);
    expect(cancelled).toMatchObject({ status: 'failed', result: null, error: 'the job was cancelled' });

    judge.allow();
    const completed = await service.finished(twin);
    expect(completed.result.aggregate_results).toMatchObject([{ scored_count: 8 }]);
    await until(async () => (await service.call('/health')).body.unfinished_jobs === 0);
    expect((await service.cancel(twin)).status).toBe(204);
    await service.stop('SIGKILL');

    const restarted = await start();
    expect([await restarted.finished(id), await restarted.finished(twin)]).toEqual([cancelled, completed]);
    expect(judge.requests.length).toBeLessThanOrEqual(8 + 2);
    expect(await restarted.score(judgedRequest(400))).toMatchObject({ status: 'completed' });
  });

  test('cancelling through one server ends the calls of another', async () => {
    const { service, judge, start } = await setUp({ allowance: 0 });
    const id = await service.submit(judgedRequest(400));
    await until(() => judge.running === 2);
    const second = await start();
    await until(() => judge.running === 4);
    await second.cancel(id);
    // Each server has room for these only once it has given up its calls for the cancelled job.
    await service.submit(judgedRequest(40, 'next')).then(second.poll);
    await until(() => judge.requests.filter(({ prompt }) => /next \d/.test(prompt)).length === 4);
    expect(await service.finished(id)).toMatchObject({ error: 'the job was cancelled' });
  });

  test('a spent quota fails the job at once, and the next job works when it is back', async () => {
    const { service, judge } = await setUp();
    const { reply } = judge;
    judge.reply = () => ({ status: 429, error: { code: 'insufficient_quota', message: 'no credit for question 1' } });
    const job = await service.score(judgedRequest(400));
    expect(job).toMatchObject({ status: 'failed', result: null, error: expect.stringContaining('quota is spent') });
    judge.reply = reply;
    expect(await service.score(judgedRequest(4, 'later'))).toMatchObject({ status: 'completed' });
    expect(judge.requests.length).toBeLessThan(40);
    expect(service.output.stdout).toContain('quota is spent');
    expect(service.output.stdout).not.toContain('question');
  });

  test("a caller cannot read or cancel another's job", async () => {
    const files = { 'keys.yaml': 'search: key-one\nsupport: key-two\n' };
    const { service } = await setUp({ files, args: ['--keys-file', 'keys.yaml', '--enforce-keys-from', '2999-01-01'] });
    const { job_id } = await service.score(requestOf(4), 'key-one');
    const unknown = await service.poll(crypto.randomUUID(), 'key-two');
    expect(unknown.status).toBe(404);
    expect([await service.poll(job_id, 'key-two'), await service.poll(job_id)]).toEqual([unknown, unknown]);
    expect([await service.cancel(job_id, 'key-two'), await service.cancel(job_id)]).toEqual([unknown, unknown]);
    expect((await service.cancel(job_id, 'no-such-key')).status).toBe(401);
    expect((await service.cancel(job_id, 'key-one')).status).toBe(204);
  });

  test('kill -9 in mid-job loses nothing, and a waiting CLI and Action finish by their retries', async () => {
    const { folder, service, judge, start } = await setUp({ allowance: 20, files: mixedRun(90) });
    const run = folder.start(['run', '--json', '--service-url', service.url]);
    await until(() => judge.requests.length === 20 + 2);
    const repo = await repository({ 'scoregate.yaml': runFile('4.5').replace('ExactMatch', 'Correctness') });
    const action = startAction(repo, repo.push(WORSE), { inputs: { 'service-url': service.url } });
    await until(async () => (await service.call('/health')).body.unfinished_jobs === 2);
    const earlier = await service.score(requestOf(4));
    await until(() => service.logs().filter(({ status }) => status === 202).length === 3);
    await service.stop('SIGKILL');
    await until(() => run.output.stderr.includes('retrying'));

    judge.allow();
    const restarted = await start('--port', service.port);
    const { code, stdout } = await run.done;
    expect([code, JSON.parse(stdout).verdict]).toEqual([0, 'passed']);
    expect(await action.done).toMatchObject({ code: 1, outputs: { verdict: 'failed' } });
    // Only the two calls that were under way are made again.
    expect(judge.requests).toHaveLength(29 * 2 + 10 + 2);
    expect(await restarted.finished(earlier.job_id)).toEqual(earlier);
  });

  testWith.signals('SIGTERM refuses new jobs, answers polls, and keeps what it paid for', async () => {
    const { service, judge, start } = await setUp({ allowance: 0 });
    const id = await service.submit(judgedRequest(40));
    await until(() => judge.running === 2);
    const stopped = service.stop('SIGTERM');
    await until(async () => (await service.call('/health')).status === 503);
    expect((await service.post(requestOf(1))).status).toBe(503);
    expect((await service.poll(id)).body.status).toBe('running');

    judge.allow();
    expect(await stopped).toMatchObject({ code: 0, stderr: '' });
    expect(await (await start()).finished(id)).toMatchObject({ status: 'completed' });
    expect(judge.requests).toHaveLength(40);
  });
}
