import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BETTER, items, predictions, repository, runFile, withPredictor } from '../support/repository.js';
import { runAction, statusesOn } from '../support/runner.js';

const RAISED = { 'scoregate.yaml': runFile('90%') };
const EIGHT_RIGHT = { 'predictions.jsonl': predictions(2) };

describe("a dispatch is held to the bar at the base branch's tip", () => {
  test.each([
    ['on the branch', (repo, pull) => [repo.dispatch(pull), {}]],
    ['in a full clone', (repo, pull) => [repo.dispatch(pull), { depth: 0 }]],
    ['without git', (repo, pull) => [repo.dispatch(pull), { git: false }]],
    [
      'of an old test merge',
      (repo, pull) => [repo.dispatch(), { inputs: { 'pull-request': '7' }, checkout: pull.sha }],
    ],
  ])('%s', async (_, start) => {
    const repo = await repository();
    const pull = repo.pull(EIGHT_RIGHT);
    const tip = repo.push(RAISED).sha;
    const run = await runAction(repo, ...start(repo, pull));
    expect(run.outputs.reasons).toBe('answers / correct: 80.0% is below minimum 90.0%');
    expect(statusesOn(repo.github, pull.head).at(-1)).toBe('scoregate/bot: failure');
    expect(JSON.parse(run.workspace.read('.scoregate/bot/summary.json')).base_commit).toBe(tip);
  });

  test('and passes it with no acceptance, running the application as merged', async () => {
    const repo = await repository({ ...withPredictor("prediction = 'wrong';"), 'old/notes.txt': '' });
    const pull = repo.pull({ 'notes.txt': '' });
    repo.push({ ...withPredictor(), 'items.jsonl': items(12), 'old/notes.txt': null });
    const { code, workspace } = await runAction(repo, repo.dispatch(pull));
    expect([code, existsSync(workspace.path('old/notes.txt'))]).toEqual([0, false]);
  });

  test("but keeps the predictions that an earlier step made, although the base's changed", async () => {
    const repo = await repository();
    const pull = repo.pull({ 'notes.txt': '' });
    repo.push(BETTER);
    const prepare = (workspace) => workspace.write({ 'predictions.jsonl': predictions(5) });
    expect((await runAction(repo, repo.dispatch(pull), { prepare })).code).toBe(1);
  });

  test("with a file that both changed as GitHub's test merge has it, and ends in an error without one", async () => {
    const repo = await repository();
    const pull = repo.pull({ ...EIGHT_RIGHT, 'scoregate.yaml': `description: mine\n${runFile()}` });
    repo.push(RAISED);
    expect((await runAction(repo, repo.dispatch(pull))).outputs.reasons).toContain('update the branch');
    expect(statusesOn(repo.github, pull.head).at(-1)).toBe('scoregate/bot: error');
    repo.pull(null);
    const run = await runAction(repo, repo.dispatch(pull));
    expect(run.outputs.reasons).toBe('answers / correct: 80.0% is below minimum 90.0%');
    expect(run.workspace.read('scoregate.yaml')).toContain('mine');
  });

  test('or ends in an error when the tip cannot be looked up', async () => {
    const repo = await repository();
    const pull = repo.pull(EIGHT_RIGHT);
    repo.push(RAISED);
    repo.github.fail('repos/get-commit', { status: 502 });
    expect((await runAction(repo, repo.dispatch(pull))).code).toBe(2);
  });
});

test('a pass into another branch does not satisfy the default branch', async () => {
  const repo = await repository();
  repo.branchOff('release/1', { 'notes.txt': '' });
  repo.push(RAISED);
  const elsewhere = repo.pull(EIGHT_RIGHT, { into: 'release/1' });
  await runAction(repo, elsewhere);
  await runAction(repo, repo.pull(null));
  expect(statusesOn(repo.github, elsewhere.head).filter((status) => !status.endsWith('pending'))).toEqual([
    'scoregate/bot (into release/1): success',
    'scoregate/bot: failure',
  ]);
});

test('a retarget whose test merge is still the one into the old base does not pass', async () => {
  const repo = await repository();
  repo.branchOff('other', { 'notes.txt': '' });
  repo.push(RAISED);
  const { sha } = repo.pull(EIGHT_RIGHT, { into: 'other' });
  const edited = () => {
    const pull = repo.pull(null);
    return { ...pull, payload: { ...pull.payload, action: 'edited' } };
  };
  expect((await runAction(repo, { ...edited(), sha })).outputs.reasons).toContain('stale test merge');
  repo.push({ 'later.txt': '' });
  expect((await runAction(repo, edited())).outputs.reasons).toContain('below minimum 90.0%');
});

test("a layer of one of GitHub's stacks is held to the trunk's bar, under the trunk's status", async () => {
  const repo = await repository();
  const trunk = repo.push().sha;
  repo.branchOff('lower', { 'scoregate.yaml': runFile('60%') });
  const pull = repo.pull({ 'notes.txt': '' }, { into: 'lower' });
  pull.payload.pull_request.stack = { base: { ref: 'main', sha: trunk } };
  expect((await runAction(repo, pull)).outputs.reasons).toMatch(/80.*60/);
  expect(statusesOn(repo.github, pull.head).at(-1)).toBe('scoregate/bot: failure');
});
