import { chmodSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gitBase } from '../../src/cli/base.js';
import { writeCommit } from '../../src/files/write-commit.js';
import { project } from '../support/project.js';
import { testWith } from '../support/systems.js';

test("the base's files are written whole, around the folder that the run started in", async () => {
  const repo = project();
  const large = 'x'.repeat(2 * 1024 * 1024);
  repo.commit({ 'app/é a.txt': 'old', 'app/empty': '', 'lib/node_modules/large': large });
  repo.write({ 'app/é a.txt': 'new', 'app/untracked': '' });
  const into = project();
  const folder = await (await gitBase(repo.path('app'), 'main')).base.checkout(into.dir);
  expect(folder).toBe(into.path('app'));
  expect(readdirSync(folder).sort()).toEqual(['empty', 'é a.txt']);
  expect([into.read('app/é a.txt'), into.read('lib/node_modules/large') === large]).toEqual(['old', true]);
});

testWith.links('modes and links are kept', async () => {
  const repo = project({ 'run.sh': '', plain: '' });
  chmodSync(repo.path('run.sh'), 0o755);
  symlinkSync('run.sh', repo.path('link'));
  repo.commit();
  const folder = await (await gitBase(repo.dir, 'main')).base.checkout(project().dir);
  expect(['run.sh', 'plain'].map((name) => statSync(join(folder, name)).mode & 0o100)).toEqual([0o100, 0]);
  expect(readlinkSync(join(folder, 'link'))).toBe('run.sh');
});

const sourceOf = (files, directory, root = directory) => ({
  directory,
  root,
  entries: async () => new Map(files.map(([path, id, mode = '100644']) => [path, { id, mode, size: 1 }])),
  openBlob: ({ id }) => [Buffer.from(id)],
});

test('a repository that lies below the workspace keeps its place', async () => {
  const { dir, path } = project();
  const folder = await writeCommit(sourceOf([['a', 'text']], dir, path('sub')), project().dir);
  expect(readFileSync(join(folder, 'sub/a'), 'utf8')).toBe('text');
});

testWith.links.each([
  ['climbs out', [['../a', 'text']]],
  ['is in .git', [['.GIT/config', 'text']]],
  [
    'leads through a link',
    [
      ['up', '..', '120000'],
      ['up/a', 'text'],
    ],
  ],
])('a path that %s is refused', async (_, files) => {
  const { dir, path } = project();
  await expect(writeCommit(sourceOf(files, dir), path('into'))).rejects.toThrow('cannot safely check out');
  expect(readdirSync(dir)).toEqual(['into']);
});
