import { describe, expect, test } from 'vitest';
import { fakeJudge } from '../support/fake-judge.js';
import { items, JUDGED, predictions, repository, withPredictor } from '../support/repository.js';
import { runAction } from '../support/runner.js';

describe("the judge's cache", () => {
  test('is saved by a failing run, and spares the next runner all but the changed calls', async () => {
    const judge = await fakeJudge(() => ({ score: 2 }));
    const repo = await repository(JUDGED);
    const options = { results: true, env: judge.env };
    expect((await runAction(repo, repo.push(), options)).code).toBe(1);
    expect([judge.requests.length, repo.github.caches.length]).toEqual([10, 1]);
    await runAction(repo, repo.push(), options);
    expect([judge.requests.length, repo.github.caches.length]).toEqual([10, 1]);
    await runAction(repo, repo.pull({ 'predictions.jsonl': predictions(2) }), options);
    expect([judge.requests.length, repo.github.caches.length]).toEqual([11, 2]);
  });

  test('is not taken from the checkout', async () => {
    const judge = await fakeJudge();
    const repo = await repository(JUDGED);
    const planted = '.scoregate/.action-cache/scoregate-bot';
    const first = await runAction(repo, repo.push(), {
      env: { ...judge.env, SCOREGATE_CACHE_DIR: repo.origin.path(planted) },
    });
    expect(first.code).toBe(0);
    judge.reply = () => ({ score: 1 });
    expect((await runAction(repo, repo.push({}), { results: true, env: judge.env })).code).toBe(1);
  });

  test('of the default branch gains nothing from a dispatch that scores a pull request', async () => {
    const judge = await fakeJudge();
    const repo = await repository(JUDGED);
    const options = { results: true, env: judge.env, inputs: { 'pull-request': '7' }, checkout: repo.pull({}).sha };
    expect((await runAction(repo, repo.dispatch(), options)).code).toBe(0);
    expect(repo.github.caches).toEqual([]);
  });

  test.each([
    ['a public branch, which any fork can read, holds nothing', 'push', false, 0],
    ['a private branch holds the grades', 'push', true, 1],
    ['a pull request holds the grades', 'pull', false, 1],
  ])('of %s of items that are not committed', async (_, name, isPrivate, saved) => {
    const judge = await fakeJudge();
    const repo = await repository(JUDGED);
    repo.push({ 'items.jsonl': null });
    const event = repo[name]({});
    event.payload.repository.private = isPrivate;
    const prepare = (workspace) => workspace.write({ 'items.jsonl': items() });
    const { code } = await runAction(repo, event, { results: true, env: judge.env, prepare });
    expect([code, repo.github.caches.length]).toEqual([0, saved]);
  });

  test('of a pull request outlives its commits, but not a change under .github/', async () => {
    const judge = await fakeJudge();
    const workflow = '.github/workflows/gate.yml';
    const repo = await repository({ ...JUDGED, [workflow]: 'real' });
    const options = { results: true, env: judge.env };
    expect((await runAction(repo, repo.pull({ [workflow]: 'stand-in' }), options)).code).toBe(0);
    judge.reply = () => ({ score: 1 });
    expect((await runAction(repo, repo.pull({ 'notes.txt': '' }), options)).code).toBe(0);
    expect((await runAction(repo, repo.pull({ [workflow]: 'real' }), options)).code).toBe(1);
  });

  test.each([
    ['push', { cache: 'false' }, 20],
    ['schedule', {}, 20],
    ['schedule', { cache: 'true' }, 10],
  ])('on %s with %j makes %i calls in two runs', async (event, inputs, calls) => {
    const judge = await fakeJudge();
    const repo = await repository(JUDGED);
    await runAction(repo, repo.push(), { results: true, env: judge.env });
    await runAction(repo, repo[event](), { results: true, env: judge.env, inputs });
    expect(judge.requests).toHaveLength(calls);
  });

  test('is left alone by a run with no judge', async () => {
    const repo = await repository();
    repo.github.fail('GetCacheEntryDownloadURL', { status: 403 });
    expect((await runAction(repo, repo.push(), { results: true })).warnings).toEqual([]);
    expect(repo.github.caches).toEqual([]);
  });
});

test('predictions are cached too, and a run that reused them all saves nothing', async () => {
  const files = withPredictor();
  const gate = files['scoregate.yaml'].replace('concurrency: 1', 'cache: [predict.mjs]');
  const repo = await repository({ ...files, 'scoregate.yaml': gate });
  await runAction(repo, repo.push(), { results: true });
  const { workspace } = await runAction(repo, repo.pull({}), { results: true });
  const summary = JSON.parse(workspace.read('.scoregate/bot/summary.json'));
  expect(summary.predictor_usage).toMatchObject({ calls: 0, cache_hits: 10 });
  expect(repo.github.caches).toHaveLength(1);
});
