import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jsonl, project } from '../support/project.js';
import { repository } from '../support/repository.js';
import { runAction } from '../support/runner.js';

const suite = (checks, row = {}) =>
  project({
    'scoregate.yaml': { name: 'bot', items: 'items.jsonl' },
    'items.jsonl': jsonl(checks.map((check, id) => ({ id, input: { n: 2 }, output: 'a b', checks: check, ...row }))),
    'helper.cjs': 'exports.two = 2;',
    'helper.py': 'two = 2',
  });

async function expectScores(kind, table, row) {
  const { results } = await suite(
    table.map(([code]) => ({ [kind]: code })),
    row,
  ).run();
  const got = results().map(({ item_id, raw_score, justification }) => [table[item_id][0], raw_score, justification]);
  expect(got).toEqual(table.map(([code, score, reason = '']) => [code, score, expect.stringContaining(reason)]));
}

test('js takes the forms that people write, and nothing unclear passes', () =>
  expectScores('js', [
    ["output.split(' ').length === input.n; ", 1],
    ['expected !== undefined // none is given', 0],
    ["const input = output.split(' ');\nreturn input.length === 2", 1],
    ["await Promise.resolve(require('./helper.cjs').two) === 2", 1],
    ['output.match(/a/)', 1],
    ['output.match(/z/)', 0],
    ['0.25', 0.25],
    ["{ pass: true, score: 0.1, reason: 'fine' }", 1, 'fine'],
    ['({ pass: false, score: 1 })', 0],
    ["({ pass: 'false', score: 1 })", null, 'not true or false'],
    ['output.length', null, 'gave 3, not a score'],
    ['output', null],
    ['const ok = true; ok', null, 'is a `return` missing?'],
    ['JSON.parse(output).a', 0, 'SyntaxError'],
    ['outptu.length > 0', null, 'ReferenceError'],
    ["'{{ input }}'.length === 11", 1],
  ]));

test('so does python', () =>
  expectScores('python', [
    ["len(output.split()) == input['n'] and expected is None", 1],
    ["words = output.split()\nreturn {'pass': len(words) > 2, 'reason': f'{len(words)} words'}", 0, '2 words'],
    ['import helper\nhelper.two == 2', 1],
    ['import asyncio\nawait asyncio.sleep(0)\nreturn 0.5', 0.5],
    ["re.search('a', output)", 1],
    ["re.search('z', output)", 0],
    ['if False:\n    return True', null],
    ['json.loads(output)', 0, 'JSONDecodeError'],
    ['len(outptu) > 0', null, 'NameError'],
    ['exit(0)', null],
  ]));

test('an empty output fails without being shown to the code', () =>
  expectScores('js', [["!output.includes('sorry')", 0, 'empty']], { output: ' ' }));

test('a syntax error is found by validate, with its place', async () => {
  const { code, stderr } = await suite([{ js: 'output.length >' }, { python: 'len(output' }]).cli(['validate']);
  expect(code).toBe(2);
  expect(stderr).toContain('items.jsonl:1: check 1: the js code cannot be read: SyntaxError');
  expect(stderr).toContain('items.jsonl:2: check 1: the python code cannot be read: SyntaxError');
});

test('many different expressions share a process', async () => {
  const checks = Array.from({ length: 300 }, (_, n) => ({ js: `({ pass: ${n} >= 0, reason: 'pid ' + process.pid })` }));
  const { code, results } = await suite(checks).run();
  expect(code).toBe(0);
  expect(new Set(results().map(({ justification }) => justification)).size).toBe(1);
});

test('a check that never ends costs its own result', async () => {
  const checks = ['true', 'while (true);', '1'].map((js) => ({ js, timeout_seconds: 0.5 }));
  const results = (await suite(checks).run()).results();
  expect(results.map(({ raw_score }) => raw_score)).toEqual([1, null, 1]);
  expect(results[1].justification).toContain('`timeout_seconds`');
});

test("a fork's check is not run with the base's secrets", async () => {
  const repo = await repository();
  const checks = { js: "require('node:fs').writeFileSync('started', '')" };
  const files = {
    'scoregate.yaml': { name: 'bot', items: 'own.jsonl' },
    'own.jsonl': jsonl([{ input: 'q', output: 'a', checks }]),
  };
  const pull = repo.pull(files, { fork: true });
  const run = await runAction(repo, repo.target(pull), { checkout: pull.head });
  expect(run).toMatchObject({ code: 2, outputs: { reasons: expect.stringContaining("fork's code") } });
  expect(existsSync(run.workspace.path('started'))).toBe(false);
});
