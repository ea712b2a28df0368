import { symlinkSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { commitTree } from '../../src/files/commit-tree.js';
import { openRepository } from '../../src/files/git.js';
import { besideFile, matcher, treePath } from '../../src/files/paths.js';
import { readText } from '../../src/files/read.js';
import { workingTree } from '../../src/files/working-tree.js';
import { refusal } from '../support/datasets.js';
import { project } from '../support/project.js';
import { testWith } from '../support/systems.js';

const FILES = {
  'top.csv': 'top',
  'app/a.jsonl': 'a',
  'app/[b].jsonl': 'bracket',
  'app/b.jsonl': 'b',
  'app/.hidden.jsonl': 'hidden',
  'app/deep/er/c.jsonl': 'c',
  'app/data (copy 2)/é.csv': 'é',
  'app/node_modules/x/d.jsonl': 'd',
  'app/.scoregate/run/results.jsonl': 'r',
};

describe.each([
  ['the working tree', async (repo) => workingTree(repo.path('app'))],
  ['a commit', async (repo) => (await openRepository(repo.path('app'))).tree(repo.commit())],
])('%s', (_name, treeOf) => {
  function repository() {
    const repo = project();
    repo.commit(FILES);
    return repo;
  }

  test('finds paths, folders and globs', async () => {
    const repo = repository();
    const tree = await treeOf(repo);
    const found = {
      'a.jsonl': ['a.jsonl'],
      '[b].jsonl': ['[b].jsonl'],
      '[ab].jsonl': ['a.jsonl', 'b.jsonl'],
      '*.jsonl': ['.hidden.jsonl', '[b].jsonl', 'a.jsonl', 'b.jsonl'],
      '**/{c,d,results}.jsonl': ['deep/er/c.jsonl'],
      '*/*/?.jsonl': ['deep/er/c.jsonl'],
      deep: ['deep/er/c.jsonl'],
      'deep/': ['deep/er/c.jsonl'],
      'data (copy 2)/*.csv': ['data (copy 2)/é.csv'],
      '*(copy 2)/*.csv': ['data (copy 2)/é.csv'],
      'node_modules/x/*': ['node_modules/x/d.jsonl'],
      '../*.csv': ['../top.csv'],
      'missing/*.csv': [],
      'a.jsonl/inside': [],
      'missing.csv': [],
    };
    for (const [pattern, files] of Object.entries(found)) expect(await tree.find(pattern), pattern).toEqual(files);
    const top = repo.path('top.csv').replaceAll('\\', '/');
    expect(await tree.find(top.replace('top.csv', '*.csv'))).toEqual([top]);
  });

  test('gives sizes and content', async () => {
    const repo = repository();
    const tree = await treeOf(repo);
    expect(await tree.size('data (copy 2)/é.csv')).toBe(2);
    expect(await tree.size('deep')).toBeNull();
    expect(await tree.size('missing')).toBeNull();
    expect(await readText(tree, '../top.csv')).toBe('top');
    expect(await readText(tree, repo.path('top.csv'))).toBe('top');
    expect(await refusal(tree.open('missing')[Symbol.asyncIterator]().next())).toMatch(/^missing: .*no such file/);
  });

  testWith.links('follows links, but not in circles', async () => {
    const repo = repository();
    symlinkSync('../top.csv', repo.path('app/link.csv'));
    symlinkSync('deep/er', repo.path('app/short'));
    symlinkSync('..', repo.path('app/deep/er/up'));
    symlinkSync('loop', repo.path('app/loop'));
    symlinkSync('nowhere', repo.path('app/dangling.csv'));
    const tree = await treeOf(repo);
    expect(await readText(tree, 'link.csv')).toBe('top');
    expect(await readText(tree, 'short/up/er/c.jsonl')).toBe('c');
    expect(await tree.size('loop')).toBeNull();
    expect(await tree.find('*.csv')).toEqual(['link.csv']);
    expect(await tree.find('**/c.jsonl')).toEqual(['deep/er/c.jsonl', 'short/c.jsonl']);
  });

  test('refuses a glob that could take very long to match', async () => {
    const tree = await treeOf(repository());
    expect(await refusal(tree.find('*a*a*a*a*a*a*a*b'))).toContain('more than 6 wildcards');
  });
});

testWith.links('a confined tree refuses what lies outside, there or not', async () => {
  const repo = project({ 'inside/a.csv': 'a', 'inside-not/b.csv': 'b', 'temp/c.csv': 'c' });
  symlinkSync('../inside-not/b.csv', repo.path('inside/link.csv'));
  symlinkSync('../inside-not', repo.path('inside/folder'));
  const tree = workingTree(repo.path('inside'), { confineTo: [repo.path('inside'), repo.path('temp')] });
  expect(await readText(tree, 'a.csv')).toBe('a');
  expect(await readText(tree, '../temp/c.csv')).toBe('c');
  expect(await tree.size('missing.csv')).toBeNull();
  for (const path of ['../inside-not/b.csv', '../inside-not/missing.csv', 'link.csv', 'folder/b.csv']) {
    expect(await refusal(readText(tree, path))).toContain('outside the workspace');
    expect(await refusal(tree.find(path))).toContain('outside the workspace');
  }
  expect(await refusal(tree.find('*/*.csv'))).toContain('outside the workspace');
});

test('a commit is listed once, and only when a file is asked for', async () => {
  const { dir } = project();
  let listings = 0;
  const entries = async () => new Map([['a', { id: String(++listings), size: 3, mode: '100644' }]]);
  const tree = commitTree({ directory: dir, root: dir, entries, openBlob: () => [] });
  expect(listings).toBe(0);
  expect(await Promise.all([tree.size('a'), tree.find('*'), tree.size('../a')])).toEqual([3, ['a'], null]);
  expect(listings).toBe(1);
});

describe('a repository', () => {
  test('is null outside one', async () => {
    expect(await openRepository(project().dir)).toBeNull();
  });

  test('resolves names, merge bases and objects', async () => {
    const repo = project();
    const first = repo.commit({ a: '1' });
    repo.git('checkout', '--quiet', '-b', 'change');
    const second = repo.commit({ a: '2' });
    const git = await openRepository(repo.dir);
    expect(git.root).toBe(repo.dir);
    expect(await git.resolve('main')).toBe(first);
    expect(await git.resolve('unknown')).toBeNull();
    expect(await git.resolve('--all')).toBeNull();
    expect(await git.mergeBase(second, 'main')).toBe(first);
    expect(await git.defaultBranch()).toBe('main');
    expect(String(await git.localBlob((await git.entries(first)).get('a')))).toBe('1');
    for (const size of [1, 2 ** 30]) expect(await git.localBlob({ id: '1'.repeat(40), size })).toBeNull();
    expect(await readText(git.tree(first), 'a')).toBe('1');
    await expect(git.entries('1'.repeat(40))).rejects.toThrow('git ls-tree failed');
  });

  test('knows the parents in a clone of depth 1', async () => {
    const origin = project();
    const first = origin.commit({ a: '1' });
    origin.git('commit', '--allow-empty', '--no-gpg-sign', '-m', 'subject', '-m', `parent ${'2'.repeat(40)}`);
    const clone = project();
    clone.git('clone', '--quiet', '--depth=1', pathToFileURL(origin.dir).href, '.');
    const git = await openRepository(clone.dir);
    expect(await git.parents('HEAD')).toEqual([first]);
    expect(await git.resolve(first)).toBeNull();
  });

  test('is read in a partial clone, which fetches a file only to open it', async () => {
    const origin = project();
    const first = origin.commit({ a: 'old', b: 'same' });
    origin.commit({ a: 'new' });
    origin.git('config', 'uploadpack.allowFilter', 'true');
    const clone = project();
    clone.git('clone', '--quiet', '--filter=blob:none', pathToFileURL(origin.dir).href, '.');
    const tree = (await openRepository(clone.dir)).tree(first);
    expect([await tree.find('*'), await tree.size('b')]).toEqual([['a', 'b'], 4]);
    expect(await readText(tree, 'a')).toBe('old');
  });

  test('lists what changed since a commit', async () => {
    const repo = project();
    const base = repo.commit({ '.gitignore': '*.log', 'app/same': '1', 'app/old': 'moved', 'app/é d': '1', gone: '1' });
    repo.commit({ 'app/old': null, 'app/new': 'moved' });
    repo.write({ 'app/é d': '2', gone: null, 'app/untracked': '1', 'app/x.log': '1', 'app/.scoregate/x': '1' });
    const git = await openRepository(repo.path('app'));
    expect(await git.changedSince(base)).toEqual(['../gone', 'new', 'old', 'untracked', 'é d']);
  });
});

test('paths are written relative to a file, or to the tree', () => {
  expect(besideFile('evals/run.yaml', 'data\\a.csv')).toBe('evals/data/a.csv');
  expect(besideFile('evals/run.yaml', '../../*.csv')).toBe('../*.csv');
  expect(besideFile('run.yaml', './a.csv')).toBe('a.csv');
  expect(besideFile('evals/run.yaml', '/data/a.csv')).toBe('/data/a.csv');
  expect(besideFile('evals/run.yaml', 'C:\\data\\a.csv')).toBe('C:/data/a.csv');
  expect(besideFile('evals/run.yaml', '!drafts/**')).toBe('!evals/drafts/**');
  const { dir, path } = project();
  expect([path('a/b'), './a', dir].map((one) => treePath(dir, one))).toEqual(['a/b', 'a', '.']);
});

test('a matcher takes globs, folders and exceptions', () => {
  const matches = matcher(['docs', '**/*.md', '!docs/prompts/**', '../common/*']);
  const paths = ['docs/a.png', 'src/.hidden/a.md', '../common/a', 'docs/prompts/a.md', 'docs2/a', '../a.md', 'a.ts'];
  expect(paths.filter(matches)).toEqual(['docs/a.png', 'src/.hidden/a.md', '../common/a']);
  expect(matcher(['!docs/**'])('a.ts')).toBe(false);
});

test("a commit's names are found in any case where the disk's are", async () => {
  const repo = project({ 'Data/caf\u00e9.csv': 'text' });
  const commit = repo.commit();
  const source = (await openRepository(repo.dir)).source(commit);
  const sizes = [true, false].map((ignoresCase) => commitTree(source, ignoresCase).size('data/CAFE\u0301.csv'));
  expect(await Promise.all(sizes)).toEqual([4, null]);
});
