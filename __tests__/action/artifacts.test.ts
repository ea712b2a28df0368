import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { predictions, repository, runFile } from '../support/repository.js';
import { runAction, SERVER } from '../support/runner.js';

/** The predictions are made by an earlier step, so only an artifact can be the baseline. */
const uncommitted = (more) =>
  repository({ 'scoregate.yaml': runFile('80%', more).replace('predictions.jsonl', 'out.jsonl') });
const REGRESSION = 'regression: { max_drop: 2% }';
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

  test("of a stacked pull request is an ancestor's on the default branch", async () => {
    const repo = await uncommitted(REGRESSION);
    const trunk = repo.push();
    await runAction(repo, trunk, getting(0));
    repo.branchOff('lower', { 'notes.txt': '' });
    const run = await runAction(repo, repo.pull({}, { into: 'lower' }), getting(0));
    expect([run.code, comparisonOf(run).baseline]).toEqual([0, expect.stringContaining(trunk.sha.slice(0, 7))]);
  });

  test('that expired is renewed by a dispatch, although a pull request from the default branch is open', async () => {
    const repo = await uncommitted(REGRESSION);
    const { github } = repo;
    const main = repo.push();
    await runAction(repo, main, getting(0));
    github.artifacts[0].expired = true;
    const pull = repo.pull({});
    const [own] = github.pulls;
    const head = { ...own.head, ref: 'main', label: 'o:main', sha: main.sha };
    github.pulls.push({ ...own, number: 8, head, base: { ...own.base, ref: 'production' } });
    const without = await runAction(repo, pull, getting(0));
    expect(without).toMatchObject({ code: 2, warnings: [expect.stringContaining('dispatch this workflow on main')] });
    await runAction(repo, repo.dispatch(), getting(0));
    expect((await runAction(repo, pull, getting(0))).code).toBe(0);
  });

  test.each(['actions/list-artifacts-for-repo', 'actions/get-workflow-run', 'repos/list-commits'])(
    'that a 502 from %s hides is an error, which nobody can accept',
    async (operation) => {
      const repo = await uncommitted(REGRESSION);
      await runAction(repo, repo.push(), getting(0));
      repo.push({ 'notes.txt': '' });
      repo.github.fail(operation, { status: 502 });
      const run = await runAction(repo, repo.queue(repo.pull({})), getting(2));
      expect(run).toMatchObject({ code: 2, outputs: { reasons: expect.stringContaining('HTTP 502') } });
      expect(run.summary).not.toContain('/scoregate accept');
    },
  );

  test('tells how many repeats the base had, where nothing committed does', async () => {
    const repo = await uncommitted();
    const twice = [1, 2].map((repeat) => predictions(0).replaceAll('{', `{"repeat":${repeat},`)).join('');
    await runAction(repo, repo.push(), { results: true, prepare: (it) => it.write({ 'out.jsonl': twice }) });
    expect((await runAction(repo, repo.pull({}), getting(0))).outputs.reasons).toContain('repeats changed from 2 to 1');
  });

  test('needs no artifacts where the predictions are committed', async () => {
    const repo = await repository({ 'scoregate.yaml': runFile('80%', REGRESSION) });
    repo.github.permissions.actions = undefined;
    expect((await runAction(repo, repo.pull({}))).code).toBe(0);
  });

  test('that the token may not look up is one warning, which names the permission', async () => {
    const repo = await uncommitted();
    repo.github.permissions.actions = undefined;
    const run = await runAction(repo, repo.pull({}), getting(0));
    expect(run).toMatchObject({ code: 0, warnings: [expect.stringContaining('actions: read')] });
  });
});
