import { hash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { jsonl, project } from '../support/project.js';
import { quiz, quizAnswers, quizItems, quizRunFile } from '../support/quiz.js';

const BASE = ['--base', 'main'];

function change(before, after) {
  const here = project();
  here.commit(before);
  here.git('switch', '--quiet', '--create', 'change');
  here.commit(after);
  return here;
}

test('a lowered threshold is red until it is accepted, and the acceptance covers nothing else', async () => {
  const here = change(quiz(), quiz({ right: 6, metric: { threshold: '60%' } }));
  const { code, summary, stdout } = await here.run(BASE);
  const { digest } = summary.policy;
  expect([code, summary.reasons]).toEqual([
    1,
    ['unaccepted change to the bar: metric main / correct threshold changed from 80.0% (4.2) to 60.0% (3.4)'],
  ]);
  expect(stdout).toContain(`--accept ${digest}`);
  expect((await here.run([...BASE, '--accept', digest])).summary).toMatchObject({
    passed: true,
    policy: { accepted: true },
  });

  here.write({ 'scoregate.yaml': quizRunFile({ threshold: '50%' }) });
  expect((await here.run([...BASE, '--accept', digest])).summary).toMatchObject({
    passed: false,
    policy: { accepted: false },
  });
});

test('easy new items rescue nothing', async () => {
  const items = quizItems(100);
  const answers = [...quizAnswers(items.slice(0, 10), 5), ...quizAnswers(items.slice(10))];
  const { code, summary } = await change(quiz(), quiz({ items, answers })).run(BASE);
  expect([code, summary.reasons]).toEqual([
    1,
    ["main / correct: 50.0% is below minimum 80.0% on the base's 10 items alone (95.0% with the 90 added items)"],
  ]);
});

test('tightening and adding are green', async () => {
  const { code, summary } = await change(
    quiz(),
    quiz({ count: 12, items: quizItems(12).reverse(), metric: { threshold: '100%' } }),
  ).run(BASE);
  expect([code, summary.policy.changes]).toEqual([0, []]);
});

test("predictions in the items' file are not the bar", async () => {
  const rows = (output) =>
    jsonl(quizItems(10).map((item, n) => ({ ...item, output: n ? item.expected : output, latency: output.length })));
  const files = quiz({ settings: { predictions: undefined } });
  expect((await change({ ...files, 'items.jsonl': rows('a0') }, { 'items.jsonl': rows('other') }).run(BASE)).code).toBe(
    0,
  );
});

test('what the base branch gained since is not held against the change', async () => {
  const here = change(quiz(), { 'notes.txt': 'x' });
  here.git('switch', '--quiet', 'main');
  here.commit(quiz({ count: 11 }));
  here.git('switch', '--quiet', 'change');
  expect((await here.run(BASE)).code).toBe(0);
});

test('a base without the run file is said to be so', async () => {
  const { summary } = await change({ 'notes.txt': 'x' }, quiz()).run(BASE);
  expect(summary).toMatchObject({ passed: true, notices: [expect.stringContaining('the base has no scoregate.yaml')] });
});

test('a base whose bar cannot be read needs acceptance of this very bar', async () => {
  const here = change({ ...quiz(), 'scoregate.yaml': 'name: [' }, quiz());
  const first = await here.run(BASE);
  expect([first.code, first.summary.reasons]).toEqual([1, [expect.stringContaining('cannot be read')]]);
  here.write(quiz({ count: 9 }));
  expect((await here.run(BASE)).summary.policy.digest).not.toBe(first.summary.policy.digest);
});

test('items that are not committed are said to be so, and cannot be swapped for others', async () => {
  const here = change({ ...quiz(), '.gitignore': 'items.jsonl\n.scoregate\n' }, {});
  expect((await here.run(BASE)).summary).toMatchObject({
    passed: true,
    notices: expect.arrayContaining([expect.stringContaining('not committed')]),
  });
  here.write({ 'easy.jsonl': jsonl(quizItems(10)), 'scoregate.yaml': quizRunFile({}, { items: 'easy.jsonl' }) });
  expect((await here.run(BASE)).code).toBe(1);
});

test('items in Git LFS are known by their pointer while they are unchanged', async () => {
  const items = quiz()['items.jsonl'];
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${hash('sha256', items)}\nsize ${items.length}\n`;
  const here = change({ ...quiz(), 'items.jsonl': pointer }, {});
  here.write(quiz());
  expect((await here.run(BASE)).code).toBe(0);
  here.write(quiz({ count: 9 }));
  expect((await here.run(BASE)).summary).toMatchObject({
    verdict: 'failed',
    reasons: [expect.stringContaining('cannot be read')],
  });
});

describe('ignore', () => {
  const failing = (ignore) => quiz({ right: 0, settings: { ignore } });

  test('a change to ignored files alone passes unscored, and says so', async () => {
    const { summary } = await change(failing(['docs/**']), { 'docs/a.md': 'x' }).run(BASE);
    expect(summary).toMatchObject({
      passed: true,
      scores: [],
      notices: [expect.stringContaining('nothing was scored')],
    });
  });

  test.each([
    ['another file changed too', failing(['docs/**']), { 'docs/a.md': 'x', 'app.py': 'x' }],
    ['nothing changed', failing(['docs/**']), {}],
    ['the change adds the list', failing([]), { ...failing(['**']), 'app.py': 'x' }],
    ['the list covers the items', failing(['**']), { 'items.jsonl': jsonl(quizItems(11)) }],
    ['the list covers the predictions', failing(['**']), { 'predictions.jsonl': jsonl(quizAnswers(quizItems(10), 1)) }],
  ])('does not apply when %s', async (_, before, after) => {
    expect((await change(before, after).run(BASE)).code).toBe(1);
  });
});

test.each(['items.jsonl', 'scoregate.yaml', 'rubrics/new.md'])(
  'a predictor that writes %s ends the run in an error',
  async (path) => {
    const app = `import { appendFileSync } from 'node:fs';
    import { createInterface } from 'node:readline';
    appendFileSync('${path}', '\\n');
    for await (const line of createInterface(process.stdin)) console.log(JSON.stringify({ output: JSON.parse(line).item_id.replace('q', 'a') }));`;
    const settings = {
      predictions: undefined,
      predict: { command: 'node app.mjs', concurrency: 1 },
      protect: ['rubrics/**'],
    };
    const { summary } = await project({ ...quiz({ settings }), 'app.mjs': app, 'rubrics/tone.md': 'x' }).run();
    expect(summary).toMatchObject({
      verdict: 'error',
      reasons: [expect.stringContaining(`the predictor changed the bar (${path})`)],
    });
  },
);
