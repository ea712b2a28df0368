import { expect, test } from 'vitest';
import { addComment } from '../support/fake-github-posts.js';
import { BETTER, items, predictions, repository, runFile, WORSE } from '../support/repository.js';
import { runAction, statusesOn } from '../support/runner.js';

const verdicts = ({ comments }) => comments.flatMap(({ body }) => /gate (passed|failed)/.exec(body)?.[1] ?? []);

test.each([
  ['an App', { login: 'our-app[bot]', type: 'Bot' }],
  ['a person', { login: 'release-account', type: 'User' }],
])("the comment of %s's token is found past the first 100, and a person's copy is left alone", async (_, user) => {
  const repo = await repository();
  const { github } = repo;
  github.user = user;
  for (let count = 0; count < 130; count++) addComment(github, 'reader', 'a remark');
  await runAction(repo, repo.pull(WORSE));
  addComment(github, 'maintainer', github.comments.at(-1).body);
  await runAction(repo, repo.pull(BETTER));
  expect(verdicts(github)).toEqual(['passed', 'failed']);
});

test('a comment that can no longer be edited is followed by a new one', async () => {
  const repo = await repository();
  await runAction(repo, repo.pull(WORSE));
  repo.github.fail('issues/update-comment', { status: 404 });
  await runAction(repo, repo.pull(BETTER));
  expect(verdicts(repo.github)).toEqual(['failed', 'passed']);
});

test('on-failure says nothing of a pass, but clears its red comment', async () => {
  const repo = await repository();
  const seen = [];
  for (const changes of [BETTER, WORSE, BETTER]) {
    await runAction(repo, repo.pull(changes), { inputs: { comment: 'on-failure' } });
    seen.push(verdicts(repo.github));
  }
  expect(seen).toEqual([[], ['failed'], ['passed']]);
});

test("a run for an older commit posts its own status, and leaves the newer commit's comment", async () => {
  const repo = await repository();
  const older = repo.pull(WORSE);
  await runAction(repo, repo.pull(BETTER));
  expect((await runAction(repo, older)).code).toBe(1);
  expect(statusesOn(repo.github, older.head).at(-1)).toBe('scoregate/bot: failure');
  expect(verdicts(repo.github)).toEqual(['passed']);
});

test('an oversized report is cut to fit, and keeps its verdict and reasons', async () => {
  const metrics = Array.from({ length: 250 }, (_, n) => `      metric_${n}: { evaluator: ExactMatch, threshold: 90% }`);
  const repo = await repository({ 'scoregate.yaml': runFile('80%', metrics.join('\n')), 'items.jsonl': items(60) });
  const run = await runAction(repo, repo.pull({ 'predictions.jsonl': predictions(60, 60, '語🙂<'.repeat(2000)) }));
  expect(run).toMatchObject({ code: 1, warnings: [] });
  const [{ body }] = repo.github.comments;
  expect(Buffer.byteLength(run.summary)).toBeGreaterThan(65_536);
  expect(body).toContain('gate failed');
  expect(body.match(/is below minimum/g).length).toBeGreaterThanOrEqual(251);
  expect(body.split('<details').length).toBe(body.split('</details>').length);
});

test.each([
  ['a 502 after it was stored', { status: 502, applied: true }],
  ['a 502 before it was stored', { status: 502 }],
  ['a dropped connection after it was stored', { status: 0, applied: true }],
])('%s leaves exactly one comment', async (_, fault) => {
  const repo = await repository();
  repo.github.fail('issues/create-comment', { ...fault, times: 1 });
  const run = await runAction(repo, repo.pull(WORSE));
  expect(verdicts(repo.github)).toEqual(['failed']);
  expect(run).toMatchObject({ warnings: [], outputs: { 'comment-url': repo.github.comments[0].html_url } });
});
