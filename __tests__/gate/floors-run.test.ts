import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FOREIGN_METRIC, fakeService } from '../support/fake-service.js';
import { jsonl, project, root } from '../support/project.js';
import { quiz } from '../support/quiz.js';

const runFile = (metric, more = {}) => ({
  name: 'floors',
  items: 'items.jsonl',
  evaluators: { main: { metrics: { correct: { evaluator: 'ExactMatch', ...metric } } } },
  ...more,
});
const row = (id, topic, isRight) => ({
  id,
  input: id,
  expected: 'yes',
  output: isRight ? 'yes' : 'no',
  metadata: { topic },
});
const ROWS = [row('a', 'fees', true), row('b', 'fees', true), row('c', 'legal', true), row('d', 'legal', false)];
const files = (metric, rows = ROWS, more = {}) => ({
  'scoregate.yaml': runFile(metric, more),
  'items.jsonl': jsonl(rows),
});
const reportsOf = (folder, { stdout }) => [
  stdout,
  ...['report.md', 'report.html'].map((name) => folder.read(`.scoregate/out/${name}`)),
];

describe('the intent-classifier example', () => {
  function example() {
    const copy = project();
    cpSync(join(root, 'examples/intent-classifier'), copy.dir, { recursive: true });
    return copy;
  }

  test('passes', async () => {
    const { code, summary } = await example().run();
    expect(code).toBe(0);
    expect(summary.scores[0].labels.lost_card).toEqual({ precision: 1, recall: 1, f1: 1, support: 3 });
  });

  test('fails when a class collapses under a mean that holds, and names it', async () => {
    const folder = example();
    const run = await folder.run(['scoregate.worse.yaml']);
    expect(run.code).toBe(1);
    expect(run.summary.scores[0].verdict).toBe('passed');
    expect(run.summary.scores[0].confusions[0]).toEqual({ expected: 'lost_card', predicted: 'card_arrival', count: 3 });
    expect(run.summary.reasons).toEqual([
      expect.stringMatching(/^intents \/ intent macro_f1: .* "lost_card" \(0\.0%\)$/),
      'intents / intent each: 1 of 4 groups by expected is below minimum 50.0%: "lost_card" at 0.0% (3 items)',
    ]);
    for (const report of reportsOf(folder, run)) expect(report).toMatch(/Recall.*lost_card.*Confused with/s);
  });
});

test('without repeats, `every_repeat` is a floor on the share of items that pass', async () => {
  const codeUnder = async (every_repeat) => (await project(files({ every_repeat })).run()).code;
  expect([await codeUnder('75%'), await codeUnder('80%')]).toEqual([0, 1]);
});

describe('is refused before the application runs', () => {
  const predict = { command: `node -e "require('fs').writeFileSync('started', '')"` };
  const unanswered = ROWS.map(({ output, ...item }) => item);
  async function reasonsFor(written) {
    const folder = project(written);
    const { code, summary } = await folder.run();
    expect([code, existsSync(folder.path('started'))]).toEqual([2, false]);
    return summary.reasons;
  }

  test.each([
    [{ macro_f1: '80%' }, /scoregate\.yaml:\d+.* ExactMatch predicts no label/],
    [{ macro_f1: 0 }, /any result meets/],
    [{ each: { by: 'topik', threshold: '50%' } }, /no item has the attribute "topik"; did you mean "topic"/],
    [{ each: { by: 'topic', threshold: '50%', min_items: 3 } }, /no group by topic has 3 items/],
    [{ each: { by: 'topic', threshold: 1 } }, /did you mean 100%/],
    [{ evaluator: 'TokenF1', every_repeat: '80%' }, /give the metric a `threshold`/, 2],
  ])('the floor %j', async (metric, reason, repeats) => {
    expect(await reasonsFor(files(metric, unanswered, { predict, repeats }))).toEqual([expect.stringMatching(reason)]);
  });

  test('a floor on a check', async () => {
    const checked = [{ ...unanswered[0], checks: [{ evaluator: 'ExactMatch', every_repeat: '50%' }] }];
    expect(await reasonsFor(files({}, checked, { predict }))).toEqual([expect.stringMatching(/stand on a check/)]);
  });

  test('more groups than a report can hold', async () => {
    const users = Array.from({ length: 120_000 }, (_, n) => n);
    const written = files({}, [{ ...unanswered[0], metadata: { users } }], { predict, aggregate_by: 'users' });
    expect(await reasonsFor(written)).toEqual([expect.stringMatching(/120,000 groups of "users"/)]);
  });
});

describe('the bar', () => {
  const each = { by: 'topic', threshold: '50%', min_items: 2 };
  async function reasonsAfter(base, head) {
    const repo = project();
    const commit = repo.commit(base);
    repo.write(head);
    return (await repo.run(['--base', commit])).summary.reasons;
  }

  test.each([
    [{ threshold: '50%' }, { threshold: '50%', each }],
    [{ each: { ...each, threshold: '10%' } }, { each: { ...each, min_items: 1 } }],
  ])('may tighten from %j to %j', async (old, now) => {
    expect(await reasonsAfter(files(old), files(now))).toEqual([]);
  });

  test.each([
    [{ each: undefined }, 'each was removed'],
    [{ each: { ...each, threshold: '10%' } }, 'each.threshold changed'],
    [{ each: { ...each, by: 'expected' } }, 'each.by changed'],
    [{ each: { ...each, min_items: 3 } }, 'each.min_items changed'],
    [{ macro_f1: '10%' }, 'macro_f1 changed'],
    [{ every_repeat: undefined }, 'every_repeat was removed'],
  ])('needs acceptance for %j', async (edit, change) => {
    const floors = { evaluator: 'Label', each, macro_f1: '50%', every_repeat: '50%' };
    const rows = [...ROWS, row('e', 'fees', true)].flatMap((one) => [1, 2].map((repeat) => ({ ...one, repeat })));
    const reasons = await reasonsAfter(files(floors, rows), files({ ...floors, ...edit }, rows));
    expect(reasons).toEqual([expect.stringContaining(`metric main / correct ${change}`)]);
  });

  test('holds the attribute of `each`, though `aggregate_by` names it too', async () => {
    const regrouped = ROWS.with(3, row('d', 'fees', false));
    const [base, head] = [ROWS, regrouped].map((rows) => files({ each }, rows, { aggregate_by: 'topic' }));
    expect(await reasonsAfter(base, head)).toEqual([expect.stringContaining('main / d metadata.topic changed')]);
  });

  test('lets a new floor bring its attribute', async () => {
    const bare = ROWS.map(({ metadata, ...rest }) => rest);
    expect(await reasonsAfter(files({ threshold: 3 }, bare), files({ threshold: 3, each }))).toEqual([]);
  });

  test('is not met by adding easy items', async () => {
    const padded = [...ROWS.with(2, row('c', 'legal', false)), row('e', 'legal', true), row('f', 'legal', true)];
    expect(await reasonsAfter(files({ each }), files({ each }, padded))).toEqual([
      expect.stringMatching(/"legal" at 0\.0% \(2 items\) on the base's 4 items alone/),
    ]);
  });
});

describe('a run with no threshold', () => {
  test('is an error that shows a threshold which would pass', async () => {
    const folder = project(files({}));
    const run = await folder.run();
    expect(run.code).toBe(2);
    for (const report of reportsOf(folder, run)) expect(report).toMatch(/75\.0%.*threshold: 75%/s);
    folder.write(files({ threshold: '75%' }));
    expect((await folder.run()).code).toBe(0);
  });

  test('is scored by a service too', async () => {
    const service = await fakeService({ runningPolls: 0 });
    const folder = project(quiz({ metric: { ...FOREIGN_METRIC, threshold: null } }));
    const { code, stdout } = await folder.run(['--service-url', service.url]);
    expect([code, service.jobs.length]).toEqual([2, 1]);
    expect(stdout).toMatch(/threshold: \d+%/);
  });
});

test('a floor leaves the fingerprint alone, so a baseline still pairs', async () => {
  const floors = { evaluator: 'Label', macro_f1: '50%', each: { by: 'topic', threshold: '50%' } };
  const runs = await Promise.all([{ evaluator: 'Label' }, floors].map((metric) => project(files(metric)).run()));
  const [bare, floored] = runs.map(({ summary }) => summary.scores[0].fingerprint);
  expect(floored).toBe(bare);
});

test('`each` groups by a column of a file that holds the predictions too', async () => {
  const { summary } = await project({
    'scoregate.yaml': runFile({ each: { by: 'topic', threshold: '50%' } }, { items: 'items.csv' }),
    'items.csv': 'input,expected,output,Topic\na,yes,yes,fees\nb,yes,no,legal\n',
  }).run();
  expect(summary.reasons).toEqual([expect.stringContaining('"legal" at 0.0%')]);
});
