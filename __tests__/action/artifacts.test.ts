import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { fakeJudge } from '../support/fake-judge.js';
import { JUDGED, predictions, repository, runFile } from '../support/repository.js';
import { runAction, SERVER } from '../support/runner.js';

/** The predictions are made by an earlier step, so only an artifact can be the baseline. */
const uncommitted = () => repository({ 'scoregate.yaml': runFile().replace('predictions.jsonl', 'out.jsonl') });
const getting = (wrong, more = {}) => ({
  results: true,
  prepare: (workspace) => workspace.write({ 'out.jsonl': predictions(wrong) }),
  ...more,
});
const comparisonOf = (run) => JSON.parse(run.workspace.read('.scoregate/bot/summary.json')).comparison;

describe('the report folder', () => {
  test('is uploaded and linked from the comment, and a re-run replaces it', async () => {
    const repo = await uncommitted();
    const pull = repo.pull({});
    const { run } = await runAction(repo, pull, getting(5));
    await runAction(repo, pull, getting(0, { rerun: run }));
    const { artifacts, comments } = repo.github;
    expect(artifacts).toMatchObject([{ name: 'scoregate-bot' }]);
    const files = unzipSync(artifacts[0].zip);
    expect(Object.keys(files)).toEqual(expect.arrayContaining(['report.html', 'results.jsonl']));
    expect(JSON.parse(strFromU8(files['summary.json'])).verdict).toBe('passed');
    expect(comments[0].body).toContain(`${SERVER}/o/r/actions/runs/${run.id}/artifacts/${artifacts[0].id}`);
  });

  test('that cannot be uploaded is a warning', async () => {
    const repo = await uncommitted();
    repo.github.fail('CreateArtifact', { status: 403 });
    const run = await runAction(repo, repo.pull({}), getting(0));
    expect(run).toMatchObject({ code: 0, warnings: [expect.stringContaining('could not upload the report')] });
  });
});

describe('the baseline', () => {
  test("is the base commit's own report, before a newer upload for an older commit", async () => {
    const repo = await uncommitted();
    const older = repo.push();
    const base = repo.push({ 'notes.txt': '' });
    await runAction(repo, base, getting(1));
    await runAction(repo, older, getting(0));
    const comparison = comparisonOf(await runAction(repo, repo.pull({}), getting(4)));
    expect(comparison.baseline).toContain(base.sha.slice(0, 7));
    expect(comparison.metrics).toMatchObject([{ paired_count: 10, worsened_count: 3 }]);
  });

  test.each([false, true])('is else that of the nearest ancestor (history unlisted: %s)', async (unlisted) => {
    const repo = await uncommitted();
    if (unlisted) repo.github.fail('repos/list-commits', { status: 404 });
    await runAction(repo, repo.push(), getting(0));
    const nearest = repo.push({ 'notes.txt': '1' });
    await runAction(repo, nearest, getting(1));
    repo.push({ 'notes.txt': '2' });
    const pull = repo.pull({});
    await runAction(repo, repo.push({ 'notes.txt': 'later than the base' }), getting(2));
    expect(comparisonOf(await runAction(repo, pull, getting(4))).baseline).toContain(nearest.sha.slice(0, 7));
  });

  test("is never a fork's, a pull request's, another branch's or an expired one", async () => {
    const repo = await uncommitted();
    const { github } = repo;
    const pull = repo.pull({});
    await runAction(repo, repo.push(), getting(0));
    const [genuine] = github.artifacts;
    const others = [
      { head_repository: { full_name: 'stranger/r' } },
      { event: 'pull_request' },
      { event: 'pull_request_target' },
      { head_branch: 'other' },
    ].map((difference) => ({
      ...genuine,
      id: github.nextId(),
      run: { ...genuine.run, id: github.nextId(), ...difference },
    }));
    github.runs.push(...others.map(({ run }) => run));
    github.artifacts.push(...others);
    genuine.expired = true;
    const dispatched = getting(0, { inputs: { 'pull-request': '7' }, checkout: pull.head });
    expect((await runAction(repo, repo.dispatch(), dispatched)).code).toBe(0);
    expect(comparisonOf(await runAction(repo, pull, getting(1)))).toBeNull();
  });

  test('is the folder given as an input, before any other', async () => {
    const repo = await uncommitted();
    const { workspace } = await runAction(repo, repo.push(), getting(2));
    const names = ['summary.json', 'results.jsonl', 'fingerprints.jsonl'];
    const folder = Object.fromEntries(names.map((name) => [`old/${name}`, workspace.read(`.scoregate/bot/${name}`)]));
    const prepare = (it) => it.write({ ...folder, 'out.jsonl': predictions(0) });
    const run = await runAction(repo, repo.pull({}), { inputs: { baseline: 'old' }, prepare });
    expect(comparisonOf(run).metrics).toMatchObject([{ improved_count: 2 }]);
    expect(run.calls).not.toContain('actions/list-artifacts-for-repo');
  });

  test('that the token may not look up is one warning, which names the permission', async () => {
    const repo = await uncommitted();
    repo.github.permissions.actions = undefined;
    const run = await runAction(repo, repo.pull({}), getting(0));
    expect(run).toMatchObject({ code: 0, warnings: [expect.stringContaining('actions: read')] });
  });
});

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
    const planted = '.scoregate/.judge-cache/scoregate-bot';
    const first = await runAction(repo, repo.push(), {
      env: { ...judge.env, SCOREGATE_CACHE_DIR: repo.origin.path(planted) },
    });
    expect(first.code).toBe(0);
    judge.reply = () => ({ score: 1 });
    expect((await runAction(repo, repo.push({}), { results: true, env: judge.env })).code).toBe(1);
  });

  test('is left alone by a run with no judge', async () => {
    const repo = await repository();
    repo.github.fail('GetCacheEntryDownloadURL', { status: 403 });
    expect((await runAction(repo, repo.push(), { results: true })).warnings).toEqual([]);
    expect(repo.github.caches).toEqual([]);
  });
});
