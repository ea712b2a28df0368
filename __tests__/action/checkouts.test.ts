import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { BETTER, repository, runFile } from '../support/repository.js';
import { runAction } from '../support/runner.js';

test('a sparse checkout that can fetch no more reads the base from GitHub', async () => {
  const repo = await repository({ 'other/notes.txt': '' });
  repo.origin.git('config', 'uploadpack.allowFilter', 'true');
  const pull = repo.pull({ 'scoregate.yaml': runFile('60%') });
  function prepare({ git, path }) {
    git(
      'clone',
      '--quiet',
      '--filter=blob:none',
      '--sparse',
      '--no-checkout',
      pathToFileURL(repo.origin.dir).href,
      '.',
    );
    git('fetch', '--quiet', 'origin', pull.sha);
    git('checkout', '--quiet', '--detach', pull.sha);
    git('remote', 'set-url', 'origin', pathToFileURL(path('gone')).href);
  }
  const run = await runAction(repo, pull, { checkout: null, prepare });
  expect(run).toMatchObject({ code: 1, outputs: { reasons: expect.stringMatching(/80.*60/) } });
});

const onBranch = ({ git }) => git('switch', '--quiet', '--create', 'change');

test.each([
  ['a branch', { env: { PATH: '' }, prepare: onBranch }],
  ['a packed branch', { env: { PATH: '' }, prepare: (it) => [onBranch(it), it.git('pack-refs', '--all')] }],
  ['an archive', { git: false }],
])('in a container without git, %s of the head is not taken for the test merge', async (_, options) => {
  const repo = await repository();
  const mergeBase = repo.push().sha;
  repo.pull(BETTER);
  repo.push({ 'scoregate.yaml': runFile('90%') });
  const pull = repo.pull(null);
  const { code, workspace } = await runAction(repo, pull, { checkout: pull.head, ...options });
  expect([code, JSON.parse(workspace.read('.scoregate/bot/summary.json')).base_commit]).toEqual([0, mergeBase]);
});

test('an archive of the test merge is known as that', async () => {
  const repo = await repository();
  repo.pull(BETTER);
  repo.push({ 'scoregate.yaml': runFile('60%') });
  expect((await runAction(repo, repo.pull(null), { git: false })).code).toBe(0);
});

test.each([true, false])('`protect` skips what git ignores (with git: %s)', async (git) => {
  const repo = await repository({
    'scoregate.yaml': runFile('80%', 'protect: [lib]'),
    '.gitignore': '__pycache__/',
    'lib/a.py': '',
  });
  const prepare = (workspace) => workspace.write({ 'lib/__pycache__/a.pyc': '' });
  expect((await runAction(repo, repo.pull(BETTER), { git, prepare })).code).toBe(0);
  expect((await runAction(repo, repo.pull({ 'lib/b.py': '' }), { git, prepare })).outputs.reasons).toContain('b.py');
});
