import { expect, test } from 'vitest';
import { predictions, repository, runFile } from '../support/repository.js';
import { runAction } from '../support/runner.js';

const uncommitted = () => repository({ 'scoregate.yaml': runFile('50%').replace('predictions.jsonl', 'out.jsonl') });
const getting = (wrong, more = {}) => ({
  results: true,
  prepare: (workspace) => workspace.write({ 'out.jsonl': predictions(wrong) }),
  ...more,
});
const pointsOf = (run) => JSON.parse(run.workspace.read('.scoregate/bot/summary.json')).history[0]?.points ?? [];
const percentsOf = (run) => pointsOf(run).map(({ score }) => Math.round((score - 1) * 25));

test('each push carries the history forward, a re-run replaces its point, and a pull request shows the slide', async () => {
  const repo = await uncommitted();
  const first = repo.push();
  await runAction(repo, first, getting(0));
  const second = repo.push({ 'notes.txt': '' });
  const { run } = await runAction(repo, second, getting(3));
  const again = await runAction(repo, second, getting(1, { rerun: run }));
  expect(pointsOf(again).map(({ commit }) => commit)).toEqual([first.sha, second.sha]);

  expect(percentsOf(await runAction(repo, repo.pull({}), getting(2)))).toEqual([100, 90, 80]);
  expect(repo.github.comments[0].body).toMatch(/\| █[▄▅]▁ · from 100\.0% \|/);
});

test('a failed look-up leaves the verdict alone, and costs only its own point', async () => {
  const repo = await uncommitted();
  await runAction(repo, repo.push(), getting(0));
  const { actions } = repo.github.permissions;
  repo.github.permissions.actions = undefined;
  expect(await runAction(repo, repo.push({ 'notes.txt': '1' }), getting(1))).toMatchObject({ code: 0, warnings: [] });
  repo.github.permissions.actions = actions;
  expect(percentsOf(await runAction(repo, repo.push({ 'notes.txt': '2' }), getting(2)))).toEqual([100, 80]);
});
