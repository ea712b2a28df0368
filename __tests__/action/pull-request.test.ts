import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { connect } from '../../src/github/api.js';
import { checkRun } from '../../src/github/check-run.js';
import { readContext } from '../../src/github/context.js';
import { FOREIGN_METRIC, fakeService } from '../support/fake-service.js';
import { BETTER, items, predictions, repository, runFile, WORSE } from '../support/repository.js';
import { manifest, runAction, SERVER, statusesOn } from '../support/runner.js';

describe('a pull request', () => {
  test('goes red on a worse model and green on a better one, in one comment', async () => {
    const repo = await repository();
    const { github } = repo;
    const worse = repo.pull(WORSE);
    const red = await runAction(repo, worse);
    expect(red.code).toBe(1);
    expect(statusesOn(github, worse.head)).toEqual(['scoregate/bot: pending', 'scoregate/bot: failure']);
    expect(github.statuses[1]).toMatchObject({
      description: expect.stringContaining('50.0%'),
      target_url: `${SERVER}/o/r/actions/runs/${red.run.id}`,
    });
    const [comment] = github.comments;
    expect(comment.body).toContain('gate failed');
    expect(comment.body).toContain('no idea');
    expect(comment.body).toContain(`${SERVER}/o/r/blob/${worse.head}/items.jsonl#L2`);
    expect(red.summary).toContain('gate failed');
    expect(red.log).toContain('Scoring: 10/10');
    expect(red.log).toContain('Result: FAILED');
    expect(red.errors).toContainEqual(expect.stringMatching(/file=items\.jsonl,line=2 .*no idea/));
    expect(red.warnings).toEqual([]);
    expect(Object.keys(red.outputs)).toEqual(Object.keys(manifest.outputs));
    expect(red.outputs).toMatchObject({ verdict: 'failed', passed: 'false', 'comment-url': comment.html_url });
    expect(red.outputs.reasons).toContain('50.0% is below minimum 80.0%');
    expect(JSON.parse(readFileSync(join(red.outputs['report-dir'], 'summary.json'), 'utf8')).commit).toBe(worse.head);

    const better = repo.pull(BETTER);
    const green = await runAction(repo, better);
    expect(green).toMatchObject({ code: 0, errors: [], outputs: { verdict: 'passed', passed: 'true', reasons: '' } });
    expect(statusesOn(github, better.head)).toEqual(['scoregate/bot: pending', 'scoregate/bot: success']);
    expect(github.comments).toEqual([comment]);
    expect(comment.body).toContain('gate passed');

    const calls = github.calls.length;
    expect((await green.post()).code).toBe(0);
    expect(github.calls.length).toBe(calls);
  });

  test('does the same through a service that has an evaluator we lack', async () => {
    const service = await fakeService({ apiKey: 'key-of-the-service' });
    const metric = `framework: ${FOREIGN_METRIC.framework}, evaluator: ${FOREIGN_METRIC.evaluator}`;
    const repo = await repository({ 'scoregate.yaml': runFile().replace('evaluator: ExactMatch', metric) });
    const inputs = { 'service-url': service.url, 'api-key': 'key-of-the-service' };

    const red = await runAction(repo, repo.pull(WORSE), { inputs });
    expect(red.code).toBe(1);
    expect(service.jobs.map((job) => job.job_id)).toContain(red.outputs['job-id'].split(',')[0]);
    expect(repo.github.comments[0].body).toContain('never mentions the answer');

    expect((await runAction(repo, repo.pull(BETTER), { inputs })).code).toBe(0);
    expect(repo.github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('gate passed')]);
    expect(repo.github.statuses.map(({ state }) => state)).toEqual(['pending', 'failure', 'pending', 'success']);
  });

  test('makes at most 15 calls, whatever the number of items and files', async () => {
    const lines = items(3000).trimEnd().split('\n');
    const parts = Array.from({ length: 30 }, (_, n) => [
      `items/${n}.jsonl`,
      lines.slice(n * 100, n * 100 + 100).join('\n'),
    ]);
    const source = runFile().replace('items.jsonl', 'items/*.jsonl').replace('predictions.jsonl', 'out.jsonl');
    const repo = await repository({ ...Object.fromEntries(parts), 'scoregate.yaml': source });
    const predict = (wrong) => ({
      results: true,
      prepare: (it) => it.write({ 'out.jsonl': predictions(wrong, 3000) }),
    });
    await runAction(repo, repo.push(), predict(0));
    repo.push({ 'notes.txt': 'a commit with no report' });
    const changes = Object.fromEntries(parts.map(([name, text]) => [name, `${text}\n`]));

    const { code, calls } = await runAction(repo, repo.pull(changes), predict(2000));
    expect(code).toBe(1);
    expect(calls).toEqual(expect.arrayContaining(['actions/download-artifact', 'repos/download-zipball-archive']));
    expect(calls.length).toBeLessThanOrEqual(15);
  });

  test('is gated in a checkout that lies in a subfolder', async () => {
    const repo = await repository();
    const event = repo.pull({ ...WORSE, 'scoregate.yaml': runFile('10%') });
    const run = await runAction(repo, event, { folder: 'app', inputs: { 'run-file': 'app/scoregate.yaml' } });
    expect(run.code).toBe(1);
    expect(run.outputs.reasons).toMatch(/80.*10/);
    expect(repo.github.comments[0].body).toContain(`/blob/${event.head}/items.jsonl#L2`);
    expect(run.errors).toContainEqual(expect.stringContaining('file=items.jsonl,line=2'));
  });

  test('that changes only ignored files passes unscored, but not one that moves a file among them', async () => {
    const repo = await repository({
      ...WORSE,
      'app.py': 'print()',
      'scoregate.yaml': runFile('80%', 'ignore: [docs/**]'),
    });
    const prepare = (workspace) => workspace.write({ 'built.txt': 'by an earlier step' });
    expect((await runAction(repo, repo.pull({ 'docs/a.md': 'a' }), { prepare })).code).toBe(0);
    expect((await runAction(repo, repo.pull({ 'app.py': null, 'docs/app.py': 'print()' }))).code).toBe(1);
  });

  test('keeps the jobs of a matrix apart by their keys', async () => {
    const repo = await repository();
    const event = repo.pull(BETTER);
    await runAction(repo, event, { inputs: { key: 'small' }, results: true, prepare: (it) => it.write(WORSE) });
    await runAction(repo, event, { inputs: { key: 'small/2 --> 🙂' }, results: true });
    const { comments, artifacts } = repo.github;
    expect(statusesOn(repo.github, event.head).filter((status) => !status.endsWith('pending'))).toEqual([
      'scoregate/bot/small: failure',
      'scoregate/bot/small/2 --> \ufffd: success',
    ]);
    expect(comments.map(({ body }) => /gate (\w+)/.exec(body)[1])).toEqual(['failed', 'passed']);
    expect(new Set(artifacts.map(({ name }) => name)).size).toBe(2);
  });
});

describe('an error ends in a comment and a red status', () => {
  test.each([
    ['a misspelt key', { 'scoregate.yaml': runFile('80%', 'gaet: {}') }, {}, /scoregate\.yaml:8.*gate/],
    ['a run file that was deleted', { 'scoregate.yaml': null }, {}, /scoregate\.yaml/],
    ['an empty dataset', { 'items.jsonl': '' }, {}, /items\.jsonl/],
    ['an unknown choice', {}, { comment: 'on-fialure' }, /input comment.*did you mean "on-failure"/],
    ['a wait that is no number', {}, { 'max-wait-seconds': '5m' }, /max-wait-seconds must be a number/],
    ['a service that is no URL', {}, { 'service-url': 'scoring.internal' }, /service-url must be an http/],
  ])('%s', async (_, changes, inputs, reason) => {
    const repo = await repository();
    const event = repo.pull(changes);
    const run = await runAction(repo, event, { inputs });
    expect(run).toMatchObject({ code: 2, outputs: { verdict: 'error', reasons: expect.stringMatching(reason) } });
    expect(statusesOn(repo.github, event.head)).toEqual(['scoregate/bot: pending', 'scoregate/bot: error']);
    expect(repo.github.comments).toHaveLength(1);
    expect(run.log).not.toMatch(/^\s+at /m);
  });
});

describe('a check run', () => {
  const inputs = { status: 'check-run' };

  test('carries the report and the annotations, within the limits', async () => {
    const repo = await repository({ 'items.jsonl': items(300), 'predictions.jsonl': predictions(100, 300) });
    repo.github.permissions.checks = 'write';
    const event = repo.pull({ 'predictions.jsonl': predictions(300, 300, '語'.repeat(3000)) });
    expect((await runAction(repo, event, { inputs })).code).toBe(1);
    expect(repo.github.statuses).toEqual([]);
    const [run] = repo.github.checkRuns;
    expect(run).toMatchObject({
      name: 'scoregate/bot',
      head_sha: event.head,
      status: 'completed',
      conclusion: 'failure',
    });
    expect(run.output.summary).toContain('gate failed');
    expect(run.annotations.length).toBeGreaterThan(10);
    expect(run.annotations[0]).toMatchObject({ path: 'items.jsonl', annotation_level: 'failure' });
  });

  test('takes any number of annotations, 50 to a request', async () => {
    const { github } = await repository();
    github.permissions.checks = 'write';
    const env = {
      GITHUB_EVENT_NAME: 'push',
      GITHUB_REPOSITORY: 'o/r',
      GITHUB_SHA: 'abc',
      GITHUB_API_URL: github.apiUrl,
    };
    const connection = connect(
      readContext(env),
      'token',
      { info: console.info, warning: console.warn },
      new AbortController().signal,
    );
    const annotations = Array.from({ length: 120 }, (_, n) => ({ path: 'a', line: n + 1, title: 'b', message: 'c' }));
    const status = checkRun(connection, { commit: 'abc', name: 'scoregate/bot', url: SERVER });
    await status.finish({ verdict: 'failed', headline: 'Failed', annotations });
    expect(github.checkRuns[0].annotations.map((it) => it.start_line)).toEqual(annotations.map(({ line }) => line));
  });

  test('is neither created nor annotated twice after a 502', async () => {
    const repo = await repository();
    repo.github.permissions.checks = 'write';
    repo.github.fail('checks/create', { status: 502, applied: true, times: 1 });
    repo.github.fail('checks/update', { status: 502, applied: true, times: 2 });
    await runAction(repo, repo.pull(WORSE), { inputs });
    expect(repo.github.checkRuns).toMatchObject([{ conclusion: 'failure', annotations: { length: 5 } }]);
  });
});

test('with no status and no comment, nothing is written to GitHub', async () => {
  const repo = await repository();
  const run = await runAction(repo, repo.pull(WORSE), { inputs: { status: 'none', comment: 'never' } });
  expect(run).toMatchObject({ code: 1, outputs: { 'comment-url': '' }, summary: expect.stringContaining('failed') });
  expect([...repo.github.statuses, ...repo.github.comments]).toEqual([]);
});

test('allow-failed-package writes the package and stays red', async () => {
  const repo = await repository({ 'scoregate.yaml': runFile('80%', 'package: { include: [items.jsonl] }') });
  const run = await runAction(repo, repo.pull(WORSE), { inputs: { 'allow-failed-package': 'true' } });
  expect(run.code).toBe(1);
  expect(existsSync(join(run.outputs['report-dir'], 'package.zip'))).toBe(true);
  expect(repo.github.comments[0].body).toContain('UNSAFE');
});
