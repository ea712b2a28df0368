import { truncateSync, utimesSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it, onTestFinished, vi } from 'vitest';
import { workingTree } from '../../src/files/working-tree.js';
import { buildPackage } from '../../src/release/package.js';
import { project } from '../support/project.js';

const files = {
  'skill/SKILL.md': '# Skill',
  'skill/src/é.py': 'code',
  'skill/src/empty.py': '',
  'skill-notes.md': 'x',
};
const pack = ({ dir }, include, options = {}) =>
  buildPackage(workingTree(dir), { include, root: 'skill', exclude: () => false, ...options });
const contents = (zip) => Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, strFromU8(bytes)]);

it('holds each file once, sorted, under its name from the root', async () => {
  expect(contents(await pack(project(files), ['skill/src/**', 'skill/**']))).toEqual([
    ['SKILL.md', '# Skill'],
    ['src/empty.py', ''],
    ['src/é.py', 'code'],
  ]);
});

it('has the same bytes whatever the time zone, modification time or order of the list', async () => {
  onTestFinished(() => vi.unstubAllEnvs());
  const [first, second] = [project(files), project(files)];
  utimesSync(second.path('skill/SKILL.md'), 1e9, 1e9);
  vi.stubEnv('TZ', 'Pacific/Kiritimati');
  const east = await pack(first, ['skill/SKILL.md', 'skill/src']);
  vi.stubEnv('TZ', 'Pacific/Pago_Pago');
  expect(await pack(second, ['skill/src', 'skill/SKILL.md'])).toEqual(east);
});

it('leaves out what is excluded or negated', async () => {
  const options = { root: '.', exclude: (path) => path === 'skill-notes.md' };
  expect(contents(await pack(project(files), ['**', '!skill/src'], options))).toEqual([['skill/SKILL.md', '# Skill']]);
});

it.each([
  [['skill/SKILL.md', 'skill/lib/**'], 'skill', '"skill/lib/**" matches no file'],
  [['!skill/src'], 'skill', 'names no file'],
  [['skill-notes.md'], 'skill', '"skill-notes.md" is outside'],
  [['skill/../skill-notes.md'], 'skill', 'is outside'],
])('refuses %j under %s', async (include, root, message) => {
  await expect(pack(project(files), include, { root })).rejects.toThrow(message);
});

it('refuses a file above the folder that the run started in, by a relative or an absolute path', async () => {
  const { path } = project(files);
  for (const outside of ['../skill-notes.md', path('skill-notes.md')]) {
    await expect(pack({ dir: path('skill') }, [outside], { root: '.' })).rejects.toThrow('is outside');
  }
});

it('refuses more than its size limit', async () => {
  const folder = project(files);
  truncateSync(folder.path('skill/SKILL.md'), 256 * 2 ** 20);
  await expect(pack(folder, ['skill'])).rejects.toThrow('more than 256 MiB');
});
