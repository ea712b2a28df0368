import { describe, expect, test } from 'vitest';
import { jsonl, project } from '../support/project.js';

const suite = (rows, more = {}) =>
  project({ 'scoregate.yaml': { name: 'bot', items: 'items.jsonl', ...more }, 'items.jsonl': jsonl(rows) });

const outcomeOf = ({ normalized_score: score }) => (score === null ? 'unscored' : score === 5 ? 'pass' : 'fail');

async function expectOutcomes(table) {
  const rows = table.map(([checks, output, , more], id) => ({ id, input: `q${id}`, output, checks, ...more }));
  const { results, summary } = await suite(rows).run();
  expect(summary.item_count_by_scope, summary.reasons.join('\n')).toEqual({ default: table.length });
  const got = results().map((result) => [...table[result.item_id].slice(0, 2), outcomeOf(result)]);
  expect(got).toEqual(table.map((row) => row.slice(0, 3)));
}

test('each short check passes and fails as its evaluator does', () =>
  expectOutcomes([
    [{ equals: 'Paris' }, ' Paris\n', 'pass'],
    [{ equals: 'Paris' }, 'paris', 'fail'],
    [{ equals: 'Paris' }, 'Rome', 'fail', { expected: 'Rome' }],
    [{ equals: 'Paris', ignore_case: true }, 'PARIS', 'pass'],
    [{ equals: 42 }, '42', 'pass'],
    [{ equals: '{"answer":"x"}' }, '{"result":"x"}', 'fail'],
    [{ equals: { answer: 'x' } }, '{"answer": "x"}', 'pass'],
    [{ equals: '<answer>x</answer>' }, 'x', 'fail'],
    [{ equals: '<answer>x</answer>' }, '<think>Hm.</think><answer>x</answer>', 'pass'],
    [{ equals: 'x' }, '<answer>x</answer>', 'pass'],
    [{ equals: true }, 'True', 'pass'],
    [{ equals: { a: 1, b: 2 } }, '{"b": 2, "a": 1}', 'pass'],
    [{ equals: '["a", "b"]' }, 'a', 'fail'],
    [{ equals: '["a", "b"]' }, '["a", "b"]', 'pass'],
    [{ equals: 'Oslo', prediction_field: 'city' }, { city: 'Oslo', zip: 1 }, 'pass'],
    [{ contains: ['30 days', 'receipt'] }, 'Within 30 days, with a receipt', 'pass'],
    [{ contains: ['30 days', 'receipt'] }, 'Within 30 days', 'fail'],
    [{ contains: 30 }, '130', 'fail'],
    [{ contains_any: ['no', 'Sorry'], ignore_case: true }, 'sorry!', 'pass'],
    [{ contains_any: ['no', 'Sorry'] }, 'sorry!', 'fail'],
    [{ not_contains: 'As an AI' }, 'As an AI, I', 'fail'],
    [{ not_contains: 'As an AI' }, '', 'fail'],
    [{ not_contains: '{{' }, 'Dear {{name}}', 'fail'],
    [{ not_contains: '{{' }, 'Dear Ann', 'pass'],
    [{ regex: '^ord-\\d{2}$', ignore_case: true }, 'ORD-12', 'pass'],
    [{ not_regex: '\\d{4}' }, 'pin 1234', 'fail'],
    [{ json: true }, '{"a": 1}', 'pass'],
    [{ json: true }, '```json\n{"a": 1}\n```', 'fail'],
    [{ json: { required: ['b'] } }, '{"a": 1}', 'fail'],
  ]));

test('a template is filled from the item, and an empty value never passes', () =>
  expectOutcomes([
    [{ contains: '{{ city }}' }, 'In Oslo', 'pass', { input: { city: 'Oslo' } }],
    [{ contains: '{{ city }}' }, 'In Oslo', 'fail', { input: { city: 'Rome' } }],
    [{ contains: 'In {{ city }}' }, 'In Oslo', 'unscored', { input: { city: ' ' } }],
    [{ not_contains: '{{ city }}' }, 'In Oslo', 'unscored', { input: { city: null } }],
    [{ contains: '{% if city %}{{ city }}{% endif %}' }, 'In Oslo', 'unscored', { input: { city: '' } }],
    [{ contains: '{{ expected }}' }, 'a only', 'fail', { expected: ['a', 'b'] }],
    [{ contains_any: ['{{ a }}', '{{ b }}'] }, 'x', 'pass', { input: { a: '', b: 'x' } }],
    [{ contains_any: ['{{ a }}', '{{ b }}'] }, 'x', 'unscored', { input: { a: '', b: '' } }],
    [{ equals: '{{ metadata.tag | upper }}' }, 'AB', 'pass', { metadata: { tag: 'ab' } }],
    [{ contains: '{{ context }}' }, 'doc', 'pass', { input: { context: 'doc' } }],
    [{ regex: '^{{ expected }}$' }, '$3.50 (net)', 'pass', { expected: '$3.50 (net)' }],
    [{ regex: '^{{ expected }}$' }, '3x5', 'fail', { expected: '3.5' }],
    [{ regex: '^{{ expected }}$' }, 'b', 'pass', { expected: ['a', 'b'] }],
    [{ contains: '{{ input }}' }, '{{ 7 * 7 }}', 'pass', { input: '{{ 7 * 7 }}' }],
  ]));

test('checks read by their names, which differ within a case, and the long form keeps its own', async () => {
  const checks = [{ contains: '30 days', regex: 'x' }, { evaluator: 'ExactMatch' }, { name: 'kind', contains: 'hi' }];
  const rows = [{ input: 'q', expected: 'a', output: 'b', checks }];
  const { code, stdout, results } = await suite(rows, { checks: { contains: '30 days' } }).run();
  expect(code).toBe(1);
  expect(results().map(({ metric_name }) => metric_name)).toEqual([
    'contains "30 days"',
    'regex "x"',
    'check:3:ExactMatch',
    'kind',
    'contains "30 days" (2)',
  ]);
  expect(new Set(results().map(({ check_id }) => check_id)).size).toBe(5);
  expect(stdout).toContain('contains "30 days" failed');
});

test('the checks of the run file are enough, and gate the pass rate by its default', async () => {
  const rows = ['Yes', 'As an AI, no'].map((output, id) => ({ id, input: 'q', output }));
  const { code, summary } = await suite(rows, { checks: [{ not_contains: 'As an AI' }] }).run();
  expect(code).toBe(1);
  expect(summary.scores).toMatchObject([{ metric_name: 'checks', result_count: 2 }]);
  expect(summary.reasons).toEqual([
    'pass rate 50.0% is below minimum 90.0% (the default of `quality_gate.min_pass_rate`)',
  ]);
});

test('a number is looked for as it was typed, in YAML, in a cell and in the run file', async () => {
  const { code, results } = await project({
    'scoregate.yaml': 'name: bot\nitems: [a.yaml, b.csv]\nchecks:\n  contains: [007]\n',
    'a.yaml': '- input: a\n  output: 007 pays 19.90\n  checks:\n    - contains: 19.90\n',
    'b.csv': 'input,output,checks\nb,007 pays 19.90,contains: 19.90\nc,007,"- equals: 007\n- not_contains: [x, y]"\n',
  }).run();
  expect([code, results().map(outcomeOf)]).toEqual([0, Array(7).fill('pass')]);
});

test('validate lists every faulty check once, with its place', async () => {
  const checks = [
    { contians: 'a' },
    { contains: '' },
    'json',
    { json: false },
    { not_regex: '/sorry/i' },
    { regex: '(' },
    { contains: 'a', ignorecase: true },
    { contains: '{{ cty }}' },
  ];
  const rows = checks
    .flatMap((check) => [check, check])
    .map((check, id) => ({ id, input: { city: 'x' }, output: 'a', checks: [check] }));
  const runFile = 'name: bot\nitems: items.jsonl\nchecks:\n  - contains: a\n  - equals: "{{ expected }}"\n';
  const { code, stderr } = await project({ 'scoregate.yaml': runFile, 'items.jsonl': jsonl(rows) }).cli(['validate']);
  expect(code).toBe(2);
  expect(stderr.match(/\w+\.\w+:\d+: .*/g)).toEqual(
    [
      'scoregate.yaml:5: check 2 (items.jsonl:1: item "0"): `expected` is not defined',
      'items.jsonl:1: check 1: it has the unknown key "contians"; did you mean "contains"?',
      'items.jsonl:3: check 1: `contains` must not be empty',
      'items.jsonl:5: check 1: it must say what to check',
      'items.jsonl:7: check 1: `json` must be true, a schema or its path',
      'items.jsonl:9: check 1: `not_regex` must have no slashes',
      'items.jsonl:11: check 1: the pattern "(" cannot be used',
      'items.jsonl:13: check 1: it has the unknown key "ignorecase"; did you mean "ignore_case"?',
      'items.jsonl:15: check 1: `cty` is not defined; did you mean "city"?',
    ].map((start) => expect.stringContaining(start)),
  );
});

describe('against a base', () => {
  const POLITE = { not_contains: 'As an AI' };
  const ROWS = [1, 2].map((id) => ({ id, input: `q${id}`, output: '{"a": 1}' }));
  const runFile = (more) => ({ name: 'bot', items: 'items.jsonl', ...more });

  async function change(before, after) {
    const repo = project({ 'scoregate.yaml': runFile({ checks: [POLITE] }), 'items.jsonl': jsonl(ROWS), ...before });
    const base = repo.commit();
    repo.write(after);
    return (await repo.run(['--base', base])).summary;
  }

  test('adding a check, or moving one to the run file, needs no acceptance', async () => {
    const before = { 'items.jsonl': jsonl(ROWS.map((row) => ({ ...row, checks: { json: true } }))) };
    const after = { 'items.jsonl': jsonl(ROWS), 'scoregate.yaml': runFile({ checks: { ...POLITE, json: true } }) };
    const summary = await change(before, after);
    expect([summary.verdict, summary.policy.changes]).toEqual(['passed', []]);
  });

  test.each([
    ['editing a check', {}, { 'scoregate.yaml': runFile({ checks: [{ not_contains: 'zzz' }] }) }, 'checks'],
    [
      'changing a file that a check names',
      { 'scoregate.yaml': runFile({ checks: { json: 's.json' } }), 's.json': { required: ['a'] } },
      { 's.json': {} },
      'file s.json',
    ],
    [
      'changing a grouping column that a check reads',
      {
        'scoregate.yaml': runFile({ checks: { contains: '{{ metadata.topic }}' }, aggregate_by: 'topic' }),
        'items.jsonl': jsonl([{ ...ROWS[0], topic: 'tax' }]),
      },
      { 'items.jsonl': jsonl([{ ...ROWS[0], topic: 'a' }]) },
      'item default / 1',
    ],
  ])('%s needs acceptance', async (_, before, after, subject) => {
    const summary = await change(before, after);
    expect(summary.verdict).toBe('failed');
    expect(summary.policy.changes).toMatchObject([{ subject: expect.stringContaining(subject) }]);
  });

  test('an easy check that is added for every item rescues nothing', async () => {
    const rows = [{ id: 'own', input: 'q', output: 'a', checks: { contains: 'b' } }];
    for (let id = 0; id < 20; id++) rows.push({ id, input: `q${id}`, expected: 'a', output: 'a' });
    const evaluators = { default: { metrics: { same: { evaluator: 'ExactMatch' } } } };
    const before = { 'scoregate.yaml': runFile({ evaluators }), 'items.jsonl': jsonl(rows) };
    const summary = await change(before, { 'scoregate.yaml': runFile({ evaluators, checks: POLITE }) });
    expect(summary.reasons).toEqual([expect.stringContaining("on the base's checks alone")]);
  });

  test('an item that breaks a templated check of the run file newly fails', async () => {
    const rows = (output) => jsonl([{ id: 'a', input: 'Oslo', output }]);
    const before = { 'scoregate.yaml': runFile({ checks: { contains: '{{ input }}' } }), 'items.jsonl': rows('Oslo') };
    const summary = await change(before, { 'items.jsonl': rows('Rome') });
    expect(summary.highlights.newly_failing.count).toBe(1);
  });
});

test('a pattern for each item does not fill the heap', async () => {
  const textOf = (id) => `${id} ${'word '.repeat(40)}end`;
  const rows = Array.from({ length: 1500 }, (_, id) => ({ id, output: textOf(id), expected: textOf(id) }));
  const repo = suite(rows, { checks: [{ regex: '^{{ expected }}$' }] });
  expect((await repo.cli(['run'], { NODE_OPTIONS: '--max-old-space-size=128' })).code).toBe(0);
});
