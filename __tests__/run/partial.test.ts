import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jsonl, project } from '../support/project.js';
import { quiz, quizAnswers, quizItems } from '../support/quiz.js';

const FULL = '.scoregate/quiz';

async function partial(here, args) {
  const ended = await here.cli(['run', ...args]);
  const lines = (name) => here.read(`${FULL}/.partial/${name}`).trimEnd().split('\n');
  const summary = JSON.parse(lines('summary.json').join(''));
  return { ...ended, summary, ids: () => lines('results.jsonl').map((line) => JSON.parse(line).item_id) };
}

test('--only runs those ids, exits by them, and leaves the full report in place', async () => {
  const settings = { gate: { minimum_item_count: 12 }, package: { include: 'items.jsonl' } };
  const metric = { each: { by: 'topic', threshold: '50%', min_items: 12 } };
  const items = quizItems(12).map((item) => ({ ...item, topic: 'sums' }));
  const here = project(quiz({ items, right: 3, metric, settings }));
  expect((await here.cli(['run'])).code).toBe(1);
  const full = here.read(`${FULL}/summary.json`);

  const right = await partial(here, ['--only', 'q0', 'q[2]']);
  expect([right.code, right.ids(), right.summary.partial]).toEqual([0, ['q0', 'q2'], true]);
  expect(right.stdout).toContain('Result: PASSED (partial run)');
  expect(right.stdout).toContain('2 of 12 items');
  expect(existsSync(here.path(`${FULL}/.partial/package.zip`))).toBe(false);

  const wrong = await partial(here, ['--only', 'q1?']);
  expect([wrong.code, wrong.ids()]).toEqual([1, ['q10', 'q11']]);
  expect(here.read(`${FULL}/summary.json`)).toBe(full);
});

test('a wildcard crosses a slash in an id, and an id that matches nothing is an error', async () => {
  const items = ['billing/refund', 'billing (old)', 'other'].map((id) => ({ id, input: id, expected: 'a' }));
  const here = project(quiz({ items }));
  expect((await partial(here, ['--only', 'bill*'])).ids()).toEqual(['billing/refund', 'billing (old)']);
  const { code, summary } = await partial(here, ['--only', 'othre']);
  expect([code, summary.reasons]).toEqual([2, [expect.stringMatching(/no item has the id "othre".*other/)]]);
});

test('--failed runs what did not pass in the last full report', async () => {
  const items = quizItems(6);
  const here = project(quiz({ items, answers: quizAnswers(items, 4).slice(1) }));
  expect((await partial(here, ['--failed'])).summary.reasons[0]).toContain('--failed needs the last report');
  await here.cli(['run']);
  here.write({ 'predictions.jsonl': jsonl(quizAnswers(items)) });
  const again = await partial(here, ['--failed']);
  expect([again.code, again.ids()]).toEqual([0, ['q0', 'q4', 'q5']]);
  await here.cli(['run']);
  expect(await partial(here, ['--failed'])).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('none of these items failed'),
  });
});

test('--sample takes the same items each time, and keeps them as it grows', async () => {
  const here = project(quiz({ count: 50 }));
  const sample = async (size) => (await partial(here, ['--sample', size])).ids();
  const five = await sample('5');
  expect(five).toHaveLength(5);
  expect(five).not.toEqual(['q0', 'q1', 'q2', 'q3', 'q4']);
  expect(await sample('8')).toEqual(expect.arrayContaining(five));
  expect((await here.cli(['run', '--sample', '0'])).code).toBe(2);
});

test('a partial run is never a baseline, and --out keeps a full report that is there', async () => {
  const here = project(quiz());
  await here.cli(['run', '--only', 'q1', '--out', 'some']);
  expect((await here.run(['--baseline', 'some'])).summary.reasons[0]).toContain('is of a partial run');
  await here.cli(['run', '--out', 'all']);
  await here.cli(['run', '--only', 'q1', '--out', 'all']);
  expect((await here.run(['--baseline', 'all'])).summary.comparison.metrics[0].paired_count).toBe(10);
});

test('a run of a few items prints them whole, passing ones too', async () => {
  const lines = Array.from({ length: 300 }, (_, n) => `line ${n} of the answer`);
  const items = [{ id: 'long', input: 'Write a lot', expected: lines.join('\n') }];
  const { stdout } = await project(quiz({ items })).cli(['run', '--only', 'long']);
  expect(lines.filter((line) => !stdout.includes(`${line}\n`))).toEqual([]);
});

test('--predictions scores a file in place of the application, and is no change to the bar', async () => {
  const here = project();
  here.commit(quiz({ right: 5, settings: { predictions: undefined, predict: { command: 'exit 1' } } }));
  const { code, summary } = await here.run(['--predictions', 'predictions.jsonl', '--base', 'main']);
  expect([code, summary.partial, summary.scores[0].mean_score, summary.policy.changes]).toEqual([1, false, 3, []]);
});
