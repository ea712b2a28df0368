import { symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { acceptedDigests } from '../../src/github/acceptance.js';
import { addComment } from '../support/fake-github-posts.js';
import { jsonl } from '../support/project.js';
import { BETTER, items, predictions, repository, runFile } from '../support/repository.js';
import { runAction } from '../support/runner.js';
import { testWith } from '../support/systems.js';

const LOWERED = { 'scoregate.yaml': runFile('60%') };
const commandIn = (text) => /\/scoregate accept \w+/.exec(text)[0];

describe("the base's bar is read", () => {
  test.each([
    ['from GitHub, in a checkout of depth 1', {}, true],
    ['from GitHub, in a workspace without git', { git: false }, true],
    ['from git, when the checkout has it', { depth: 0 }, false],
  ])('%s', async (_, options, fromGitHub) => {
    const repo = await repository();
    const run = await runAction(repo, repo.pull(LOWERED), options);
    expect(run).toMatchObject({ code: 1, outputs: { reasons: expect.stringMatching(/80.*60/) } });
    expect(run.calls.includes('repos/get-content')).toBe(fromGitHub);
  });

  test("at the test merge's first parent, although the event names an older base", async () => {
    const repo = await repository();
    repo.pull(BETTER);
    repo.push(LOWERED);
    expect((await runAction(repo, repo.pull({ 'notes.txt': '' }))).code).toBe(0);
  });

  test('for a file above 1 MB with an awkward name', async () => {
    const name = 'golden sets/#1 100%é.jsonl';
    const rows = Array.from({ length: 10 }, (_, n) => ({
      id: `q${n}`,
      input: 'x'.repeat(150_000),
      expected: `answer ${n}`,
    }));
    const source = runFile().replace('items.jsonl', JSON.stringify(name));
    const repo = await repository({ 'scoregate.yaml': source, [name]: jsonl(rows) });
    expect((await runAction(repo, repo.pull({ [name]: jsonl(rows.toReversed()) }))).code).toBe(0);
    const run = await runAction(repo, repo.pull({ [name]: jsonl(rows.with(0, { ...rows[0], expected: 'no idea' })) }));
    expect(run).toMatchObject({ code: 1, outputs: { reasons: expect.stringContaining('q0') } });
  });

  test('for many changed files, even one that an archive leaves out', async () => {
    const sets = (end) =>
      Object.fromEntries(
        items()
          .split('\n', 10)
          .map((row, n) => [`sets/${n}.jsonl`, row + end]),
      );
    const source = runFile().replace('items.jsonl', 'sets/*.jsonl');
    const repo = await repository({
      ...sets(''),
      'scoregate.yaml': source,
      '.gitattributes': 'sets/9.jsonl export-ignore',
    });
    const run = await runAction(
      repo,
      repo.pull({ ...sets('\n'), 'sets/9.jsonl': items().split('\n')[9].replace('question', 'hint') }),
    );
    expect(run).toMatchObject({ code: 1, outputs: { reasons: expect.stringMatching(/^[^\n]*q9[^\n]*$/) } });
    expect(run.calls.filter((id) => id === 'repos/get-content').length).toBeLessThanOrEqual(3);
  });

  test('when GitHub truncates the tree', async () => {
    const repo = await repository({
      'scoregate.yaml': runFile().replace('items.jsonl', '"sets/**/*.jsonl"'),
      'sets/a/easy.jsonl': items(),
      'sets/z/hard.jsonl': jsonl([{ id: 'hard', input: 'why', expected: 'because' }]),
    });
    repo.github.treeLimit = 3;
    const run = await runAction(repo, repo.pull({ 'sets/z/hard.jsonl': null }));
    expect(run).toMatchObject({ code: 1, outputs: { reasons: expect.stringContaining('hard') } });
  });

  testWith.links('through a symbolic link that the pull request repoints', async () => {
    const repo = await repository({ 'all.jsonl': items(), 'few.jsonl': items(9) });
    const point = (target) => {
      repo.origin.write({ 'items.jsonl': null });
      symlinkSync(target, repo.origin.path('items.jsonl'));
    };
    point('all.jsonl');
    repo.push({});
    point('few.jsonl');
    const run = await runAction(repo, repo.pull({ 'predictions.jsonl': predictions(0, 9) }));
    expect(run).toMatchObject({ code: 1, outputs: { reasons: expect.stringContaining('q9') } });
  });

  test('by name, when GitHub will not list the tree', async () => {
    const repo = await repository();
    repo.github.fail('git/get-tree', { status: 422 });
    expect((await runAction(repo, repo.pull(BETTER))).code).toBe(0);
    expect((await runAction(repo, repo.pull(LOWERED))).outputs.reasons).toMatch(/80.*60/);
  });
});

test('a run file that the base lacks is free', async () => {
  const repo = await repository();
  repo.push({ 'scoregate.yaml': null });
  expect((await runAction(repo, repo.pull(LOWERED))).code).toBe(0);
});

test.each([403, 404])('a base that answers %i is not taken for one without a run file', async (status) => {
  const repo = await repository();
  for (const id of ['git/get-tree', 'repos/get-content', 'repos/get-commit']) repo.github.fail(id, { status });
  const run = await runAction(repo, repo.pull(LOWERED));
  expect(run.outputs).toMatchObject({ passed: 'false', reasons: expect.stringContaining('contents: read') });
});

describe('an acceptance', () => {
  test('turns red to green, names the person, and lapses when the changes differ', async () => {
    const repo = await repository();
    const pull = repo.pull(LOWERED);
    await runAction(repo, pull);
    const [report] = repo.github.comments;
    addComment(repo.github, 'maintainer', `${commandIn(report.body)}\r\n\r\nThe old limit was a guess.`);
    expect((await runAction(repo, pull)).code).toBe(0);
    expect(report.body).toContain('maintainer');
    expect((await runAction(repo, repo.pull({ 'scoregate.yaml': runFile('50%') }))).code).toBe(1);
  });

  test('counts only from a person with write access who wrote it', async () => {
    const repo = await repository();
    const { github } = repo;
    const pull = repo.pull(LOWERED);
    await runAction(repo, pull);
    const report = github.comments[0].body;
    const command = commandIn(report);
    github.collaborators['agent[bot]'] = 'write';
    addComment(github, 'reader', command);
    addComment(github, 'stranger', command);
    addComment(github, { login: 'agent[bot]', type: 'Bot' }, command);
    addComment(github, 'maintainer', command, { performed_via_github_app: { slug: 'agent' } });
    addComment(github, 'maintainer', command, { updated_at: '2026-01-02T00:00:00Z' });
    addComment(github, 'maintainer', report);
    addComment(github, 'maintainer', report.replace(/^/gm, '> '));
    expect((await runAction(repo, pull)).code).toBe(1);
  });

  test('that does not count is told why, and one stamped a second apart counts', async () => {
    const repo = await repository();
    const { github } = repo;
    const pull = repo.pull(LOWERED);
    const command = commandIn((await runAction(repo, pull)).summary);
    addComment(github, 'reader', command);
    addComment(github, 'maintainer', command, { updated_at: '2026-01-01T00:00:02Z' });
    addComment(github, 'maintainer', command, { performed_via_github_app: { slug: 'agent' } });
    addComment(github, 'maintainer', `\`${command}\``);
    addComment(github, 'maintainer', '/scoregate accept 0123456789abcdef');
    expect((await runAction(repo, pull)).code).toBe(1);
    for (const why of ['no write access', 'been edited', 'an App posted', 'first words', 'other changes']) {
      expect(github.comments[0].body).toContain(why);
    }
    addComment(github, 'maintainer', command, { updated_at: '2026-01-01T00:00:01Z' });
    expect((await runAction(repo, pull)).code).toBe(0);
    expect(github.comments[0].body).not.toContain('no acceptance');
  });

  test("in a merge queue is the pull request's own", async () => {
    const repo = await repository();
    const queued = repo.queue(repo.pull(LOWERED));
    const unaccepted = await runAction(repo, queued);
    expect(unaccepted.code).toBe(1);
    addComment(repo.github, 'maintainer', commandIn(unaccepted.summary), { issue: 8 });
    expect((await runAction(repo, queued)).code).toBe(1);
    addComment(repo.github, 'maintainer', commandIn(unaccepted.summary));
    expect(await runAction(repo, queued)).toMatchObject({ code: 0, summary: expect.stringContaining('maintainer') });
  });

  test.each([
    ['/scoregate accept abc123', ['abc123']],
    ['\r\n /scoregate  accept ABC123 thanks', ['abc123']],
    ['/scoregate accept abc123\n/scoregate accept def456', ['abc123', 'def456']],
    ['> the report\n\n/scoregate accept abc123', ['abc123']],
    ['> the report\n/scoregate accept abc123', []],
    ['```\n/scoregate accept abc123\n```', []],
    ['    /scoregate accept abc123', []],
    ['`/scoregate accept abc123`', []],
    ['Should I post this?\n/scoregate accept abc123', []],
  ])('%j accepts %j', (body, digests) => expect(acceptedDigests(body)).toEqual(digests));

  test('is never read from a quote', () => {
    const lines = fc.array(fc.oneof(fc.string(), fc.constant('/scoregate accept abc123')));
    const quotesNothing = (quoted) => acceptedDigests(quoted.map((line) => `> ${line}`).join('\n')).length === 0;
    fc.assert(fc.property(lines, quotesNothing), { seed: 1 });
  });
});
